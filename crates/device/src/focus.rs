//! Where the keyboard and a screen reader stand. Focus is never left on nothing, and is never put
//! on a secret.

use std::cell::RefCell;

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, FocusOptions, HtmlDialogElement, HtmlElement, MutationObserver, MutationObserverInit,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

use crate::page::listen;

/// Where a screen begins. The reminder about earphones stands before every secret.
const START: &str = "main .earphones, main h1";

const PRESSED_BY_KEY: &str = "button:focus-visible";

/// What led to a public heading, which a screen reader says after it.
const NEWS: [&str; 5] = [
    ":is(.prompt, .cover-face, .victory, .drawn-card) p:not(:empty)",
    ".table-verdict",
    ".step-news",
    ".finale-winners",
    // Last, because once it is on the page it announces its own changes.
    ".news-feed",
];

/// The property in which a dialog keeps the control that opened it.
const OPENER: &str = "opener";

thread_local! {
    /// What last had the focus, and the section that it was in.
    static LAST: RefCell<Option<(Element, Option<Element>)>> = const { RefCell::new(None) };
}

/// Once a new screen is drawn, moves focus to its start, so that a screen reader says what to do
/// and no key that is still held lands on a control.
pub fn new_screen() {
    let_go_of("body");
    request_animation_frame(|| _ = begin(START, &NEWS));
}

/// The same for a new question on a screen that stays.
pub fn new_question() {
    let_go_of("body");
    request_animation_frame(|| _ = begin("main h1", &NEWS[..1]));
}

/// Call this before the parts that match `selector` are replaced. Leptos adds a new view before it
/// removes the old. If the old one held the focus, Chromium would lay the page out with both in it,
/// and then again.
pub fn let_go_of(selector: &str) {
    let is_inside = |control: &Element| {
        around(control, selector).is_some() && around(control, "dialog").is_none()
    };
    if let Some(control) = document().active_element().filter(is_inside) {
        _ = control.unchecked_ref::<HtmlElement>().blur();
    }
}

/// Once a new screen is drawn, moves focus back to the control that led away from it.
pub fn again(selector: &'static str) {
    request_animation_frame(move || _ = find(selector).is_some_and(|control| take(&control)));
}

pub fn show_modal(dialog: &HtmlDialogElement) {
    if let Some((last, _)) = LAST.with_borrow(Clone::clone) {
        // A dialog that takes another's place inherits its way back.
        let opener = opener_of(&last).filter(|_| !last.is_connected());
        _ = Reflect::set(dialog, &OPENER.into(), &opener.unwrap_or(last));
    }
    // Fails only if the dialog has left the page already.
    _ = dialog.show_modal();
}

/// From now on, finds the focus a new place whenever its control is removed or disabled,
/// and keeps it in sight.
pub fn keep() {
    listen(&document(), "focusin", |_| {
        LAST.set(document().active_element().map(|control| {
            let section = around(&control, "section");
            (control, section)
        }));
    });
    // A button that adds something above itself may push itself out of the keyboard's sight.
    listen(&document(), "click", |_| {
        if find(PRESSED_BY_KEY).is_some() {
            again(PRESSED_BY_KEY);
        }
    });
    let changed = Closure::<dyn Fn()>::new(|| {
        if is_lost() {
            request_animation_frame(rescue);
        }
    });
    let observer = MutationObserver::new(changed.into_js_value().unchecked_ref());
    if let (Ok(observer), Some(body)) = (observer, document().body()) {
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attributes(true);
        _ = observer.observe_with_options(&body, &changes);
    }
}

fn is_lost() -> bool {
    let focused = document().active_element();
    focused.is_none_or(|focused| focused.matches("body, :disabled") == Ok(true))
}

fn rescue() {
    let Some((last, section)) = LAST.with_borrow(Clone::clone).filter(|_| is_lost()) else {
        return;
    };
    // A tap on the background takes the focus from a control that is still there.
    if last.is_connected() && last.matches(":disabled, dialog:not([open]) *") == Ok(false) {
        return;
    }
    let inside = |part: Option<Element>, selector| part?.query_selector(selector).ok()?;
    let nearest = [
        inside(around(&last, "li"), "button:enabled"),
        inside(section, "h2"),
        inside(around(&last, "dialog"), "h2"),
        opener_of(&last),
    ];
    _ = nearest.iter().flatten().any(take) || begin(START, &NEWS[..1]);
}

fn begin(start: &str, news: &[&str]) -> bool {
    let Some(start) = find(start) else {
        return false;
    };
    if around(&start, ".private, .secret").is_none() && !start.has_attribute("aria-describedby") {
        let mut ids = String::new();
        for (part, number) in news.iter().zip('1'..) {
            if let Some(part) = find(&format!("main {part}")) {
                part.set_id(&format!("news-{number}"));
                ids = ids + &part.id() + " ";
            }
        }
        _ = start.set_attribute("aria-describedby", &ids);
    }
    take(&start)
}

/// Says whether `target` could take the focus. A section's heading is scrolled to only for the
/// keyboard, so that nothing moves under a finger.
fn take(target: &Element) -> bool {
    if target.matches("h1, h2") == Ok(true) {
        _ = target.set_attribute("tabindex", "-1");
    }
    let in_place = FocusOptions::new();
    in_place.set_prevent_scroll(true);
    _ = target
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&in_place);
    if target.matches(":focus-visible, h1:not(.unseen), button") == Ok(true) {
        let nearest = ScrollIntoViewOptions::new();
        nearest.set_block(ScrollLogicalPosition::Nearest);
        target.scroll_into_view_with_scroll_into_view_options(&nearest);
    }
    document().active_element().as_ref() == Some(target)
}

fn opener_of(control: &Element) -> Option<Element> {
    let dialog = around(control, "dialog")?;
    Reflect::get(&dialog, &OPENER.into()).ok()?.dyn_into().ok()
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn around(part: &Element, selector: &str) -> Option<Element> {
    part.closest(selector).ok()?
}
