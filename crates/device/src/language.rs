//! The languages of this build, and loading one's text. `assets/start.js` chooses the first.

use js_sys::{Array, Intl, Object, Promise};
use leptos::prelude::{document, window};
use roundtable_text::Grammar;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::storage;

#[wasm_bindgen(js_namespace = languages)]
extern "C" {
    fn first() -> Promise;
    fn load(tag: &str) -> Promise;
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Language {
    pub tag: String,
    /// In that language.
    pub name: String,
    pub has_clips: bool,
}

pub fn all() -> Vec<Language> {
    let list = document()
        .get_element_by_id("languages")
        .and_then(|list| list.text_content());
    serde_json::from_str(&list.unwrap_or_default()).unwrap_or_default()
}

/// The tag of the language on the screen.
pub fn current() -> String {
    let root = document().document_element();
    root.and_then(|root| root.get_attribute("lang"))
        .unwrap_or_default()
}

/// The device's own tag for the language on the screen, such as `en-AU`, if it has one.
pub(super) fn regional() -> String {
    let page = current();
    let is_of_page = |tag: &String| {
        tag.strip_prefix(&page)
            .is_some_and(|rest| rest.starts_with('-'))
    };
    let tags = window().navigator().languages();
    let own = tags
        .iter()
        .filter_map(|tag| tag.as_string())
        .find(is_of_page);
    own.unwrap_or_else(|| as_written(&page).into())
}

/// The English text is British, which puts the day first and has no comma before "and".
fn as_written(tag: &str) -> &str {
    if tag == "en" { "en-GB" } else { tag }
}

/// Says whether the app has words to start with. If not, the splash says why.
pub async fn start() -> bool {
    take_up(&current(), first()).await
}

/// Says whether its text arrived. Only then is it remembered.
pub async fn switch(tag: &str) -> bool {
    let is_loaded = take_up(tag, load(tag)).await;
    if is_loaded && let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", tag);
        super::crash::explain_panics();
        // Unsaved, the choice still lasts until the page closes.
        _ = storage::write("language", tag);
    }
    is_loaded
}

async fn take_up(tag: &str, table: Promise) -> bool {
    let table = JsFuture::from(table)
        .await
        .ok()
        .and_then(|table| table.as_string());
    table.is_some_and(|table| roundtable_text::use_language(&table, Box::new(IntlGrammar::of(tag))))
}

struct IntlGrammar {
    lists: Intl::ListFormat,
    plurals: Intl::PluralRules,
}

impl IntlGrammar {
    fn of(tag: &str) -> Self {
        let locales = Array::of1(&as_written(tag).into());
        Self {
            lists: Intl::ListFormat::new(&locales, &Object::new()),
            plurals: Intl::PluralRules::new(&locales, &Object::new()),
        }
    }
}

impl Grammar for IntlGrammar {
    fn list(&self, items: &[String]) -> String {
        let items: Array = items.iter().map(JsValue::from).collect();
        self.lists.format(&items).into()
    }

    fn plural(&self, number: usize) -> String {
        self.plurals.select(number as f64).into()
    }
}
