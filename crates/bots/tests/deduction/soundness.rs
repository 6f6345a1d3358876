use std::collections::HashSet;

use roundtable_bots::avalon::{Belief, evil_roles, merlin_chances};
use roundtable_rules::{
    Seats,
    avalon::{Role, Rule},
};

use crate::tables::{evil_now, random_game, roles};

const GAMES: u64 = 180;

fn holds(worlds: &[(Seats, f32)], truth: Seats) -> bool {
    let total: f32 = worlds.iter().map(|(_, weight)| weight).sum();
    let is_truth = |&(evil, weight): &(Seats, f32)| evil == truth && weight > 0.0;
    (total - 1.0).abs() < 1e-3 && worlds.iter().any(is_truth)
}

#[test]
fn neither_the_table_nor_any_seat_ever_rules_out_the_truth() {
    let (mut roles_met, mut rules_met, mut switches) = (HashSet::new(), HashSet::new(), 0);
    for seed in 0..GAMES {
        let play = random_game(seed, |play| {
            let (table, roles, now) = (play.table_view(), roles(play), evil_now(play));
            let evil = evil_roles(&roles);
            let dealt = evil.iter().map(|&(seat, _)| seat).collect();
            let views = table.seats().iter().filter_map(|seat| play.seat_view(seat));
            let beliefs = views.map(|view| Belief::of_seat(&view));
            for (at, belief) in beliefs.chain([Belief::of_table(&table)]).enumerate() {
                assert!(holds(belief.worlds(), dealt), "seed {seed}, view {at}");
                assert!(holds(belief.worlds_now(), now), "seed {seed}, view {at}");
            }
            if let Some(merlin) = roles.iter().position(|role| role.is_merlin()) {
                for known in [&evil[..], &[(evil[0].0, None)]] {
                    let chances = merlin_chances(&table, known);
                    assert!(chances[merlin] > 0.0, "seed {seed}");
                    assert!(known.iter().all(|(seat, _)| chances[seat.index()] == 0.0));
                }
            }
            switches += usize::from(table.tokens.allegiances.switched);
        });
        let lineup = play.table_view().lineup;
        roles_met.extend(lineup.roles().iter().map(|role| role.id()));
        let modes = lineup
            .rules()
            .iter()
            .filter(|&rule| !Rule::LANCELOT_MODES.contains(rule) || lineup.has(Role::GoodLancelot));
        rules_met.extend(modes.map(|rule| rule.id()));
    }
    assert_eq!(
        (roles_met.len(), rules_met.len()),
        (Role::ALL.len(), Rule::ALL.len())
    );
    assert!(
        switches > 100,
        "only {switches} positions had switched Lancelots"
    );
}
