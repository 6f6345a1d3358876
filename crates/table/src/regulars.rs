//! The roster of this device.

use leptos::prelude::*;
use roundtable_device::{entropy, unicode};
use roundtable_flow::roster::{Player, Roster, Sitter};

use crate::{save_slot, stored::Stored};

#[derive(Clone, Copy)]
pub struct Regulars(Stored<Roster>);

impl Regulars {
    /// Opens the roster, unless it is open already.
    pub fn provide() {
        if use_context::<Self>().is_none() {
            provide_context(Self(Stored::open(
                save_slot::open_roster(),
                Roster::default(),
            )));
        }
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// The roster, without following its changes.
    pub fn peek(self) -> Roster {
        self.0.peek()
    }

    pub fn set(self, roster: &Roster) {
        if *roster != self.peek() {
            self.0.update(|stored| stored.clone_from(roster));
        }
    }

    /// Those who sat down most lately come first.
    pub fn all(self) -> Vec<Player> {
        let mut players = self.0.get().players;
        players.retain(Player::is_regular);
        players
    }

    pub fn player(self, id: &str) -> Option<Player> {
        self.0.read(|roster| roster.player(id).cloned())
    }

    pub fn namesakes(self, name: &str) -> Vec<Player> {
        let find = |roster: &Roster| {
            roster
                .namesakes(name, unicode::fold)
                .into_iter()
                .cloned()
                .collect()
        };
        self.0.read(find)
    }

    /// Gives each named sitter an id, and enters those who are new.
    pub fn seat(self, sitters: &mut [Sitter]) {
        self.0
            .update(|roster| roster.seat(sitters, unicode::fold, &mut entropy::id));
    }
}
