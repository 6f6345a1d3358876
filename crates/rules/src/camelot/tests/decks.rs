//! What the decks hold, and how they are reshuffled.

use super::*;

#[test]
fn the_white_deck_has_84_cards_of_which_15_are_special() {
    assert_eq!(
        White::ALL.map(White::copies),
        [14, 12, 10, 8, 7, 18, 7, 1, 1, 1, 1, 1, 1, 1, 1]
    );
    let deck = White::deck();
    assert_eq!(
        (
            deck.len(),
            deck.iter().filter(|card| card.is_special()).count()
        ),
        (84, 15)
    );
}

#[test]
fn the_black_deck_has_76_cards_of_which_12_are_special() {
    let copies = Black::ALL.map(Black::copies);
    assert_eq!(copies[..13], [5, 3, 2, 1, 4, 3, 3, 1, 15, 15, 4, 4, 4]);
    assert_eq!(copies[13..], [1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1]);
    let deck = Black::deck();
    assert_eq!(
        (
            deck.len(),
            deck.iter().filter(|card| card.is_special()).count()
        ),
        (76, 12)
    );
}

#[test]
fn a_lancelot_card_takes_the_value_of_the_side_that_is_up() {
    let cards = [
        Black::Lancelot1,
        Black::Lancelot3,
        Black::Lancelot5,
        Black::Lancelot7,
    ];
    assert_eq!(
        cards.map(|card| card.strength(Place::Lancelot)),
        [1, 3, 5, 7]
    );
    assert_eq!(
        cards.map(|card| card.strength(Place::Dragon)),
        [5, 7, 9, 11]
    );
}

#[test]
fn an_empty_white_pile_reshuffles_both_decks_and_the_draw_then_finishes() {
    let mut t = table()
        .hand(BEN, &[Merlin])
        .grail_track(1, 1)
        .white_left(1)
        .black_left(9)
        .heroic();
    t.act(DrawWhite);
    assert_eq!((t[ANA].cards, t.prompt()), (1, Prompt::Chance));
    let view = t.settle().game.table_view();
    assert_eq!((view.white_pile, view.black_pile), (80, 75));
    assert_eq!(t.hand_sizes(), [2, 1, 0, 0]);
    assert_eq!(t.cards_on(Place::Grail), (1, 1));
}

#[test]
fn a_draw_that_takes_exactly_the_last_card_reshuffles_at_once() {
    let mut t = table().white_left(2).heroic();
    assert_eq!(t.act(DrawWhite).settle().game.table_view().white_pile, 82);
}

#[test]
fn the_last_black_card_reshuffles_both_decks_before_it_is_applied() {
    let mut t = table()
        .next_black(&[Black::Saxons])
        .black_left(1)
        .white_left(9);
    assert_eq!(t.act(DrawBlack).site(Place::Saxons).warriors, 0);
    let view = t.settle().game.table_view();
    assert_eq!((view.white_pile, view.black_pile), (84, 75));
    assert_eq!(t.site(Place::Saxons).warriors, 1);
}

#[test]
fn a_lasting_card_stays_out_of_a_reshuffle_but_cards_of_finished_quests_go_back() {
    let mut t = table()
        .cursed(Black::Vivien)
        .over(Place::Grail)
        .black_left(1)
        .white_left(2)
        .heroic();
    let pile = &t.act(DrawWhite).settle().game.black.pile;
    assert!(!pile.contains(&Black::Vivien));
    assert_eq!(
        pile.iter().filter(|&&card| card == Black::Despair).count(),
        15
    );
}

#[test]
fn with_no_white_card_anywhere_a_draw_yields_nothing_and_reshuffles_nothing() {
    let mut t = table().hand(BEN, &White::deck()).black_left(9).heroic();
    t.act(DrawWhite);
    assert_eq!((t[ANA].cards, t.prompt()), (0, Prompt::Heroic));
    assert_eq!(t.game.table_view().black_pile, 9);
}

#[test]
fn a_draw_stops_short_when_the_white_cards_run_out_altogether() {
    let mut t = table().hand(BEN, &White::deck()[1..]).heroic();
    t.act(DrawWhite).settle();
    assert_eq!((t[ANA].cards, t.prompt()), (1, Prompt::Heroic));
}

#[test]
fn discards_refill_a_white_pile_that_was_left_empty() {
    let mut t = table().white_left(0).heroic();
    assert_eq!(t.act(DrawWhite).settle()[ANA].cards, 2);
}
