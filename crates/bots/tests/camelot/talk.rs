//! What knights say, and how they answer a person.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::camelot::{conversation, knight, next_event};
use roundtable_rules::{
    Game, Seat, Seats,
    camelot::{Camelot, Event, Place, Prompt, Remark, Setup},
};

use crate::cast;

#[test]
fn knights_speak_a_line_or_two_at_a_time_and_the_rules_take_every_one() {
    let (cast, mut said) = (cast(Seats::all(5)), 0);
    for seed in 0..10 {
        let mut game = Camelot::start(5, &Setup::default()).unwrap();
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        while let Some(event) = next_event(&game, rng, &|view, _| knight(view)) {
            game.apply(&event).unwrap();
            let lines = conversation(&game, &cast);
            assert!(lines.len() <= 2, "a chorus: {lines:?}");
            for line in lines {
                game.apply(&line).unwrap();
                said += 1;
            }
        }
    }
    assert!(said > 30, "{said}");
}

#[test]
fn a_knight_who_declines_a_call_does_not_ride_there_on_its_next_turn() {
    let (person, mut declined) = (Seat(0), 0);
    for seed in 0..60 {
        let mut game = Camelot::start(5, &Setup::default()).unwrap();
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut step = |game: &mut Camelot| {
            let event = next_event(game, rng, &|view, _| knight(view)).unwrap();
            game.apply(&event).unwrap();
        };
        while game.table_view().prompt != Prompt::Evil {
            step(&mut game);
        }
        let says = Remark::Come(Place::Grail);
        game.apply(&Event::Say { seat: person, says }).unwrap();
        let answer = conversation(&game, &cast(Seats::all(5).without(person))).remove(0);
        game.apply(&answer).unwrap();
        if let Event::Say {
            seat,
            says: Remark::Cannot(place),
        } = answer
        {
            while game.table_view().board.turn.number <= 5 {
                step(&mut game);
            }
            assert_ne!(game.table_view().board[seat].place, place, "seed {seed}");
            declined += 1;
        }
    }
    assert!(declined > 0);
}

#[test]
fn a_suspect_denies_it_whatever_its_loyalty() {
    for seed in 0..20 {
        let mut game = Camelot::start(5, &Setup::default()).unwrap();
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        while game.table_view().prompt != Prompt::Evil {
            let event = next_event(&game, rng, &|view, _| knight(view)).unwrap();
            game.apply(&event).unwrap();
        }
        let (seat, says) = (Seat(0), Remark::Suspect(Seat(2)));
        game.apply(&Event::Say { seat, says }).unwrap();
        assert_eq!(
            conversation(&game, &cast(Seats::all(5).without(seat))),
            [Event::Say {
                seat: Seat(2),
                says: Remark::NotMe
            }]
        );
    }
}
