//! Evil's last chance: the recruit, and Merlin or the lovers.

use rand::Rng;
use roundtable_rules::{
    Seat, Seats,
    avalon::{Entry, Event, Role},
};

use super::{
    mind::{Mind, pick},
    outlook::common,
    tuning as t,
};
use crate::avalon::{Belief, merlin_chances};

impl Mind<'_> {
    pub fn shoot(&self, unmasked: Seats, rng: &mut dyn Rng) -> Option<Event> {
        let seat = self.seat;
        let others = self.table.seats().without(seat).except(unmasked);
        // One name is easier to get right than two.
        if self.table.lineup.has(Role::Merlin) {
            let chances = self.merlin_by_seat();
            let is_sharp = chances
                .iter()
                .any(|&chance| chance > self.manner.strength.of(t::PLAIN_MERLIN));
            let looks = |other: Seat| {
                if is_sharp {
                    chances[other.index()]
                } else {
                    1.0 - self.truth.evil(other)
                }
            };
            let target = pick(others.iter(), rng, looks)?;
            return Some(Event::Assassinate { seat, target });
        }
        let love =
            |pair| self.truth.chance(|evil| common(pair, evil).is_empty()) * self.closeness(pair);
        let mut lovers = pick(others.subsets(2), rng, love)?.iter();
        Some(Event::NameLovers {
            seat,
            targets: [lovers.next()?, lovers.next()?],
        })
    }

    /// Merlin takes the Untrustworthy Servant for evil, and the table tends to follow him.
    pub fn pick_recruit(&self, rng: &mut dyn Rng) -> Option<Seat> {
        let merlin = self.merlin_by_seat();
        pick(self.table.seats().without(self.seat).iter(), rng, |seat| {
            (1.0 - self.truth.evil(seat) - merlin[seat.index()]).max(0.0)
                * (1.0 + self.cover.evil(seat))
        })
    }

    fn merlin_by_seat(&self) -> Vec<f32> {
        let belief = Belief::of_seat(self.view);
        let known = self
            .table
            .seats()
            .iter()
            .filter(|&seat| belief.evil(seat) >= 1.0);
        let known: Vec<_> = known
            .map(|seat| (seat, self.view.role.filter(|_| seat == self.seat)))
            .collect();
        merlin_chances(self.table, &known)
    }

    /// How often two players voted alike, or took each other along.
    fn closeness(&self, pair: Seats) -> f32 {
        let signs = self.table.log.iter().map(|entry| match entry {
            Entry::Proposal(proposal) => {
                let agree = common(pair, proposal.approvals).len() != 1;
                let together =
                    pair.contains(proposal.leader) && pair.except(proposal.team).is_empty();
                f32::from(agree) + 2.0 * f32::from(together)
            }
            _ => 0.0,
        });
        1.0 + signs.sum::<f32>()
    }
}
