//! The document: its life cycle and its events.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Event, EventTarget};

struct Listener {
    target: EventTarget,
    name: &'static str,
    captures: bool,
    handler: Closure<dyn Fn(Event)>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        _ = self.target.remove_event_listener_with_callback_and_bool(
            self.name,
            handler,
            self.captures,
        );
    }
}

/// Listens until the current owner is cleaned up.
pub(super) fn listen(target: &EventTarget, name: &'static str, handler: impl Fn(Event) + 'static) {
    attach(target, name, false, Box::new(handler));
}

/// The same, but hears the event before anything inside `target` does.
pub(super) fn listen_first(
    target: &EventTarget,
    name: &'static str,
    handler: impl Fn(Event) + 'static,
) {
    attach(target, name, true, Box::new(handler));
}

fn attach(target: &EventTarget, name: &'static str, captures: bool, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler);
    let function = handler.as_ref().unchecked_ref();
    _ = target.add_event_listener_with_callback_and_bool(name, function, captures);
    StoredValue::new_local(Listener {
        target: target.clone(),
        name,
        captures,
        handler,
    });
}

/// Calls `cover` whenever the screen may pass out of its holder's sight or hands: a lock, a switch
/// of apps or tabs, Back, or leaving the page.
pub fn on_interruption(cover: impl Fn() + Copy + 'static) {
    listen(&document(), "visibilitychange", move |_| cover());
    for name in ["blur", "pagehide", "pageshow", "popstate"] {
        listen(&window(), name, move |_| cover());
    }
}

/// Whether a held secret or a private screen is in the page.
pub fn shows_secret() -> bool {
    matches!(document().query_selector(".secret, .private"), Ok(Some(_)))
}

/// Whether the screen cannot be watched, because the page is hidden or a dialog lies over it.
pub fn is_out_of_sight() -> bool {
    document().hidden() || matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

/// Calls `active` on every touch, key or scroll, and on a screen reader's click.
pub fn on_activity(active: impl Fn() + Copy + 'static) {
    for name in ["pointerdown", "keydown", "wheel", "click"] {
        listen(&window(), name, move |_| active());
    }
}

/// Whether a media query holds, as the device is turned or the window resized.
pub fn media(query: &str) -> Signal<bool> {
    let Ok(Some(list)) = window().match_media(query) else {
        return Signal::stored(true);
    };
    let (holds, target) = (RwSignal::new(list.matches()), list.clone());
    listen(&target, "change", move |_| holds.set(list.matches()));
    holds.into()
}

/// Fetches an image, and keeps it ready to draw for as long as the caller's owner lasts.
pub fn preload_image(url: &str) {
    if let Ok(image) = document().create_element("img") {
        _ = image.set_attribute("src", url);
        StoredValue::new_local(image);
    }
}

pub fn pasted_text(event: &Event) -> String {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    data.and_then(|data| data.get_data("text").ok())
        .unwrap_or_default()
}

/// Removes what `index.html` paints while the app loads.
pub fn remove_splash() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
}

/// Unlike a link to the same page, this asks the host again, which may have a newer build.
pub fn reload() {
    _ = window().location().reload();
}
