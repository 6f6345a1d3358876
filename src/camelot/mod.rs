//! The screens of Shadows over Camelot. They draw views and send events, and hold no rules.

pub mod art;
pub mod board;
pub mod chronicle;
mod computers;
mod dock;
pub mod ending;
mod game;
mod guide;
mod hall;
mod hand;
mod help;
mod herald;
mod introductions;
pub mod lore;
mod menu;
mod moves;
mod secrets;
mod setup;
mod stage;

use std::sync::Arc;

use roundtable_rules::camelot::Camelot;

pub use self::{
    game::{GamePage, summary},
    help::Help,
    setup::SetupPage,
};
use crate::table::session;

type Session = session::Session<Camelot>;

/// The table as it stood when a part of the page was drawn.
pub type Now = Arc<session::Snapshot<Camelot>>;
