//! Fits the habits of Loyal Servants: the weights under which their choices were likeliest.

use roundtable_bots::avalon::{
    habits::{Judge, TRAITS, Traits},
    model::chances,
};
use roundtable_rules::{
    Seat,
    avalon::{Entry, REJECTION_LIMIT, Role, Verdict},
};

use crate::games::Game;

const STEPS: usize = 300;
const RATE: f32 = 0.05;

struct Choice {
    options: Vec<Traits>,
    taken: usize,
}

/// For votes, and for teams. `None` if no Servant made such a choice.
pub fn fit(games: &[Game]) -> Option<[Traits; 2]> {
    let (mut votes, mut teams) = (Vec::new(), Vec::new());
    for game in games {
        let is_servant = |seat: &Seat| game.finale.roles[seat.index()] == Role::Servant;
        let mut table = game.until(0);
        table
            .quests
            .iter_mut()
            .for_each(|quest| quest.result = None);
        table.rejections = 0;
        for &entry in &game.table.log {
            match entry {
                Entry::Proposal(proposal) => {
                    (table.quest, table.leader) = (proposal.quest, Some(proposal.leader));
                    if is_servant(&proposal.leader) {
                        let judge = Judge::of_servant(&table, proposal.leader);
                        let all: Vec<_> = table.seats().subsets(proposal.team.len()).collect();
                        teams.push(Choice {
                            taken: all.iter().position(|&team| team == proposal.team)?,
                            options: all.into_iter().map(|team| judge.team(team)).collect(),
                        });
                    }
                    let is_free = proposal.verdict != Verdict::Unopposed
                        && table.rejections + 1 < REJECTION_LIMIT;
                    let voters = table.seats().without(proposal.leader).iter();
                    for seat in voters.filter(|seat| is_free && is_servant(seat)) {
                        votes.push(Choice {
                            options: vec![
                                [0.0; TRAITS],
                                Judge::of_servant(&table, seat).vote(proposal.team),
                            ],
                            taken: proposal.approvals.contains(seat).into(),
                        });
                    }
                    table.rejections += 1;
                }
                Entry::Quest(report) => {
                    (table.quests[report.quest].result, table.rejections) = (Some(report.result), 0)
                }
                _ => {}
            }
            table.log.push(entry);
        }
    }
    (!votes.is_empty() && !teams.is_empty()).then(|| [climb(&votes), climb(&teams)])
}

/// Gradient ascent (Adam) on all the choices at once.
fn climb(choices: &[Choice]) -> Traits {
    let [mut weights, mut mean, mut square] = [[0.0_f32; TRAITS]; 3];
    for step in 1..=STEPS {
        let mut slope = [0.0; TRAITS];
        for Choice { options, taken } in choices {
            let score = |option: &Traits| {
                option
                    .iter()
                    .zip(&weights)
                    .map(|(value, weight)| value * weight)
                    .sum()
            };
            let chances = chances(options.iter().map(score).collect(), 0.0);
            for (at, (option, chance)) in options.iter().zip(chances).enumerate() {
                for (slope, value) in slope.iter_mut().zip(option) {
                    *slope += (f32::from(at == *taken) - chance) * value;
                }
            }
        }
        for at in 0..TRAITS {
            mean[at] += 0.1 * (slope[at] - mean[at]);
            square[at] += 0.01 * (slope[at].powi(2) - square[at]);
            let warmth = 1.0 - 0.99_f32.powi(step as i32);
            weights[at] += RATE * mean[at] / ((square[at] / warmth).sqrt() + 1e-3);
        }
    }
    weights
}
