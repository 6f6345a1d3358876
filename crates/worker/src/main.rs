//! The worker's wasm. `assets/worker.js` starts it and passes it each question.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn answer(question: &str, record: &str) -> Option<String> {
    roundtable_bots::questions::answer(question, record)
}

fn main() {}
