//! Evil's last chance: the recruit, and the shot.

use rand::Rng;
use roundtable_rules::{
    Seat, Seats,
    avalon::{Entry, Event, Guess},
};

use super::{
    mind::{Mind, pick},
    outlook::common,
    tuning as t,
};
use crate::avalon::{Belief, belief::Facts, merlin_chances};

impl Mind<'_> {
    /// Takes the shot that is likeliest to hit.
    pub fn shoot(&self, unmasked: Seats, rng: &mut dyn Rng) -> Option<Event> {
        let others = self.table.seats().without(self.seat).except(unmasked);
        let best = |looks: &[(Seats, f32)]| {
            let weights = looks.iter().map(|&(_, weight)| weight);
            weights.clone().fold(0.0, f32::max) / weights.sum::<f32>().max(f32::MIN_POSITIVE)
        };
        // Of equal chances the last is taken, which is then Merlin.
        let shots = self.table.lineup.shots().into_iter().rev();
        let weighed = shots.map(|shot| (shot, self.looks(shot, others)));
        let (shot, looks) = weighed.max_by(|one, other| best(&one.1).total_cmp(&best(&other.1)))?;
        let (named, _) = pick(looks, rng, |(_, weight)| weight)?;
        shot.event(self.seat, &Vec::from_iter(named.iter()))
    }

    /// How much each choice among `others` looks like those whom `shot` seeks.
    fn looks(&self, shot: Guess, others: Seats) -> Vec<(Seats, f32)> {
        if shot == Guess::Merlin {
            let chances = self.merlin_by_seat();
            let is_sharp = chances
                .iter()
                .any(|&chance| chance > self.manner.strength.of(t::PLAIN_MERLIN));
            let looks = |other: Seat| match is_sharp {
                true => chances[other.index()],
                false => 1.0 - self.truth.evil(other),
            };
            return others
                .iter()
                .map(|other| (other.into(), looks(other)))
                .collect();
        }
        let facts = Facts::of_seat(self.view);
        let looks = |named: Seats| {
            let signs = match shot {
                Guess::Lovers => self.closeness(named),
                _ => facts.ways_to_be(shot, named) as f32,
            };
            (
                named,
                signs * self.truth.chance(|evil| common(named, evil).is_empty()),
            )
        };
        others.subsets(shot.roles().len()).map(looks).collect()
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
                let agree = proposal.named_voters(pair) == pair
                    && common(pair, proposal.approvals).len() != 1;
                let together =
                    pair.contains(proposal.leader) && pair.except(proposal.team).is_empty();
                f32::from(agree) + 2.0 * f32::from(together)
            }
            _ => 0.0,
        });
        1.0 + signs.sum::<f32>()
    }
}
