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
fn anyone_may_look_before_the_shot_but_not_after() {
    let table = Table::new(FIVE).quests("000").then(look(0));
    assert_eq!(
        table.view().log.last(),
        Some(&Entry::Look { seat: Seat(0) })
    );
    assert_eq!(table.then(shoot(4, 0)).refusal(look(0)), Refusal::GameOver);
}
