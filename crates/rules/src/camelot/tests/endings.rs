//! Every way in which the game ends, and who wins.

use super::*;

use crate::camelot::Deed;

/// The ending and the swords, once a war brings one more white sword.
fn after_a_win(mut table: Table) -> (Option<Ending>, (usize, usize)) {
    (table.win_a_war().ending(), table.score())
}

fn after_a_loss(table: Table) -> (Option<Ending>, (usize, usize)) {
    let mut t = table.warriors(Place::Picts, 3);
    (t.draw(Black::Picts).ending(), t.score())
}

#[test]
fn only_more_white_swords_is_a_win_for_the_knights() {
    let wins: Vec<Ending> = Ending::ALL
        .into_iter()
        .filter(|ending| ending.winner() == Side::Good)
        .collect();
    assert_eq!(wins, [Ending::WhiteSwords]);
}

#[test]
fn the_twelfth_engine_ends_the_game_at_once() {
    assert_eq!(table().engines(10).act(AddEngine).ending(), None);
    assert_eq!(
        table().engines(11).act(AddEngine).ending(),
        Some(Ending::TwelveEngines)
    );
    let mut t = table().engines(11);
    assert_eq!(
        (t.suffer(Black::Morgan3).ending(), t.engines),
        (Some(Ending::TwelveEngines), 12)
    );
}

#[test]
fn the_seventh_black_sword_ends_the_game_but_the_seventh_white_does_not() {
    assert_eq!(after_a_loss(table().scored(0, 5)), (None, (0, 6)));
    assert_eq!(
        after_a_loss(table().scored(0, 6)),
        (Some(Ending::BlackSwords), (0, 7))
    );
    assert_eq!(after_a_win(table().scored(6, 0)), (None, (7, 0)));
}

#[test]
fn seven_white_swords_of_twelve_win() {
    assert_eq!(
        after_a_win(table().scored(6, 5)),
        (Some(Ending::WhiteSwords), (7, 5))
    );
}

#[test]
fn six_to_six_is_a_loss() {
    assert_eq!(
        after_a_win(table().scored(5, 6)),
        (Some(Ending::TiedSwords), (6, 6))
    );
}

#[test]
fn a_quest_that_passes_the_twelfth_sword_lays_all_of_its_swords() {
    let mut t = table().scored(5, 6).about_to_win(Place::Grail);
    assert_eq!(
        (t.finish().ending(), t.score()),
        (Some(Ending::WhiteSwords), (8, 6))
    );
}

#[test]
fn seven_black_swords_lose_even_among_sixteen_with_more_white() {
    let mut t = table()
        .scored(9, 2)
        .grail_track(0, 6)
        .heroism_on(Place::Grail)
        .cursed(Black::MistsOfAvalon);
    assert_eq!(
        (t.draw(Black::Despair).ending(), t.score()),
        (Some(Ending::BlackSwords), (9, 7))
    );
}

#[test]
fn a_lost_quest_can_bring_the_twelfth_sword_and_the_win() {
    assert_eq!(
        after_a_loss(table().scored(7, 4)),
        (Some(Ending::WhiteSwords), (7, 5))
    );
}

#[test]
fn a_lost_war_that_brings_the_twelfth_sword_and_the_twelfth_engine_is_a_loss() {
    assert_eq!(
        after_a_loss(table().scored(9, 2).engines(10)).0,
        Some(Ending::TwelveEngines)
    );
}

#[test]
fn a_living_hidden_traitor_turns_two_swords_so_that_the_knights_need_nine() {
    assert_eq!(
        after_a_win(table().traitor(BEN).scored(7, 4)),
        (Some(Ending::HiddenTraitor), (6, 6))
    );
    assert_eq!(
        after_a_win(table().traitor(BEN).scored(8, 3)),
        (Some(Ending::WhiteSwords), (7, 5))
    );
}

#[test]
fn a_dead_or_unmasked_traitor_turns_nothing() {
    for t in [
        table().traitor(BEN).dead(&[BEN]),
        table().unmasked_traitor(BEN),
    ] {
        assert_eq!(
            after_a_win(t.scored(6, 5)),
            (Some(Ending::WhiteSwords), (7, 5))
        );
    }
}

#[test]
fn either_result_of_an_accusation_can_end_the_game() {
    let accusing = |target| {
        table()
            .traitor(BEN)
            .scored(6, 5)
            .heroic()
            .act(Accuse(target))
            .ending()
    };
    assert_eq!(
        (accusing(BEN), accusing(CHO)),
        (Some(Ending::WhiteSwords), None)
    );
    assert_eq!(
        table().scored(1, 6).heroic().act(Accuse(CHO)).ending(),
        Some(Ending::BlackSwords)
    );
}

#[test]
fn the_game_ends_when_the_last_loyal_knight_dies_though_a_hidden_traitor_lives() {
    for t in [table().traitor(BEN), table().dead(&[BEN])] {
        let mut t = t.dead(&[CHO, DEV]).life(ANA, 1);
        assert_eq!(t.act(LoseLife).act(DrawWhite).ending(), None);
        assert_eq!(t.act(EndTurn).ending(), Some(Ending::KnightsDead));
    }
}

/// The only Loyal knight left will fall with the war that brings the twelfth sword.
fn last_stand(table: Table) -> Table {
    table
        .unmasked_traitor(BEN)
        .dead(&[CHO, DEV])
        .life(ANA, 1)
        .at(ANA, Place::Picts)
        .scored(9, 2)
}

#[test]
fn evil_wins_if_the_last_loyal_knight_dies_as_the_twelfth_sword_is_laid() {
    assert_eq!(
        after_a_loss(last_stand(table())).0,
        Some(Ending::KnightsDead)
    );
}

#[test]
fn the_grail_is_offered_before_the_swords_are_counted() {
    let mut t = last_stand(table())
        .owning(ANA, Relic::Grail)
        .warriors(Place::Picts, 3);
    assert_eq!(
        t.draw(Black::Picts).act(Choose(ANA)).ending(),
        Some(Ending::WhiteSwords)
    );
}

#[test]
fn a_traitor_who_is_dying_at_the_twelfth_sword_turns_nothing() {
    let t = table()
        .traitor(BEN)
        .life(BEN, 1)
        .at(BEN, Place::Picts)
        .scored(7, 4);
    assert_eq!(after_a_loss(t), (Some(Ending::WhiteSwords), (7, 5)));
}

#[test]
fn the_ending_reveals_the_traitor_and_what_he_did_unseen() {
    let mut t = table().traitor(ANA).engines(11);
    t.draw(Black::Lancelot7)
        .act(FaceDown)
        .act(DrawWhite)
        .act(EndTurn);
    assert_eq!(t.game.table_view().finale, None);
    let finale = t.act(AddEngine).game.table_view().finale.unwrap();
    assert_eq!(finale.traitor, Some(ANA));
    assert_eq!(
        finale.deeds,
        [(
            1,
            Deed::Hid {
                place: Place::Lancelot,
                card: Black::Lancelot7
            }
        )]
    );
}
