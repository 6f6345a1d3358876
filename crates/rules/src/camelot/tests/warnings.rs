//! Which moves ask first.

use super::*;

use crate::camelot::Danger;

const SAFE: Danger = Danger {
    kills: false,
    may_kill: false,
    may_end_game: false,
    forfeits: None,
};
const KILLS: Danger = Danger {
    kills: true,
    ..SAFE
};
const MAY_KILL: Danger = Danger {
    may_kill: true,
    ..SAFE
};
const MAY_END: Danger = Danger {
    may_end_game: true,
    ..SAFE
};

/// Of a legal move by whoever is being asked.
#[track_caller]
fn danger(t: &Table, action: Action) -> Danger {
    assert_eq!(
        t.game.seat_view(t.speaker()).unwrap().check(&action),
        Ok(())
    );
    t.danger(t.prompt(), t.speaker(), &action)
}

#[test]
fn the_opening_position_has_no_warning() {
    for action in [DrawBlack, AddEngine, LoseLife] {
        assert_eq!(danger(&table(), action), SAFE);
    }
}

#[test]
fn spending_the_last_life_kills() {
    assert_eq!(danger(&table().life(ANA, 1), LoseLife), KILLS);
    let mut t = table().life(ANA, 1).heroic();
    assert_eq!(danger(&t, Go(Place::Grail)), SAFE);
    assert_eq!(danger(t.act(DrawWhite), Go(Place::Grail)), KILLS);
    assert_eq!(
        danger(table().life(ANA, 2).suffer(Black::Morgan5), Volunteer),
        KILLS
    );
    assert_eq!(
        danger(table().life(ANA, 3).suffer(Black::Morgan5), Volunteer),
        SAFE
    );
}

#[test]
fn an_engine_fight_may_kill_unless_it_is_certain() {
    let t = table()
        .life(ANA, 1)
        .engines(1)
        .hand(ANA, &[Fight3, Fight4, Fight5])
        .heroic();
    assert_eq!(danger(&t, Fight(vec![Fight3, Fight5])), MAY_KILL);
    assert_eq!(danger(&t, Fight(vec![Fight4, Fight5])), SAFE);
}

#[test]
fn finishing_a_combat_may_kill_only_if_the_cards_on_view_allow_a_defeat() {
    let place = Place::BlackKnight;
    let t = table()
        .life(ANA, 1)
        .about_to_win(place)
        .hidden_foe(place, Black::BlackKnight1);
    assert_eq!(danger(&t, Play(Fight5)), SAFE, "12 against at most 7");
    let t = t.hidden_foe(place, Black::BlackKnight1);
    assert_eq!(
        danger(&t, Play(Fight5)),
        MAY_KILL,
        "12 against at most 14, though truly 2"
    );
}

#[test]
fn finishing_a_combat_may_end_the_game_by_a_defeat_only_if_one_is_possible() {
    let place = Place::Lancelot;
    let t = table().scored(0, 6).about_to_win(place);
    assert_eq!(danger(&t, Play(Fight5)), SAFE);
    assert_eq!(
        danger(&t.foes(place, &[Black::Lancelot5; 3]), Play(Fight5)),
        MAY_END
    );
}

#[test]
fn a_defeat_that_could_fell_every_knight_may_end_the_game() {
    let place = Place::Dragon;
    let t = table()
        .about_to_win(place)
        .foes(place, &[Black::Lancelot5; 3])
        .at(BEN, place)
        .at(CHO, place);
    assert_eq!(danger(&t, Play(Fight5)), SAFE);
    assert_eq!(
        danger(&t.life(BEN, 2).life(CHO, 2).dead(&[DEV]), Play(Fight5)),
        MAY_END,
        "Ana might be the Traitor"
    );
}

#[test]
fn the_twelfth_engine_and_the_twelfth_sword_ask_first() {
    assert_eq!(danger(&table().engines(10), AddEngine), SAFE);
    assert_eq!(danger(&table().engines(11), AddEngine), MAY_END);
    assert_eq!(
        danger(
            &table().scored(4, 4).about_to_win(Place::Grail),
            Play(White::Grail)
        ),
        SAFE
    );
    assert_eq!(
        danger(
            &table().scored(5, 4).about_to_win(Place::Grail),
            Play(White::Grail)
        ),
        MAY_END
    );
    let t = table()
        .scored(6, 4)
        .excalibur_at(4)
        .hand(ANA, &[White::LadyOfTheLake])
        .heroic();
    assert_eq!(danger(&t, special(Special::LadyOfTheLake)), MAY_END);
}

#[test]
fn a_draw_asks_first_if_any_card_could_end_the_game_whatever_is_on_top() {
    let draw = |t: Table| danger(&t.next_black(&[Black::Despair]), DrawBlack);
    assert_eq!(draw(table().engines(9)), SAFE);
    assert_eq!(draw(table().engines(10)), MAY_END);
    assert_eq!(draw(table().scored(0, 6)), SAFE);
    assert_eq!(
        draw(table().scored(0, 6).warriors(Place::Picts, 1)),
        MAY_END,
        "by Morgan's three cards"
    );
}

#[test]
fn mercenaries_sent_to_a_war_on_the_brink_ask_first() {
    let brink = table().warriors(Place::Picts, 3);
    let sent = |t: Table, war| danger(t.clone().draw(Black::Mercenaries), War(war));
    assert_eq!(sent(brink.clone(), Place::Picts), SAFE);
    assert_eq!(sent(brink.clone().engines(10), Place::Saxons), SAFE);
    assert_eq!(sent(brink.clone().engines(10), Place::Picts), MAY_END);
    assert_eq!(sent(brink.clone().scored(0, 6), Place::Picts), MAY_END);
    assert_eq!(
        sent(
            brink.clone().at(ANA, Place::Picts).life(ANA, 1),
            Place::Picts
        ),
        KILLS
    );
    assert_eq!(
        danger(brink.engines(10).suffer(Black::Mordred), War(Place::Picts)),
        SAFE
    );
}

#[test]
fn an_accusation_warns_alike_whoever_the_traitor_is() {
    for t in [table(), table().traitor(BEN)] {
        let accusing = |white, black| danger(&t.clone().scored(white, black).heroic(), Accuse(BEN));
        assert_eq!([accusing(5, 5), accusing(0, 6)], [SAFE; 2]);
        assert_eq!([accusing(6, 5), accusing(1, 6)], [MAY_END; 2]);
    }
}

#[test]
fn a_death_that_leaves_one_suspect_warns_alike_whoever_the_traitor_is() {
    for t in [table(), table().traitor(BEN)] {
        let t = t.dead(&[CHO, DEV]).life(ANA, 1);
        assert_eq!(
            danger(&t, LoseLife),
            Danger {
                may_end_game: true,
                ..KILLS
            }
        );
    }
    assert_eq!(
        danger(
            &Table::of(4, &[Variant::NoTraitor])
                .dead(&[CHO, DEV])
                .life(ANA, 1),
            LoseLife
        ),
        KILLS
    );
}

#[test]
fn kay_is_asked_before_passing_on_a_fight_that_would_kill_him() {
    let rolled = |roll| {
        let mut t = table()
            .knight(ANA, Knight::Kay)
            .life(ANA, 1)
            .engines(1)
            .hand(ANA, &[Fight3; 2])
            .heroic();
        danger(t.act(Fight(vec![Fight3])).apply(Event::Roll(roll)), Pass)
    };
    assert_eq!((rolled(2), rolled(3)), (SAFE, KILLS));
}

#[test]
fn withholding_the_grail_asks_first_if_it_kills_its_owner_or_may_end_the_game() {
    let withheld = |t: Table| {
        danger(
            t.life(ANA, 1).act(LoseLife).act(DrawWhite).act(EndTurn),
            Pass,
        )
    };
    assert_eq!(withheld(table().owning(BEN, Relic::Grail)), SAFE);
    assert_eq!(withheld(table().owning(ANA, Relic::Grail)), KILLS);
    assert_eq!(
        withheld(table().owning(BEN, Relic::Grail).dead(&[CHO, DEV])),
        MAY_END
    );
}

#[test]
fn under_the_short_rules_the_last_knight_ends_the_game_by_unmasking() {
    let t = Table::of(4, &[Variant::ShortRules])
        .traitor(ANA)
        .hand(ANA, &[White::Fate])
        .heroic();
    assert_eq!(danger(&t, special(Special::Unmask)), SAFE);
    let mut t = t.dead(&[BEN, CHO, DEV]);
    assert_eq!(danger(&t, special(Special::Unmask)), MAY_END);
    assert_eq!(
        t.act(special(Special::Unmask)).ending(),
        Some(Ending::KnightsDead)
    );
}

#[test]
fn under_the_short_rules_a_dying_knight_may_end_the_game_by_accusing_the_only_other() {
    let short = Table::of(4, &[Variant::ShortRules]);
    let mut t = short.traitor(BEN).dead(&[CHO, DEV]).engines(6).life(ANA, 1);
    assert_eq!(danger(t.act(LoseLife), Accuse(BEN)), MAY_END);
    t.act(Accuse(BEN)).act(EndTurn);
    assert_eq!(t.ending(), Some(Ending::KnightsDead));
}

#[test]
fn letting_a_card_through_warns_only_if_that_card_could_end_the_game() {
    let passing = |mut t: Table, card| danger(t.draw(card), Pass);
    assert_eq!(passing(table().engines(10), Black::Morgan3), MAY_END);
    assert_eq!(passing(table().engines(9), Black::Morgan3), SAFE);
    assert_eq!(passing(table().engines(11), Black::DarkForest), SAFE);
    let late = table().engines(11).over(Place::Grail);
    assert_eq!(passing(late, Black::DarkForest), MAY_END);
    let brink = || {
        table()
            .owning(BEN, Relic::Excalibur)
            .scored(0, 6)
            .warriors(Place::Picts, 3)
    };
    assert_eq!(passing(brink(), Black::Picts), MAY_END);
    assert_eq!(passing(brink(), Black::Saxons), SAFE);
}

#[test]
fn kays_card_warns_if_it_still_loses_his_last_life() {
    let mut t = table()
        .knight(ANA, Knight::Kay)
        .life(ANA, 1)
        .hand(ANA, &[Fight1, Fight2, Fight5]);
    t.act(AddEngine)
        .act(Fight(vec![Fight2]))
        .apply(Event::Roll(6));
    assert!(danger(&t, Cards(vec![Fight1])).kills);
    assert_eq!(danger(&t, Cards(vec![Fight5])), SAFE);
}
