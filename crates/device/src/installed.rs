//! Whether the app runs in a browser's tab or from the home screen.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn is_installed() -> bool {
    let query = window().match_media("(display-mode: standalone)");
    let on_ios = Reflect::get(&window().navigator(), &"standalone".into());
    query.is_ok_and(|query| query.is_some_and(|query| query.matches()))
        || on_ios.is_ok_and(|standalone| standalone.is_truthy())
}

/// True in any browser of an iPhone or iPad, and false in the app installed there.
pub fn is_tab_on_ios() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad says that it is a Mac, but no Mac has a touch screen.
    agent.contains("Mac OS X") && navigator.max_touch_points() > 0 && !is_installed()
}

/// The browser's own account of itself, and the size of its window, for a report.
pub fn description() -> String {
    let size = |length: Result<JsValue, JsValue>| {
        length
            .ok()
            .and_then(|length| length.as_f64())
            .unwrap_or_default() as u32
    };
    let agent = window().navigator().user_agent().unwrap_or_default();
    format!(
        "{agent}, {} × {}",
        size(window().inner_width()),
        size(window().inner_height())
    )
}
