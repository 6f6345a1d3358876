//! The screens of Shadows over Camelot. They draw views and send events, and hold no rules.

#![recursion_limit = "256"]

mod action_bar;
pub mod art;
pub mod board;
mod board_screen;
mod computers;
pub mod ending;
mod game;
pub mod glossary;
mod help;
mod introductions;
pub mod log_view;
mod menu;
mod moves;
mod notices;
mod secrets;
mod setup;
pub mod story;
mod talk;
mod telling;
mod tips;
mod tray;

use roundtable_flow::rules::Game;
use roundtable_flow::rules::camelot::Camelot;
use roundtable_table::{router::Route, session};

pub use self::{
    game::{GamePage, summary},
    help::Help,
    setup::SetupPage,
};

static SPRITE: roundtable_table::sprites::Sprite = roundtable_table::include_sprite!();

const SETUP_PAGE: Route = Route::Setup(Camelot::NAME);
const GAME_PAGE: Route = Route::Game(Camelot::NAME);

type Hand = roundtable_table::handover::Opened<Camelot>;
type Glancing = roundtable_table::handover::Glancing<Camelot>;
type Session = session::Session<Camelot>;

/// The table as it stood when a part of the page was drawn.
pub type Now = session::Now<Camelot>;
