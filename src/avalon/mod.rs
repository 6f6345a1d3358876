//! Avalon's screens. They draw views and send events, and hold no rules.

mod aid;
mod aside;
mod assassination;
pub mod board;
mod computers;
pub mod ending;
mod game;
pub mod grid;
mod help;
mod lineup;
mod menu;
mod modules;
mod narrator_only;
mod night;
mod night_script;
mod plan;
mod propose;
mod quest;
mod role_card;
mod setup;
pub mod stage;
mod talk;
mod vote;
pub mod words;

use std::sync::Arc;

use roundtable_rules::avalon::Avalon;

pub use self::{
    game::{GamePage, summary},
    help::Help,
    narrator_only::NarratorPage,
    plan::Plans,
    setup::SetupPage,
};
use crate::table::session;

type Session = session::Session<Avalon>;

/// The table as it stood when a screen opened.
pub type Now = Arc<session::Snapshot<Avalon>>;
