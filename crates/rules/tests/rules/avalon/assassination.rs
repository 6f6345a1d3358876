use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{Ending, PhaseView, Refusal, Role, Setup},
};

use super::notation::{FIVE, Table, propose, roles, shoot};

fn at_the_shot() -> Table {
    Table::new(FIVE).quests("0100")
}

#[test]
fn it_follows_the_third_success_at_once_with_nobody_shown() {
    assert_eq!(
        Table::new(FIVE).quests("00").refusal(shoot(4, 0)),
        Refusal::AwaitingProposal
    );
    let (table, unmasked) = (at_the_shot(), Seats::NONE);
    assert_eq!(table.view().phase, PhaseView::Assassination { unmasked });
    assert_eq!(table.result(), None);
    assert_eq!(
        table.refusal(propose(4, "012")),
        Refusal::AwaitingAssassination
    );
}

#[test]
fn naming_merlin_wins_for_evil() {
    let result = at_the_shot().then(shoot(4, 0)).result();
    assert_eq!(result, Some((Side::Evil, Ending::MerlinAssassinated)));
}

#[test]
fn naming_anyone_else_even_evil_wins_for_good() {
    for target in 1..=3 {
        let table = at_the_shot().then(shoot(4, target));
        assert_eq!(table.result(), Some((Side::Good, Ending::MerlinSurvived)));
        assert_eq!(table.refusal(shoot(4, 0)), Refusal::GameOver);
    }
}

#[test]
fn only_the_dagger_shoots_and_at_another_player() {
    let table = at_the_shot();
    assert_eq!(table.refusal(shoot(3, 0)), Refusal::NoDagger(Seat(3)));
    assert_eq!(table.refusal(shoot(4, 4)), Refusal::OwnTarget);
    assert_eq!(table.refusal(shoot(4, 5)), Refusal::NoSuchSeat(Seat(5)));
}

#[test]
fn another_evil_role_can_carry_the_dagger() {
    for (role, holder, other) in [(Role::Oberon, 3, 4), (Role::Mordred, 4, 3)] {
        let mut setup = Setup::new(roles("merlin servant servant oberon mordred"));
        setup.dagger = Some(role);
        let table = Table::dealt(setup).quests("000");
        let holds = |seat| table.0.seat_view(Seat(seat)).unwrap().holds_dagger;
        assert_eq!((holds(holder), holds(other)), (true, false));
        assert_eq!(
            table.refusal(shoot(other, 0)),
            Refusal::NoDagger(Seat(other))
        );
        let result = table.then(shoot(holder, 0)).result();
        assert_eq!(result, Some((Side::Evil, Ending::MerlinAssassinated)));
    }
}
