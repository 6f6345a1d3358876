//! The seven knights.

use super::*;

/// Dev is out of the game, so that Ana can be Tristan too.
fn ana_as(knight: Knight) -> Table {
    table().dead(&[DEV]).knight(ANA, knight)
}

#[test]
fn arthur_trades_one_card_once_a_turn_and_still_owes_his_action() {
    let mut t = table()
        .hand(ANA, &[Fight1])
        .hand(BEN, &[Fight5, Merlin])
        .at(BEN, Place::Grail)
        .heroic();
    t.act(Trade {
        to: BEN,
        card: Fight1,
    });
    assert_eq!(
        t.held_by(BEN),
        [Fight5, Merlin],
        "Ben picks before he sees Arthur's card"
    );
    t.refuses(Pass, Refusal::Awaiting("a card for Arthur"))
        .by(BEN, Cards(vec![Merlin]));
    assert_eq!(
        (t.held_by(ANA), t.held_by(BEN)),
        (&[Merlin][..], &[Fight1, Fight5][..])
    );
    t.refuses(
        Trade {
            to: BEN,
            card: Merlin,
        },
        Refusal::NoPower,
    )
    .refuses(EndTurn, Refusal::ActionOwed);
}

#[test]
fn arthur_trades_in_his_heroic_phase_even_after_acting_with_a_knight_who_has_a_card() {
    let trade = |to| Trade { to, card: Fight1 };
    let mut t = table().hand(ANA, &[Fight1]).hand(BEN, &[Fight5]);
    t.refuses(trade(BEN), Refusal::Awaiting("a Progression of Evil"))
        .act(AddEngine)
        .act(Go(Place::Grail));
    t.refuses(trade(CHO), Refusal::EmptyHand(CHO))
        .act(trade(BEN))
        .act(Cards(vec![Fight5]));
    assert_eq!((t.held_by(ANA), t[ANA].life), (&[Fight5][..], 4));
}

#[test]
fn galahad_plays_a_special_card_free_and_owes_an_action_that_is_not_another() {
    let mut t = table()
        .turn_of(BEN)
        .engines(2)
        .hand(BEN, &[Merlin; 2])
        .heroic();
    t.act(FreeSpecial(Special::Merlin(Place::Camelot)))
        .refuses(EndTurn, Refusal::ActionOwed)
        .refuses(merlin(Place::Camelot), Refusal::SameType)
        .refuses(
            FreeSpecial(Special::Merlin(Place::Camelot)),
            Refusal::NoPower,
        )
        .act(DrawWhite);
    assert_eq!((t.engines, t[BEN].life), (1, 4));
}

#[test]
fn galahad_may_use_his_power_after_acting_unless_that_was_a_special_card() {
    let free = FreeSpecial(Special::Piety(Boon::Own));
    let t = table()
        .turn_of(BEN)
        .engines(1)
        .hand(BEN, &[Merlin, White::Piety])
        .life(BEN, 2)
        .heroic();
    assert_eq!(t.clone().act(DrawWhite).act(free.clone())[BEN].life, 5);
    t.clone()
        .act(merlin(Place::Camelot))
        .refuses(free, Refusal::SameType);
}

#[test]
fn gawain_draws_three_in_camelot_only_and_not_with_twelve() {
    let t = ana_as(Knight::Gawain)
        .hand(ANA, &[White::Reinforcements])
        .heroic();
    assert_eq!(t.clone().act(DrawWhite)[ANA].cards, 1 + 3);
    assert_eq!(
        t.clone().act(special(Special::Reinforcements(Boon::Own)))[ANA].cards,
        4
    );
    t.hand(ANA, &[White::Grail; 11])
        .refuses(DrawWhite, Refusal::HandFull);
}

#[test]
fn kay_adds_a_card_outside_the_pattern_once_the_black_cards_are_shown() {
    let place = Place::BlackKnight;
    let duel = ana_as(Knight::Kay)
        .about_to_win(place)
        .hand(ANA, &[Fight3, White::Grail]);
    let mut t = duel
        .hidden_foe(place, Black::BlackKnight7)
        .foes(place, &[Black::BlackKnight5]);
    assert_eq!(
        t.finish().prompt(),
        Prompt::Kay {
            seat: ANA,
            place,
            white: 12,
            black: 12
        }
    );
    assert_eq!(t.clone().act(Pass).score(), (0, 1));
    t.refuses(Cards(vec![White::Grail]), Refusal::NeedsFight);
    assert_eq!(t.act(Cards(vec![Fight3])).score(), (1, 0));
}

#[test]
fn kay_adds_his_card_on_another_turn_when_a_black_card_ends_his_combat() {
    let place = Place::BlackKnight;
    let mut t = table()
        .knight(CHO, Knight::Kay)
        .at(CHO, place)
        .hand(CHO, &[Fight5])
        .foes(place, &[Black::BlackKnight1; 3]);
    t.draw(Black::BlackKnight1)
        .act(FaceUp)
        .by(CHO, Cards(vec![Fight5]));
    assert_eq!((t.score(), t.stage()), ((1, 0), (ANA, Prompt::Heroic)));
}

#[test]
fn kay_adds_a_card_after_the_roll_of_his_own_engine_fight() {
    let mut t = ana_as(Knight::Kay)
        .engines(1)
        .hand(ANA, &[Fight2, Fight4])
        .heroic();
    t.act(Fight(vec![Fight2]))
        .apply(Event::Roll(5))
        .act(Cards(vec![Fight4]));
    assert_eq!((t.engines, t[ANA].life, t[ANA].cards), (0, 4, 0));
}

#[test]
fn kay_is_not_asked_in_a_war_in_anothers_fight_or_when_absent() {
    let t = table().knight(CHO, Knight::Kay).hand(CHO, &[Fight5]);
    assert_eq!(
        t.clone()
            .at(CHO, Place::Picts)
            .warriors(Place::Picts, 3)
            .draw(Black::Picts)
            .score(),
        (0, 1)
    );
    assert_eq!(
        t.clone().about_to_win(Place::BlackKnight).finish().prompt(),
        Prompt::Heroic
    );
    let mut t = t.engines(1).hand(ANA, &[Fight1]).heroic();
    assert_eq!(
        t.act(Fight(vec![Fight1])).apply(Event::Roll(2))[ANA].life,
        3
    );
}

#[test]
fn palamedes_gains_an_extra_life_from_a_win_where_he_is_present_up_to_six() {
    let life = |life, place| {
        table()
            .knight(BEN, Knight::Palamedes)
            .life(BEN, life)
            .at(BEN, place)
            .win_a_war()[BEN]
            .life
    };
    assert_eq!(life(2, Place::Saxons), 4);
    assert_eq!(life(5, Place::Saxons), 6);
    assert_eq!(life(2, Place::Picts), 2);
}

#[test]
fn percival_peeks_once_in_private_and_the_card_stays_if_he_does_not_draw() {
    let mut t = table().turn_of(CHO).next_black(&[Black::Vivien]);
    t.act(Peek).refuses(Peek, Refusal::NoPower);
    assert_eq!(
        (t.seen_by(CHO), t.seen_by(ANA)),
        (vec![Black::Vivien], vec![])
    );
    assert_eq!(t.act(AddEngine).game.black.pile[0], Black::Vivien);
}

#[test]
fn percival_in_the_armor_peeks_at_one_card_and_then_chooses_from_two() {
    let mut t = table()
        .turn_of(CHO)
        .owning(CHO, Relic::Armor)
        .next_black(&[Black::Vivien, Black::Picts]);
    assert_eq!(t.act(Peek).seen_by(CHO), [Black::Vivien]);
    assert_eq!(t.act(DrawBlack).seen_by(CHO), [Black::Vivien, Black::Picts]);
}

#[test]
fn tristan_leaves_camelot_free_owes_an_action_and_cannot_move_again() {
    let mut t = table().turn_of(DEV).hand(DEV, &[Fight1]).heroic();
    t.act(FreeGo(Place::Saxons))
        .refuses(Go(Place::Picts), Refusal::SameType)
        .refuses(EndTurn, Refusal::ActionOwed)
        .act(Play(Fight1));
    assert_eq!((t[DEV].life, t.cards_on(Place::Saxons)), (4, (1, 0)));
}

#[test]
fn tristans_owed_action_lapses_when_none_is_legal() {
    let mut t = table().turn_of(DEV).heroic();
    assert_eq!(
        t.act(FreeGo(Place::Grail)).act(EndTurn).stage(),
        (ANA, Prompt::Evil)
    );
}

#[test]
fn tristan_may_draw_and_then_ride_but_rides_free_only_from_camelot_and_as_his_one_move() {
    let t = table().turn_of(DEV).heroic();
    assert_eq!(
        t.clone().act(DrawWhite).act(FreeGo(Place::Grail))[DEV].life,
        4
    );
    t.at(DEV, Place::Picts)
        .refuses(FreeGo(Place::Grail), Refusal::NotInCamelot)
        .act(Go(Place::Camelot))
        .refuses(FreeGo(Place::Grail), Refusal::SameType);
}

#[test]
fn tristan_may_finish_a_quest_ride_out_free_and_pay_for_another_kind_of_action() {
    let mut t = ana_as(Knight::Tristan)
        .engines(1)
        .hand(ANA, &[Merlin])
        .about_to_win(Place::Saxons);
    t.finish()
        .act(FreeGo(Place::Picts))
        .refuses(Play(Fight1), Refusal::SameType)
        .act(merlin(Place::Camelot));
    assert_eq!(
        (t[ANA].place, t[ANA].life, t.engines),
        (Place::Picts, 4 + 1 - 1, 0)
    );
}

#[test]
fn nobody_has_another_knights_power() {
    ana_as(Knight::Kay)
        .hand(ANA, &[White::Fate])
        .hand(BEN, &[Fight1])
        .refuses(Peek, Refusal::NoPower)
        .act(AddEngine)
        .refuses(FreeGo(Place::Grail), Refusal::NoPower)
        .refuses(FreeSpecial(Special::Fate), Refusal::NoPower)
        .refuses(
            Trade {
                to: BEN,
                card: White::Fate,
            },
            Refusal::NoPower,
        );
}
