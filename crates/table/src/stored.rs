//! A set-up or the settings, remembered between visits.

use leptos::prelude::*;
use roundtable_device::storage;
use roundtable_flow::storage::SaveSlot;
use serde::{Serialize, de::DeserializeOwned};

/// A screen can open a set-up:
///
/// ```no_run
/// roundtable_table::stored::Stored::setup("avalon", 0_u8);
/// ```
///
/// It cannot open any other key, such as that of a save:
///
/// ```compile_fail
/// roundtable_table::stored::Stored::open(roundtable_table::save_slot::open("avalon"), 0_u8);
/// ```
pub struct Stored<T> {
    value: RwSignal<T>,
    slot: StoredValue<SaveSlot>,
}

impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Stored<T> {}

impl<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static> Stored<T> {
    /// What is stored under `NAME-setup`.
    pub fn setup(name: &'static str, fallback: T) -> Self {
        Self::open(crate::save_slot::open_setup(name), fallback)
    }

    pub(crate) fn open(slot: SaveSlot, fallback: T) -> Self {
        let stored = Self {
            value: RwSignal::new(fallback),
            slot: StoredValue::new(slot),
        };
        stored.load();
        storage::on_outside_change(move || stored.catch_up());
        stored
    }

    fn load(self) {
        let mut open = |_: &str, text: &str| {
            serde_json::from_str(text)
                .map(|value| self.value.set(value))
                .is_ok()
        };
        self.slot.write_value().scan(&mut open);
    }

    fn catch_up(self) {
        let is_stale = self.slot.read_value().is_stale();
        if is_stale {
            self.load();
        }
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    /// Follows the value, without copying it.
    pub fn read<R>(self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.value.read())
    }

    /// The value, without following its changes.
    pub fn peek(self) -> T {
        self.value.get_untracked()
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        self.catch_up();
        let mut value = self.peek();
        change(&mut value);
        self.set(value);
    }

    fn set(self, value: T) {
        if let Ok(text) = serde_json::to_string(&value) {
            _ = self.slot.write_value().write(text);
        }
        self.value.set(value);
    }
}
