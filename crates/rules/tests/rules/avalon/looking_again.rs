use roundtable_rules::{
    Seat,
    avalon::{Entry, Refusal},
};

use super::notation::{FIVE, Table, look, shoot};

#[test]
fn a_look_is_logged_and_changes_nothing_else() {
    let voting = Table::new(FIVE).propose("01").vote("yy");
    for table in [Table::new(FIVE), voting.clone(), voting.vote("..yyy")] {
        let mut expected = table.view();
        expected.log.push(Entry::Look { seat: Seat(2) });
        assert_eq!(table.then(look(2)).view(), expected);
    }
}

#[test]
fn nobody_looks_during_the_assassination_or_after() {
    let table = Table::new(FIVE).quests("000");
    assert!(!table.view().allows_looks);
    assert_eq!(table.refusal(look(0)), Refusal::AwaitingAssassination);
    assert_eq!(table.then(shoot(4, 0)).refusal(look(0)), Refusal::GameOver);
}
