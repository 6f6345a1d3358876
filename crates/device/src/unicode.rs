//! Unicode from the browser's own tables, which would cost tens of kilobytes to ship.

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;

    #[wasm_bindgen(constructor, catch, js_namespace = Intl)]
    fn new() -> Result<Segmenter, JsValue>;

    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;
}

/// The length as people count it: a family emoji, or a Thai letter with its marks, is one.
pub fn length(text: &str) -> usize {
    match Segmenter::new() {
        Ok(segmenter) => Array::from(&segmenter.segment(text)).length() as usize,
        // Firefox before 125 counts code points.
        Err(_) => String::from(JsString::from(text).normalize("NFC"))
            .chars()
            .count(),
    }
}

/// The same for texts that differ only in case or Unicode form.
pub fn fold(text: &str) -> String {
    // Going through upper case folds "ß" to "ss" and final sigma to sigma.
    let upper = JsString::from(text)
        .normalize("NFKC")
        .to_lower_case()
        .to_upper_case();
    upper.normalize("NFKC").into()
}
