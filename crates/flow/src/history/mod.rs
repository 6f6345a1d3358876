//! The history of finished games: filing, who is who, import, export and deletion.
//!
//! Nothing here touches storage. The caller reads the stored texts, hands them in, and writes the
//! [`Change`]s that come back. `docs/records.md` has what is stored.

mod adoption;
mod archived_game;
pub mod awards;
mod contents;
mod date;
mod edit;
pub mod evening;
mod export;
mod import;
mod people;
mod register;
#[cfg(test)]
mod tests;

pub use self::{
    archived_game::{ArchivedGame, Fault, Finished, Part, Summary},
    contents::{Contents, Filing, Stored, Unfiled, Unreadable},
    edit::Edit,
    export::exported,
    import::{Import, Skipped},
    people::{Order, Person, Score},
};
use crate::names::{Fold, NAME_LIMIT, tidy};
pub use crate::storage::fingerprint;

/// What the history takes from the device, since shipping its tables would cost many kilobytes.
#[derive(Clone, Copy)]
pub struct Conventions {
    /// The same for names that differ only in case or Unicode form. Stored ids are hashes of it.
    pub fold: Fold,
    /// A date in ISO 8601 as milliseconds since 1970.
    pub instant: fn(&str) -> Option<u64>,
    /// A text's length as people count it.
    pub length: fn(&str) -> usize,
}

impl Conventions {
    /// A name from a record as the lists show it: tidied, and cut to the length that can be typed.
    fn label(self, name: &str) -> String {
        /// A family emoji is one character to people, and this many to Rust.
        const LONGEST_CHARACTER: usize = 11;
        let start: String = name.chars().take(NAME_LIMIT * LONGEST_CHARACTER).collect();
        let mut label = tidy(&start);
        while label.chars().count() > NAME_LIMIT && (self.length)(&label) > NAME_LIMIT {
            label.pop();
        }
        label.trim_end().into()
    }
}

/// A part of the history's database, which holds texts under keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    /// Saves of finished games that have not been filed, by their fingerprints.
    Waiting,
    /// What the lists show of each game, by the game's key.
    Summaries,
    /// Each game's record, by the game's key.
    Records,
    /// Renames from before there was a roster, by the players' ids. They are read, never written.
    Names,
}

/// One write to the database.
#[derive(Debug, PartialEq)]
pub struct Change {
    /// Where it goes.
    pub store: Store,
    /// What it goes under.
    pub key: String,
    /// With `None`, the key is deleted.
    pub text: Option<String>,
}

impl Store {
    fn change(self, key: &str, text: Option<String>) -> Change {
        let (store, key) = (self, key.into());
        Change { store, key, text }
    }
}
