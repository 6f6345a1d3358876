//! A position with its answer, in the form that fitting needs.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Role, TableView},
};

use super::{Input, Suspects, acts_of, merlin, sides};
use crate::avalon::belief::{Facts, Hearsay, MerlinHunt, evil_roles};

pub struct Lesson {
    pub inputs: Vec<Input>,
    /// For each guess that logic allows, the situation in which it puts each act.
    pub guesses: Vec<Vec<u8>>,
    /// For each guess, the score that it has from the talk.
    pub hearsay: Vec<f32>,
    /// The index of the true guess.
    pub truth: usize,
}

impl Lesson {
    /// Who is evil and who is Merlin, given `roles` by seat. `None` if the Lancelots are in play.
    pub fn on_sides(table: &TableView, roles: &[Role]) -> Option<Self> {
        if table.lineup.has(Role::GoodLancelot) {
            return None;
        }
        let evil = evil_roles(roles).iter().map(|&(seat, _)| seat).collect();
        let truth = (evil, seat_of(Role::Merlin, roles));
        let (acts, facts) = (acts_of(table), Facts::of_table(table));
        let mut cases = Vec::new();
        for deal in facts.deals() {
            let merlins = facts
                .may_be(Role::Merlin)
                .except(deal.dealt)
                .iter()
                .map(Some);
            let nobody = truth.1.is_none().then_some(None);
            cases.extend(merlins.chain(nobody).map(|merlin| (deal.dealt, merlin)));
        }
        let guess = |&(evil, merlin): &(Seats, Option<Seat>)| {
            acts.iter()
                .map(|act| sides::situation(act, evil, merlin == Some(act.actor)) as u8)
                .collect()
        };
        let hearsay = Hearsay::of(table);
        Some(Self {
            hearsay: cases.iter().map(|&(evil, _)| hearsay.score(evil)).collect(),
            inputs: acts.iter().map(sides::input).collect(),
            guesses: cases.iter().map(guess).collect(),
            truth: cases.iter().position(|&case| case == truth)?,
        })
    }

    /// Who Merlin and Percival are. `None` without Merlin.
    pub fn on_merlin(table: &TableView, roles: &[Role]) -> Option<Self> {
        let truth = Suspects {
            merlin: seat_of(Role::Merlin, roles)?,
            percival: seat_of(Role::Percival, roles),
        };
        let acts = acts_of(table);
        let hunt = MerlinHunt::new(table, &evil_roles(roles), &acts);
        let guess = |&suspects: &Suspects| {
            acts.iter()
                .map(|act| merlin::situation(act, suspects) as u8)
                .collect()
        };
        let input = |act| merlin::input(act, &hunt.insight);
        Some(Self {
            hearsay: vec![0.0; hunt.suspects.len()],
            inputs: acts.iter().map(input).collect(),
            guesses: hunt.suspects.iter().map(guess).collect(),
            truth: hunt.suspects.iter().position(|&s| s == truth)?,
        })
    }
}

fn seat_of(role: Role, roles: &[Role]) -> Option<Seat> {
    let mut seats = Seats::all(roles.len()).iter();
    seats.find(|seat| roles[seat.index()] == role)
}
