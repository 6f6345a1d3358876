//! What talk does to a knight, and how knights talk among themselves.

use std::{collections::HashMap, mem::discriminant};

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::avalon::{conversation, is_time_to_talk, knight, knight_as, next_event};
use roundtable_rules::{
    Game, Seat, Seats, Side,
    avalon::{Avalon, Event, Preset, Remark, SeatView, Words},
};
use serde_json::{Value, from_value, json};

use crate::cast;

/// Seat 4 holds the Lady, and seat 1 is a Servant who leads no team here.
fn after_two_quests() -> Avalon {
    let roles = json!(["merlin", "servant", "assassin", "minion", "servant"]);
    let setup = from_value(json!({"roles": roles, "with": ["lady"]})).unwrap();
    let mut game = Avalon::start(5, &setup).unwrap();
    apply(&mut game, json!({"deal": {"roles": roles, "leader": 0}}));
    for (leader, team) in [(0, vec![1, 4]), (1, vec![1, 2, 4])] {
        apply(
            &mut game,
            json!({"propose": {"seat": leader, "team": team}}),
        );
        for seat in 0..5 {
            apply(&mut game, json!({"vote": {"seat": seat, "approve": true}}));
        }
        for seat in team {
            apply(
                &mut game,
                json!({"play": {"seat": seat, "card": "success"}}),
            );
        }
    }
    apply(&mut game, json!({"check": {"seat": 4, "target": 2}}));
    game
}

fn apply(game: &mut Avalon, event: Value) {
    game.apply(&from_value(event).unwrap()).unwrap();
}

/// In how many of 200 tries the Servant approves going with seat 2, after seat 4 has said this of it.
fn approvals(sides: &[&str]) -> usize {
    let mut game = after_two_quests();
    for side in sides {
        apply(
            &mut game,
            json!({"claim": {"seat": 4, "target": 2, "side": side}}),
        );
    }
    apply(&mut game, json!({"propose": {"seat": 2, "team": [1, 2]}}));
    let view = game.seat_view(Seat(1)).unwrap();
    let vote = |seed| {
        knight(&view, &mut ChaCha8Rng::seed_from_u64(seed))
            .unwrap()
            .event
    };
    (0..200)
        .map(vote)
        .filter(|vote| matches!(vote, Event::Vote { approve: true, .. }))
        .count()
}

#[test]
fn a_true_report_from_a_trusted_seat_moves_a_vote() {
    let (unwarned, warned) = (approvals(&[]), approvals(&["evil"]));
    assert!(warned + 40 < unwarned, "{warned} against {unwarned}");
}

#[test]
fn a_seat_caught_lying_loses_its_weight() {
    let (believed, caught) = (approvals(&["evil"]), approvals(&["good", "evil"]));
    assert!(believed + 40 < caught, "{believed} against {caught}");
}

#[test]
fn a_question_is_answered_by_whoever_was_asked() {
    for question in ["why", "whom"] {
        let mut game = after_two_quests();
        apply(&mut game, json!({"propose": {"seat": 2, "team": [1, 2]}}));
        apply(
            &mut game,
            json!({"say": {"seat": 0, "says": {question: 3}}}),
        );
        let others = cast(Seats::all(4).without(Seat(0)));
        let lines = conversation(&game, &others, &mut ChaCha8Rng::seed_from_u64(0));
        assert_eq!(
            Vec::from_iter(lines.iter().map(Event::seat)),
            [Some(Seat(3))]
        );
    }
}

fn talked_through(players: usize, seed: u64) -> Vec<Event> {
    let (cast, rng) = (
        cast(Seats::all(players)),
        &mut ChaCha8Rng::seed_from_u64(seed),
    );
    let mut game = Avalon::start(players, &Preset::FirstGame.setup(players).unwrap()).unwrap();
    let bots = |view: &SeatView, rng: &mut dyn rand::Rng| {
        Some(knight_as(view, cast[view.seat.index()].1, rng)?.event)
    };
    let mut events = Vec::new();
    while let Some(event) = next_event(&game, rng, &bots) {
        game.apply(&event).unwrap();
        events.push(event);
        if is_time_to_talk(&game.table_view()) {
            let lines = conversation(&game, &cast, rng);
            assert!(lines.len() <= 2, "a chorus: {lines:?}");
            for line in lines {
                game.apply(&line).unwrap();
                events.push(line);
            }
        }
    }
    let mut counts = HashMap::new();
    for said in game.talk() {
        // A stance has two wordings.
        let (phrase, most) = match said.words {
            Words::Remark(says @ (Remark::Backs(_) | Remark::Opposes(_))) => {
                (Ok(discriminant(&says)), 6)
            }
            Words::Remark(says) => (Ok(discriminant(&says)), 3),
            Words::Opinion { side, .. } | Words::Report { side, .. } => {
                (Err(side == Side::Good), 3)
            }
        };
        let count = counts.entry((said.seat, phrase)).or_insert(0);
        *count += 1;
        assert!(*count <= most, "seed {seed}: {said:?} again");
    }
    events
}

#[test]
fn knights_say_two_lines_at_most_repeat_none_a_fourth_time_and_vote_as_they_said() {
    let mut kept = 0;
    for seed in 0..30 {
        let mut stances = HashMap::new();
        for event in talked_through(5 + seed as usize % 3, seed) {
            match event {
                Event::Say {
                    seat,
                    says: says @ (Remark::Backs(_) | Remark::Opposes(_)),
                    ..
                } => {
                    stances.insert(seat, matches!(says, Remark::Backs(_)));
                }
                Event::Vote { seat, approve } => {
                    if let Some(backed) = stances.remove(&seat) {
                        assert_eq!(approve, backed, "seed {seed}");
                        kept += 1;
                    }
                }
                _ => {}
            }
        }
    }
    assert!(kept > 200, "{kept}");
}
