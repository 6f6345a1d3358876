//! Proposing and voting.

use std::cmp::Ordering;

use rand::Rng;
use roundtable_rules::{
    Seats,
    avalon::{Plot, REJECTION_LIMIT},
};

use super::{
    mind::{Mind, pick},
    outlook::{Outlook, common},
    tuning as t,
};

/// Keeps a team in the running that appearances rule out, in case nothing else will do.
const LAST_RESORT: f32 = 0.01;

impl Mind<'_> {
    /// A team with this seat on it that looks safe, and if the leader dares, one that suits its side.
    pub fn pick_team(&self, rng: &mut dyn Rng) -> Option<Seats> {
        let dares = self.dares(t::MERLIN_PROPOSES, rng);
        let teams = self.table.seats().subsets(self.quest.team_size);
        pick(teams.filter(|team| team.contains(self.seat)), rng, |team| {
            let looks = self.open().safety(team, self.quest) + LAST_RESORT;
            match (dares, self.is_evil) {
                (false, _) => looks,
                (true, false) => looks.sqrt() * self.truth.safety(team, self.quest).powi(2),
                (true, true) => looks.sqrt() * self.menace(team),
            }
        })
    }

    /// How well `team` suits evil.
    fn menace(&self, team: Seats) -> f32 {
        self.truth.mean(|evil| {
            match self
                .able_to_fail(common(team, evil))
                .len()
                .cmp(&self.quest.fails_needed)
            {
                Ordering::Less => 0.0,
                Ordering::Equal => 1.0,
                Ordering::Greater => t::CROWDED,
            }
        })
    }

    pub fn approves(&self, team: Seats, rng: &mut dyn Rng) -> bool {
        // Even where the rules allow more proposals, five are enough for anyone's patience.
        if self.table.rejections + 1 >= REJECTION_LIMIT || self.table.leader == Some(self.seat) {
            return true;
        }
        match (self.dares(t::MERLIN_VOTES, rng), self.is_evil) {
            (false, _) => self.is_good_enough(&self.cover, team),
            (true, false) => self.is_good_enough(&self.truth, team),
            (true, true) => self.menace(team) >= t::CROWDED,
        }
    }

    /// Whether a good player with this outlook can expect no better team by waiting.
    pub fn is_good_enough(&self, outlook: &Outlook, team: Seats) -> bool {
        let best = outlook.best_safety(self.table, self.seat, self.quest);
        let patience = if self.is_first_quest() {
            t::FIRST_PATIENCE
        } else {
            t::PATIENCE
        };
        let asked = (patience * self.worth_of_waiting(outlook)).min(t::MOST_ASKED);
        outlook.safety(team, self.quest) >= asked * best
    }

    /// The team to expect from the leaders still to come, as a share of the safest. The last of
    /// them cannot be refused, and so counts most.
    fn worth_of_waiting(&self, outlook: &Outlook) -> f32 {
        let to_come = REJECTION_LIMIT.saturating_sub(self.table.rejections + 1);
        let leaders = self
            .table
            .seats()
            .clockwise_from(self.table.leader.unwrap_or(self.seat));
        let leaders: Vec<_> = leaders.skip(1).take(to_come).collect();
        let mut teams = leaders.iter().rev().map(|&leader| {
            if leader == self.seat {
                1.0
            } else {
                t::GOOD_LEADERS_TEAM * (1.0 - outlook.evil(leader))
            }
        });
        // The King Returns, in evil hands, turns the last proposal into a defeat.
        let kings = self
            .table
            .tokens
            .plots
            .iter()
            .filter(|held| held.card == Plot::KingReturns);
        let kings: Seats = kings.map(|held| held.seat).collect();
        let last =
            teams.next().unwrap_or(0.0) * outlook.chance(|evil| common(kings, evil).is_empty());
        teams.fold(last, |later, team| {
            later + t::PASSES * (team - later).max(0.0)
        })
    }
}
