//! A belief, in the form that a player needs to judge teams.

use std::cmp::Ordering;

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{Card, Quest, Rule, SeatView, TableView},
};

use super::{Report, tuning as t};
use crate::avalon::Belief;

#[derive(Clone)]
pub(super) struct Outlook {
    /// Each set of seats that may now be evil, with its chance.
    worlds: Vec<(Seats, f32)>,
    /// The chance that a Fail is discarded.
    trapped: f32,
}

impl Outlook {
    /// All that a seat knows.
    pub fn of_seat(view: &SeatView) -> Self {
        Self::of(&Belief::of_seat(view), &view.table)
    }

    /// What a Servant in `seat` would think, which anyone can work out.
    pub fn of_servant(table: &TableView, seat: Seat) -> Self {
        Self::of(&Belief::of_table(table), table).given(|evil| f32::from(!evil.contains(seat)))
    }

    /// As if what a player said that they saw were true.
    pub fn believing(self, report: Report) -> Self {
        let (subject, is_evil) = match report {
            Report::Side { subject, side } => (subject, side == Side::Evil),
            Report::Card { subject, card } if card.counts_as() == Card::Fail => (subject, true),
            Report::Card { .. } => return self,
        };
        self.given(|evil| {
            if evil.contains(subject) == is_evil {
                1.0
            } else {
                t::MISTAKEN
            }
        })
    }

    fn of(belief: &Belief, table: &TableView) -> Self {
        let worlds = belief
            .worlds_now()
            .iter()
            .map(|&(evil, chance)| (evil, chance.powf(t::CREDULITY)));
        let trapped = t::TRAPPED * f32::from(table.lineup.plays(Rule::Trapper));
        Self {
            worlds: worlds.collect(),
            trapped,
        }
        .given(|_| 1.0)
    }

    /// After evidence with this likelihood in each world. Evidence that fits none is ignored.
    fn given(&self, likelihood: impl Fn(Seats) -> f32) -> Self {
        let total = self.mean(&likelihood);
        if total <= 0.0 {
            return self.clone();
        }
        let worlds = self
            .worlds
            .iter()
            .map(|&(evil, chance)| (evil, chance * likelihood(evil) / total));
        Self {
            worlds: worlds.filter(|&(_, chance)| chance > 0.0).collect(),
            ..*self
        }
    }

    pub fn mean(&self, value: impl Fn(Seats) -> f32) -> f32 {
        self.worlds
            .iter()
            .map(|&(evil, chance)| chance * value(evil))
            .sum()
    }

    pub fn chance(&self, holds: impl Fn(Seats) -> bool) -> f32 {
        self.mean(|evil| f32::from(holds(evil)))
    }

    pub fn evil(&self, seat: Seat) -> f32 {
        self.chance(|evil| evil.contains(seat))
    }

    /// The chance that `team` holds too few evil players to fail `quest`.
    pub fn safety(&self, team: Seats, quest: Quest) -> f32 {
        self.mean(
            |evil| match common(team, evil).len().cmp(&quest.fails_needed) {
                Ordering::Less => 1.0,
                Ordering::Equal => self.trapped,
                Ordering::Greater => 0.0,
            },
        )
    }

    /// The safety of the safest team that has `seat` on it.
    pub fn best_safety(&self, table: &TableView, seat: Seat, quest: Quest) -> f32 {
        let teams = table
            .seats()
            .subsets(quest.team_size)
            .filter(|team| team.contains(seat));
        teams
            .map(|team| self.safety(team, quest))
            .fold(0.0, f32::max)
    }
}

pub(super) fn common(one: Seats, other: Seats) -> Seats {
    one.except(one.except(other))
}
