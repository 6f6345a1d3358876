//! How people who know nothing vote and pick teams. Every knight starts from these habits, so that
//! one with a secret has others to be taken for. The `avalon_model` example fits them.

use std::sync::LazyLock;

use roundtable_rules::{
    Seat, Seats,
    avalon::{Card, Entry, TableView},
};

use super::outlook::{Outlook, common};

pub const TRAITS: usize = 14;
/// A weight is stored in one signed byte, as a multiple of this.
const STEP: f32 = 1.0 / 16.0;

/// What speaks for one option. Its score, the log of its odds, is their weighted sum.
pub type Traits = [f32; TRAITS];

#[derive(Clone, Copy)]
pub enum Habit {
    /// Approving, against rejecting.
    Vote,
    /// One team, against the others.
    Team,
}

static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let bytes = include_bytes!("../model/habits.weights").iter();
    bytes
        .map(|byte| f32::from(byte.cast_signed()) * STEP)
        .collect()
});

impl Habit {
    pub(super) fn score(self, traits: Traits) -> f32 {
        let weights = &WEIGHTS[self as usize * TRAITS..];
        traits
            .iter()
            .zip(weights)
            .map(|(value, weight)| value * weight)
            .sum()
    }

    /// The stored form of both habits' weights.
    pub fn bytes(weights: [Traits; 2]) -> Vec<u8> {
        let byte = |weight: &f32| ((weight / STEP).round() as i8).cast_unsigned();
        weights.as_flattened().iter().map(byte).collect()
    }
}

/// How teams look from one seat.
pub struct Judge<'a> {
    table: &'a TableView,
    seat: Seat,
    outlook: Outlook,
    /// The safety of the safest team.
    best: f32,
    last_success: Seats,
    last_team: Seats,
    on_failures: Seats,
}

impl<'a> Judge<'a> {
    /// For a Servant in `seat`.
    pub fn of_servant(table: &'a TableView, seat: Seat) -> Self {
        Self::new(table, seat, Outlook::of_servant(table, seat))
    }

    pub(super) fn new(table: &'a TableView, seat: Seat, outlook: Outlook) -> Self {
        let (mut last_success, mut last_team, mut on_failures) =
            (Seats::NONE, Seats::NONE, Seats::NONE);
        for entry in &table.log {
            match *entry {
                Entry::Proposal(proposal) => last_team = proposal.team,
                Entry::Quest(report) if report.fails == 0 => last_success = report.team,
                Entry::Quest(report) => {
                    on_failures = report.team.iter().fold(on_failures, Seats::with)
                }
                _ => {}
            }
        }
        let best = outlook.best_safety(table, seat, table.current_quest());
        Self {
            table,
            seat,
            outlook,
            best,
            last_success,
            last_team,
            on_failures,
        }
    }

    fn count(&self, result: Card) -> usize {
        self.table
            .quests
            .iter()
            .filter(|quest| quest.result == Some(result))
            .count()
    }

    /// A team's safety, that as a share of the safest team's, and whether it builds on the last success.
    fn weigh(&self, team: Seats) -> (f32, f32, bool) {
        let safety = self.outlook.safety(team, self.table.current_quest());
        let is_proven =
            self.last_success.except(team).is_empty() || team.except(self.last_success).is_empty();
        (
            safety,
            (safety / self.best.max(f32::EPSILON)).min(1.0),
            is_proven && !self.last_success.is_empty(),
        )
    }

    /// Any change here or in [`Self::team`] needs a new fit.
    pub fn vote(&self, team: Seats) -> Traits {
        let ((safety, share, is_proven), flag) = (self.weigh(team), f32::from);
        let (is_on, is_first) = (
            team.contains(self.seat),
            self.count(Card::Success) + self.count(Card::Fail) == 0,
        );
        let leader = self.table.leader.unwrap_or(self.seat);
        [
            1.0,
            flag(is_on),
            safety,
            share,
            (share + 0.05).ln() / 3.0,
            flag(is_first),
            flag(is_first && is_on),
            self.table.rejections as f32 / 3.0,
            self.outlook.evil(leader),
            flag(!team.contains(leader)),
            flag(self.count(Card::Fail) == 2),
            flag(is_proven),
            flag(is_proven && !is_on),
            (self.table.lineup.players() as f32 - 5.0) / 5.0 * flag(!is_on),
        ]
    }

    pub fn team(&self, team: Seats) -> Traits {
        let ((safety, share, is_proven), flag) = (self.weigh(team), f32::from);
        let is_first = self.count(Card::Success) + self.count(Card::Fail) == 0;
        let others = team.without(self.seat);
        let next: Seats = self
            .table
            .seats()
            .clockwise_from(self.seat)
            .skip(1)
            .take(2)
            .collect();
        let count = |seats: Seats| common(others, seats).len() as f32;
        let is_retry = self.table.rejections > 0;
        [
            flag(team.contains(self.seat)),
            safety,
            share,
            (share + 0.01).ln() / 3.0,
            others.iter().map(|seat| self.outlook.evil(seat)).sum(),
            flag(is_proven),
            count(self.last_success),
            count(self.on_failures),
            count(next),
            count(next) * flag(is_first),
            count(self.last_team) * flag(is_retry),
            flag(is_retry && team == self.last_team),
            flag(!is_retry && team == self.last_team),
            flag(team.contains(self.seat) && is_first),
        ]
    }
}
