//! `localStorage`, where every access can fail and other sites may share the origin.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use crate::page;

const ASKED_TO_PERSIST: &str = "asked-to-persist";

/// Storage is full or blocked.
pub struct NotSaved;

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// Holds the app's folder, so that two copies on one host keep apart.
pub(super) fn prefix() -> String {
    let path = window().location().pathname().unwrap_or_default();
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    format!("round-table:{folder}/:")
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&(prefix() + key)).ok().flatten()
}

/// Tells a missing value from one that cannot be reached just now.
pub fn is_blocked(key: &str) -> bool {
    storage().is_none_or(|storage| storage.get_item(&(prefix() + key)).is_err())
}

pub fn write(key: &str, text: &str) -> Result<(), NotSaved> {
    let storage = storage().ok_or(NotSaved)?;
    storage
        .set_item(&(prefix() + key), text)
        .map_err(|_| NotSaved)
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        // Blocked storage has nothing to remove.
        _ = storage.remove_item(&(prefix() + key));
    }
}

/// Calls `changed` when another tab may have written, until the current owner is cleaned up.
pub fn on_outside_change(changed: impl Fn() + Clone + 'static) {
    // A page restored by Back was frozen, and heard no storage events.
    let restored = changed.clone();
    page::listen(&window(), "pageshow", move |_| restored());
    page::listen(&window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.is_none_or(|key| key.starts_with(&prefix())) {
            changed();
        }
    });
}

/// Asks the browser not to evict our data when space runs low. It may say no.
pub fn ask_to_persist() {
    // Only once, because Firefox puts the question to the player.
    if read(ASKED_TO_PERSIST).is_some() || write(ASKED_TO_PERSIST, "true").is_err() {
        return;
    }
    let manager = window().navigator().storage();
    // Plain http has no storage manager.
    if !manager.is_undefined() {
        _ = manager.persist();
    }
}
