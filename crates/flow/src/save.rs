//! A save: a game's record, with how far the table has got in showing it. See `docs/records.md`.

use roundtable_rules::{Game, Play, RecordError, Seat, Seats};
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned, ser::SerializeStruct};

/// A game that the app can put on the table.
pub trait GameFlow: Game {
    /// What has been shown, and to whom: none of it is a move.
    type Progress: Clone + Default + PartialEq + Send + Sync + Serialize + DeserializeOwned;

    /// Whether the table has been shown how the game ended.
    fn is_finished(table: &Self::TableView, progress: &Self::Progress) -> bool;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save<G: GameFlow> {
    pub play: Play<G>,
    pub progress: G::Progress,
    /// This many events were made in private, or before one that was. Undo stops here.
    pub sealed: usize,
    /// The seats that computer players have now.
    pub computers: Seats,
    /// Of their whims. It lasts the whole game.
    pub seed: u32,
}

#[derive(Deserialize)]
struct Extras<Progress> {
    #[serde(default)]
    progress: Progress,
    #[serde(default)]
    sealed: usize,
    #[serde(default)]
    computers: Vec<Seat>,
    #[serde(default)]
    seed: u32,
}

impl<G: GameFlow> Save<G> {
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        let play: Play<G> = Play::from_json(text)?;
        let Extras {
            progress,
            sealed,
            computers,
            seed,
        } = serde_json::from_str(text)
            .map_err(|error| RecordError::Malformed(error.to_string()))?;
        let seats = Seats::all(play.record().names().len());
        let people = seats.except(Seats::from_iter(computers));
        if people.is_empty() {
            return Err(RecordError::Malformed("every seat is a computer's".into()));
        }
        Ok(Self {
            play,
            progress,
            sealed,
            computers: seats.except(people),
            seed,
        })
    }

    pub fn can_undo(&self) -> bool {
        self.play
            .undo_point()
            .is_some_and(|kept| kept >= self.sealed)
    }
}

impl<G: GameFlow> Serialize for Save<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Save", 9)?;
        self.play.record().serialize_fields(&mut object)?;
        object.serialize_field("progress", &self.progress)?;
        object.serialize_field("sealed", &self.sealed)?;
        if !self.computers.is_empty() {
            object.serialize_field("computers", &self.computers)?;
            object.serialize_field("seed", &self.seed)?;
        }
        object.end()
    }
}
