//! Passing the device. A cover looks up its own seat and name, and is the only source of a seat's
//! view. Everything that could end its owner's attention leads back to it. Someone who plays alone
//! with computers has covers that open by themselves.

mod face;
mod glance;
mod name;
mod private;

use leptos::prelude::*;
use roundtable_flow::{GameFlow, OpenCover, Refused, Snapshot, rules::Seat};
use roundtable_text::t;

pub(crate) use self::private::patience;
pub use self::{
    glance::{GlanceWords, glance},
    name::{Glancing, held_name, unheld_name},
    private::{guard, opener, private},
};
use crate::session::{Now, Session};

/// How long an open private screen waits for a touch.
const IDLE_SECONDS: u32 = 15;

/// An opened cover: one seat's view, and the way to its choices. Both lapse when it closes.
pub struct Opened<G: GameFlow> {
    session: Session<G>,
    cover: OpenCover,
}

impl<G: GameFlow> Clone for Opened<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameFlow> Copy for Opened<G> {}

impl<G: GameFlow> Opened<G> {
    /// Opens the cover that `now` shows.
    fn new(session: Session<G>, now: &Snapshot<G>) -> Option<Self> {
        let cover = session.change(|flow| flow.open(now.moment)).ok()?;
        Some(Self { session, cover })
    }

    pub fn seat(self) -> Seat {
        self.cover.seat()
    }

    /// What the seat knows now.
    pub fn view(self) -> Option<G::SeatView> {
        untrack(|| self.session.read(|flow| flow.secret(self.cover)))
    }

    /// Answers the screen that was drawn from `now`. The reason for a refusal may be a secret.
    pub fn choose(self, now: &Snapshot<G>, choice: G::Choice) -> Result<(), Refused<G>> {
        self.session.refusal.set(None);
        self.session
            .change(|flow| flow.choose(now.moment, self.cover, choice))
    }

    /// Whether it is still open. This follows the game's changes.
    pub fn is_open(self) -> bool {
        self.session.read(|flow| flow.is_open(self.cover))
    }

    pub fn close(self) {
        if untrack(|| self.is_open()) {
            self.session.change(|flow| flow.close(self.cover));
        }
    }
}

fn owner<G: GameFlow>(now: &Now<G>) -> String {
    now.cover()
        .map(|seat| now.names.of(seat))
        .unwrap_or_default()
}

fn owners_arms<G: GameFlow>(now: &Now<G>) -> Option<roundtable_flow::roster::Arms> {
    crate::arms::of_seat(&now.names, now.cover()?)
}

/// Tells the owner of the cover on the screen that it was opened and left. Empty if it was not.
pub fn opened_before<G: GameFlow>(now: &Now<G>) -> String {
    match now.cover() {
        Some(seat) if now.opened.contains(seat) => t!(opened_before, name = &owner(now)),
        _ => String::new(),
    }
}
