//! Playing the plot cards that players keep. Who holds what is public, and so is every offer.

use serde::Serialize;

use super::{Avalon, Entry, Phase, Plot, Prompt, Source, Step, plot::remove_one};
use crate::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Held {
    pub seat: Seat,
    pub card: Plot,
}

/// A player who could play the card on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Claim {
    pub seat: Seat,
    /// Whom they could play it on. Empty for a card that takes no target.
    pub among: Seats,
}

impl Claim {
    pub(super) fn targets(&self) -> Vec<Option<Seat>> {
        if self.among.is_empty() {
            vec![None]
        } else {
            self.among.iter().map(Some).collect()
        }
    }
}

impl Avalon {
    pub(super) fn holders(&self, card: Plot) -> Seats {
        let held = self.plots.held.iter().filter(|held| held.card == card);
        held.map(|held| held.seat).collect()
    }

    pub(super) fn offer(&self, card: Plot) -> Option<Phase> {
        let holders = self.holders(card).clockwise_from(self.leader);
        let claims: Vec<_> = holders.filter_map(|seat| self.claim(seat, card)).collect();
        (!claims.is_empty()).then(|| Prompt::Offer { card, claims }.into())
    }

    fn claim(&self, seat: Seat, card: Plot) -> Option<Claim> {
        let mission = &self.mission;
        let (can_play, among) = match card {
            Plot::LeadToVictory => (seat != self.leader, Seats::NONE),
            Plot::KingReturns => (!self.is_unopposed(), Seats::NONE),
            Plot::WeFoundYou => (true, mission.team),
            _ => {
                let unseen = mission.face_down().except(mission.ambushed).without(seat);
                (!unseen.is_empty(), unseen)
            }
        };
        can_play.then_some(Claim { seat, among })
    }

    pub(super) fn use_plot(&mut self, seat: Seat, card: Plot, target: Option<Seat>) {
        remove_one(&mut self.plots.held, &Held { seat, card });
        self.log.push(Entry::PlotUsed { seat, card, target });
        match (card, target) {
            (Plot::LeadToVictory, _) => {
                self.leader = seat;
                self.go_past(Step::LeadToVictory);
            }
            (Plot::Ambush, Some(target)) => {
                self.tell_card(Source::Ambush, seat, target);
                self.mission.ambushed = self.mission.ambushed.with(target);
                self.go_to(Step::Ambush);
            }
            (Plot::WeFoundYou, _) => {
                self.mission.face_up = target;
                self.go_past(Step::WeFoundYou);
            }
            _ => self.reject_team(),
        }
    }

    pub(super) fn pass_on(&mut self, card: Plot) {
        self.go_past(match card {
            Plot::LeadToVictory => Step::LeadToVictory,
            Plot::KingReturns => Step::KingReturns,
            Plot::WeFoundYou => Step::WeFoundYou,
            _ => Step::Ambush,
        });
    }

    /// Waits for the last card, so that the order in which the device goes round does not matter.
    pub(super) fn show_face_up_card(&mut self) {
        if let Some(seat) = self.mission.face_up
            && let Some(card) = self.mission.card_of(seat)
        {
            self.log.push(Entry::FaceUp { seat, card });
        }
    }
}
