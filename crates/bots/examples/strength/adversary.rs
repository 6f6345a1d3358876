//! An onlooker who learns to pick a hidden role from public play. It is fitted afresh to the first
//! half of the games that it is given, and scored on the second.

use std::collections::HashMap;

use roundtable_bots::avalon::model::chances;

const PASSES: usize = 8;
const RATE: f32 = 0.05;

/// One candidate of one game.
pub struct Suspect {
    /// What the table saw them do, as any words.
    pub signs: Vec<String>,
    pub is_sought: bool,
}

/// How often its first pick is right. It is a softmax over sums of one weight for each sign.
pub fn accuracy(games: &[Vec<Suspect>]) -> f64 {
    let (lessons, tests) = games.split_at(games.len() / 2);
    // Each sign's weight, and the sum of its squared slopes (AdaGrad).
    let mut weights: HashMap<&str, (f32, f32)> = HashMap::new();
    let scores = |weights: &HashMap<&str, (f32, f32)>, game: &[Suspect]| -> Vec<f32> {
        let weight = |sign: &String| weights.get(sign.as_str()).map_or(0.0, |known| known.0);
        game.iter()
            .map(|suspect| suspect.signs.iter().map(weight).sum())
            .collect()
    };
    for game in lessons.iter().cycle().take(PASSES * lessons.len()) {
        let sought = game.iter().filter(|suspect| suspect.is_sought).count() as f32;
        for (suspect, chance) in game.iter().zip(chances(scores(&weights, game), 0.0)) {
            let slope = f32::from(suspect.is_sought) / sought - chance;
            for sign in &suspect.signs {
                let (weight, squares) = weights.entry(sign).or_insert((0.0, 0.1));
                *squares += slope * slope;
                *weight += RATE * slope / squares.sqrt();
            }
        }
    }
    let hit = |game: &Vec<Suspect>| {
        let scores = scores(&weights, game);
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let picks: Vec<_> = game
            .iter()
            .zip(scores)
            .filter(|&(_, score)| score == best)
            .collect();
        picks
            .iter()
            .filter(|(suspect, _)| suspect.is_sought)
            .count() as f64
            / picks.len() as f64
    };
    tests.iter().map(hit).sum::<f64>() / tests.len() as f64
}
