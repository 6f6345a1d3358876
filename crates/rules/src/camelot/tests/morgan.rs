//! Morgan's five cards.

use super::*;

/// Ben holds four cards, Cho two, and Dev one.
fn with_hands() -> Table {
    table()
        .hand(BEN, &[Fight1, Fight2, Fight3, Fight4])
        .hand(CHO, &[Fight1, Fight5])
        .hand(DEV, &[Merlin])
}

#[test]
fn a_volunteer_with_three_cards_discards_them_for_everyone() {
    let mut t = with_hands();
    t.suffer(Black::Morgan1)
        .refuses_from(CHO, Volunteer, Refusal::NotAsked(CHO))
        .by(BEN, Volunteer)
        .by(BEN, Cards(vec![Fight1, Fight2, Fight4]));
    assert_eq!(t.held_by(BEN), [Fight3]);
    assert_eq!(
        (t.hand_sizes(), t.prompt()),
        (vec![0, 1, 2, 1], Prompt::Heroic)
    );
}

#[test]
fn a_volunteer_with_two_lives_loses_them_for_everyone_and_may_die_of_it() {
    let mut t = with_hands().life(BEN, 2).life(CHO, 1);
    t.suffer(Black::Morgan5)
        .refuses_from(CHO, Volunteer, Refusal::NotAsked(CHO))
        .by(BEN, Volunteer);
    assert_eq!(
        (t.lives(), t.hand_sizes()),
        (vec![4, 0, 1, 4], vec![0, 4, 2, 1])
    );
    assert_eq!(t.act(DrawWhite).act(EndTurn)[BEN].status, Status::Dead);
}

#[test]
fn without_a_volunteer_every_knight_discards_a_card_of_their_choice() {
    for card in [Black::Morgan1, Black::Morgan5] {
        let mut t = with_hands();
        t.suffer(card)
            .act(Pass)
            .by(BEN, Cards(vec![Fight2]))
            .by(CHO, Cards(vec![Fight5]));
        assert_eq!(t.white_discards(), [Fight2, Fight5, Merlin]);
        assert_eq!((t.lives(), t.prompt()), (vec![4; 4], Prompt::Heroic));
    }
}

#[test]
fn nobody_is_asked_to_volunteer_when_nobody_could() {
    let mut t = table().hand(BEN, &[Fight1, Fight2]);
    assert_eq!(
        t.suffer(Black::Morgan1).prompt(),
        Prompt::Discard {
            seat: BEN,
            count: 1
        }
    );
}

#[test]
fn morgan_adds_two_engines() {
    assert_eq!(table().engines(3).suffer(Black::Morgan3).engines, 5);
}

#[test]
fn morgan_takes_a_life_from_every_knight_a_hidden_traitor_included() {
    assert_eq!(
        table()
            .traitor(BEN)
            .life(CHO, 6)
            .suffer(Black::Morgan4)
            .lives(),
        [3, 3, 5, 3]
    );
}

/// Ana draws the Morgan that brings these three cards.
fn three_more(table: Table, cards: [Black; 3]) -> Table {
    let mut t = table.next_black(&cards);
    t.suffer(Black::Morgan2);
    t
}

#[test]
fn morgans_three_cards_are_applied_in_turn_and_may_go_face_down() {
    let mut t = three_more(table(), [Black::Saxons, Black::Lancelot7, Black::Excalibur]);
    assert_eq!((t.site(Place::Saxons).warriors, t.sword), (1, 0));
    t.act(FaceDown);
    assert_eq!((t.sword, t[ANA].cards, t.prompt()), (-1, 1, Prompt::Heroic));
}

#[test]
fn neither_merlins_nor_excalibur_nor_the_armor_touch_morgans_three_cards() {
    let armed = table()
        .owning(BEN, Relic::Excalibur)
        .owning(ANA, Relic::Armor)
        .hand(CHO, &[Merlin; 3]);
    let mut t = armed.next_black(&[
        Black::Morgan2,
        Black::Despair,
        Black::Morgan3,
        Black::Morgan4,
        Black::Picts,
    ]);
    t.act(DrawBlack).act(Keep(Black::Morgan2)).act(Pass);
    assert_eq!(
        (t.engines, t.lives(), t.site(Place::Picts).warriors),
        (2, vec![3; 4], 1)
    );
    assert_eq!(t.prompt(), Prompt::Heroic);
}

#[test]
fn with_guinevere_among_morgans_three_cards_all_are_finished_and_then_the_turn_ends() {
    let t = three_more(
        table().at(CHO, Place::Grail),
        [Black::Guinevere, Black::Picts, Black::Despair],
    );
    assert_eq!(
        (t.site(Place::Picts).warriors, t.cards_on(Place::Grail)),
        (1, (0, 1))
    );
    assert_eq!(
        (t[CHO].place, t.stage()),
        (Place::Camelot, (BEN, Prompt::Evil))
    );
}

#[test]
fn the_game_can_end_between_morgans_three_cards() {
    let t = three_more(
        table().engines(10),
        [Black::Morgan3, Black::Excalibur, Black::Picts],
    );
    assert_eq!((t.ending(), t.sword), (Some(Ending::TwelveEngines), 0));
}

#[test]
fn morgans_three_cards_carry_on_through_a_reshuffle() {
    let mut t = table()
        .next_black(&[Black::Morgan2, Black::Picts])
        .black_left(2);
    t.act(DrawBlack).act(Pass);
    let mut pile = t.game.black.gathered();
    pile.sort_by_key(|&card| card != Black::Excalibur);
    t.apply(Event::ShuffleWhite(White::deck()))
        .apply(Event::ShuffleBlack(pile));
    assert_eq!(
        (t.site(Place::Picts).warriors, t.sword, t.prompt()),
        (1, -2, Prompt::Heroic)
    );
}
