use roundtable_rules::avalon::Rule;

use super::notation::{FIVE, Table, look, shoot};

#[track_caller]
fn check_undo(mut table: Table, expected: &Table) {
    assert!(table.0.undo());
    assert_eq!(table.0, expected.0);
}

#[test]
fn a_proposal_is_taken_back() {
    check_undo(Table::new(FIVE).propose("01"), &Table::new(FIVE));
    let fifth = Table::with(FIVE, &[Rule::FifthTeamGoes]).reject(4);
    check_undo(fifth.clone().propose("01"), &fifth);
}

#[test]
fn a_vote_is_taken_back_as_a_whole() {
    let proposed = Table::new(FIVE).reject(1).propose("01");
    for votes in ["yy", "yyynn", "nnnnn"] {
        check_undo(proposed.clone().vote(votes), &proposed);
    }
}

#[test]
fn nothing_is_taken_back_once_a_secret_was_handled() {
    let proposed = || Table::new(FIVE).propose("01");
    for mut table in [
        Table::new(FIVE),
        Table::new(FIVE).quests("0").then(look(1)),
        proposed().vote("yyyyy").play("0s"),
        Table::new(FIVE).quests("0"),
        Table::new(FIVE).reject(5),
        Table::new(FIVE).quests("000").then(shoot(4, 1)),
    ] {
        assert!(!table.0.undo(), "{:?}", table.0.record().events.last());
    }
}

#[test]
fn undo_outlasts_a_look_which_stays_in_the_log() {
    let proposed = Table::new(FIVE).propose("01").then(look(3));
    let voted = proposed.clone().vote("yy").then(look(1)).vote("..ynn");
    check_undo(voted.then(look(2)), &proposed.then(look(1)).then(look(2)));
}
