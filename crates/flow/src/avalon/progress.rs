//! What a table of Avalon has been shown, and what it has half entered.

use roundtable_bots::avalon::Report;
use roundtable_rules::{
    Seat, Seats,
    avalon::{Plot, Reason},
};
use serde::{Deserialize, Serialize};

/// The part of a save that is not the record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the narrator runs this game's night. If not, the cards show what each role knows.
    pub narrated: bool,
    /// Whether the table chose the narrator, which computer players cannot hear.
    pub wants_narrator: bool,
    /// Those who have been shown their role.
    pub briefed: Seats,
    pub hour: Hour,
    /// Whether the deal and the night are over.
    pub night_done: bool,
    /// Whether the device is going round for ballots or quest cards.
    pub passing: bool,
    /// How many entries of the log the table has read. The rest is the queue of what it must be told.
    pub told: usize,
    /// What computer players have said of their powers since the table last acted.
    pub remarks: Vec<Remark>,
    /// A line that stays until the table next acts.
    pub notice: Option<Notice>,
    /// When the discussion timer began, in milliseconds since 1970.
    pub timer_started: Option<u64>,
    /// Whether this is a first game, in which the table is given tips.
    pub tips: bool,
    pub draft: Draft,
}

/// How far the step in hand has got. A move clears it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// The latest tap last. In a show of hands, those whose thumbs are down.
    pub tapped: Vec<Seat>,
    /// An index into [`Pick::ways`](super::Pick::ways).
    pub way: usize,
    /// Whether the count to a show of hands has begun.
    pub counted_down: bool,
    /// Whether it has ended.
    pub hands_up: bool,
    /// How many quest cards are face up. One more than there are means that the result shows too.
    pub turned: usize,
    /// Whether the table has let the computer players move.
    pub released: bool,
    /// Whether computers with the first claim to a Plot card have let it pass.
    pub first_claims_passed: bool,
    /// Whether the people have let a Plot card pass that computers may still play.
    pub declined: bool,
    /// Whether a computer has said what it found, and what.
    pub has_reported: bool,
    pub report: Option<Report>,
}

/// How far the narrator has taken the night.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hour {
    #[default]
    Dusk,
    /// Eyes may be closed, and thumbs up.
    Dark,
    Dawn,
}

/// What a computer player says as it uses a power, or does not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub seat: Seat,
    pub reason: Option<Reason>,
    /// A Plot card that it could have played, and did not.
    pub kept: Option<Plot>,
}

/// Something that happened outside the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    BallotCalledOff,
    /// A computer has sat down, so the deal starts again with the night on the cards.
    NightOnCards,
}

impl Progress {
    /// For a new deal to a table with these `computers`.
    pub fn new(wants_narrator: bool, computers: Seats) -> Self {
        Self {
            narrated: wants_narrator && computers.is_empty(),
            wants_narrator,
            ..Self::default()
        }
    }
}
