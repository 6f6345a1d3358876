//! The Lady of the Lake: a loyalty check after the second, third and fourth quests.

use serde::Serialize;

use super::{Avalon, Phase, Prompt, Rule, Source, Step};
use crate::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Lady {
    pub holder: Seat,
    /// Everyone who has held the token, the holder included. They cannot be checked with it.
    pub held_by: Seats,
}

impl Avalon {
    pub(super) fn seat_lady(&mut self) {
        let holder = self.seats().clockwise_from(self.leader).last();
        let holder = holder.filter(|_| self.lineup.plays(Rule::Lady));
        self.lady = holder.map(|holder| Lady {
            holder,
            held_by: holder.into(),
        });
    }

    pub(super) fn summon_lady(&self) -> Option<Phase> {
        let lady = self.lady.filter(|_| self.quests_played() >= 2)?;
        let (seat, among) = (lady.holder, self.seats().except(lady.held_by));
        Some(
            Prompt::Check {
                source: Source::Lady,
                seat,
                among,
            }
            .into(),
        )
    }

    pub(super) fn pass_lady(&mut self, holder: Seat) {
        self.lady = self.lady.map(|lady| Lady {
            holder,
            held_by: lady.held_by.with(holder),
        });
        self.go_past(Step::Lady);
    }
}
