//! Evil's one guess at the Untrustworthy Servant, before the shot.

use serde::Serialize;

use super::{Avalon, Card, Entry, Phase, Prompt, Role, Step};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Recruitment {
    /// The dagger's holder, who guessed.
    pub seat: Seat,
    pub target: Seat,
    pub recruited: bool,
}

impl Avalon {
    pub(super) fn ask_to_recruit(&self) -> Option<Phase> {
        let is_due = self.has_won(Card::Success) && self.lineup.has(Role::UntrustworthyServant);
        is_due.then(|| {
            Prompt::Recruit {
                unmasked: self.unmasked(),
            }
            .into()
        })
    }

    pub(super) fn recruit(&mut self, seat: Seat, target: Seat) {
        let recruited = self.role_of(target) == Some(Role::UntrustworthyServant);
        self.recruitment = Some(Recruitment {
            seat,
            target,
            recruited,
        });
        self.log.push(Entry::Recruitment { target, recruited });
        self.go_past(Step::Recruitment);
    }

    pub(super) fn recruited(&self) -> Option<Seat> {
        self.recruitment
            .filter(|guess| guess.recruited)
            .map(|guess| guess.target)
    }
}
