//! One stored thing. What cannot be read is left where it is, and the next slot is used instead.

use leptos::prelude::*;
use roundtable_device::{crash, storage};
use roundtable_flow::rules::{Game, avalon::Avalon, camelot::Camelot};
use roundtable_flow::storage::{SaveSlot, Storage, Unavailable};

/// The shelves whose last write failed. The shell shows a notice while there are any.
#[derive(Clone, Copy, Default)]
pub struct SavingFailed(RwSignal<Vec<&'static str>>);

impl SavingFailed {
    pub fn get(self) -> bool {
        !self.0.read().is_empty()
    }

    /// A game is unsaved until it is itself written, for a setting may fit where it does not.
    fn note(self, name: &'static str, saved: bool) {
        let mut names = self.0.get_untracked();
        names.retain(|&other| other != name && [Avalon::NAME, Camelot::NAME].contains(&other));
        names.extend((!saved).then_some(name));
        if *self.0.read_untracked() != names {
            self.0.set(names);
        }
    }
}

struct BrowserStorage {
    name: &'static str,
    failed: SavingFailed,
}

impl Storage for BrowserStorage {
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        match storage::is_blocked(key) {
            true => Err(Unavailable),
            false => Ok(storage::read(key)),
        }
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let saved = storage::write(key, text).is_ok();
        crash::note_unsaved(key, (!saved).then_some(text));
        self.failed.note(self.name, saved);
        saved.then_some(()).ok_or(Unavailable)
    }
}

/// The slot of that name in the browser's storage. A failed write raises [`SavingFailed`].
pub(crate) fn open(name: &'static str) -> SaveSlot {
    let failed = expect_context();
    SaveSlot::new(Box::new(BrowserStorage { name, failed }), name)
}
