//! Fingers and keys anywhere on the page, heard before any control hears them.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use crate::page::listen_first;

/// Calls `lifted` when any finger, mouse button or key comes up, or the browser takes a touch over.
pub fn on_lift(lifted: impl Fn() + Copy + 'static) {
    for name in ["pointerup", "pointercancel", "keyup"] {
        listen_first(&window(), name, move |_| lifted());
    }
}

/// Lets the finger that has just gone down slide on to other elements, which then hear of it.
pub fn let_slide(touch: &PointerEvent) {
    if let Some(target) = touch.target() {
        _ = target
            .unchecked_into::<Element>()
            .release_pointer_capture(touch.pointer_id());
    }
}

/// Has the control that was just pressed hear of this pointer wherever it goes.
pub fn capture(press: &PointerEvent) {
    if let Some(target) = press.target() {
        let target: Element = target.unchecked_into();
        _ = target.set_pointer_capture(press.pointer_id());
    }
}

/// Whether the key is an Enter of its own. Safari reports the one that confirms a composed word
/// after the composition has ended, but with the key code of one.
pub fn is_enter(key: &KeyboardEvent) -> bool {
    const COMPOSING: u32 = 229;
    key.key() == "Enter" && !key.is_composing() && key.key_code() != COMPOSING
}

/// Moves the focus to the element at `index` of those that match. If there is none, a field that
/// has the focus gives it up, which closes a phone's keyboard.
pub fn focus_nth(selector: &str, index: usize) {
    let all = document().query_selector_all(selector).ok();
    match (
        all.and_then(|all| all.get(index as u32)),
        document().active_element(),
    ) {
        (Some(next), _) => _ = next.unchecked_into::<HtmlElement>().focus(),
        (None, Some(field)) => _ = field.unchecked_into::<HtmlElement>().blur(),
        (None, None) => {}
    }
}

/// The middle of each element that matches, in a pointer's coordinates.
pub fn centres(selector: &str) -> Vec<(f64, f64)> {
    let Ok(all) = document().query_selector_all(selector) else {
        return Vec::new();
    };
    let centre = |index| {
        let element: Element = all.get(index)?.unchecked_into();
        let edges = element.get_bounding_client_rect();
        Some((
            edges.x() + edges.width() / 2.0,
            edges.y() + edges.height() / 2.0,
        ))
    };
    (0..all.length()).filter_map(centre).collect()
}

/// Calls `pressed` at any tap, and at Enter, Space or Escape, before the control under it acts.
pub fn on_press(pressed: impl Fn() + Copy + 'static) {
    listen_first(&window(), "click", move |_| pressed());
    listen_first(&window(), "keydown", move |event| {
        let key = event.unchecked_into::<KeyboardEvent>().key();
        if matches!(key.as_str(), "Enter" | " " | "Escape") {
            pressed();
        }
    });
}

/// A touch or click by a finger, pen or mouse.
pub struct Pointer(MouseEvent);

impl Pointer {
    /// When it happened, in milliseconds, however late the page hears of it.
    pub fn time(&self) -> f64 {
        self.0.time_stamp()
    }

    pub fn position(&self) -> (f64, f64) {
        (self.0.client_x().into(), self.0.client_y().into())
    }

    pub fn is_on(&self, selector: &str) -> bool {
        self.closest(selector).is_some()
    }

    /// The left, top, right and bottom of the innermost element under it that matches `selector`.
    pub fn edges_of(&self, selector: &str) -> Option<[f64; 4]> {
        let edges = self.closest(selector)?.get_bounding_client_rect();
        Some([edges.left(), edges.top(), edges.right(), edges.bottom()])
    }

    fn closest(&self, selector: &str) -> Option<Element> {
        let target: Element = self.0.target()?.dyn_into().ok()?;
        target.closest(selector).ok()?
    }
}

/// Asks `ignores` about each touch as it begins. An ignored one reaches no control, and the others
/// are told to `tapped` if they end in a click. A click made by a key is left alone.
pub fn filter_taps(ignores: fn(&Pointer) -> bool, tapped: fn(&Pointer)) {
    let is_ignored = Rc::new(Cell::new(false));
    let (at_mouse_down, at_click) = (is_ignored.clone(), is_ignored.clone());
    let pointer = |event: Event| Pointer(event.unchecked_into());
    listen_first(&window(), "pointerdown", move |event| {
        let touch = pointer(event);
        is_ignored.set(ignores(&touch));
        if is_ignored.get() {
            touch.0.stop_propagation();
        }
    });
    // A field that took the focus would bring the keyboard up.
    listen_first(&window(), "mousedown", move |event| {
        let touch = pointer(event);
        if at_mouse_down.get() && touch.is_on("input, textarea") {
            touch.0.prevent_default();
        }
    });
    listen_first(&window(), "click", move |event| {
        let click = pointer(event);
        if click.0.detail() == 0 {
            return;
        }
        if at_click.take() {
            click.0.stop_propagation();
            click.0.prevent_default();
        } else {
            tapped(&click);
        }
    });
}
