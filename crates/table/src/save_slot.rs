//! Slots in the browser's storage, and whether they are being saved.

use leptos::prelude::*;
use roundtable_device::storage::{self, Mirrored};
use roundtable_flow::storage::{KeyValue, SaveSlot, Storage, Unavailable};

pub const ROSTER: &str = "roster";

/// Whether a game, or the last thing written, is in neither store. The shell shows a notice.
#[derive(Clone, Copy)]
pub struct SavingFailed {
    /// The keys that count, and whether each is a game's.
    watched: StoredValue<Vec<(String, bool)>>,
    failed: RwSignal<bool>,
}

impl SavingFailed {
    pub fn provide() -> Self {
        let saving = Self {
            watched: StoredValue::new(Vec::new()),
            failed: RwSignal::new(false),
        };
        storage::on_answer(Box::new(move || saving.check()));
        provide_context(saving);
        saving
    }

    pub fn get(self) -> bool {
        self.failed.get()
    }

    /// A game counts until it is itself saved, for a setting may fit where it does not.
    fn watch(self, key: String, is_game: bool) {
        self.watched.update_value(|watched| {
            watched.retain(|(other, is_game)| *is_game && *other != key);
            watched.push((key, is_game));
        });
        self.check();
    }

    fn check(self) {
        let watched = self.watched.read_value();
        let failed = watched.iter().any(|(key, _)| storage::is_unsaved(key));
        if self.failed.get_untracked() != failed {
            self.failed.set(failed);
        }
    }
}

struct BrowserStorage {
    name: &'static str,
    /// Stands after the name in every key.
    suffix: &'static str,
    is_game: bool,
    saving: SavingFailed,
}

impl BrowserStorage {
    fn slot(name: &'static str, suffix: &'static str, is_game: bool) -> SaveSlot {
        let storage = Self {
            name,
            suffix,
            is_game,
            saving: expect_context(),
        };
        SaveSlot::new(Box::new(storage), name)
    }

    fn stored_key(&self, key: &str) -> String {
        let number = key.strip_prefix(self.name).unwrap_or_default();
        [self.name, self.suffix, number].concat()
    }
}

impl Storage for BrowserStorage {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Mirrored.get(&self.stored_key(key))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let key = self.stored_key(key);
        let written = storage::write(&key, text);
        self.saving.watch(key, self.is_game);
        written
    }
}

/// For a look at what is stored.
struct ReadOnly;

impl Storage for ReadOnly {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Mirrored.get(key)
    }

    fn write(&self, _: &str, _: &str) -> Result<(), Unavailable> {
        Err(Unavailable)
    }
}

/// The save of the game of that name. A write that both stores refuse raises [`SavingFailed`].
pub(crate) fn open(name: &'static str) -> SaveSlot {
    BrowserStorage::slot(name, "", true)
}

/// Whether anything is stored as a save of the game of that name, readable or not.
pub fn holds_save(name: &'static str) -> bool {
    let mut is_found = false;
    SaveSlot::new(Box::new(ReadOnly), name).scan(&mut |_, _| {
        is_found = true;
        false
    });
    is_found
}

/// No name makes this the slot of a save.
pub(crate) fn open_setup(name: &'static str) -> SaveSlot {
    BrowserStorage::slot(name, "-setup", false)
}

pub(crate) fn open_roster() -> SaveSlot {
    BrowserStorage::slot(ROSTER, "", false)
}

pub(crate) fn open_settings() -> SaveSlot {
    BrowserStorage::slot("settings", "", false)
}
