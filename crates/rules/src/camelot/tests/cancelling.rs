//! Three Merlins against a special Black card.

use super::*;

fn with_merlins() -> Table {
    table().hand(BEN, &[Merlin; 3]).hand(CHO, &[Merlin; 2])
}

#[test]
fn three_merlins_from_one_knight_cancel_any_special_card_and_the_evil_phase_is_done() {
    for card in Black::ALL.into_iter().filter(|card| card.is_special()) {
        let mut t = with_merlins();
        t.draw(card).by(BEN, Pledge(3)).act(Pass);
        assert_eq!(
            (t.black_discards(), t.white_discards()),
            (&[card][..], &[Merlin; 3][..])
        );
        assert_eq!((t.engines, t.lives(), t.curses.len()), (0, vec![4; 4], 0));
        assert_eq!((t.stage(), t.turn.actions), ((ANA, Prompt::Heroic), 0));
        assert_eq!(t.game.table_view().black_pile, 75);
    }
}

#[test]
fn several_knights_may_make_up_the_three() {
    let mut t = with_merlins();
    t.draw(Black::Morgan3)
        .by(BEN, Pledge(1))
        .by(CHO, Pledge(2))
        .act(Pass);
    assert_eq!((t.engines, t.hand_sizes()), (0, vec![0, 2, 0, 0]));
}

#[test]
fn with_fewer_than_three_on_offer_nobody_spends_one() {
    let mut t = with_merlins();
    t.draw(Black::Morgan3).by(CHO, Pledge(2)).act(Pass);
    assert_eq!((t.engines, t.hand_sizes()), (2, vec![0, 3, 2, 0]));
}

#[test]
fn with_more_than_three_on_offer_the_drawer_picks() {
    let mut t = with_merlins();
    t.draw(Black::Morgan3)
        .by(BEN, Pledge(3))
        .by(CHO, Pledge(2))
        .act(Pass);
    t.refuses(Spend(vec![CHO; 3]), Refusal::BadSpend)
        .refuses(Spend(vec![BEN, CHO]), Refusal::BadSpend)
        .by(ANA, Spend(vec![CHO, BEN, CHO]));
    assert_eq!((t.engines, t.hand_sizes()), (0, vec![0, 2, 0, 0]));
}

#[test]
fn an_offer_takes_merlins_in_hand_and_can_be_raised_or_withdrawn() {
    let mut t = with_merlins();
    t.draw(Black::Morgan3)
        .refuses_from(CHO, Pledge(3), Refusal::NotInHand)
        .by(CHO, Pledge(1))
        .by(BEN, Pledge(2))
        .refuses_from(CHO, Pledge(3), Refusal::NotInHand)
        .by(CHO, Pledge(2));
    assert_eq!(t.pledged(), [BEN, BEN, CHO, CHO]);
    t.by(BEN, Pledge(0)).act(Pass);
    assert_eq!((t.engines, t.hand_sizes()), (2, vec![0, 3, 2, 0]));
}

#[test]
fn merlins_cancel_neither_a_standard_card_nor_a_special_one_that_has_passed() {
    with_merlins()
        .draw(Black::Despair)
        .refuses_from(BEN, Pledge(3), Refusal::NotAsked(BEN));
    with_merlins().suffer(Black::MistsOfAvalon).refuses_from(
        BEN,
        Pledge(3),
        Refusal::NotAsked(BEN),
    );
}

#[test]
fn the_table_is_asked_even_when_nobody_holds_a_merlin() {
    let window = Prompt::Window {
        face: Face::Open(Black::Vivien),
        merlins: true,
    };
    assert_eq!(table().draw(Black::Vivien).prompt(), window);
}
