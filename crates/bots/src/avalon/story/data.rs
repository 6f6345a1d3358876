//! What a story holds. Every chance is an estimate from 0 to 1.

use roundtable_rules::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// The start, and then each vote and quest in order.
    pub points: Vec<Point>,
    /// `None` if nothing moved the table's opinion.
    pub turning_point: Option<TurningPoint>,
    /// `None` without Merlin.
    pub merlin: Option<MerlinTrail>,
    /// The evil player who looked least suspicious at the last point.
    pub hid_best: Standing,
    /// The good player who looked most suspicious at the last point.
    pub most_wronged: Standing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub after: Step,
    /// By seat: the chance of being evil, as far as the table could tell.
    pub suspicion: Vec<f32>,
}

/// `quest` is an index into the quest track, and `attempt` counts that round's teams from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Start,
    /// A team that goes without a vote counts as approved.
    Vote {
        quest: usize,
        attempt: usize,
        leader: Seat,
        team: Vec<Seat>,
        approved: bool,
    },
    /// A quest lost to five rejections has no team.
    Quest {
        quest: usize,
        team: Vec<Seat>,
        fails: usize,
        succeeded: bool,
    },
}

/// The vote or quest that moved the table's opinion furthest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// An index into [`Story::points`].
    pub point: usize,
    /// Whether it brought the table nearer to the truth.
    pub towards_truth: bool,
    /// Whose suspicion moved most in that direction.
    pub seat: Seat,
    pub before: f32,
    pub after: f32,
}

/// How plain Merlin was to someone who knew the evil players' roles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MerlinTrail {
    pub seat: Seat,
    /// By seat: the chance of being Merlin.
    pub chances: Vec<f32>,
    pub likeliest: Seat,
    /// The good player, Merlin or another, whose votes pointed to him most. `None` if Merlin was
    /// not the likeliest, or no vote stood out.
    pub given_away_by: Option<Seat>,
    /// Up to three of that player's votes, in the order of play.
    pub tells: Vec<Tell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tell {
    /// An index into [`Story::points`], always of a [`Step::Vote`].
    pub point: usize,
    pub approved: bool,
    /// The members who were dealt an evil role.
    pub evil_on_team: Vec<Seat>,
    /// How much lower Merlin's chance would be, had this vote been the opposite.
    pub gain: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    pub suspicion: f32,
}
