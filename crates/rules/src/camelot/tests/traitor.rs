//! Accusations, and the Traitor hidden and unmasked.

use super::*;

#[test]
fn an_accusation_needs_six_engines_or_six_swords_of_any_colour() {
    table()
        .engines(5)
        .scored(3, 2)
        .heroic()
        .refuses(Accuse(BEN), Refusal::TooEarlyToAccuse);
    assert!(table().engines(5).act(AddEngine).act(Accuse(BEN))[BEN].shown_loyal);
    assert!(
        table()
            .scored(3, 3)
            .at(ANA, Place::Grail)
            .heroic()
            .act(Accuse(BEN))[BEN]
            .shown_loyal
    );
}

#[test]
fn a_false_accusation_turns_a_white_sword_if_there_is_one() {
    let after = |white| {
        table()
            .engines(6)
            .scored(white, 1)
            .heroic()
            .act(Accuse(BEN))
            .score()
    };
    assert_eq!((after(2), after(0)), ((1, 2), (0, 1)));
}

#[test]
fn each_knight_accuses_once_a_game_the_traitor_too_and_the_cleared_can_be_accused_again() {
    let mut t = table().traitor(ANA).scored(6, 0).heroic();
    t.act(Accuse(BEN));
    t.clone()
        .turn_of(ANA)
        .heroic()
        .refuses(Accuse(CHO), Refusal::AlreadyAccused);
    assert_eq!(t.turn_of(CHO).heroic().act(Accuse(BEN)).score(), (4, 2));
}

#[test]
fn nobody_accuses_themselves_the_dead_or_anyone_after_an_unmasking() {
    let t = table().engines(6).dead(&[DEV]).heroic();
    t.clone()
        .refuses(Accuse(ANA), Refusal::BadTarget(ANA))
        .refuses(Accuse(DEV), Refusal::BadTarget(DEV));
    t.unmasked_traitor(BEN)
        .refuses(Accuse(CHO), Refusal::NoTraitorToFind);
}

#[test]
fn a_true_accusation_adds_a_white_sword_and_leaves_the_traitor_only_the_armor() {
    let place = Place::BlackKnight;
    let hidden = table()
        .engines(6)
        .traitor(BEN)
        .hand(BEN, &[Merlin])
        .at(BEN, place)
        .laid(place, &[Fight3])
        .heroic();
    let mut t = Relic::ALL
        .into_iter()
        .fold(hidden, |t, relic| t.owning(BEN, relic));
    t.act(Accuse(BEN));
    assert_eq!((t.score(), t.unmasked()), ((1, 0), Some(BEN)));
    assert_eq!(
        (t.white_discards(), t.present(place)),
        (&[Fight3, Merlin][..], Seats::NONE)
    );
    assert_eq!(
        [Relic::Excalibur, Relic::Grail].map(|relic| t.relic(relic)),
        [RelicState::Gone; 2]
    );
    assert_eq!(t.owner(Relic::Armor), Some(BEN));
    assert_eq!(t.act(EndTurn).turn.seat, BEN);
}

#[test]
fn fate_unmasks_the_traitor_for_no_sword_costs_the_others_two_cards_and_ends_his_turn() {
    let mut t = table()
        .traitor(ANA)
        .hand(ANA, &[White::Fate, Merlin])
        .hand(BEN, &[Fight1, Fight2, Fight3])
        .hand(CHO, &[Fight4])
        .heroic();
    t.act(special(Special::Unmask))
        .by(BEN, Cards(vec![Fight1, Fight3]));
    assert_eq!(
        (t.unmasked(), t.score(), t.hand_sizes()),
        (Some(ANA), (0, 0), vec![0, 1, 0, 0])
    );
    assert_eq!(t.stage(), (BEN, Prompt::Evil));
}

#[test]
fn only_the_traitor_unmasks_and_only_with_fate() {
    table()
        .hand(ANA, &[White::Fate])
        .heroic()
        .refuses(special(Special::Unmask), Refusal::NotTheTraitor);
    table()
        .traitor(ANA)
        .heroic()
        .refuses(special(Special::Unmask), Refusal::NotInHand);
}

/// The turn of Cho, who was Percival.
fn unmasked_turn(table: Table) -> Table {
    table.unmasked_traitor(CHO).turn_of(CHO)
}

#[test]
fn the_unmasked_traitor_taunts_a_knight_with_cards_helps_evil_and_does_no_more() {
    let mut t = unmasked_turn(table().hand(BEN, &[Fight1, Merlin]));
    t.refuses(Taunt(ANA), Refusal::EmptyHand(ANA))
        .act(Taunt(BEN));
    t.rejects(Event::Steal(Fight5), Refusal::NotInHand)
        .apply(Event::Steal(Merlin));
    assert_eq!(
        (t.held_by(BEN), t.white_discards()),
        (&[Fight1][..], &[Merlin][..])
    );
    t.refuses(LoseLife, Refusal::NoLife)
        .refuses(Peek, Refusal::NoPower)
        .act(AddEngine);
    assert_eq!((t.engines, t.stage()), (1, (DEV, Prompt::Evil)));
}

#[test]
fn there_is_no_taunt_when_every_hand_is_empty() {
    assert_eq!(unmasked_turn(table()).stage(), (CHO, Prompt::Evil));
}

#[test]
fn the_unmasked_traitor_uses_the_armor_and_lays_face_down_but_draws_no_white_card() {
    let mut t = unmasked_turn(
        table()
            .owning(CHO, Relic::Armor)
            .next_black(&[Black::Picts, Black::Lancelot7]),
    );
    t.act(DrawBlack).act(Keep(Black::Lancelot7)).act(FaceDown);
    assert_eq!((t.cards_on(Place::Dragon), t[CHO].cards), ((0, 1), 0));
}

#[test]
fn the_unmasked_traitors_cards_can_be_cancelled() {
    let mut t = unmasked_turn(table()).hand(BEN, &[Merlin; 3]);
    assert_eq!(
        t.draw(Black::Morgan3).by(BEN, Pledge(3)).act(Pass).engines,
        0
    );
}

#[test]
fn effects_on_knights_pass_the_unmasked_traitor_by() {
    let mut t = table().unmasked_traitor(CHO).hand(ANA, &[White::Fate]);
    t.suffer(Black::Morgan4)
        .act(special(Special::Fate))
        .act(EndTurn);
    assert_eq!(
        (t.hand_sizes(), t[CHO].status),
        (vec![1, 1, 0, 1], Status::Unmasked)
    );
}
