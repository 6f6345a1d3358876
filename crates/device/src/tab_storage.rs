//! `sessionStorage`: small things that outlast a reload, but not their tab. Nothing is lost with
//! them, so failures are passed over.

use leptos::prelude::window;
use web_sys::Storage;

use crate::storage::prefix;

#[expect(clippy::disallowed_methods, reason = "the one way to sessionStorage")]
fn storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

/// Empty if there is nothing under the key.
pub fn read(key: &str) -> String {
    let text = storage().and_then(|storage| storage.get_item(&(prefix() + key)).ok()?);
    text.unwrap_or_default()
}

pub fn write(key: &str, text: &str) {
    if let Some(storage) = storage() {
        _ = storage.set_item(&(prefix() + key), text);
    }
}
