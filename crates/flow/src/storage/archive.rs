//! Takes each finished game's save on its way to the history.
//!
//! The save is *held* in storage in the instant that the game ends, and released once the history's
//! database has it. So a rematch loses the game only if both have failed, and then that is known.

use std::fmt;

use serde::{Deserializer, Serializer, de};
use serde_json::value::{RawValue, to_raw_value};

use super::{KeyValue, Unavailable, fingerprint, hash};

/// The saves that the database does not have yet, one to a line.
const HELD: &str = "history-held";

/// Before a game's name, the key of its last mark.
const LAST: &str = "history-last-";

/// The fields of a save that are its record, in the order in which they are written.
const RECORD: [&str; 5] = ["format", "game", "players", "setup", "events"];

/// Whether the history has a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// It has, or will have.
    Kept,
    /// It was given the game, which may have been deleted since.
    Earlier,
    /// The game could not be held, and the database has not answered yet.
    Pending,
    /// Neither storage nor the database would take the game.
    Failed,
}

/// A save for the database. Report the outcome to the [`Archiver`] that gave it.
#[derive(Clone)]
pub struct Delivery {
    /// With its `date`.
    pub save: String,
    mark: String,
}

/// Takes the finished games of one kind, each once.
///
/// It stores the *mark* of the last: a hash of its record. That game's save stays until the next
/// deal, and must not bring it back once it is deleted.
pub struct Archiver {
    mark_key: String,
    last: Option<(String, Keeping)>,
}

impl Archiver {
    /// For the game of that name.
    pub fn new(game: &str) -> Self {
        Self {
            mark_key: [LAST, game].concat(),
            last: None,
        }
    }

    /// How the game last offered to [`Self::take`] stands.
    pub fn keeping(&self) -> Option<Keeping> {
        self.last.as_ref().map(|(_, keeping)| *keeping)
    }

    /// Holds a finished game's save, unless it has been taken before. One that failed is tried again.
    pub fn take(&mut self, store: &dyn KeyValue, save: &str, date: &str) -> Option<Delivery> {
        let (mark, save) = mark_and_date(save, date).ok()?;
        let before = self.keeping_of(&mark).map(|keeping| *keeping);
        if before.is_some_and(|keeping| keeping != Keeping::Failed) {
            return None;
        }
        if store.get(&self.mark_key).ok().flatten().as_ref() == Some(&mark) {
            self.last = Some((mark, Keeping::Earlier));
            return None;
        }
        let keeping = match hold(store, &save) {
            Ok(()) => {
                // Without its mark a game is taken again at the next start, and filed once.
                _ = store.set(&self.mark_key, Some(&mark));
                Keeping::Kept
            }
            Err(Unavailable) => before.unwrap_or(Keeping::Pending),
        };
        self.last = Some((mark.clone(), keeping));
        Some(Delivery { save, mark })
    }

    /// The database has the save.
    pub fn delivered(&mut self, store: &dyn KeyValue, delivery: &Delivery) {
        release(store, &[&delivery.save]);
        if let Some(keeping) = self.keeping_of(&delivery.mark) {
            if *keeping != Keeping::Earlier {
                *keeping = Keeping::Kept;
            }
            _ = store.set(&self.mark_key, Some(&delivery.mark));
        }
    }

    /// The database refused the save, or its answer is overdue.
    pub fn failed(&mut self, delivery: &Delivery) {
        if let Some(keeping @ Keeping::Pending) = self.keeping_of(&delivery.mark) {
            *keeping = Keeping::Failed;
        }
    }

    /// The user has had a chance to delete games from the history.
    pub fn history_opened(&mut self) {
        if let Some((_, keeping @ Keeping::Kept)) = &mut self.last {
            *keeping = Keeping::Earlier;
        }
    }

    fn keeping_of(&mut self, mark: &str) -> Option<&mut Keeping> {
        let (last, keeping) = self.last.as_mut()?;
        (last == mark).then_some(keeping)
    }
}

/// Whether a game of that name has ever been taken.
pub fn has_taken(store: &dyn KeyValue, game: &str) -> bool {
    matches!(store.get(&[LAST, game].concat()), Ok(Some(_)))
}

fn hold(store: &dyn KeyValue, save: &str) -> Result<(), Unavailable> {
    let all = store.get(HELD)?.unwrap_or_default() + save + "\n";
    store.set(HELD, Some(&all))
}

/// The saves that are held, oldest first.
pub fn held(store: &dyn KeyValue) -> Vec<String> {
    let all = store.get(HELD).ok().flatten().unwrap_or_default();
    all.split_terminator('\n').map(String::from).collect()
}

/// Stops holding `saves`, with one read and one write however many they are.
pub fn release(store: &dyn KeyValue, saves: &[&str]) {
    let (Ok(all), [_, ..]) = (store.get(HELD), saves) else {
        return;
    };
    let mut released = Vec::new();
    for save in saves.iter().map(|save| hash(save)) {
        released.insert(released.partition_point(|&other| other < save), save);
    }
    let mut rest = String::new();
    for save in all.unwrap_or_default().split_terminator('\n') {
        if released.binary_search(&hash(save)).is_err() {
            rest.extend([save, "\n"]);
        }
    }
    // What stays held is filed again, and a game is listed once.
    _ = store.set(HELD, Some(rest.as_str()).filter(|rest| !rest.is_empty()));
}

/// A JSON object's fields in their order, with each value as it was written.
type Fields<'a> = Vec<(&'a str, &'a RawValue)>;

struct FieldReader;

impl<'a> de::Visitor<'a> for FieldReader {
    type Value = Fields<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a save")
    }

    fn visit_map<M: de::MapAccess<'a>>(self, mut object: M) -> Result<Fields<'a>, M::Error> {
        let mut fields = Vec::new();
        while let Some(field) = object.next_entry()? {
            fields.push(field);
        }
        Ok(fields)
    }
}

fn write_object(fields: Fields) -> serde_json::Result<String> {
    let mut text = Vec::new();
    serde_json::Serializer::new(&mut text).collect_map(fields)?;
    Ok(String::from_utf8(text).unwrap_or_default())
}

fn mark_and_date(save: &str, date: &str) -> serde_json::Result<(String, String)> {
    let date = to_raw_value(date)?;
    let mut fields = serde_json::Deserializer::from_str(save).deserialize_map(FieldReader)?;
    let mut record = fields.clone();
    record.retain(|(name, _)| RECORD.contains(name));
    let record = write_object(record)?;
    // Stored marks hash the record without its closing brace.
    let mark = fingerprint(record.strip_suffix('}').unwrap_or_default());
    fields.push(("date", &date));
    Ok((mark, write_object(fields)?))
}
