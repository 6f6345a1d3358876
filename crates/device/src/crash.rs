//! The app's side of `assets/crash.js`, which takes the page after a panic.

use roundtable_text::t;
use wasm_bindgen::prelude::*;

use crate::storage;

#[wasm_bindgen(js_namespace = crashNotice)]
extern "C" {
    fn prepare(storage_prefix: &str, words: Vec<String>);
    fn show();
    /// Hands over a newest text that `localStorage` lacks, and whether IndexedDB has it.
    #[wasm_bindgen(js_name = noteRefused)]
    pub(super) fn note_refused(key: &str, text: Option<&str>, is_durable: bool);
    #[wasm_bindgen(js_name = forgetRefused)]
    pub(super) fn forget_refused();
}

/// Hands over the notice's words in the present language, while the app still can.
pub fn explain_panics() {
    let words = vec![
        t!(crash_title),
        t!(crash_text),
        t!(crash_unsaved),
        t!(crash_reload),
        t!(home),
        t!(crash_record),
        t!(crash_secrets),
    ];
    prepare(&storage::prefix(), words);
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        show();
    }));
}
