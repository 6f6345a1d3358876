//! A save: a game's record, and how far the table has got with it. See `docs/records.md`.

use roundtable_bots::Character;
use roundtable_rules::{Play, RecordError, Seat, Seats};
use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};
use serde_json::value::RawValue;

use crate::{GameFlow, SeatChange, characters};

/// All that is stored of a game. It holds every secret, so it never leaves this crate but as text
/// for storage.
#[derive(Clone)]
pub struct Save<G: GameFlow> {
    pub(crate) play: Play<G>,
    pub(crate) progress: G::Progress,
    /// Undo keeps at least this many events.
    pub(crate) sealed: usize,
    /// The seats that computer players have now.
    pub(crate) computers: Seats,
    /// Seeds the computer players' random choices, for the whole game.
    pub(crate) seed: u32,
    pub(crate) people: People,
    /// Each seat's player in the roster, or nothing for a guest. Late joiners have no entry.
    pub(crate) player_ids: Vec<String>,
    /// The move that Undo has just taken back, until the table has read so.
    pub(crate) undone: Option<G::Event>,
}

/// Where the people and the device are, in any game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct People {
    /// Those who have left their seat to a computer.
    pub away: Seats,
    /// Those of them of whom a new deal has yet to ask whether they are back.
    pub unasked: Seats,
    /// Seats whose cover was opened, and nothing done behind it.
    pub opened: Seats,
    /// Who has asked to look at their secrets again.
    pub looking: Option<Seat>,
    /// Whether that cover has been opened.
    pub has_looked: bool,
    pub changes: Vec<SeatChange>,
    /// By seat, once a computer plays.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub characters: Vec<Character>,
    /// How many events the record had when the computers last had their say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub talked_at: Option<usize>,
}

#[derive(Deserialize)]
struct Extras<'a> {
    #[serde(borrow)]
    progress: Option<&'a RawValue>,
    #[serde(default)]
    sealed: usize,
    #[serde(default)]
    computers: Seats,
    #[serde(default)]
    seed: u32,
    #[serde(default)]
    people: People,
    #[serde(borrow)]
    player_ids: Option<&'a RawValue>,
    #[serde(borrow)]
    undone: Option<&'a RawValue>,
}

impl<G: GameFlow> Save<G> {
    pub(crate) fn new(play: Play<G>, progress: G::Progress, computers: Seats, seed: u32) -> Self {
        Self {
            play,
            progress,
            sealed: 0,
            computers,
            seed,
            people: People::default(),
            player_ids: Vec::new(),
            undone: None,
        }
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, RecordError> {
        let malformed = |error: serde_json::Error| RecordError::Malformed(error.to_string());
        let play: Play<G> = Play::from_json(text)?;
        let extras: Extras = serde_json::from_str(text).map_err(malformed)?;
        let progress = extras.progress.map_or("{}", RawValue::get);
        let mut save = Self {
            play,
            progress: serde_json::from_str(progress).map_err(malformed)?,
            sealed: extras.sealed,
            computers: extras.computers,
            seed: extras.seed,
            people: extras.people,
            player_ids: extras
                .player_ids
                .and_then(|ids| serde_json::from_str(ids.get()).ok())
                .unwrap_or_default(),
            undone: extras
                .undone
                .and_then(|event| serde_json::from_str(event.get()).ok()),
        };
        let persons = save.persons();
        if persons.is_empty() {
            return Err(RecordError::Malformed("every seat is a computer's".into()));
        }
        save.computers = save.seats().except(persons);
        let people = &mut save.people;
        people.away = people.away.within(save.computers);
        people.unasked = people.unasked.within(people.away);
        people.looking = people.looking.filter(|&seat| persons.contains(seat));
        save.cast();
        G::loaded(&mut save, progress);
        Ok(save)
    }

    pub(crate) fn to_json(&self) -> String {
        // It has no map with keys that JSON cannot hold.
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(crate) fn seats(&self) -> Seats {
        Seats::all(self.play.record().names().len())
    }

    /// The seats that people have now.
    pub(crate) fn persons(&self) -> Seats {
        self.seats().except(self.computers)
    }

    /// Gives the seats their characters, unless they have them or no computer plays.
    pub(crate) fn cast(&mut self) {
        if self.people.characters.is_empty() && !self.computers.is_empty() {
            self.people.characters = characters::for_table(&self.play.record().names());
        }
    }

    /// Puts every move so far out of Undo's reach.
    pub(crate) fn seal(&mut self) {
        self.sealed = self.play.record().events.len();
    }

    /// Drops the lines about Undo, leaving and returning, which a person has now acted on.
    pub(crate) fn clear_notices(&mut self) {
        self.undone = None;
        for change in &mut self.people.changes {
            change.is_told = true;
        }
    }
}

impl<G: GameFlow> Serialize for Save<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Save", 12)?;
        self.play.record().serialize_fields(&mut object)?;
        object.serialize_field("progress", &self.progress)?;
        object.serialize_field("sealed", &self.sealed)?;
        if !self.computers.is_empty() {
            object.serialize_field("computers", &self.computers)?;
            object.serialize_field("seed", &self.seed)?;
        }
        if self.player_ids.iter().any(|id| !id.is_empty()) {
            object.serialize_field("player_ids", &self.player_ids)?;
        }
        if self.people != People::default() {
            object.serialize_field("people", &self.people)?;
        }
        if let Some(event) = &self.undone {
            object.serialize_field("undone", event)?;
        }
        object.end()
    }
}
