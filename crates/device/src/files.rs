//! Files that the user picks, and those that the app offers.

use std::cell::Cell;

use js_sys::{Array, Function, JSON, Promise, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, HtmlAnchorElement, Url};

#[wasm_bindgen]
extern "C" {
    type Picker;
    #[wasm_bindgen(method, getter)]
    fn files(this: &Picker) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_value(this: &Picker, value: &str);

    type MessageChannel;
    type Port;
    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> Port;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> Port;
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &Port, handler: &Function);
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post(this: &Port, message: u8);
}

thread_local! {
    /// The address of the last download, whose memory is freed at the next.
    static OFFERED: Cell<String> = const { Cell::new(String::new()) };
}

pub struct File(Blob);

impl File {
    /// Takes the file from a file input, so that the same one can be picked again.
    pub fn picked(change: &Event) -> Option<Self> {
        let picker: Picker = change.target()?.unchecked_into();
        let file = Array::from(&picker.files()).get(0);
        picker.set_value("");
        file.is_object().then(|| Self(file.unchecked_into()))
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn bytes(&self) -> Option<Vec<u8>> {
        let buffer = JsFuture::from(self.0.array_buffer()).await.ok()?;
        Some(Uint8Array::new(&buffer).to_vec())
    }
}

/// Offers the user a file of these `parts`, end to end.
pub fn download<'a>(
    file_name: &str,
    parts: impl IntoIterator<Item = &'a str>,
) -> Result<(), JsValue> {
    let parts: Array = parts.into_iter().map(JsValue::from).collect();
    let options = JSON::parse(r#"{"type":"application/octet-stream"}"#)?;
    let blob = Blob::new_with_str_sequence_and_options(&parts, options.unchecked_ref())?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(file_name);
    link.click();
    Url::revoke_object_url(&OFFERED.replace(address))
}

/// Lets the page draw and take taps during long work. A timer would crawl in a hidden tab.
pub async fn breathe() {
    let channel = MessageChannel::new();
    let next_task = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(&resolve));
    channel.port2().post(0);
    _ = JsFuture::from(next_task).await;
}
