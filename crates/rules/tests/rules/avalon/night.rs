use roundtable_rules::{
    Seat, Seats,
    avalon::{Role, Setup, Waking},
};

use super::notation::{Table, roles, seats};

/// `expected` lists, seat by seat, whom each sees; `-` is nobody.
#[track_caller]
fn check(by_seat: &str, expected: &str) {
    let table = Table::new(by_seat);
    let sees = |seat| -> Seats {
        let sightings = table.0.seat_view(seat).unwrap().sightings;
        sightings
            .iter()
            .flat_map(|seen| seen.seats.iter())
            .collect()
    };
    let found: Vec<_> = table.view().seats().iter().map(sees).collect();
    let expected = expected
        .split(' ')
        .map(|word| seats(word.trim_matches('-')));
    assert_eq!(found, expected.collect::<Vec<_>>());
}

#[test]
fn merlin_sees_evil_and_evil_sees_itself() {
    check("merlin servant servant assassin minion", "34 - - 4 3");
}

#[test]
fn mordred_hides_from_merlin_and_oberon_from_evil() {
    check(
        "merlin percival servant servant servant servant assassin morgana mordred oberon",
        "679 07 - - - - 78 68 67 -",
    );
    check("merlin servant servant mordred oberon", "4 - - - -");
}

#[test]
fn percival_sees_whichever_of_merlin_and_morgana_play() {
    check("merlin percival servant assassin minion", "34 0 - 4 3");
    check("servant percival servant morgana minion", "- 3 - 4 3");
    check("servant percival servant minion minion", "- - - 4 3");
}

#[test]
fn percival_is_sure_of_merlin_only_without_morgana() {
    let among = |by_seat| {
        Table::new(by_seat)
            .0
            .seat_view(Seat(1))
            .unwrap()
            .sightings
            .remove(0)
            .among
    };
    assert_eq!(
        among("merlin percival servant assassin minion"),
        [Role::Merlin]
    );
    assert_eq!(
        among("morgana percival servant assassin merlin"),
        [Role::Merlin, Role::Morgana]
    );
}

#[test]
fn the_night_keeps_its_order_and_leaves_out_empty_steps() {
    let steps = |names, players| -> Vec<_> {
        let night = Setup::filled(&roles(names), players)
            .check(players)
            .unwrap()
            .night();
        night
            .iter()
            .map(|step| (step.waking, step.shown.len()))
            .collect()
    };
    assert_eq!(
        steps("merlin percival assassin morgana mordred oberon", 10),
        [
            (Waking::Evil, 3),
            (Waking::Merlin, 3),
            (Waking::Percival, 2)
        ]
    );
    assert_eq!(steps("merlin assassin oberon", 5), [(Waking::Merlin, 2)]);
    assert_eq!(steps("percival", 5), [(Waking::Evil, 2)]);
    assert_eq!(steps("oberon", 5), []);
}
