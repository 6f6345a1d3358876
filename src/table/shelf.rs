//! One stored thing. What cannot be read is left where it is, and the next slot is used instead.

use leptos::prelude::*;
use roundtable_rules::{Game, avalon::Avalon, camelot::Camelot};

use crate::device::{crash, storage};

/// How many unreadable versions of one thing may pile up before saving stops.
const SLOTS: usize = 8;

/// Stored text that this version cannot open.
#[derive(Clone, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub cause: String,
    /// Whether a newer version wrote it.
    pub newer: bool,
}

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

pub struct Shelf {
    name: &'static str,
    /// `None` when every slot is unreadable.
    key: Option<String>,
    /// What this tab last read or wrote there.
    known: Option<String>,
    failed: SavingFailed,
}

impl Shelf {
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            key: None,
            known: None,
            failed: expect_context(),
        }
    }

    /// Offers every stored text to `open`, and settles on the last one that it accepts, or else on
    /// the first free slot.
    pub fn scan(&mut self, open: &mut dyn FnMut(&str, &str) -> bool) {
        (self.key, self.known) = (None, None);
        for slot in 0..SLOTS {
            let key = match slot {
                0 => self.name.into(),
                _ => format!("{}.{slot}", self.name),
            };
            match storage::read(&key) {
                Some(text) if open(&key, &text) => (self.key, self.known) = (Some(key), Some(text)),
                None if self.key.is_none() => self.key = Some(key),
                _ => {}
            }
        }
    }

    /// Whether someone else has written since this tab last looked.
    pub fn is_stale(&self) -> bool {
        self.key.as_deref().and_then(storage::read) != self.known && !storage::is_blocked(self.name)
    }

    pub fn write(&mut self, text: String) {
        let saved = self
            .key
            .as_ref()
            .is_some_and(|key| storage::write(key, &text).is_ok());
        let key = self.key.as_deref().unwrap_or(self.name);
        crash::note_unsaved(key, (!saved).then_some(&text));
        if saved {
            self.known = Some(text);
        }
        self.failed.note(self.name, saved);
    }
}
