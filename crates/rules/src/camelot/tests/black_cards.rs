//! The Progression of Evil, and every Black card but Morgan.

use super::*;

#[test]
fn a_player_may_add_an_engine_or_lose_a_life_instead_of_drawing() {
    let mut t = table();
    assert_eq!((t.act(AddEngine).engines, t.prompt()), (1, Prompt::Heroic));
    let mut t = table();
    assert_eq!(t.act(LoseLife).lives(), [3, 4, 4, 4]);
    t.refuses(AddEngine, Refusal::Awaiting("a heroic action"));
}

#[test]
fn a_combat_card_laid_face_up_is_public_and_draws_nothing() {
    for (card, place) in [
        (Black::BlackKnight5, Place::BlackKnight),
        (Black::Lancelot3, Place::Lancelot),
    ] {
        let mut t = table();
        t.draw(card).act(FaceUp);
        assert_eq!(t.site(place).black, [Some(card)]);
        assert_eq!(t[ANA].cards, 0);
    }
}

#[test]
fn a_combat_card_laid_face_down_shows_only_its_quest_and_draws_a_white_card() {
    let mut t = table();
    t.draw(Black::BlackKnight7);
    assert_eq!(
        (t.seen_by(ANA), t.seen_by(BEN)),
        (vec![Black::BlackKnight7], vec![])
    );
    t.act(FaceDown);
    assert!(t.logged(Entry::DrewBlack {
        seat: ANA,
        face: Face::Combat(Place::BlackKnight)
    }));
    assert_eq!(t.site(Place::BlackKnight).black, [None]);
    assert_eq!(t[ANA].cards, 1);
}

#[test]
fn an_excalibur_card_moves_the_sword_towards_evil() {
    let mut t = table();
    assert_eq!(t.draw(Black::Excalibur).sword, -1);
    assert_eq!(t.black_discards(), [Black::Excalibur]);
}

#[test]
fn saxons_and_picts_each_add_a_warrior_to_their_own_war() {
    for (card, expected) in [(Black::Saxons, [1, 0]), (Black::Picts, [0, 1])] {
        let mut t = table();
        t.draw(card);
        assert_eq!(Place::WARS.map(|war| t.site(war).warriors), expected);
        assert_eq!(t.black_discards(), [card]);
    }
}

#[test]
fn mercenaries_join_the_war_that_the_drawer_chooses() {
    let mut t = table();
    t.draw(Black::Mercenaries)
        .refuses(War(Place::Grail), Refusal::NotAWar(Place::Grail))
        .act(War(Place::Picts));
    assert_eq!(Place::WARS.map(|war| t.site(war).warriors), [0, 1]);
    assert_eq!(t.black_discards(), [Black::Mercenaries]);
}

#[test]
fn a_card_for_a_quest_that_is_over_adds_an_engine_and_draws_nothing() {
    for card in [
        Black::Excalibur,
        Black::Despair,
        Black::Desolation,
        Black::DarkForest,
        Black::Lancelot5,
    ] {
        let mut t = table()
            .over(Place::Excalibur)
            .over(Place::Grail)
            .over(Place::Lancelot)
            .over(Place::Dragon);
        t.suffer(card);
        assert_eq!(
            (t.engines, t[ANA].cards, t.prompt()),
            (1, 0, Prompt::Heroic),
            "{card}"
        );
        assert_eq!(t.black_discards(), [card]);
    }
}

#[test]
fn a_card_for_a_quest_that_was_lost_adds_an_engine_too() {
    let mut t = table().excalibur_at(-4);
    t.draw(Black::Excalibur);
    assert_eq!(t.turn_of(BEN).draw(Black::Excalibur).engines, 1);
}

#[test]
fn despair_takes_an_empty_spot_or_else_cancels_a_grail_card() {
    assert_eq!(
        table()
            .grail_track(3, 3)
            .draw(Black::Despair)
            .cards_on(Place::Grail),
        (3, 4)
    );
    let mut t = table().grail_track(3, 4);
    assert_eq!(t.draw(Black::Despair).cards_on(Place::Grail), (2, 4));
    assert_eq!(t.black_discards(), [Black::Despair]);
    assert_eq!(t.white_discards(), [White::Grail]);
}

#[test]
fn desolation_removes_a_grail_card_and_stays_whether_or_not_the_track_is_full() {
    for ((grails, despairs), after) in [((0, 0), (0, 1)), ((2, 1), (1, 2)), ((3, 4), (2, 5))] {
        let mut t = table().grail_track(grails, despairs);
        assert_eq!(t.suffer(Black::Desolation).cards_on(Place::Grail), after);
    }
}

#[test]
fn desolation_can_take_the_last_grail_card_and_the_quest_together() {
    assert_eq!(
        table().grail_track(1, 6).suffer(Black::Desolation).score(),
        (0, 3)
    );
}

#[test]
fn the_dark_forest_bars_grail_cards_until_any_quest_is_won() {
    let mut t = table().at(ANA, Place::Grail).hand(ANA, &[White::Grail]);
    t.suffer(Black::DarkForest)
        .refuses(Play(White::Grail), Refusal::DarkForest);
    assert_eq!(t.win_a_war().black_discards(), [Black::DarkForest]);
    let mut t = t.turn_of(ANA).at(ANA, Place::Grail).heroic();
    assert_eq!(t.act(Play(White::Grail)).cards_on(Place::Grail), (1, 0));
}

#[test]
fn despair_still_arrives_in_the_dark_forest_which_goes_if_the_grail_is_lost() {
    let mut t = table()
        .cursed(Black::DarkForest)
        .cursed(Black::Vivien)
        .grail_track(0, 6);
    assert_eq!(t.draw(Black::Despair).curses, [Black::Vivien]);
}

#[test]
fn vivien_bars_merlin_as_an_action_and_as_a_reaction() {
    let mut t = table().engines(1).hand(ANA, &[Merlin; 3]);
    t.suffer(Black::Vivien)
        .refuses(merlin(Place::Camelot), Refusal::Vivien);
    let mut t = t.turn_of(BEN);
    assert_eq!(
        (t.draw(Black::Morgan3).engines, t.prompt()),
        (3, Prompt::Heroic)
    );
}

#[test]
fn one_win_lifts_vivien_and_the_dark_forest_but_not_the_mists() {
    let mut t = table()
        .cursed(Black::Vivien)
        .cursed(Black::DarkForest)
        .cursed(Black::MistsOfAvalon);
    assert_eq!(t.win_a_war().curses, [Black::MistsOfAvalon]);
    assert_eq!(t.score(), (1, 0));
}

#[test]
fn barred_cards_can_still_be_spent_on_excalibur_or_on_healing() {
    for card in [Merlin, White::Grail] {
        let cursed = table().cursed(Black::Vivien).cursed(Black::DarkForest);
        let t = cursed
            .at(ANA, Place::Excalibur)
            .hand(ANA, &[card; 3])
            .heroic();
        assert_eq!(t.clone().act(Play(card)).sword, 1);
        assert_eq!(t.clone().act(Heal(card))[ANA].life, 5);
    }
}

#[test]
fn guinevere_calls_everyone_home_clears_the_solo_quests_and_ends_the_turn() {
    let mut t = table()
        .at(BEN, Place::BlackKnight)
        .laid(Place::BlackKnight, &[Fight2])
        .foes(Place::BlackKnight, &[Black::BlackKnight1])
        .at(CHO, Place::Saxons)
        .laid(Place::Saxons, &[Fight1]);
    t.suffer(Black::Guinevere);
    assert_eq!(t.present(Place::Camelot).len(), 4);
    assert_eq!(
        (t.cards_on(Place::BlackKnight), t.cards_on(Place::Saxons)),
        ((0, 1), (1, 0))
    );
    assert_eq!(t.hand_sizes(), [0; 4]);
    assert_eq!(t.stage(), (BEN, Prompt::Evil));
}

#[test]
fn the_mists_add_a_black_sword_to_every_lost_quest() {
    let mut t = table().warriors(Place::Picts, 3).excalibur_at(-4);
    t.suffer(Black::MistsOfAvalon);
    let mut t = t.turn_of(BEN);
    assert_eq!(t.draw(Black::Picts).score(), (0, 2));
    assert_eq!(t.turn_of(CHO).draw(Black::Excalibur).score(), (0, 5));
}

#[test]
fn the_mists_touch_neither_a_false_accusation_nor_a_lost_engine_fight() {
    let mut t = table()
        .cursed(Black::MistsOfAvalon)
        .engines(6)
        .scored(2, 0)
        .hand(ANA, &[Fight1])
        .heroic();
    t.act(Accuse(BEN))
        .act(Fight(vec![Fight1]))
        .apply(Event::Roll(8));
    assert_eq!(t.score(), (1, 1));
}

#[test]
fn mordred_adds_no_warrior_but_his_war_needs_a_second_five() {
    let mut t = table().hand(ANA, &[Fight5]);
    t.suffer(Black::Mordred).act(War(Place::Saxons));
    assert_eq!(t.site(Place::Saxons).warriors, 0);
    assert_eq!(
        (t.white_spots(Place::Saxons), t.white_spots(Place::Picts)),
        (6, 5)
    );
    assert_eq!(t.win_a_war().score(), (0, 0));
    let mut t = t.turn_of(ANA).heroic();
    assert_eq!((t.act(Play(Fight5)).score(), t.mordred), ((1, 0), None));
    assert_eq!(t.black_discards(), [Black::Mordred]);
}

#[test]
fn mordred_leaves_with_a_lost_war() {
    let mut t = table().warriors(Place::Picts, 3);
    t.suffer(Black::Mordred).act(War(Place::Picts));
    assert_eq!(t.turn_of(BEN).draw(Black::Picts).mordred, None);
}
