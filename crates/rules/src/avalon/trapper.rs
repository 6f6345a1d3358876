//! The Trapper: each team has one more member, and the leader discards one card.

use super::{Avalon, Lineup, Phase, Prompt, Rule, Source, Step};
use crate::Seat;

impl Lineup {
    pub(super) fn extra_members(&self) -> usize {
        usize::from(self.plays(Rule::Trapper))
    }
}

impl Avalon {
    pub(super) fn ask_to_trap(&self) -> Option<Phase> {
        let (seat, among) = (self.leader, self.mission.team);
        self.lineup
            .plays(Rule::Trapper)
            .then(|| Prompt::Trap { seat, among }.into())
    }

    pub(super) fn trap(&mut self, target: Seat) {
        self.tell_card(Source::Trapper, self.leader, target);
        self.mission.discarded = Some(target);
        self.go_past(Step::Trapper);
    }
}
