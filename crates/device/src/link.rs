//! The app's own address, and passing it on.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use crate::files::NotSaved;

/// Without the page that is open.
pub fn address() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split(['#', '?']).next().unwrap_or_default().into()
}

/// Browsers offer some things only on https, or not at all.
pub(crate) fn navigator_has(name: &str) -> bool {
    Reflect::has(&window().navigator(), &name.into()).unwrap_or(false)
}

pub fn can_share() -> bool {
    navigator_has("share")
}

pub fn can_copy() -> bool {
    navigator_has("clipboard")
}

/// Opens the share sheet, and says whether it opened. Closing it is no failure.
pub fn share(title: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(&address());
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    async move {
        matches!(
            sheet.await.map_err(NotSaved::from),
            Ok(_) | Err(NotSaved::Cancelled)
        )
    }
}

/// Starts within the caller's tap, and says whether `text` was copied.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copying = JsFuture::from(window().navigator().clipboard().write_text(text));
    async move { copying.await.is_ok() }
}
