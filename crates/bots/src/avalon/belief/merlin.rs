//! Who Merlin is, to someone who knows evil.

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{Role, TableView},
};

use super::{Belief, Facts, Hearsay};
use crate::avalon::model::{Act, DOUBT, Insight, MerlinModel, Suspects, acts_of, chances};

/// By seat: the chance of being Merlin. All 0 without him. The shot is not used.
///
/// `evil` lists the seats known to have been dealt an evil role, each with that role if it too is
/// known. It may leave some out, as an Assassin must leave out Oberon.
pub fn merlin_chances(table: &TableView, evil: &[(Seat, Option<Role>)]) -> Vec<f32> {
    let acts = acts_of(table);
    MerlinHunt::new(table, evil, &acts).chances(&acts)
}

/// The evil part of a deal, given by seat, in the form that [`merlin_chances`] takes.
pub fn evil_roles(roles: &[Role]) -> Vec<(Seat, Option<Role>)> {
    let seats = Seats::all(roles.len()).iter().zip(roles);
    let evil = seats.filter(|(_, role)| role.side() == Side::Evil);
    evil.map(|(seat, &role)| (seat, Some(role))).collect()
}

pub struct MerlinHunt {
    /// By seat.
    pub insight: Vec<Insight>,
    pub suspects: Vec<Suspects>,
}

impl MerlinHunt {
    pub fn new(table: &TableView, evil: &[(Seat, Option<Role>)], acts: &[Act]) -> Self {
        let mut facts = Facts::of_table(table);
        for &(seat, known) in evil {
            facts.learn(seat, |role| {
                known.map_or(role.side() == Side::Evil, |known| role == known)
            });
        }
        let belief = Belief::weigh(&facts, acts, &Hearsay::of(table));
        let chance_of = |role, seat| {
            let holders = facts.may_be(role);
            let total: f32 = holders.iter().map(|seat| belief.evil(seat)).sum();
            let is_holder = holders.contains(seat) && total > 0.0;
            if is_holder {
                belief.evil(seat) / total
            } else {
                0.0
            }
        };
        let insight = |seat| Insight {
            evil: belief.evil(seat),
            mordred: chance_of(Role::Mordred, seat),
            morgana: chance_of(Role::Morgana, seat),
        };
        let good_among = |seats: Seats| seats.iter().filter(|&seat| belief.evil(seat) < 1.0);
        let mut suspects = Vec::new();
        for merlin in good_among(facts.merlins()) {
            let percivals = good_among(facts.may_be(Role::Percival).without(merlin)).map(Some);
            let nobody = (!table.lineup.has(Role::Percival)).then_some(None);
            suspects.extend(
                percivals
                    .chain(nobody)
                    .map(|percival| Suspects { merlin, percival }),
            );
        }
        Self {
            insight: table.seats().iter().map(insight).collect(),
            suspects,
        }
    }

    pub fn chances(&self, acts: &[Act]) -> Vec<f32> {
        let model = MerlinModel::new(acts, &self.insight);
        let good = |seat: Seat| (1.0 - self.insight[seat.index()].evil).ln();
        let score = |&s: &Suspects| model.score(s) + good(s.merlin) + s.percival.map_or(0.0, good);
        let scores = self.suspects.iter().map(score).collect();
        let mut by_seat = vec![0.0; self.insight.len()];
        for (suspects, chance) in self.suspects.iter().zip(chances(scores, DOUBT)) {
            let sum = &mut by_seat[suspects.merlin.index()];
            *sum = f32::min(*sum + chance, 1.0);
        }
        by_seat
    }
}
