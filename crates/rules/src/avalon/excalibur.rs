//! Excalibur: a member of the team may flip another's card.

use super::{Avalon, Card, Entry, Phase, Prompt, Rule, Source, Step};
use crate::Seat;

impl Card {
    /// What Excalibur turns this card into.
    #[must_use]
    pub fn flipped(self) -> Self {
        match self.counts_as() {
            Self::Success => Self::Fail,
            _ => Self::Success,
        }
    }
}

impl Avalon {
    pub(super) fn ask_to_arm(&self) -> Option<Phase> {
        let (seat, among) = (self.leader, self.mission.team.without(self.leader));
        self.lineup
            .plays(Rule::Excalibur)
            .then(|| Prompt::Arm { seat, among }.into())
    }

    pub(super) fn arm(&mut self, target: Seat) {
        self.mission.excalibur = Some(target);
        self.go_past(Step::Arming);
    }

    pub(super) fn offer_excalibur(&mut self) -> Option<Phase> {
        let seat = self.mission.excalibur?;
        let among = self.mission.face_down().without(seat);
        if among.is_empty() {
            self.log.push(Entry::ExcaliburUnused { seat });
            return None;
        }
        Some(Prompt::Excalibur { seat, among }.into())
    }

    pub(super) fn wield_excalibur(&mut self, seat: Seat, target: Option<Seat>) {
        match target {
            Some(target) => self.tell_card(Source::Excalibur, seat, target),
            None => self.log.push(Entry::ExcaliburUnused { seat }),
        }
        self.mission.flipped = target;
        self.go_past(Step::Excalibur);
    }
}
