use roundtable_bots::avalon::{Belief, evil_roles, merlin_chances, model::Net};
use roundtable_rules::{
    Seat,
    avalon::{Event, Role::*, Rule},
};

use crate::script::{FIVE, Script};

fn of_seat(script: &Script, seat: u8) -> Belief {
    Belief::of_seat(&script.0.seat_view(Seat(seat)).unwrap())
}

#[test]
fn the_stored_weights_fill_their_networks() {
    let sides = include_bytes!("../../src/avalon/model/sides.weights").len();
    let merlin = include_bytes!("../../src/avalon/model/merlin.weights").len();
    assert_eq!([sides, merlin], [Net::ZERO.into_bytes().len(); 2]);
}

#[test]
fn a_fail_rules_out_the_sets_that_miss_the_team() {
    let script = Script::deal(&FIVE, &[]).quest(&[1, 3], &[3]);
    assert_eq!(Belief::of_table(&script.table()).worlds().len(), 7);
    assert_eq!(of_seat(&script, 1).evil(Seat(3)), 1.0);
    assert_eq!(of_seat(&script, 0).worlds().len(), 1);
}

#[test]
fn the_table_believes_the_same_whatever_the_deal_even_once_it_is_shown() {
    let finished = |roles: &[_]| {
        let script = Script::deal(roles, &[]).quest(&[1, 3], &[3]);
        Belief::of_table(&script.quest(&[0, 1, 3], &[3]).quest(&[2, 3], &[3]).table())
    };
    assert_eq!(
        finished(&FIVE),
        finished(&[Minion, Servant, Merlin, Assassin, Servant])
    );
}

#[test]
fn approving_a_team_that_fails_looks_worse_than_rejecting_it() {
    let script = Script::deal(&FIVE, &[]).quest(&[0, 1], &[]);
    let belief = Belief::of_table(&script.vote(&[0, 1, 3], &[2]).cards(&[3]).table());
    assert!(
        belief.evil(Seat(4)) > belief.evil(Seat(2)) + 0.1,
        "{belief:?}"
    );
}

#[test]
fn merlin_is_he_who_rejects_evil_with_no_public_reason() {
    let script = Script::deal(&FIVE, &[]).vote(&[0, 3], &[0]).cards(&[]);
    let script = script.vote(&[0, 1, 4], &[0]).cards(&[]);
    let chances = merlin_chances(&script.table(), &evil_roles(&FIVE));
    assert!(chances[0] > 0.5, "{chances:?}");
}

#[test]
fn the_lady_proves_evil_unless_a_troublemaker_may_be_behind_it() {
    let chance_after_check = |third| {
        let script = Script::deal(&[Merlin, third, Assassin, Minion, Servant], &[Rule::Lady]);
        let script = script.quest(&[0, 1], &[]).quest(&[0, 1, 4], &[]);
        let (seat, target) = (Seat(4), Seat(2));
        of_seat(&script.then(Event::Check { seat, target }), 4).evil(target)
    };
    assert_eq!(chance_after_check(Servant), 1.0);
    assert!(chance_after_check(Troublemaker) < 1.0);
}

#[test]
fn a_lancelot_knows_that_he_has_changed_sides() {
    let roles = [GoodLancelot, Servant, Servant, EvilLancelot, Minion];
    let script = Script::deal(&roles, &[Rule::LancelotEarlySwitch]);
    let belief = of_seat(&script.then(Event::Allegiance { switch: true }), 0);
    assert_eq!((belief.evil(Seat(0)), belief.evil_now(Seat(0))), (0.0, 1.0));
}
