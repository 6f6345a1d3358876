//! The address bar. The home screen is one history entry and every other page shares a second,
//! so Back always leads home and never into a game's past.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::page;

/// The part of the address after `#`.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').into()
}

fn is_above_home() -> bool {
    let state = window().history().and_then(|history| history.state());
    state.is_ok_and(|state| state.is_truthy())
}

// The app works without its address, so the failures below are passed over.

pub fn open(fragment: &str) {
    let Ok(history) = window().history() else {
        return;
    };
    let url = format!("#{fragment}");
    if !is_above_home() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some("#/"));
        _ = history.push_state(&JsValue::TRUE, "");
    }
    _ = history.replace_state_with_url(&JsValue::TRUE, "", Some(&url));
}

pub fn return_home() {
    let Ok(history) = window().history() else {
        return;
    };
    _ = if is_above_home() {
        history.back()
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some("#/"))
    };
}

pub fn on_change(changed: impl Fn() + 'static) {
    page::listen(&window(), "popstate", move |_| changed());
}
