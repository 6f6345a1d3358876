//! The table of games. A game's rules and screens lie in its part, so the home screen has neither
//! until there is a save to describe.

use leptos::prelude::*;
use roundtable_flow::{GameFlow, Unreadable};
use roundtable_rules::{Game, avalon::Avalon, camelot::Camelot};
use roundtable_table::{part::Part, session::Session};
use roundtable_text::t;

use super::parts::{AVALON, CAMELOT, Page};
use crate::history::Archiver;

pub struct GameRow {
    /// In records, addresses and storage. Its emblem has the same.
    pub name: &'static str,
    pub title: fn() -> String,
    pub blurb: fn() -> String,
    pub part: &'static Part<Page>,
}

pub const GAMES: [GameRow; 2] = [
    GameRow {
        name: Avalon::NAME,
        title: || t!(avalon),
        blurb: || t!(avalon_blurb),
        part: &AVALON,
    },
    GameRow {
        name: Camelot::NAME,
        title: || t!(camelot),
        blurb: || t!(camelot_blurb),
        part: &CAMELOT,
    },
];

/// What the home screen knows of a game whose part has arrived.
#[derive(Clone, Copy)]
pub struct Started {
    pub name: &'static str,
    /// Whether its saved game is unfinished, and a line about it.
    pub saved: Callback<(), Option<(bool, String)>>,
    pub unreadable: Signal<Vec<Unreadable>>,
    pub on_discard: Callback<Unreadable>,
}

impl Started {
    /// Opens the game's save, for as long as the page lives.
    pub fn new<G: GameFlow>(summary: fn(Session<G>) -> String) -> Self {
        let session = Session::<G>::provide();
        Archiver::follow(session);
        Self {
            name: G::NAME,
            saved: Callback::new(move |()| {
                session
                    .has_game()
                    .then(|| (session.is_unfinished(), summary(session)))
            }),
            unreadable: session.unreadable,
            on_discard: Callback::new(move |save| session.discard(&save)),
        }
    }
}
