//! Avalon's screens. They draw views and send events, and hold no rules.

#![recursion_limit = "256"]

mod aid;
mod aside;
mod ballot;
pub mod board;
mod cast;
pub mod ending;
mod experience;
pub mod extras;
mod game;
pub mod grid;
mod help;
mod lesson;
mod lineup;
mod menu;
mod modules;
mod narrator_only;
mod night;
mod night_script;
mod notices;
mod plan;
mod quest;
mod reveal;
mod ring;
mod role_card;
mod scoreboard;
mod setup;
mod steps;
pub mod story;
mod table_screen;
mod talk;
mod telling;
mod tips;
mod unmasking;
pub mod words;

use roundtable_flow::rules::Game;
use roundtable_flow::rules::avalon::Avalon;
use roundtable_table::{router::Route, session};

pub use self::{
    game::{page as game_page, summary},
    plan::Plans,
    setup::page as setup_page,
};

static SPRITE: roundtable_table::sprites::Sprite = roundtable_table::include_sprite!();

const SETUP_PAGE: Route = Route::Setup(Avalon::NAME);
const GAME_PAGE: Route = Route::Game(Avalon::NAME);

type Session = session::Session<Avalon>;

/// The table as it stood when a screen opened.
pub type Now = session::Now<Avalon>;
