//! Each point on which the short rules differ.

use super::*;

fn short() -> Table {
    Table::of(4, &[Variant::ShortRules])
}

#[test]
fn the_last_black_spot_loses_a_combat_at_once_and_kay_is_not_asked() {
    let place = Place::BlackKnight;
    let duel = short()
        .knight(BEN, Knight::Kay)
        .at(BEN, place)
        .hand(BEN, &[Fight5]);
    let mut t = duel
        .laid(place, &[Fight5, Fight5])
        .foes(place, &[Black::BlackKnight1; 3]);
    assert_eq!(t.draw(Black::BlackKnight1).act(FaceUp).score(), (0, 1));
}

#[test]
fn the_last_white_spot_still_compares_totals() {
    let t = short().about_to_win(Place::Lancelot);
    assert_eq!(t.clone().finish().score(), (1, 0));
    assert_eq!(
        t.foes(Place::Lancelot, &[Black::Lancelot5; 3])
            .finish()
            .score(),
        (0, 1)
    );
}

#[test]
fn the_last_knight_to_leave_a_group_quest_loses_its_white_cards() {
    for (place, cards) in [(Place::Dragon, 8), (Place::Grail, 6), (Place::Picts, 4)] {
        let t = short().about_to_win(place);
        assert_eq!(
            t.clone()
                .at(BEN, place)
                .act(Go(Place::Camelot))
                .cards_on(place),
            (cards, 0)
        );
        assert_eq!(t.clone().act(Go(Place::Camelot)).cards_on(place), (0, 0));
    }
}

#[test]
fn guinevere_empties_the_group_quests_too() {
    let mut t = short()
        .grail_track(3, 1)
        .at(BEN, Place::Grail)
        .at(CHO, Place::Grail);
    assert_eq!(t.suffer(Black::Guinevere).cards_on(Place::Grail), (0, 1));
}

#[test]
fn abandoning_a_quest_neither_removes_heroism_nor_moves_excalibur() {
    let mut t = short()
        .heroism_on(Place::Excalibur)
        .about_to_win(Place::Excalibur);
    assert_eq!(
        (t.act(Go(Place::Camelot)).sword, t.heroism),
        (4, Some(Place::Excalibur))
    );
}

#[test]
fn drawing_fighting_questing_and_merlin_are_each_a_type_of_their_own() {
    let mut t = short().engines(1).hand(ANA, &[Fight5]).heroic();
    t.act(DrawWhite)
        .refuses(DrawWhite, Refusal::SameType)
        .act(Fight(vec![Fight5]))
        .apply(Event::Roll(1));
    assert_eq!((t.engines, t[ANA].life), (0, 3));

    assert_eq!(short().win_a_war().act(DrawWhite)[ANA].cards, 4 + 2);

    let mut t = short().hand(ANA, &[Merlin, White::Fate]);
    t.draw(Black::Picts)
        .act(merlin(Place::Picts))
        .act(special(Special::Fate));
    assert_eq!(t.hand_sizes(), [1; 4]);
}

#[test]
fn galahads_free_card_is_still_his_only_special_card() {
    let mut t = short().turn_of(BEN).hand(BEN, &[Merlin, White::Fate]);
    t.draw(Black::Picts)
        .act(FreeSpecial(Special::Fate))
        .refuses(merlin(Place::Picts), Refusal::SameType);
}

fn with_merlin() -> Table {
    short()
        .engines(1)
        .warriors(Place::Saxons, 1)
        .hand(ANA, &[Merlin])
        .hand(BEN, &[Merlin])
}

#[track_caller]
fn assert_no_target(t: &mut Table) {
    for place in Place::ALL {
        t.refuses(merlin(place), Refusal::NothingToRemove);
    }
}

#[test]
fn merlin_cancels_the_last_black_card_and_nothing_else() {
    let t = with_merlin();
    let undone = |card, place| {
        let mut t = t.clone();
        if t.draw(card).prompt() == (Prompt::Place { place }) {
            t.act(FaceUp);
        }
        t.refuses(merlin(Place::Camelot), Refusal::NothingToRemove)
            .refuses(merlin(Place::Saxons), Refusal::NothingToRemove)
            .act(merlin(place));
        (t.cards_on(place), t.site(place).warriors, t.sword)
    };
    for (card, place) in [
        (Black::Despair, Place::Grail),
        (Black::Lancelot5, Place::Lancelot),
        (Black::Picts, Place::Picts),
        (Black::Excalibur, Place::Excalibur),
    ] {
        assert_eq!(undone(card, place), ((0, 0), 0, 0), "{card}");
    }
}

#[test]
fn merlin_reaches_back_past_turns_that_drew_no_card() {
    let mut t = with_merlin();
    t.draw(Black::Excalibur)
        .act(DrawWhite)
        .act(EndTurn)
        .act(AddEngine);
    assert_eq!(t.act(merlin(Place::Excalibur)).sword, 0);
}

#[test]
fn merlin_has_no_target_after_a_special_card_or_one_that_left_nothing_to_cancel() {
    let t = with_merlin();
    assert_no_target(t.clone().grail_track(0, 1).suffer(Black::Desolation));
    assert_no_target(t.clone().warriors(Place::Picts, 3).draw(Black::Picts));
    assert_no_target(t.clone().over(Place::Excalibur).draw(Black::Excalibur));
    assert_no_target(t.clone().grail_track(3, 4).draw(Black::Despair));
}

#[test]
fn merlin_has_no_target_once_the_last_card_is_gone() {
    let mut t = with_merlin();
    assert_no_target(
        t.draw(Black::Saxons)
            .act(merlin(Place::Saxons))
            .act(EndTurn)
            .act(AddEngine),
    );
    let mut t = with_merlin()
        .grail_track(3, 3)
        .at(ANA, Place::Grail)
        .hand(ANA, &[White::Grail]);
    assert_no_target(t.draw(Black::Despair).act(Play(White::Grail)));
}

#[test]
fn a_knight_may_always_draw_in_camelot() {
    assert_eq!(
        short()
            .hand(ANA, &[White::Grail; 12])
            .heroic()
            .act(DrawWhite)[ANA]
            .cards,
        14
    );
}

#[test]
fn desolation_is_placed_as_a_despair_is() {
    for ((grails, despairs), after) in [((2, 1), (2, 2)), ((3, 4), (2, 4))] {
        let mut t = short().grail_track(grails, despairs);
        assert_eq!(t.suffer(Black::Desolation).cards_on(Place::Grail), after);
    }
}

#[test]
fn the_game_goes_on_until_every_knight_is_dead() {
    let mut t = short()
        .traitor(BEN)
        .dead(&[CHO, DEV])
        .life(ANA, 1)
        .life(BEN, 1);
    assert_eq!(
        t.act(LoseLife).act(DrawWhite).act(EndTurn).stage(),
        (BEN, Prompt::Evil)
    );
    assert_eq!(
        t.act(LoseLife).act(DrawWhite).act(EndTurn).ending(),
        Some(Ending::KnightsDead)
    );
}

#[test]
fn laying_stops_at_the_twelfth_sword() {
    let mut t = short().scored(5, 6).about_to_win(Place::Grail);
    assert_eq!(
        (t.finish().ending(), t.score()),
        (Some(Ending::TiedSwords), (6, 6))
    );
    let mut t = short().scored(7, 4).grail_track(0, 6);
    assert_eq!(
        (t.draw(Black::Despair).ending(), t.score()),
        (Some(Ending::WhiteSwords), (7, 5))
    );
}

#[test]
fn only_the_deck_that_ran_out_is_rebuilt() {
    let piles = |t: &mut Table| {
        let view = t.settle().game.table_view();
        (view.white_pile, view.black_pile)
    };
    assert_eq!(
        piles(short().white_left(1).black_left(9).heroic().act(DrawWhite)),
        (82, 9)
    );
    assert_eq!(
        piles(short().white_left(9).black_left(1).act(DrawBlack)),
        (9, 75)
    );
}

#[test]
fn after_a_cancel_merlin_undoes_the_last_card_that_was_really_played() {
    let mut t = Table::of(4, &[Variant::ShortRules]).hand(BEN, &[Merlin; 4]);
    t.draw(Black::Saxons).act(Go(Place::Picts)).act(EndTurn);
    t.draw(Black::Morgan3).act(Pledge(3)).act(Pass);
    t.act(Action::Special(Special::Merlin(Place::Saxons)));
    assert_eq!(t.site(Place::Saxons).warriors, 0);
}
