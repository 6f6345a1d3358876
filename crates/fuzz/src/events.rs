//! Plays a game with legal moves, forged events and undo in any mixture.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_rules::{Awaiting, Game, Play, Seat};

use crate::{forgery::forge, samples::Samples, tape::Tape};

/// Returns how many forged events were accepted.
pub fn check<G: Game>(
    samples: &Samples<G>,
    new_game: fn(&mut Tape) -> Play<G>,
    tape: &mut Tape,
) -> usize {
    // Blind play seldom gets far, so half of the games start in the middle of a sample.
    let mut play = match tape.below(2) {
        0 => new_game(tape),
        _ => {
            let mut record = tape.pick(&samples.records).clone();
            record.events.truncate(tape.below(record.events.len()));
            Play::replay(record).expect("a sample replays")
        }
    };
    let mut accepted = 0;
    while !tape.is_spent() {
        let Some(offered) = offered_event(play.state(), tape) else {
            break;
        };
        let model = match tape.below(16) {
            0 => {
                assert_eq!(play.undo_point().is_some(), play.undo());
                continue;
            }
            1..=4 => &offered,
            5..=7 => {
                let sample = tape.pick(&samples.records);
                tape.pick(&sample.events)
            }
            _ => {
                assert_eq!(play.apply(offered.clone()), Ok(()), "{offered:?}");
                continue;
            }
        };
        if let Some(forged) = forge(model, &samples.words, tape) {
            let before = play.state().clone();
            match play.apply(forged.clone()) {
                Ok(()) => accepted += usize::from(forged != offered),
                Err(refusal) => assert_eq!(play.state(), &before, "{forged:?}: {refusal}"),
            }
            play.seat_view(Seat(tape.byte() % 11));
        }
    }
    check_sound(&play);
    accepted
}

/// `None` once the game is over. Until then it must never be stuck.
fn offered_event<G: Game>(game: &G, tape: &mut Tape) -> Option<G::Event> {
    assert_eq!(
        game.outcome().is_some(),
        game.awaiting() == Awaiting::Nothing
    );
    match game.awaiting() {
        Awaiting::Nothing => None,
        Awaiting::Chance => {
            let rng = &mut ChaCha8Rng::seed_from_u64(tape.byte().into());
            Some(game.draw(rng).expect("awaited chance can be drawn"))
        }
        Awaiting::Seats(seats) => {
            let seats: Vec<_> = seats.iter().collect();
            let moves = game.legal_events(*tape.pick(&seats));
            assert!(!moves.is_empty(), "an awaited seat has no move: {game:?}");
            Some(tape.pick(&moves).clone())
        }
    }
}

/// The game has a view for each seat and no other, can go on, and loads as it was saved.
pub fn check_sound<G: Game>(play: &Play<G>) {
    let players = play.record().names().len();
    for seat in (0..=10).chain([u8::MAX]) {
        let has_view = play.seat_view(Seat(seat)).is_some();
        assert_eq!(has_view, usize::from(seat) < players, "seat {seat}");
    }
    play.table_view();
    offered_event(play.state(), &mut Tape(&[]));
    let saved = serde_json::to_string(play.record()).expect("a record can be written");
    assert_eq!(Play::from_json(&saved).as_ref(), Ok(play));
}
