//! Twin games, in which two players have swapped roles and all else is the same.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use roundtable_bots::avalon::{Decision, conversation, knight, report};
use roundtable_rules::{
    Game, Seat, Seats,
    avalon::{Avalon, Event},
};

use crate::{
    cast,
    games::{STORIES, Step},
};

fn decide(game: &Avalon, seat: Seat) -> Option<Decision> {
    knight(&game.seat_view(seat)?, &mut ChaCha8Rng::seed_from_u64(0))
}

/// Whether the night, or a look since, lets `seat` tell the games apart.
fn is_privy(game: &Avalon, twin: &Avalon, seat: Seat) -> bool {
    let secrets = |game: &Avalon| {
        let view = game.seat_view(seat).unwrap();
        (view.role, view.sightings, view.findings)
    };
    secrets(game) != secrets(twin)
}

#[test]
fn unknown_roles_change_no_move_or_word_and_a_knights_own_role_changes_no_reason() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let (mut outsiders, mut same_moves, mut other_moves) = (0, 0, 0);
    for story in STORIES.iter().take(60) {
        let mut twin = story.steps[0].game.clone();
        let pair = Seats::all(story.setup.roles.len()).iter().sample(rng, 2);
        for Step { game, event } in &story.steps {
            if game.table_view() != twin.table_view() {
                break;
            }
            if let Some(seat) = event.seat() {
                match (decide(game, seat), decide(&twin, seat)) {
                    (one, other) if !is_privy(game, &twin, seat) => {
                        assert_eq!(one, other);
                        let said = |game: &Avalon| report(&game.seat_view(seat).unwrap());
                        assert_eq!(said(game), said(&twin));
                        let talk = |game| {
                            conversation(
                                game,
                                &cast(seat.into()),
                                &mut ChaCha8Rng::seed_from_u64(0),
                            )
                        };
                        assert_eq!(talk(game), talk(&twin));
                        outsiders += 1;
                    }
                    (Some(one), Some(other)) if one.event == other.event => {
                        assert_eq!(one.reason, other.reason);
                        same_moves += 1;
                    }
                    _ => other_moves += 1,
                }
            }
            let mut event = event.clone();
            if let Event::Deal { roles, .. } = &mut event {
                roles.swap(pair[0].index(), pair[1].index());
            }
            if twin.apply(&event).is_err() {
                break;
            }
        }
    }
    assert!(
        outsiders > 1000 && same_moves > 200 && other_moves > 40,
        "{outsiders}, {same_moves}, {other_moves}"
    );
}
