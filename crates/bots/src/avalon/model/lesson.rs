//! A position with its answer, in the form that fitting needs.

use roundtable_rules::{
    Side,
    avalon::{Role, TableView},
};

use super::{Input, Suspects, acts_of, merlin, sides};
use crate::avalon::belief::{Facts, MerlinHunt, evil_roles};

pub struct Lesson {
    pub inputs: Vec<Input>,
    /// For each guess that logic allows, the situation in which it puts each act.
    pub guesses: Vec<Vec<u8>>,
    /// The index of the true guess.
    pub truth: usize,
}

impl Lesson {
    /// Who is evil, given `roles` by seat. `None` if the Lancelots are in play.
    pub fn on_sides(table: &TableView, roles: &[Role]) -> Option<Self> {
        if table.lineup.has(Role::GoodLancelot) {
            return None;
        }
        let seats = table.seats().iter().zip(roles);
        let evil = seats.filter(|(_, role)| role.side() == Side::Evil);
        let evil = evil.map(|(seat, _)| seat).collect();
        let (acts, deals) = (acts_of(table), Facts::of_table(table).deals());
        let guess = |evil| acts.iter().map(move |a| sides::situation(a, evil) as u8);
        Some(Self {
            inputs: acts.iter().map(sides::input).collect(),
            guesses: deals.iter().map(|d| guess(d.dealt).collect()).collect(),
            truth: deals.iter().position(|deal| deal.dealt == evil)?,
        })
    }

    /// Who Merlin and Percival are. `None` without Merlin.
    pub fn on_merlin(table: &TableView, roles: &[Role]) -> Option<Self> {
        let seats = || table.seats().iter().zip(roles.iter().copied());
        let seat_of = |role| seats().find_map(|(seat, held)| (held == role).then_some(seat));
        let truth = Suspects {
            merlin: seat_of(Role::Merlin)?,
            percival: seat_of(Role::Percival),
        };
        let acts = acts_of(table);
        let hunt = MerlinHunt::new(table, &evil_roles(roles), &acts);
        let guess = |&s: &Suspects| acts.iter().map(|a| merlin::situation(a, s) as u8).collect();
        Some(Self {
            inputs: acts
                .iter()
                .map(|a| merlin::input(a, &hunt.insight))
                .collect(),
            guesses: hunt.suspects.iter().map(guess).collect(),
            truth: hunt.suspects.iter().position(|&s| s == truth)?,
        })
    }
}
