//! Fighting an engine.

use super::*;

fn fought(cards: &[White], roll: usize) -> Table {
    let mut t = table()
        .cursed(Black::Vivien)
        .engines(3)
        .hand(ANA, cards)
        .heroic();
    t.act(Fight(cards.to_vec())).apply(Event::Roll(roll));
    t
}

#[test]
fn a_total_above_the_roll_removes_an_engine_and_is_no_quest_win() {
    let t = fought(&[Fight1, Fight4], 4);
    assert_eq!((t.engines, t[ANA].life, t.score()), (2, 4, (0, 0)));
    assert_eq!(t.white_discards(), [Fight1, Fight4]);
    assert!(t.is_cursed(Black::Vivien));
}

#[test]
fn a_tie_with_the_die_costs_a_life_and_the_cards() {
    let t = fought(&[Fight1, Fight4], 5);
    assert_eq!((t.engines, t[ANA].life, t[ANA].cards), (3, 3, 0));
}

#[test]
fn the_odds_shown_are_the_rolls_that_the_total_beats() {
    for (cards, odds) in [
        (&[Fight1][..], 0),
        (&[Fight5], 4),
        (&[Fight4, Fight4], 7),
        (&[Fight4, Fight5], 8),
        (&[Fight5; 3], 8),
    ] {
        assert_eq!(table().siege_odds(ANA, cards), odds);
        assert_eq!(
            (1..=8)
                .filter(|&roll| fought(cards, roll).engines == 2)
                .count(),
            odds
        );
    }
}

#[test]
fn a_fight_needs_camelot_an_engine_and_fight_cards() {
    let t = table().hand(ANA, &[Fight5, White::Grail]).heroic();
    t.clone().refuses(Fight(vec![Fight5]), Refusal::NoEngine);
    t.clone()
        .engines(1)
        .at(ANA, Place::Picts)
        .refuses(Fight(vec![Fight5]), Refusal::NotInCamelot);
    t.engines(1)
        .refuses(Fight(vec![]), Refusal::NeedsFight)
        .refuses(Fight(vec![Fight5, White::Grail]), Refusal::NeedsFight)
        .refuses(Fight(vec![Fight5, Fight5]), Refusal::NotInHand);
}
