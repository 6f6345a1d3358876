//! Whether the app runs in a browser's tab or from the home screen.

use js_sys::Reflect;
use leptos::prelude::window;

/// True in any browser of an iPhone or iPad, and false in the app installed there.
pub fn is_tab_on_ios() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad says that it is a Mac, but no Mac has a touch screen.
    let is_ios = agent.contains("Mac OS X") && navigator.max_touch_points() > 0;
    let standalone = Reflect::get(&navigator, &"standalone".into());
    is_ios && !standalone.is_ok_and(|standalone| standalone.is_truthy())
}
