//! A finished game as the history holds it: its record, and a summary for the lists.

use roundtable_device::{
    calendar,
    database::{Change, Store},
};
use roundtable_rules::{
    Game, Play, RecordError, Side,
    avalon::{Avalon, PhaseView},
    camelot::{Camelot, Knight},
    game_of,
};
use roundtable_table::setup::roster;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{archiver::fingerprint, people::Renames};

pub enum Fault {
    Record(RecordError),
    Unfinished,
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

/// A game that has been played to its end. No other kind gets into the history.
pub enum Finished {
    Avalon(Box<Play<Avalon>>),
    Camelot(Box<Play<Camelot>>),
}

impl Finished {
    pub fn open(text: &str) -> Result<Self, Fault> {
        fn finished<G: Game>(text: &str) -> Result<Box<Play<G>>, Fault> {
            let play = Play::from_json(text)?;
            play.outcome().ok_or(Fault::Unfinished)?;
            Ok(Box::new(play))
        }
        Ok(match game_of(text)?.as_str() {
            Camelot::NAME => Self::Camelot(finished(text)?),
            _ => Self::Avalon(finished(text)?),
        })
    }

    /// The record alone, in one spelling whatever the file's was.
    fn plain_record(&self) -> String {
        let text = match self {
            Self::Avalon(play) => serde_json::to_string(play.record()),
            Self::Camelot(play) => serde_json::to_string(play.record()),
        };
        text.unwrap_or_default()
    }

    fn result(&self) -> Option<GameResult> {
        Some(match self {
            Self::Avalon(play) => {
                let PhaseView::Over(finale) = play.table_view().phase else {
                    return None;
                };
                GameResult {
                    game: Avalon::NAME,
                    winner: finale.ending.winner(),
                    ending: serde_json::to_string(&finale.ending).ok()?.replace('"', ""),
                    names: play.record().names(),
                    roles: finale.roles.iter().map(|role| role.id()).collect(),
                    sides: finale.sides,
                }
            }
            Self::Camelot(play) => {
                let table = play.table_view();
                let (finale, seats) = (table.finale?, table.board.seats().iter());
                let side = |seat| match finale.traitor {
                    Some(traitor) if traitor == seat => Side::Evil,
                    _ => Side::Good,
                };
                let knight = |seat| table.board[seat].knight.map_or("squire", Knight::id);
                GameResult {
                    game: Camelot::NAME,
                    winner: finale.ending.winner(),
                    ending: finale.ending.id().into(),
                    names: play.record().names(),
                    roles: seats.clone().map(knight).collect(),
                    sides: seats.map(side).collect(),
                }
            }
        })
    }
}

struct GameResult {
    game: &'static str,
    winner: Side,
    ending: String,
    names: Vec<String>,
    roles: Vec<&'static str>,
    sides: Vec<Side>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub key: String,
    /// Milliseconds since 1970, or 0 for a record with no date.
    pub time: u64,
    pub game: String,
    pub winner: Side,
    pub ending: String,
    pub parts: Vec<Part>,
}

impl Summary {
    pub fn is_camelot(&self) -> bool {
        self.game == Camelot::NAME
    }
}

/// What one seat was in one game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Part {
    pub id: String,
    /// As it was at the time.
    pub name: String,
    /// In Camelot, the knight.
    pub role: String,
    pub side: Side,
    pub computer: bool,
}

/// The optional fields. Tools may use these names for their own ends, so a value of another shape
/// is passed over.
#[derive(Default, Deserialize)]
struct Tags<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    date: Option<&'a RawValue>,
    #[serde(borrow)]
    player_ids: Option<&'a RawValue>,
    #[serde(borrow)]
    known_as: Option<&'a RawValue>,
    #[serde(borrow)]
    computers: Option<&'a RawValue>,
}

fn tag<'a, T: Deserialize<'a>>(raw: Option<&'a RawValue>) -> Option<T> {
    serde_json::from_str(raw?.get()).ok()
}

#[derive(Clone)]
pub struct ArchivedGame {
    pub summary: Summary,
    pub record: String,
    /// What the device that exported the game called its players, by seat. Often empty.
    pub known_as: Vec<String>,
}

impl ArchivedGame {
    /// Checks a record or a save, and gives it the ids that it lacks.
    pub fn read(text: &str, renames: &Renames) -> Result<Self, Fault> {
        let game = Finished::open(text)?;
        let result = game.result().ok_or(Fault::Unfinished)?;
        let tags: Tags = serde_json::from_str(text).unwrap_or_default();
        let names = roster::seated(&result.names);
        let by_seat = |raw| tag::<Vec<String>>(raw).filter(|list| list.len() == names.len());
        let listed: Vec<usize> = tag(tags.computers).unwrap_or_default();
        let computers: Vec<usize> = (0..names.len())
            .filter(|seat| listed.contains(seat))
            .collect();
        let ids = by_seat(tags.player_ids).unwrap_or_else(|| {
            let id = |(seat, name): (usize, &String)| renames.id(name, computers.contains(&seat));
            names.iter().enumerate().map(id).collect()
        });

        let mut record = game.plain_record();
        let print = fingerprint(&record);
        let id: String = tag(tags.id).unwrap_or_else(|| print.clone());
        let date = tag::<String>(tags.date);
        let time = date.as_deref().and_then(calendar::instant);
        add_field(&mut record, "id", &id);
        if let Some(date) = &date {
            add_field(&mut record, "date", date);
        }
        add_field(&mut record, "player_ids", &ids);
        if !computers.is_empty() {
            add_field(&mut record, "computers", &computers);
        }

        let known_as = roster::seated(&by_seat(tags.known_as).unwrap_or_default());
        let part = |(seat, (id, name)): (usize, (String, String))| Part {
            id,
            name,
            role: result.roles[seat].into(),
            side: result.sides[seat],
            computer: computers.contains(&seat),
        };
        let parts = ids.into_iter().zip(names).enumerate().map(part).collect();
        let summary = Summary {
            // Two different games stay two, even if another tool gave them one id.
            key: if id == print { id } else { print + ":" + &id },
            time: time.unwrap_or(0),
            game: result.game.into(),
            winner: result.winner,
            ending: result.ending,
            parts,
        };
        Ok(Self {
            summary,
            record,
            known_as,
        })
    }

    pub fn into_changes(self) -> [Change; 2] {
        let summary = serde_json::to_string(&self.summary).unwrap_or_default();
        [
            Store::Summaries.change(&self.summary.key, Some(summary)),
            Store::Records.change(&self.summary.key, Some(self.record)),
        ]
    }
}

/// Adds a field to the end of a JSON object that has some already.
pub fn add_field(object: &mut String, name: &str, value: &impl Serialize) {
    if let Ok(value) = serde_json::to_string(value) {
        object.pop();
        object.extend([",\"", name, "\":", &value, "}"]);
    }
}
