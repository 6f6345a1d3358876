//! What lies between the rules and the screens. It has no Leptos and no browser.

pub mod avalon;
pub mod camelot;
pub mod double_tap;
pub mod history;
pub mod hold;
pub mod names;
mod ranking;
pub mod replay;
pub mod save;
pub mod snapshot;
pub mod storage;

pub use ranking::highest_first;
pub use roundtable_bots as bots;

/// The rules' views and events. A game's record is left out, so that screens cannot name it.
pub mod rules {
    pub use roundtable_rules::{Awaiting, Game, Seat, Seats, Side, avalon, camelot};
}
