//! The official variants, the three-player rule and late joiners.

use super::*;

fn loyalty_seen(t: &Table, seat: Seat) -> Option<Loyalty> {
    t.game.seat_view(seat).unwrap().loyalty
}

fn join(name: &str) -> Event {
    Event::Join { name: name.into() }
}

#[test]
fn each_variant_shuffles_its_own_loyalty_cards() {
    let deck = |with: &[Variant]| {
        Setup {
            with: with.to_vec(),
            ..Setup::default()
        }
        .loyalty_deck(4)
    };
    assert_eq!(deck(&[]), (7, 1));
    assert_eq!(deck(&[Variant::TraitorAmongUs]), (4, 1));
    assert_eq!(deck(&[Variant::NoTraitor]).1, 0);
}

#[test]
fn the_introductory_game_has_no_loyalty_cards_and_no_accusations() {
    let mut t = Table::of(4, &[Variant::NoTraitor]).scored(5, 0);
    t.win_a_war().refuses(Accuse(BEN), Refusal::NoTraitorToFind);
    assert_eq!(loyalty_seen(&t, ANA), None);
}

#[test]
fn four_players_know_their_loyalty_from_the_start() {
    assert_eq!(
        loyalty_seen(&table().traitor(BEN), BEN),
        Some(Loyalty::Traitor)
    );
}

#[test]
fn three_players_look_at_their_loyalty_at_six_swords() {
    let mut t = Table::of(3, &[]).traitor(BEN).scored(2, 2);
    assert_eq!(loyalty_seen(t.win_a_war(), BEN), None);
    assert_eq!(loyalty_seen(t.win_a_war(), BEN), Some(Loyalty::Traitor));
}

#[test]
fn before_three_players_look_fate_cannot_unmask_but_an_accusation_can() {
    let mut t = Table::of(3, &[])
        .traitor(ANA)
        .engines(6)
        .hand(ANA, &[White::Fate])
        .heroic();
    t.refuses(special(Special::Unmask), Refusal::NotTheTraitor);
    assert_eq!(
        t.turn_of(BEN).heroic().act(Accuse(ANA)).unmasked(),
        Some(ANA)
    );
}

#[test]
fn a_squire_starts_with_the_normal_life_and_hand_but_no_knight() {
    let setup = Setup {
        with: vec![Variant::Squires],
        squires: vec![BEN],
        youngest: None,
    };
    let mut t = Table {
        game: Camelot::start(3, &setup).unwrap(),
    };
    t.settle();
    assert_eq!((t[BEN].knight, t[BEN].life, t[BEN].cards), (None, 4, 6));
    assert!(t[ANA].knight.is_some() && t[CHO].knight.is_some());
}

#[test]
fn a_squire_present_at_a_win_becomes_an_unused_knight_with_that_power() {
    let mut t = table().squire(ANA).squire(DEV);
    t.win_a_war()
        .rejects(Event::Arms(Knight::Galahad), Refusal::BadKnights)
        .apply(Event::Arms(Knight::Tristan));
    assert_eq!(
        (t[ANA].knight, t[DEV].knight),
        (Some(Knight::Tristan), None)
    );
    assert_eq!(t.act(FreeGo(Place::Grail))[ANA].place, Place::Grail);
}

#[test]
fn one_victory_knights_one_squire_chosen_by_those_present() {
    let mut t = table()
        .squire(ANA)
        .squire(BEN)
        .squire(CHO)
        .at(BEN, Place::Saxons);
    t.win_a_war()
        .act(Scatter)
        .settle()
        .refuses(Choose(CHO), Refusal::BadTarget(CHO))
        .act(Choose(BEN))
        .settle();
    assert_eq!(
        [ANA, BEN, CHO].map(|seat| t[seat].knight.is_some()),
        [false, true, false]
    );
    assert_eq!(t.prompt(), Prompt::Heroic);
}

#[test]
fn a_defeat_knights_nobody() {
    let mut t = table()
        .squire(ANA)
        .at(ANA, Place::Picts)
        .warriors(Place::Picts, 3);
    assert_eq!(
        (t.draw(Black::Picts).prompt(), t[ANA].knight),
        (Prompt::Heroic, None)
    );
}

#[test]
fn a_late_joiner_takes_the_next_seat_number_and_plays_to_the_left_of_the_starting_player() {
    let mut t = table();
    t.apply(join("Eli"))
        .apply(Event::Arms(Knight::Kay))
        .apply(Event::Allegiance(Loyalty::Traitor));
    assert_eq!(
        (t[ELI].knight, t[ELI].life, t[ELI].place),
        (Some(Knight::Kay), 4, Place::Camelot)
    );
    assert_eq!(
        (t.held_by(ELI), loyalty_seen(&t, ELI)),
        (&[Fight1; 5][..], Some(Loyalty::Traitor))
    );
    for seat in [ANA, ELI, BEN, CHO, DEV, ANA] {
        t.by(seat, AddEngine).act(DrawWhite).act(EndTurn);
    }
}

#[test]
fn a_late_joiner_takes_only_an_unused_knight_and_an_unused_loyalty_card() {
    table()
        .traitor(BEN)
        .apply(join("Eli"))
        .rejects(Event::Arms(Knight::Arthur), Refusal::BadKnights)
        .apply(Event::Arms(Knight::Kay))
        .rejects(Event::Allegiance(Loyalty::Traitor), Refusal::BadLoyalties);
}

#[test]
fn with_the_traitor_among_us_a_late_joiner_takes_the_card_left_over_and_the_next_a_loyal_one() {
    let mut t = Table::of(4, &[Variant::TraitorAmongUs]);
    t.apply(join("Eli")).settle().apply(join("Fay")).settle();
    assert_eq!(t.game.loyalties[4..], [Loyalty::Traitor, Loyalty::Loyal]);
}

#[test]
fn a_player_joins_only_between_turns_and_up_to_seven() {
    table()
        .act(AddEngine)
        .rejects(join("Eli"), Refusal::NotBetweenTurns);
    table()
        .turn_of(CHO)
        .act(Peek)
        .rejects(join("Eli"), Refusal::NotBetweenTurns);
    Table::of(6, &[])
        .apply(join("Gus"))
        .settle()
        .rejects(join("Hal"), Refusal::TableFull);
}

#[test]
fn three_players_may_agree_to_look_at_once() {
    let loyalty = |with| Table::of(3, with).game.seat_view(ANA).unwrap().loyalty;
    assert_eq!(loyalty(&[]), None);
    assert_eq!(loyalty(&[Variant::LookAtOnce]), Some(Loyalty::Loyal));
}

#[test]
fn the_cards_of_a_quest_won_with_nobody_there_are_discarded_if_the_table_plays_so() {
    for (with, drawn) in [(&[][..], 0), (&[Variant::DiscardUnclaimed], 7)] {
        let mut t = Table::of(4, with)
            .excalibur_at(4)
            .hand(ANA, &[White::LadyOfTheLake])
            .heroic();
        let pile = t.game.white.pile.len();
        t.act(Action::Special(Special::LadyOfTheLake));
        assert_eq!(pile - t.game.white.pile.len(), drawn);
        assert_eq!(t.white_discards().len(), drawn + 1);
        assert_eq!(t.logged(Entry::Unclaimed { count: 7 }), drawn > 0);
        assert_eq!(t.hand_sizes(), [0; 4]);
    }
}
