use roundtable_rules::{Side, avalon::Ending};

use super::notation::{FIVE, Table};

#[test]
fn the_fifth_rejection_wins_for_evil_at_once() {
    let table = Table::new(FIVE).quests("00").reject(4);
    assert_eq!(table.result(), None);
    assert_eq!(
        table.reject(1).result(),
        Some((Side::Evil, Ending::FiveRejections))
    );
}

#[test]
fn the_count_restarts_at_each_quest() {
    let table = Table::new(FIVE).reject(4).quests("0");
    assert_eq!(table.view().rejections, 0);
    assert_eq!(table.reject(4).quests("1").reject(4).result(), None);
}

#[test]
fn the_table_is_warned_on_the_fifth_team_only() {
    for rejected in 0..5 {
        let view = Table::new(FIVE).reject(rejected).propose("01").view();
        assert_eq!(view.rejections, rejected);
        assert_eq!(view.last_proposal, rejected == 4);
        assert_eq!(view.rejection_ends_game, rejected == 4);
    }
}

#[test]
fn the_warning_ends_once_the_fifth_team_is_approved() {
    let table = Table::new(FIVE).reject(4).propose("01").vote("yyyyy");
    assert!(!table.view().rejection_ends_game);
}
