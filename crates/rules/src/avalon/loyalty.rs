//! Which side a player is on, and the checks that show it: the Cleric's, the Lady's and those of
//! three plot cards. The Troublemaker and the Trickster act here.

use super::{Avalon, Fact, Lineup, Phase, Plot, Prompt, Role, Rule, Source, Step};
use crate::{Seat, Side};

impl Lineup {
    pub fn has_loyalty_check(&self) -> bool {
        let in_deck = self.plays(Rule::Plot) && Plot::AreYouTheOne.copies(self.players()) > 0;
        in_deck || self.plays(Rule::Lady) || self.has(Role::Cleric)
    }
}

impl Avalon {
    /// The side that a seat now plays for. `None` before the deal.
    pub(super) fn side_of(&self, seat: Seat) -> Option<Side> {
        Some(match self.role_of(seat)? {
            Role::GoodLancelot if self.allegiances.switched => Side::Evil,
            Role::EvilLancelot if self.allegiances.switched => Side::Good,
            _ if self.recruited() == Some(seat) => Side::Evil,
            role => role.side(),
        })
    }

    /// The sides that a seat may show in a check.
    pub(super) fn legal_sides(&self, seat: Seat) -> Vec<Side> {
        match self.role_of(seat) {
            Some(Role::Troublemaker) => vec![Side::Evil],
            Some(Role::Trickster) => vec![Side::Good, Side::Evil],
            _ => self.side_of(seat).into_iter().collect(),
        }
    }

    pub(super) fn check_first_leader(&mut self) -> Option<Phase> {
        if !self.lineup.has(Role::Cleric) {
            return None;
        }
        self.ask_side(Source::Cleric, None, self.leader)
    }

    pub(super) fn check(&mut self, source: Source, seat: Seat, target: Seat) {
        let (viewer, subject) = match source {
            Source::ShowYourTrueNature | Source::ShowYourStrength => (target, seat),
            _ => (seat, target),
        };
        match self.ask_side(source, Some(viewer), subject) {
            Some(phase) => self.phase = phase,
            None => self.finish_check(source, subject),
        }
    }

    /// With a Trickster in the line-up everyone is asked, since asking only them would expose them.
    fn ask_side(&mut self, source: Source, viewer: Option<Seat>, seat: Seat) -> Option<Phase> {
        if self.lineup.has(Role::Trickster) {
            return Some(
                Prompt::Show {
                    source,
                    seat,
                    viewer,
                }
                .into(),
            );
        }
        let side = *self.legal_sides(seat).first()?;
        self.tell(source, viewer, seat, Fact::Side(side));
        None
    }

    pub(super) fn show(&mut self, source: Source, viewer: Option<Seat>, seat: Seat, side: Side) {
        self.tell(source, viewer, seat, Fact::Side(side));
        self.finish_check(source, seat);
    }

    fn finish_check(&mut self, source: Source, subject: Seat) {
        match source {
            Source::Cleric => self.go_past(Step::Cleric),
            Source::Lady => self.pass_lady(subject),
            _ => self.go_to(Step::PlotGiving),
        }
    }
}
