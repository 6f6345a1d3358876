//! Moving, drawing, healing, and the second action.

use super::*;

#[test]
fn one_action_is_owed_and_play_then_passes_clockwise_over_the_dead() {
    let mut t = table().dead(&[BEN]).heroic();
    t.refuses(EndTurn, Refusal::ActionOwed)
        .act(DrawWhite)
        .act(EndTurn);
    assert_eq!(t.stage(), (CHO, Prompt::Evil));
}

#[test]
fn a_knight_moves_to_any_other_place_in_play() {
    let mut t = table()
        .at(ANA, Place::Picts)
        .at(BEN, Place::Grail)
        .over(Place::Excalibur)
        .heroic();
    t.refuses(Go(Place::Picts), Refusal::AlreadyThere)
        .refuses(Go(Place::Dragon), Refusal::NotInPlay(Place::Dragon))
        .refuses(Go(Place::Excalibur), Refusal::NotInPlay(Place::Excalibur));
    assert_eq!(
        t.act(Go(Place::Grail)).present(Place::Grail),
        seats(&[ANA, BEN])
    );
}

#[test]
fn a_solo_quest_holds_one_knight() {
    for place in [Place::BlackKnight, Place::Lancelot] {
        table()
            .at(BEN, place)
            .heroic()
            .refuses(Go(place), Refusal::Occupied(BEN));
    }
}

#[test]
fn leaving_a_solo_quest_discards_its_white_cards_and_is_no_defeat() {
    for (place, foe) in [
        (Place::BlackKnight, Black::BlackKnight3),
        (Place::Lancelot, Black::Lancelot3),
    ] {
        let mut t = table()
            .at(ANA, place)
            .laid(place, &[Fight4])
            .foes(place, &[foe])
            .heroic();
        t.act(Go(Place::Camelot));
        assert_eq!(
            (t.cards_on(place), t.score(), t[ANA].life),
            ((0, 1), (0, 0), 4)
        );
    }
}

#[test]
fn a_group_quest_keeps_its_cards_when_the_last_knight_leaves() {
    for (place, cards) in [(Place::Dragon, 8), (Place::Grail, 6), (Place::Picts, 4)] {
        assert_eq!(
            table()
                .about_to_win(place)
                .act(Go(Place::Camelot))
                .cards_on(place),
            (cards, 0)
        );
    }
}

#[test]
fn a_knight_in_camelot_draws_two_with_up_to_eleven_in_hand() {
    let holding = |count| table().hand(ANA, &vec![White::Grail; count]).heroic();
    assert_eq!(holding(11).act(DrawWhite)[ANA].cards, 13);
    holding(12).refuses(DrawWhite, Refusal::HandFull);
    holding(0)
        .at(ANA, Place::Grail)
        .refuses(DrawWhite, Refusal::NotInCamelot);
}

#[test]
fn three_identical_cards_heal_one_life_anywhere_but_not_at_six() {
    let t = table()
        .at(ANA, Place::Picts)
        .hand(ANA, &[Fight1, Fight1, Fight2, Fight2, Fight2])
        .heroic();
    t.clone()
        .life(ANA, 6)
        .refuses(Heal(Fight2), Refusal::FullLife);
    let mut t = t;
    t.refuses(Heal(Fight1), Refusal::NotInHand)
        .act(Heal(Fight2));
    assert_eq!((t[ANA].life, t.held_by(ANA)), (5, &[Fight1; 2][..]));
}

#[test]
fn a_second_action_costs_a_life_and_there_is_no_third() {
    let mut t = table().hand(ANA, &[White::Grail, White::Fate]).heroic();
    t.act(Go(Place::Grail))
        .act(Play(White::Grail))
        .refuses(special(Special::Fate), Refusal::NoMoreActions);
    assert_eq!((t[ANA].life, t.cards_on(Place::Grail)), (3, (1, 0)));
}

#[test]
fn two_actions_of_a_turn_are_of_different_types() {
    let t = table()
        .engines(2)
        .life(ANA, 2)
        .hand(ANA, &[Merlin, White::Fate])
        .hand(ANA, &[Fight2; 6])
        .heroic();
    for (first, second) in [
        (Go(Place::Grail), Go(Place::Picts)),
        (DrawWhite, DrawWhite),
        (DrawWhite, Fight(vec![Fight2])),
        (merlin(Place::Camelot), special(Special::Fate)),
        (Heal(Fight2), Heal(Fight2)),
    ] {
        t.clone().act(first).refuses(second, Refusal::SameType);
    }
}

#[test]
fn the_trip_home_is_no_action_but_a_draw_after_finishing_a_quest_is_the_same_type() {
    let mut t = table();
    t.win_a_war()
        .refuses(DrawWhite, Refusal::SameType)
        .act(Go(Place::Grail));
    assert_eq!((t[ANA].place, t[ANA].life), (Place::Grail, 4 + 1 - 1));
}

#[test]
fn a_card_is_played_only_on_the_quest_where_the_knight_stands() {
    table()
        .hand(ANA, &[Fight1])
        .heroic()
        .refuses(Play(Fight1), Refusal::NotOnQuest);
}
