//! What every game uses: the running game and its save, hand-overs, dialogs and controls.

#![recursion_limit = "256"]

pub mod arms;
pub mod back;
pub mod clock;
pub mod computers;
pub mod dialog;
pub mod ending;
pub mod export;
pub mod frame;
pub mod game_pages;
pub mod handover;
pub mod hold;
pub mod interlude;
pub mod language;
pub mod menu;
pub mod narrator;
pub mod part;
pub mod pick;
pub mod reactive;
pub mod regulars;
pub mod ring;
pub mod router;
pub mod save_slot;
pub mod session;
pub mod settings;
pub mod setup;
pub mod sprites;
pub mod stored;
pub mod story;
pub mod talk;
pub mod tap_guard;
pub mod unheld;
pub mod widgets;
pub mod worker_client;

/// The parts of the browser that screens may use. Storage is not among them.
pub mod device {
    pub use roundtable_device::{audio, focus, input, language, page, timer, wake_lock};
}
