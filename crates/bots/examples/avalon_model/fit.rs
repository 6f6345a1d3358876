//! Gradient descent (AdamW) on the log of the chance that a network gives to the truth.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use roundtable_bots::avalon::model::{self, HIDDEN, Lesson, Net, SITUATIONS};
use roundtable_rules::avalon::{Role, TableView};

use crate::games::Game;

const BATCH: usize = 32;
const PASSES: usize = 12;
const FIRST_RATE: f32 = 0.01;

/// How hard weights are pulled to 0. These did best on a validation split of the fitted games.
pub const SIDES_DECAY: f32 = 0.15;
pub const MERLIN_DECAY: f32 = 0.3;

/// `None` if no game gives a lesson. The same games always give the same network.
pub fn fit(
    games: &[Game],
    lesson: fn(&TableView, &[Role]) -> Option<Lesson>,
    decay: f32,
) -> Option<Net> {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut lessons = Vec::new();
    for game in games {
        // An earlier position too, so that the belief is sound while the game is on.
        let earlier = game.until(rng.random_range(1..=game.table.log.len()));
        let positions = [&game.table, &earlier].into_iter();
        lessons.extend(positions.filter_map(|table| lesson(table, &game.finale.roles)));
    }
    if lessons.is_empty() {
        return None;
    }
    let mut net = Net::ZERO;
    for weight in net.hidden.as_flattened_mut() {
        *weight = rng.random_range(-0.2..0.2);
    }
    let (mut mean, mut square) = (Net::ZERO, Net::ZERO);
    let (mut step, steps) = (0, PASSES * lessons.len().div_ceil(BATCH));
    for _ in 0..PASSES {
        lessons.shuffle(rng);
        for batch in lessons.chunks(BATCH) {
            let mut slope = Net::ZERO;
            for lesson in batch {
                add_slope(&net, lesson, &mut slope);
            }
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
            step += 1;
            let warmth = 1.0 - 0.999f32.powf(step as f32);
            let moments = mean.weights().zip(square.weights());
            for ((weight, slope), (mean, square)) in net.weights().zip(slope.weights()).zip(moments)
            {
                *mean += 0.1 * (*slope - *mean);
                *square += 0.001 * (slope.powi(2) - *square);
                let push = *mean / ((*square / warmth).sqrt() + 1e-3);
                *weight += rate * (push - decay * *weight);
                *weight = weight.clamp(-Net::LIMIT, Net::LIMIT);
            }
        }
    }
    Some(net)
}

/// Adds to `slope` how each weight would raise the log of the true guess's chance.
fn add_slope(net: &Net, lesson: &Lesson, slope: &mut Net) {
    let mut surprise = vec![[0.0; SITUATIONS]; lesson.inputs.len()];
    for (at, (guess, chance)) in lesson.guesses.iter().zip(chances(net, lesson)).enumerate() {
        for (by_situation, &situation) in surprise.iter_mut().zip(guess) {
            by_situation[usize::from(situation)] += f32::from(at == lesson.truth) - chance;
        }
    }
    for (input, surprise) in lesson.inputs.iter().zip(surprise) {
        let active = net.activations(input);
        let mut blame = [0.0; HIDDEN];
        for (situation, surprise) in surprise.into_iter().enumerate() {
            add(&mut slope.output[input.kind][situation], surprise, &active);
            add(&mut blame, surprise, &net.output[input.kind][situation]);
        }
        let blame = std::array::from_fn(|unit| blame[unit] * f32::from(active[unit] > 0.0));
        for (row, &value) in slope.hidden.iter_mut().zip(&input.values) {
            add(row, value, &blame);
        }
    }
}

fn chances(net: &Net, lesson: &Lesson) -> Vec<f32> {
    let scores: Vec<_> = lesson.inputs.iter().map(|act| net.scores(act)).collect();
    let total = |guess: &Vec<u8>| -> f32 {
        let acts = scores.iter().zip(guess);
        acts.map(|(scores, &at)| scores[usize::from(at)]).sum()
    };
    let guesses = lesson.guesses.iter().zip(&lesson.hearsay);
    model::chances(
        guesses.map(|(guess, said)| total(guess) + said).collect(),
        0.0,
    )
}

fn add(sums: &mut [f32; HIDDEN], factor: f32, values: &[f32; HIDDEN]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}
