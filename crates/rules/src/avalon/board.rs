//! The numbers that depend on how many are playing.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Card, Lineup};
use crate::Side;

pub const PLAYERS: RangeInclusive<usize> = 5..=10;

/// This many rejected teams within one quest win the game for evil.
pub const REJECTION_LIMIT: usize = 5;

/// This many successes, or this many failures, decide the quests.
pub const QUESTS_TO_WIN: usize = 3;

/// Evil seats and team sizes, for five players and up.
const BOARDS: [(usize, [usize; 5]); 6] = [
    (2, [2, 3, 2, 3, 3]),
    (2, [2, 3, 4, 3, 4]),
    (3, [2, 3, 3, 4, 4]),
    (3, [3, 4, 4, 5, 5]),
    (3, [3, 4, 4, 5, 5]),
    (4, [3, 4, 4, 5, 5]),
];

/// One place on the quest track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Quest {
    pub team_size: usize,
    pub fails_needed: usize,
    pub result: Option<Card>,
}

fn board(players: usize) -> Option<&'static (usize, [usize; 5])> {
    BOARDS.get(players.checked_sub(*PLAYERS.start())?)
}

/// How many of `players` are on `side`. `None` for a table that cannot play.
pub fn seats_for(side: Side, players: usize) -> Option<usize> {
    let &(evil, _) = board(players)?;
    Some(match side {
        Side::Good => players - evil,
        Side::Evil => evil,
    })
}

impl Lineup {
    /// The quest track, before any quest is played.
    pub fn quests(&self) -> [Quest; 5] {
        let players = self.players();
        let (_, sizes) = board(players).unwrap_or(&BOARDS[0]);
        let mut quests = sizes.map(|team_size| Quest {
            team_size: team_size + self.extra_members(),
            fails_needed: 1,
            result: None,
        });
        if players >= 7 {
            quests[3].fails_needed = 2;
        }
        quests
    }
}
