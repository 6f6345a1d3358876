//! What knights say, and how they answer a person.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_bots::camelot::{conversation, knight, next_event};
use roundtable_rules::{
    Game, Seat, Seats,
    camelot::{Camelot, Event, Prompt, Remark, Setup},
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
