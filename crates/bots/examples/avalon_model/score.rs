//! The two figures by which the model is judged, beside logic alone and the players' own shots.

use roundtable_bots::avalon::{Belief, evil_roles, merlin_chances};
use roundtable_rules::{
    Side,
    avalon::{Entry, Role},
};
use serde_json::{Value, json};

use crate::games::Game;

#[derive(Default)]
struct Mean {
    sum: f64,
    count: usize,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.sum += f64::from(value);
        self.count += 1;
    }

    fn rounded(&self) -> Option<f64> {
        (self.count > 0).then(|| (self.sum / self.count as f64 * 1e4).round() / 1e4)
    }
}

pub fn score(games: &[Game]) -> Value {
    let [mut model, mut logic] = <[Mean; 2]>::default();
    let [mut found, mut blind, mut found_at_shot, mut shot] = <[Mean; 4]>::default();
    for game in games {
        let Game { table, finale } = game;
        let last_quest = table.log.iter().rposition(|e| matches!(e, Entry::Quest(_)));
        let quested = game.until(last_quest.map_or(0, |at| at + 1));
        for (brier, belief) in [
            (&mut model, Belief::of_table(&quested)),
            (&mut logic, Belief::by_logic(&quested)),
        ] {
            for (seat, role) in table.seats().iter().zip(&finale.roles) {
                brier.add((belief.evil(seat) - f32::from(role.side() == Side::Evil)).powi(2));
            }
        }

        let Some(merlin) = finale.roles.iter().position(|&role| role == Role::Merlin) else {
            continue;
        };
        let evil = evil_roles(&finale.roles);
        let hit = share_of_lead(&merlin_chances(table, &evil), merlin);
        found.add(hit);
        blind.add(1.0 / (finale.roles.len() - evil.len()) as f32);
        if let Some(target) = finale.target {
            found_at_shot.add(hit);
            shot.add(f32::from(target.index() == merlin));
        }
    }
    json!({
        "games": games.len(),
        "brier": {"model": model.rounded(), "logic": logic.rounded()},
        "merlin": {"games": found.count, "model": found.rounded(), "logic": blind.rounded()},
        "merlin_at_shot": {
            "games": shot.count,
            "model": found_at_shot.rounded(),
            "assassins": shot.rounded(),
        },
    })
}

/// 1 if `seat` alone is the likeliest, and its part of that if there is a tie.
fn share_of_lead(chances: &[f32], seat: usize) -> f32 {
    let best = chances.iter().copied().fold(0.0, f32::max);
    let leaders = chances.iter().filter(|&&chance| chance == best).count();
    f32::from(chances[seat] == best) / leaders as f32
}
