//! Playing on Excalibur, the Grail and the wars.

use super::*;

#[test]
fn any_card_goes_face_down_for_a_step_of_excalibur_and_has_no_other_effect() {
    let place = Place::Excalibur;
    let mut t = table()
        .at(ANA, place)
        .hand(ANA, &[White::Piety, White::Fate])
        .heroic();
    t.act(Play(White::Piety));
    assert_eq!((t.sword, t.lives()), (1, vec![4; 4]));
    assert!(t.logged(Entry::Played {
        seat: ANA,
        place,
        card: None
    }));
    assert_eq!(
        t.act(special(Special::Fate)).hand_sizes(),
        [1; 4],
        "the discard was no special action"
    );
}

#[test]
fn excalibur_is_not_decided_at_the_fourth_step() {
    let mut t = table()
        .excalibur_at(3)
        .at(ANA, Place::Excalibur)
        .hand(ANA, &[Fight1])
        .heroic();
    assert_eq!(t.act(Play(Fight1)).score(), (0, 0));
    assert_eq!(
        table().excalibur_at(-3).draw(Black::Excalibur).score(),
        (0, 0)
    );
}

fn seeking(table: Table) -> Table {
    table
        .at(ANA, Place::Grail)
        .hand(ANA, &[White::Grail, Fight1])
        .heroic()
}

#[test]
fn a_grail_card_takes_an_empty_spot() {
    let mut t = seeking(table().grail_track(3, 3));
    t.refuses(Play(Fight1), Refusal::NeedsGrail)
        .act(Play(White::Grail));
    assert_eq!(t.cards_on(Place::Grail), (4, 3));
}

#[test]
fn on_a_full_track_a_grail_card_cancels_the_nearest_black_card_and_leaves_a_gap() {
    let mut t = seeking(table().grail_track(6, 1));
    assert_eq!(
        (t.act(Play(White::Grail)).cards_on(Place::Grail), t.score()),
        ((6, 0), (0, 0))
    );
    assert_eq!(t.white_discards(), [White::Grail]);
}

#[test]
fn a_grail_card_cancels_a_placed_desolation() {
    let mut t = seeking(
        table()
            .grail_track(3, 3)
            .foes(Place::Grail, &[Black::Desolation]),
    );
    assert_eq!(
        t.act(Play(White::Grail)).black_discards(),
        [Black::Desolation]
    );
}

#[test]
fn a_war_takes_its_cards_in_order_from_any_knights_and_apart_from_the_other_war() {
    let mut t = table()
        .laid(Place::Saxons, &[Fight1])
        .at(ANA, Place::Picts)
        .hand(ANA, &[Fight1, Fight2])
        .heroic();
    t.refuses(Play(Fight2), Refusal::NeedsNext(Fight1))
        .act(Play(Fight1));
    let mut t = t
        .turn_of(BEN)
        .at(BEN, Place::Picts)
        .hand(BEN, &[Fight1, Fight2])
        .heroic();
    t.refuses(Play(Fight1), Refusal::NeedsNext(Fight2))
        .act(Play(Fight2));
    assert_eq!(t.site(Place::Picts).white, [Fight1, Fight2]);
}

#[test]
fn a_war_is_won_by_its_five_however_many_warriors_stand_there() {
    let mut t = table().warriors(Place::Saxons, 3);
    assert_eq!(
        (t.win_a_war().score(), t.site(Place::Saxons).warriors),
        ((1, 0), 0)
    );
}
