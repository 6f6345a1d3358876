//! Dying, and death.

use super::*;

#[test]
fn a_knight_at_zero_in_their_own_evil_phase_takes_one_action_and_then_dies() {
    let mut t = table().life(ANA, 1);
    t.act(LoseLife)
        .refuses(EndTurn, Refusal::ActionOwed)
        .act(DrawWhite)
        .refuses(Go(Place::Grail), Refusal::NoMoreActions);
    assert_eq!(t[ANA].status, Status::Active);
    assert_eq!(t.act(EndTurn)[ANA].status, Status::Dead);
}

#[test]
fn a_dying_knight_gains_no_life() {
    let mut t = table()
        .life(ANA, 1)
        .hand(ANA, &[Fight1, Fight1, Fight1, White::Piety]);
    t.act(LoseLife)
        .refuses(Heal(Fight1), Refusal::Dying)
        .act(special(Special::Piety(Boon::Own)));
    assert_eq!(t[ANA].life, 0);
}

#[test]
fn the_last_life_buys_an_action_that_wins_the_quest_but_none_of_its_rewards() {
    let war = Place::Saxons;
    let mut t = table()
        .about_to_win(war)
        .at(ANA, Place::Camelot)
        .life(ANA, 1)
        .at(BEN, war);
    t.act(Go(war)).finish();
    assert_eq!(
        (t.score(), t.lives(), t.hand_sizes()),
        ((1, 0), vec![0, 5, 4, 4], vec![0, 4, 0, 0])
    );
    assert_eq!(t.act(EndTurn)[ANA].status, Status::Dead);
}

#[test]
fn a_knight_at_zero_on_anothers_turn_dies_at_the_end_of_that_turn() {
    let mut t = table().life(BEN, 1);
    assert!(t.suffer(Black::Morgan4)[BEN].is_dying());
    t.act(DrawWhite).act(EndTurn);
    assert_eq!(
        (t[BEN].status, t.stage()),
        (Status::Dead, (CHO, Prompt::Evil))
    );
}

#[test]
fn death_takes_the_hand_the_relics_and_a_solo_quests_cards_but_shows_no_loyalty() {
    let place = Place::BlackKnight;
    let doomed = table()
        .traitor(BEN)
        .life(BEN, 1)
        .hand(BEN, &[Merlin])
        .at(BEN, place)
        .laid(place, &[Fight3]);
    let mut t = Relic::ALL
        .into_iter()
        .fold(doomed, |t, relic| t.owning(BEN, relic));
    t.suffer(Black::Morgan4)
        .act(DrawWhite)
        .act(EndTurn)
        .by(BEN, Pass);
    assert_eq!(t.white_discards(), [Fight3, Merlin]);
    assert_eq!(
        Relic::ALL.map(|relic| t.relic(relic)),
        [RelicState::Gone; 3]
    );
    assert_eq!(t.present(place), Seats::NONE);
    assert!(!format!("{:?}", t.game.table_view()).contains("Traitor"));
}
