//! Proposing and voting: by habit, with a lean towards what the knight secretly knows.

use std::cmp::Ordering;

use rand::{Rng, RngExt};
use roundtable_rules::{
    Seats,
    avalon::{Card, REJECTION_LIMIT, Remark, Words},
};

use super::{
    habits::{Habit, Judge},
    heard,
    mind::Mind,
    outlook::common,
    tuning as t,
};

impl Mind<'_> {
    fn judge(&self) -> Judge<'_> {
        Judge::new(self.table, self.seat, self.open().clone())
    }

    /// Draws a team with the odds that its score gives it.
    pub fn pick_team(&self, rng: &mut dyn Rng) -> Option<Seats> {
        let (judge, sharpness) = (self.judge(), self.manner.strength.of(t::TEAM_SHARPNESS));
        let asking = heard::this_round(self.table).iter();
        let asking = asking.filter(|said| said.words == Words::Remark(Remark::TakeMe));
        let asking: Seats = asking.map(|said| said.seat).collect();
        let leaning = match self.is_evil {
            true => 1.0 / (1.0 + t::EVIL_PROPOSES_FAIRLY * self.crowd()),
            false => t::MERLIN_PROPOSES,
        };
        let mut score = |team: Seats| {
            let favour = |seat| t::ASKED * (1.0 - self.open().evil(seat)).powi(2);
            let favours: f32 = common(team, asking).iter().map(favour).sum();
            let luck = -(-rng.random::<f32>().max(f32::MIN_POSITIVE).ln()).ln();
            sharpness * Habit::Team.score(judge.team(team))
                + leaning * self.lean(team)
                + favours
                + luck
        };
        let teams = self.table.seats().subsets(self.quest.team_size);
        let scored = teams.map(|team| (team, score(team)));
        scored
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(team, _)| team)
    }

    /// What this seat's secret adds to the score of `team`. It grows once a quest can decide the game.
    fn lean(&self, team: Seats) -> f32 {
        match (self.is_evil, self.role.is_merlin()) {
            (true, _) => {
                let weight = if self.is_decisive() {
                    t::EVIL_LEANS_AT_LAST
                } else {
                    t::EVIL_LEANS
                };
                (weight + t::EVIL_LEANS_IN_A_CROWD * self.crowd().sqrt())
                    * (2.0 * self.menace(team) - 1.0)
            }
            (_, true) => {
                let weight = if self.is_match_point(Card::Fail) {
                    t::MERLIN_LEANS_AT_LAST
                } else {
                    t::MERLIN_LEANS
                };
                (weight + t::MERLIN_LEANS_IN_A_CROWD * self.crowd())
                    * (2.0 * self.truth.safety(team, self.quest) - 1.0)
            }
            _ => 0.0,
        }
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

    /// The log of the odds of approving `team`.
    pub fn liking(&self, team: Seats) -> f32 {
        let habit = Habit::Vote.score(self.judge().vote(team));
        self.manner.strength.of(t::VOTE_SHARPNESS) * (habit - t::CHOOSINESS)
            + self.lean(team)
            + self.manner.character.goodwill()
    }

    /// Even where the rules allow more proposals, five are enough for anyone's patience.
    pub fn must_approve(&self) -> bool {
        self.table.rejections + 1 >= REJECTION_LIMIT || self.table.leader == Some(self.seat)
    }

    /// A knight votes as it has said that it would.
    pub fn approves(&self, team: Seats, rng: &mut dyn Rng) -> bool {
        let chance = || 1.0 / (1.0 + (-self.liking(team)).exp());
        let stance = heard::stance(self.table, self.seat, team);
        self.must_approve()
            || stance.map_or_else(|| rng.random::<f32>() < chance(), |(_, backs)| backs)
    }
}
