//! Events that are refused with their cause, and change nothing.

use super::*;

const NOBODY: Seat = Seat(200);

#[test]
fn a_move_out_of_turn_or_out_of_phase_is_refused() {
    table()
        .refuses_from(BEN, AddEngine, Refusal::NotAsked(BEN))
        .refuses(DrawWhite, Refusal::Awaiting("a Progression of Evil"))
        .rejects(Event::Roll(3), Refusal::Awaiting("a Progression of Evil"));
}

#[test]
fn a_seat_that_the_table_lacks_is_refused_wherever_it_is_named() {
    let send = Special::Messenger {
        to: NOBODY,
        cards: vec![Fight1],
    };
    let mut t = table()
        .engines(6)
        .hand(ANA, &[Fight1, White::Messenger])
        .heroic();
    t.refuses_from(NOBODY, DrawWhite, Refusal::NoSuchSeat(NOBODY))
        .rejects(Event::Look { seat: NOBODY }, Refusal::NoSuchSeat(NOBODY));
    for action in [
        Accuse(NOBODY),
        Trade {
            to: NOBODY,
            card: Fight1,
        },
        special(send),
    ] {
        t.refuses(action, Refusal::BadTarget(NOBODY));
    }
}

#[test]
fn a_refused_second_action_costs_no_life() {
    let mut t = table().heroic();
    t.act(Go(Place::Grail))
        .refuses(Play(White::Grail), Refusal::NotInHand);
    assert_eq!(t[ANA].life, 4);
}

#[test]
fn a_discard_must_be_the_right_number_of_cards_in_hand() {
    table()
        .hand(BEN, &[Fight1, Fight2])
        .suffer(Black::Morgan1)
        .refuses(Cards(vec![]), Refusal::CardCount { fewest: 1, most: 1 })
        .refuses(
            Cards(vec![Fight1, Fight2]),
            Refusal::CardCount { fewest: 1, most: 1 },
        )
        .refuses(Cards(vec![Merlin]), Refusal::NotInHand);
}

#[test]
fn the_die_shows_one_to_eight_and_nothing_else_happens_until_it_is_rolled() {
    let mut t = table().engines(1).hand(ANA, &[Fight5]).heroic();
    t.act(Fight(vec![Fight5]));
    for roll in [0, 9, usize::MAX] {
        t.rejects(Event::Roll(roll), Refusal::BadRoll(roll));
    }
    t.refuses(EndTurn, Refusal::AwaitingChance)
        .rejects(Event::Steal(Fight1), Refusal::Awaiting("a roll of the die"));
}

/// `cards` with one missing, with one too many, and with one changed.
fn spoiled<Card: Copy>(cards: &[Card], stranger: Card) -> [Vec<Card>; 3] {
    [
        cards[1..].to_vec(),
        [cards, &[stranger]].concat(),
        [&cards[1..], &[stranger]].concat(),
    ]
}

#[test]
fn a_shuffle_of_a_deck_must_hold_exactly_its_cards() {
    let mut t = table().white_left(1).heroic();
    let white = t.act(DrawWhite).game.white.gathered();
    for cards in spoiled(&white, White::Fate) {
        t.rejects(Event::ShuffleWhite(cards), Refusal::NotAPermutation);
    }
    t.rejects(
        Event::ShuffleBlack(Black::deck()),
        Refusal::Awaiting("a shuffle of the White deck"),
    );
    t.apply(Event::ShuffleWhite(white));
    for cards in spoiled(&Black::deck(), Black::Vivien) {
        t.rejects(Event::ShuffleBlack(cards), Refusal::NotAPermutation);
    }
}

#[test]
fn a_shuffle_of_shared_cards_must_hold_exactly_those() {
    let mut t = table().at(BEN, Place::Saxons);
    t.win_a_war().act(Scatter);
    for cards in spoiled(&[Fight1; 4], Merlin) {
        t.rejects(Event::ShufflePool(cards), Refusal::NotAPermutation);
    }
}

#[test]
fn nothing_follows_the_end() {
    table()
        .engines(11)
        .act(AddEngine)
        .refuses(DrawWhite, Refusal::GameOver)
        .rejects(Event::Roll(1), Refusal::GameOver);
}
