//! The address bar and the browser's history.
//!
//! Each entry's state is its depth above the home screen's entry. There is one entry for a page and
//! one for each level open on it, added at the tap that opens them: Chrome's Back skips entries
//! that are added later. On a page, the entry of a closed level stays as a spare, so a Back is
//! reported as such, and the address it lands on is ignored.
//!
//! WebKit takes a picture of the screen on leaving an entry, and shows it during a swipe. So no
//! entry is added while a secret shows.
//!
//! The app works without its address, so failures are ignored.

use std::cell::{Cell, RefCell};

use leptos::prelude::{request_animation_frame, window};

use crate::page;

const HOME: &str = "/";

/// What the user did with the browser's own controls.
#[derive(Clone, Copy)]
pub enum Move {
    Back,
    /// Went forward, or entered an address.
    ToAddress,
}

/// A move through the history that the app asked for, and that has not arrived yet.
#[derive(Clone, Copy, PartialEq)]
enum Travel {
    Home,
    OutOfApp,
}

thread_local! {
    /// The open page's fragment, or nothing at home.
    static PAGE: RefCell<Option<String>> = const { RefCell::new(None) };
    static LEVELS: Cell<i32> = const { Cell::new(0) };
    /// The depth before a move, which tells Back from Forward.
    static LAST_DEPTH: Cell<i32> = const { Cell::new(0) };
    static TRAVEL: Cell<Option<Travel>> = const { Cell::new(None) };
    /// The screen may still be painted with a secret that has left the page.
    static AWAITS_PAINT: Cell<bool> = const { Cell::new(false) };
}

/// The part of the address after `#`.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').into()
}

pub fn open(fragment: &str) {
    if fragment != HOME {
        AWAITS_PAINT.set(false);
    }
    PAGE.set((fragment != HOME).then(|| fragment.into()));
    update();
}

/// Sets how many things are open that Back closes before it leaves the page.
pub fn set_levels(count: usize) {
    LEVELS.set(count as i32);
    update();
}

/// Goes back to whatever came before the app.
pub fn leave() {
    match depth().unwrap_or(0) {
        0 => go_back(1),
        spares => travel(Travel::OutOfApp, spares),
    }
}

/// Drops the entries ahead of this one, with their pictures, once the screen has been painted anew.
pub fn drop_forward() {
    AWAITS_PAINT.set(true);
    request_animation_frame(|| {
        request_animation_frame(|| {
            if TRAVEL.get().is_some() {
                return drop_forward();
            }
            AWAITS_PAINT.set(false);
            push();
        });
    });
}

pub fn on_move(moved: impl Fn(Move) + 'static) {
    LAST_DEPTH.set(depth().unwrap_or(0));
    page::listen(&window(), "popstate", move |_| {
        let now = depth();
        let before = LAST_DEPTH.replace(now.unwrap_or(0));
        match (TRAVEL.take(), now) {
            (Some(Travel::Home), Some(_)) => update(),
            (Some(Travel::OutOfApp), Some(_)) => go_back(1),
            (None, Some(now)) if now < before => moved(Move::Back),
            _ => moved(Move::ToAddress),
        }
    });
    // A page that the browser kept in memory may return on another of its entries.
    page::listen(&window(), "pageshow", |_| {
        LAST_DEPTH.set(depth().unwrap_or(0));
    });
}

/// Brings the entries and the address into line with what is open.
fn update() {
    if TRAVEL.get().is_some() {
        return;
    }
    let is_on_page = PAGE.with_borrow(Option::is_some);
    let wanted = i32::from(is_on_page) + LEVELS.get();
    let now = depth().unwrap_or(0);
    if now > wanted && !is_on_page {
        return travel(Travel::Home, now - wanted);
    }
    if !AWAITS_PAINT.get() && !page::shows_secret() {
        (now..wanted).for_each(|_| push());
    }
    let now = depth().unwrap_or(0);
    if (now > 0 || !is_on_page) && fragment() != address()[1..] {
        replace(now, &address());
    }
}

fn address() -> String {
    PAGE.with_borrow(|page| ["#", page.as_deref().unwrap_or(HOME)].concat())
}

/// Nothing for an entry that the app has not marked.
fn depth() -> Option<i32> {
    let state = window().history().ok()?.state().ok()?;
    state.as_f64().map(|depth| depth as i32)
}

fn push() {
    let now = depth().unwrap_or(0);
    if now == 0 {
        replace(0, "#/");
    }
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&(now + 1).into(), "", Some(&address()));
    }
    LAST_DEPTH.set(depth().unwrap_or(0));
}

fn replace(depth: i32, url: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&depth.into(), "", Some(url));
    }
}

fn travel(to: Travel, entries: i32) {
    TRAVEL.set(Some(to));
    go_back(entries);
}

fn go_back(entries: i32) {
    if let Ok(history) = window().history() {
        _ = history.go_with_delta(-entries);
    }
}
