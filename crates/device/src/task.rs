//! Futures that run outside any Leptos owner.

pub use wasm_bindgen_futures::spawn_local;
