//! What the browser's Back closes before it leaves a page: a dialog, a story, a replay.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::on_cleanup;
use roundtable_device::history;

struct Level {
    id: u32,
    on_back: Rc<dyn Fn()>,
}

thread_local! {
    static LEVELS: RefCell<Vec<Level>> = const { RefCell::new(Vec::new()) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

/// While the calling owner lives, and no later level does, Back runs `on_back` and stays on the
/// page. `on_back` should close what the owner draws.
pub fn level(on_back: impl Fn() + 'static) {
    add(Rc::new(on_back));
}

fn add(on_back: Rc<dyn Fn()>) {
    let id = LAST_ID.get() + 1;
    LAST_ID.set(id);
    LEVELS.with_borrow_mut(|levels| levels.push(Level { id, on_back }));
    count();
    on_cleanup(move || {
        LEVELS.with_borrow_mut(|levels| levels.retain(|level| level.id != id));
        count();
    });
}

fn count() {
    history::set_levels(LEVELS.with_borrow(Vec::len));
}

/// Closes the newest level, and says whether there was one.
pub(crate) fn close_level() -> bool {
    let newest = LEVELS.with_borrow(|levels| levels.last().map(|level| level.on_back.clone()));
    newest.map(|on_back| on_back()).is_some()
}
