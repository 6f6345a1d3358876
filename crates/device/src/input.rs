//! Fingers and keys anywhere on the page, heard before any control hears them.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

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
