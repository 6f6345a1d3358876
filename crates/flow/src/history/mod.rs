//! The history of finished games: filing, who is who, import, export and deletion.
//!
//! Nothing here touches storage. The caller reads the stored texts, hands them in, and writes the
//! [`Change`]s that come back. `docs/records.md` has what is stored.

mod archived_game;
mod contents;
mod export;
mod import;
mod people;
#[cfg(test)]
mod tests;

pub use self::{
    archived_game::{ArchivedGame, Fault, Finished, Part, Summary},
    contents::{Contents, Filing, Stored, Unfiled, Unreadable},
    export::exported,
    import::{Import, Skipped},
    people::{Person, Renames},
};
pub use crate::storage::fingerprint;

/// What the history takes from the device, since shipping its tables would cost many kilobytes.
#[derive(Clone, Copy)]
pub struct Conventions {
    /// The same for names that differ only in case or Unicode form. Stored ids are hashes of it.
    pub fold: fn(&str) -> String,
    /// A date as milliseconds since 1970, if it is one.
    pub instant: fn(&str) -> Option<u64>,
    /// Names as a game uses them: tidied, and with a default for a blank.
    pub seated: fn(&[String]) -> Vec<String>,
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
    /// The present names of renamed players, by their ids.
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
