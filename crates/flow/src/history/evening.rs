//! Games that were played close together, and who did best in them.

use std::ops::Range;

use super::{Contents, Score};
use crate::highest_first;

/// From the end of one game to the end of the next. It allows for a long Camelot and a meal.
const LONGEST_GAP_MILLIS: u64 = 5 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// An index into the people.
    pub person: usize,
    pub score: Score,
    /// From 1. Those with as many wins share it.
    pub place: usize,
}

impl Contents {
    /// The evening of the game at this index, as indices into the games.
    pub fn evening(&self, game: usize) -> Range<usize> {
        let follows_on = |newer: &usize| {
            let (newer, older) = (self.games[*newer].time, self.games[newer + 1].time);
            older > 0 && newer - older <= LONGEST_GAP_MILLIS
        };
        let newer = (0..game).rev().take_while(follows_on).count();
        let older = (game..self.games.len() - 1).take_while(follows_on).count();
        game - newer..game + older + 1
    }

    /// Most wins first, and of those who are level, whoever needed fewer games. Guests have none.
    pub fn standings(&self, games: Range<usize>) -> Vec<Standing> {
        let mut scores = vec![Score::default(); self.people.len()];
        for game in &self.games[games] {
            for (part, person) in game.parts.iter().zip(self.seats(game)) {
                if let Some(person) = person {
                    scores[person].add(game.is_won_by(part));
                }
            }
        }
        let mut scores: Vec<(usize, Score)> = scores.into_iter().enumerate().collect();
        scores.retain(|(_, score)| score.played > 0);
        let rank =
            |(_, score): &(usize, Score)| ((score.won as u64 + 1) << 32) - score.played as u64;
        let mut standings: Vec<Standing> = Vec::new();
        for (person, score) in highest_first(scores.iter().map(rank).collect(), scores) {
            let level = standings.last().filter(|last| last.score.won == score.won);
            let place = level.map_or(standings.len() + 1, |last| last.place);
            standings.push(Standing {
                person,
                score,
                place,
            });
        }
        standings
    }
}
