use std::collections::HashMap;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_rules::{
    Game, Play, Seat,
    avalon::{Avalon, Event, Refusal, Setup},
};

use super::notation::{FIVE, Table, look, propose, roles};
use crate::harness::names;

fn undealt() -> Table {
    Table(Play::start(names(5), Setup::new(roles(FIVE))).unwrap())
}

fn deal(by_seat: &str, leader: u8) -> Event {
    let (roles, leader) = (roles(by_seat), Seat(leader));
    Event::Deal { roles, leader }
}

#[test]
fn the_deal_comes_first_and_once() {
    assert_eq!(undealt().refusal(propose(0, "01")), Refusal::AwaitingDeal);
    assert_eq!(undealt().refusal(look(0)), Refusal::AwaitingDeal);
    let table = undealt().then(deal("assassin servant morgana merlin percival", 3));
    assert_eq!(table.leader(), 3);
    assert_eq!(table.refusal(deal(FIVE, 0)), Refusal::AwaitingProposal);
}

#[test]
fn the_deal_holds_the_line_up_and_a_seated_leader() {
    for wrong in [
        "",
        "merlin servant servant morgana assassin",
        &format!("{FIVE} servant"),
    ] {
        assert_eq!(undealt().refusal(deal(wrong, 0)), Refusal::WrongRoles);
    }
    assert_eq!(
        undealt().refusal(deal(FIVE, 5)),
        Refusal::NoSuchSeat(Seat(5))
    );
}

#[test]
fn every_deal_is_as_likely_with_every_leader() {
    let game = Avalon::start(5, &Setup::new(roles(FIVE))).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut counts = HashMap::new();
    for _ in 0..60_000 {
        let Some(Event::Deal { roles, leader }) = game.draw(&mut rng) else {
            panic!("no deal was drawn");
        };
        *counts.entry((roles, leader)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 120 * 5);
    // With 599 degrees of freedom, a fair deal passes 740 about once in 10,000 seeds.
    let chi_squared: f64 = counts
        .values()
        .map(|n: &f64| (n - 100.0).powi(2) / 100.0)
        .sum();
    assert!(chi_squared < 740.0, "{chi_squared}");
}
