//! Files that the user picks, and those that the app offers.

use std::{cell::Cell, io};

use js_sys::{Array, Error, JsString, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, Event, FilePropertyBag, FileReader, HtmlAnchorElement, HtmlInputElement, MessageChannel,
    ShareData, Url,
};

thread_local! {
    /// The addresses of the last downloads, whose memory is freed at the next.
    static OFFERED: Cell<Vec<String>> = const { Cell::new(Vec::new()) };
}

pub struct File(web_sys::File);

impl File {
    /// Takes the file from a file input, so that the same one can be picked again.
    pub fn picked(change: &Event) -> Option<Self> {
        let picker: HtmlInputElement = change.target()?.unchecked_into();
        let file = picker.files()?.get(0);
        picker.set_value("");
        file.map(Self)
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    /// Reads UTF-8, or the encoding that a byte-order mark names.
    pub async fn text(&self) -> Option<Text> {
        let reader = FileReader::new().ok()?;
        let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
        reader.read_as_text(&self.0).ok()?;
        JsFuture::from(ended).await.ok()?;
        let text = reader.result().ok()?.dyn_into().ok()?;
        Some(Text { text, read: 0 })
    }
}

/// A file's text. It stays in the browser's memory, since wasm never gives memory back.
pub struct Text {
    text: JsString,
    /// In UTF-16 code units.
    read: u32,
}

impl Text {
    pub fn percent_read(&self) -> usize {
        (self.read / self.text.length().div_ceil(100).max(1)) as usize
    }
}

/// Gives UTF-8, to a buffer of at least six bytes.
impl io::Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A code unit takes up to three bytes, and a surrogate pair must stay whole.
        let mut end = self.read + buffer.len() as u32 / 3;
        let next = self.text.char_code_at(end) as u32;
        end -= u32::from((0xdc00..0xe000).contains(&next));
        let piece = String::from(self.text.slice(self.read, end));
        self.read = end.min(self.text.length());
        buffer[..piece.len()].copy_from_slice(piece.as_bytes());
        Ok(piece.len())
    }
}

/// A file to be offered to the user. Its text is gathered in the browser's memory.
pub struct Outgoing {
    name: String,
    parts: Array,
    is_picture: bool,
}

impl Outgoing {
    pub fn new(name: String) -> Self {
        Self {
            name,
            parts: Array::new(),
            is_picture: false,
        }
    }

    pub(crate) fn picture(name: String, png: &Blob) -> Self {
        Self {
            name,
            parts: Array::of1(png),
            is_picture: true,
        }
    }

    pub fn push(&self, text: &str) {
        self.parts.push(&text.into());
    }

    fn file(&self) -> Result<web_sys::File, JsValue> {
        let options = FilePropertyBag::new();
        options.set_type(match self.is_picture {
            true => "image/png",
            false => "application/octet-stream",
        });
        web_sys::File::new_with_str_sequence_and_options(&self.parts, &self.name, &options)
    }
}

/// Why files were not saved.
pub enum NotSaved {
    /// The share sheet opens only just after a tap.
    NeedsTap,
    /// The user closed the share sheet.
    Cancelled,
    Failed,
}

impl From<JsValue> for NotSaved {
    fn from(error: JsValue) -> Self {
        let name = error.unchecked_ref::<Error>().name();
        if name == "NotAllowedError" {
            Self::NeedsTap
        } else if name == "AbortError" {
            Self::Cancelled
        } else {
            Self::Failed
        }
    }
}

/// Hands the files over at once, within the caller's tap. The future says how that ended.
pub fn save(files: &[Outgoing]) -> impl Future<Output = Result<(), NotSaved>> + use<> {
    let sheet = hand_over(files);
    async move {
        if let Some(sheet) = sheet? {
            JsFuture::from(sheet).await?;
        }
        Ok(())
    }
}

/// Downloads the files, or opens the share sheet: for a picture wherever there is one, and for
/// anything in an app installed on an iPhone or iPad, which cannot download.
fn hand_over(files: &[Outgoing]) -> Result<Option<Promise>, JsValue> {
    let navigator = window().navigator();
    let (list, data) = (Array::new(), ShareData::new());
    for file in files {
        list.push(&file.file()?.into());
    }
    data.set_files(&list);
    let shares_picture = files.iter().all(|file| file.is_picture)
        && crate::link::navigator_has("canShare")
        && navigator.can_share_with_data(&data);
    if shares_picture || Reflect::get(&navigator, &"standalone".into())?.is_truthy() {
        return Ok(Some(navigator.share_with_data(&data)));
    }
    for address in OFFERED.take() {
        Url::revoke_object_url(&address)?;
    }
    let mut addresses = Vec::new();
    for file in files {
        let address = Url::create_object_url_with_blob(&file.file()?.into())?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&address);
        link.set_download(&file.name);
        link.click();
        addresses.push(address);
    }
    OFFERED.set(addresses);
    Ok(None)
}

/// Lets the page draw and take taps during long work. A timer would crawl in a hidden tab.
pub async fn breathe() {
    let Ok(channel) = MessageChannel::new() else {
        return;
    };
    let next_task = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        _ = JsFuture::from(next_task).await;
    }
}
