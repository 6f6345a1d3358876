//! The Black Knight, Lancelot and the Dragon.

use super::*;

/// The Fight cards that may follow these.
fn playable(table: Table, place: Place, laid: &[White]) -> Vec<White> {
    let mut cards = vec![Fight1, Fight2, Fight3, Fight4, Fight5, White::Grail];
    let t = table
        .at(ANA, place)
        .laid(place, laid)
        .hand(ANA, &cards)
        .heroic();
    let view = t.game.seat_view(ANA).unwrap();
    cards.retain(|&card| view.check(&Play(card)).is_ok());
    cards
}

#[test]
fn the_black_knight_takes_two_different_pairs_in_any_order() {
    let after = |laid| playable(table(), Place::BlackKnight, laid);
    assert_eq!(after(&[Fight2]), [Fight1, Fight2, Fight3, Fight4, Fight5]);
    assert_eq!(after(&[Fight2, Fight2]), [Fight1, Fight3, Fight4, Fight5]);
    assert_eq!(after(&[Fight2, Fight4]), [Fight2, Fight4]);
    assert_eq!(after(&[Fight2, Fight4, Fight2]), [Fight4]);
}

#[test]
fn lancelot_takes_a_triple_and_a_pair() {
    let after = |laid| playable(table(), Place::Lancelot, laid);
    assert_eq!(after(&[Fight2; 3]), [Fight1, Fight3, Fight4, Fight5]);
    assert_eq!(after(&[Fight2, Fight4, Fight2, Fight4]), [Fight2, Fight4]);
    assert_eq!(after(&[Fight2, Fight4, Fight2, Fight2]), [Fight4]);
}

#[test]
fn the_dragon_takes_three_triples() {
    let after = |laid| playable(table().over(Place::Lancelot), Place::Dragon, laid);
    assert_eq!(
        after(&[Fight1, Fight2, Fight2, Fight2]),
        [Fight1, Fight3, Fight4, Fight5]
    );
    assert_eq!(
        after(&[Fight1, Fight2, Fight2, Fight2, Fight5]),
        [Fight1, Fight5]
    );
}

#[test]
fn the_knights_need_the_greater_total_so_a_tie_is_lost() {
    let against = |foes| {
        table()
            .about_to_win(Place::BlackKnight)
            .foes(Place::BlackKnight, foes)
            .finish()
            .score()
    };
    assert_eq!(
        against(&[
            Black::BlackKnight7,
            Black::BlackKnight3,
            Black::BlackKnight1
        ]),
        (1, 0)
    );
    assert_eq!(against(&[Black::BlackKnight7, Black::BlackKnight5]), (0, 1));
}

#[test]
fn the_black_cards_are_revealed_in_an_order_that_hides_who_laid_which() {
    let place = Place::Lancelot;
    let mut t = table()
        .about_to_win(place)
        .hidden_foe(place, Black::Lancelot7)
        .hidden_foe(place, Black::Lancelot1);
    assert!(t.finish().logged(Entry::Revealed {
        place,
        white: 13,
        black: [1, 7, 0, 0, 0]
    }));
}

#[test]
fn a_combat_ended_by_its_last_black_card_is_still_won_on_totals() {
    let place = Place::Lancelot;
    let mut t = table()
        .at(BEN, place)
        .laid(place, &[Fight4, Fight4])
        .foes(place, &[Black::Lancelot1; 4]);
    t.draw(Black::Lancelot3).act(FaceDown);
    assert_eq!((t.score(), t.owner(Relic::Armor)), ((1, 0), Some(BEN)));
    assert_eq!((t.hand_sizes(), t[BEN].life), (vec![1, 4, 0, 0], 5));
    assert_eq!(t.stage(), (ANA, Prompt::Heroic));
}

#[test]
fn the_white_card_for_a_face_down_card_comes_before_the_combat_is_decided() {
    let place = Place::BlackKnight;
    let mut t = table()
        .knight(ANA, Knight::Kay)
        .at(ANA, place)
        .laid(place, &[Fight4])
        .foes(place, &[Black::BlackKnight1; 3]);
    t.draw(Black::BlackKnight1)
        .act(FaceDown)
        .act(Cards(vec![Fight1]));
    assert_eq!(t.score(), (1, 0));
}

#[test]
fn an_empty_solo_quest_is_lost_to_its_last_black_card() {
    let mut t = table().foes(Place::BlackKnight, &[Black::BlackKnight1; 3]);
    t.draw(Black::BlackKnight1).act(FaceUp);
    assert_eq!((t.score(), t.lives()), ((0, 1), vec![4; 4]));
}

#[test]
fn an_empty_dragon_quest_is_decided_by_its_cards_and_nobody_draws() {
    let place = Place::Dragon;
    let laid = [[Fight5; 3], [Fight4; 3]].concat();
    let t = table()
        .over(Place::Lancelot)
        .laid(place, &laid)
        .foes(place, &[Black::Lancelot1; 4]);
    assert_eq!(
        t.clone().draw(Black::Lancelot3).act(FaceUp).score(),
        (0, 2),
        "27 against 27"
    );
    let mut t = t.laid(place, &[Fight1]);
    assert_eq!(
        t.draw(Black::Lancelot3).act(FaceUp).score(),
        (2, 0),
        "28 against 27"
    );
    assert_eq!(t.hand_sizes(), [0; 4]);
}

#[test]
fn the_dragon_enters_play_empty_whether_lancelot_is_won_or_lost() {
    for foes in [&[][..], &[Black::Lancelot5; 3]] {
        let mut t = table()
            .about_to_win(Place::Lancelot)
            .foes(Place::Lancelot, foes);
        t.finish();
        assert!(t.is_in_play(Place::Dragon) && !t.is_in_play(Place::Lancelot));
        assert_eq!(
            (t.cards_on(Place::Dragon), t.present(Place::Dragon)),
            ((0, 0), Seats::NONE)
        );
        assert_eq!(
            t.turn_of(BEN).draw(Black::Lancelot1).prompt(),
            Prompt::Place {
                place: Place::Dragon
            }
        );
    }
}
