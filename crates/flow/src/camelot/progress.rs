//! What a table of Camelot has been shown, and what it has half entered.

use roundtable_bots::camelot::Intent;
use roundtable_rules::{Seat, Seats, camelot::Place};
use serde::{Deserialize, Serialize};

/// The part of a save that is not the record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the knights have yet to be introduced.
    pub introducing: bool,
    /// Whether the board teaches a first game.
    pub tips: bool,
    /// Those who have been shown their loyalty.
    pub briefed: Seats,
    /// How many entries of the log the table has read. `None` counts all but the last turn's.
    pub told: Option<usize>,
    /// Each computer player's latest remark.
    pub remarks: Vec<Remark>,
    /// The remarks of this game, each with its turn, so that none is worn out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub intents: Vec<(usize, Intent)>,
    /// Late joiners who wait for the turn to end.
    pub joining: Vec<String>,
    /// The computer's turn that the table has let begin, by its number.
    pub released_turn: Option<usize>,
    /// Those whose cards have been glanced at since they last moved.
    pub glanced: Seats,
    /// How many events the last input made, if Undo must take back more than one.
    pub grouped: usize,
    pub draft: Draft,
}

/// How far the question in hand has got. A move clears it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// The place that the knight thinks of riding to.
    pub destination: Option<Place>,
    /// Whether the knight is choosing whom to accuse.
    pub accusing: bool,
    /// Who is to take each of the shared cards, as far as the table has got.
    pub takers: Vec<Option<Seat>>,
    /// Whether the people have let pass a question that is still open to the computers.
    pub declined: bool,
    /// Indices of the cards, or the offered Merlins, that are picked on the board. The latest is last.
    pub picked: Vec<usize>,
}

/// What a computer player said of a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub seat: Seat,
    /// How many entries the log then had.
    pub after: usize,
    pub intent: Intent,
}

impl Progress {
    /// For a new deal, with or without a first game's tips.
    pub fn new(guided: bool) -> Self {
        Self {
            introducing: true,
            tips: guided,
            ..Self::default()
        }
    }
}
