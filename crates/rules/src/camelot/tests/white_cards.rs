//! The special White cards.

use super::*;

/// Ana's heroic phase, with this card in hand.
fn holding(card: White) -> Table {
    table().hand(ANA, &[card]).heroic()
}

#[test]
fn merlin_removes_an_engine_or_a_warrior_from_anywhere() {
    let mut t = holding(Merlin).at(ANA, Place::Grail).engines(2);
    assert_eq!(t.act(merlin(Place::Camelot)).engines, 1);
    assert_eq!(t.white_discards(), [Merlin]);
    for war in Place::WARS {
        assert_eq!(
            holding(Merlin)
                .warriors(war, 3)
                .act(merlin(war))
                .site(war)
                .warriors,
            2
        );
    }
}

#[test]
fn merlin_discards_a_combats_newest_card_unseen() {
    let place = Place::BlackKnight;
    let mut t = holding(Merlin)
        .hidden_foe(place, Black::BlackKnight1)
        .foes(place, &[Black::BlackKnight3])
        .hidden_foe(place, Black::BlackKnight7)
        .hidden_foe(Place::Lancelot, Black::Lancelot1);
    t.act(merlin(place));
    assert_eq!(t.site(place).black, [None, Some(Black::BlackKnight3)]);
    assert_eq!(t.black_discards(), [Black::BlackKnight7]);
    assert!(!format!("{:?}", t.game.table_view()).contains("BlackKnight7"));
}

#[test]
fn merlin_takes_the_newest_despair_and_never_a_desolation() {
    let mut t = holding(Merlin).foes(Place::Grail, &[Black::Despair, Black::Desolation]);
    assert_eq!(
        t.act(merlin(Place::Grail)).site(Place::Grail).black,
        [Some(Black::Desolation)]
    );
    holding(Merlin)
        .foes(Place::Grail, &[Black::Desolation])
        .refuses(merlin(Place::Grail), Refusal::NothingToRemove);
}

#[test]
fn merlin_needs_a_target_and_neither_excalibur_nor_mordred_is_one() {
    let mut t = table().excalibur_at(-3).hand(ANA, &[Merlin]);
    t.suffer(Black::Mordred).act(War(Place::Picts));
    for place in Place::ALL {
        t.refuses(merlin(place), Refusal::NothingToRemove);
    }
}

#[test]
fn clairvoyance_privately_reorders_the_top_five_black_cards() {
    let top = [
        Black::Vivien,
        Black::Picts,
        Black::Saxons,
        Black::Despair,
        Black::Mordred,
    ];
    let mut t = holding(White::Clairvoyance).next_black(&top);
    t.act(special(Special::Clairvoyance));
    assert_eq!((t.seen_by(ANA), t.seen_by(BEN)), (top.to_vec(), vec![]));
    let reversed: Vec<Black> = top.into_iter().rev().collect();
    t.refuses(
        Action::Order(vec![Black::Picts; 5]),
        Refusal::NotAPermutation,
    )
    .act(Action::Order(reversed.clone()));
    assert_eq!(t.game.black.pile[..5], reversed);
}

#[test]
fn clairvoyance_uses_what_is_left_of_a_short_pile() {
    let mut t = holding(White::Clairvoyance)
        .next_black(&[Black::Picts, Black::Saxons])
        .black_left(2);
    t.act(special(Special::Clairvoyance))
        .act(Action::Order(vec![Black::Saxons, Black::Picts]));
    assert_eq!(t.game.black.pile, [Black::Saxons, Black::Picts]);
}

#[test]
fn convocation_draws_a_card_for_each_knight_then_in_camelot() {
    let mut t = holding(White::Convocation)
        .at(BEN, Place::Lancelot)
        .laid(Place::Lancelot, &[Fight3])
        .at(CHO, Place::Grail);
    t.act(special(Special::Convocation))
        .by(BEN, Volunteer)
        .act(Pass);
    assert_eq!(
        (t.pool.len(), t.prompt()),
        (
            3,
            Prompt::Share {
                among: seats(&[ANA, BEN, DEV])
            }
        )
    );
    assert_eq!(
        (t[CHO].place, t.cards_on(Place::Lancelot)),
        (Place::Grail, (0, 0))
    );
    assert_eq!(t.act(Scatter).settle().hand_sizes(), [1, 1, 0, 1]);
}

#[test]
fn convocation_draws_nothing_for_an_empty_camelot() {
    let mut t = holding(White::Convocation)
        .at(ANA, Place::Grail)
        .at(BEN, Place::Grail)
        .dead(&[CHO, DEV]);
    t.act(special(Special::Convocation)).act(Pass);
    assert_eq!((t.hand_sizes(), t.prompt()), (vec![0; 4], Prompt::Heroic));
}

#[test]
fn fate_gives_every_knight_a_card_and_a_traitor_may_play_it_so() {
    let mut t = holding(White::Fate).traitor(ANA).dead(&[DEV]);
    assert_eq!(t.act(special(Special::Fate)).hand_sizes(), [1, 1, 1, 0]);
    assert_eq!(t[ANA].status, Status::Active);
}

#[test]
fn heroism_goes_on_a_quest_in_play() {
    let mut t = holding(White::Heroism);
    for place in [Place::Camelot, Place::Dragon] {
        t.refuses(special(Special::Heroism(place)), Refusal::NotInPlay(place));
    }
    assert_eq!(
        t.act(special(Special::Heroism(Place::Picts))).heroism,
        Some(Place::Picts)
    );
    assert_eq!(t.white_discards(), []);
}

#[test]
fn heroism_adds_a_white_sword_once() {
    let mut t = table().heroism_on(Place::Saxons);
    assert_eq!(t.win_a_war().score(), (2, 0));
    assert_eq!(t.win_a_war().score(), (3, 0));
}

#[test]
fn heroism_adds_a_black_sword_on_top_of_the_mists() {
    let t = table().heroism_on(Place::Picts).warriors(Place::Picts, 3);
    assert_eq!(t.clone().draw(Black::Picts).score(), (0, 2));
    assert_eq!(
        t.cursed(Black::MistsOfAvalon).draw(Black::Picts).score(),
        (0, 3)
    );
}

#[test]
fn heroism_outlasts_an_abandoned_duel_but_does_not_pass_to_the_dragon() {
    let t = table()
        .heroism_on(Place::Lancelot)
        .about_to_win(Place::Lancelot);
    assert_eq!(
        t.clone().act(Go(Place::Camelot)).heroism,
        Some(Place::Lancelot)
    );
    assert_eq!(t.clone().finish().heroism, None);
}

#[test]
fn the_lady_of_the_lake_moves_excalibur_or_once_it_is_gone_gives_two_life() {
    let mut t = holding(White::LadyOfTheLake);
    assert_eq!(
        (t.act(special(Special::LadyOfTheLake)).sword, t[ANA].life),
        (1, 4)
    );
    let mut t = holding(White::LadyOfTheLake)
        .over(Place::Excalibur)
        .life(ANA, 3);
    assert_eq!(
        (t.act(special(Special::LadyOfTheLake)).sword, t[ANA].life),
        (0, 5)
    );
}

#[test]
fn the_lady_from_afar_wins_the_relic_but_only_those_present_gain_life_and_cards() {
    let mut t = holding(White::LadyOfTheLake)
        .excalibur_at(4)
        .at(ANA, Place::Grail)
        .at(BEN, Place::Excalibur);
    t.act(special(Special::LadyOfTheLake));
    assert_eq!(
        (t.owner(Relic::Excalibur), t[ANA].place),
        (Some(ANA), Place::Grail)
    );
    assert_eq!(
        (t.lives(), t.hand_sizes()),
        (vec![4, 5, 4, 4], vec![0, 7, 0, 0])
    );
}

#[test]
fn the_messenger_carries_one_to_three_cards_to_another_knight() {
    let send = |to, cards: &[White]| {
        special(Special::Messenger {
            to,
            cards: cards.to_vec(),
        })
    };
    let wrong_count = Refusal::CardCount { fewest: 1, most: 3 };
    let mut t = holding(White::Messenger)
        .hand(ANA, &[Fight2; 4])
        .at(CHO, Place::Grail);
    t.refuses(send(CHO, &[]), wrong_count)
        .refuses(send(CHO, &[Fight2; 4]), wrong_count)
        .refuses(send(CHO, &[White::Messenger]), Refusal::NotInHand)
        .refuses(send(ANA, &[Fight2]), Refusal::BadTarget(ANA))
        .act(send(CHO, &[Fight2; 3]));
    assert_eq!(t.hand_sizes(), [1, 0, 3, 0]);
}

#[test]
fn piety_gives_three_life_or_one_to_every_other_knight_up_to_six() {
    let piety = |life, boon| {
        holding(White::Piety)
            .life(ANA, life)
            .life(BEN, 6)
            .act(special(Special::Piety(boon)))
            .lives()
    };
    assert_eq!(piety(2, Boon::Own), [5, 6, 4, 4]);
    assert_eq!(piety(4, Boon::Own), [6, 6, 4, 4]);
    assert_eq!(piety(2, Boon::Others), [2, 6, 5, 5]);
}

#[test]
fn reinforcements_draw_four_or_one_for_every_other_knight_whatever_the_hand() {
    let t = holding(White::Reinforcements).hand(ANA, &[White::Grail; 12]);
    let sizes = |boon| {
        t.clone()
            .act(special(Special::Reinforcements(boon)))
            .hand_sizes()
    };
    assert_eq!(sizes(Boon::Own), [16, 0, 0, 0]);
    assert_eq!(sizes(Boon::Others), [12, 1, 1, 1]);
}
