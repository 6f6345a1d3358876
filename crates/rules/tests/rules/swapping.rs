//! Secrecy by swapping: two games that differ only in a secret must look the same to an observer.

use rand::rngs::ChaCha8Rng;
use roundtable_rules::{Play, Seat};

use crate::harness::Hooks;

const ATTEMPTS_PER_STEP: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Observer {
    Table,
    Seat(Seat),
}

/// The number of the first event after which `observer` can tell `twin` from the events of `play`.
/// The ending, which shows everything, is not compared.
pub fn first_difference<G: Hooks>(
    play: &Play<G>,
    twin: &[G::Event],
    observer: Observer,
    rng: &mut ChaCha8Rng,
) -> Option<usize> {
    let record = play.record();
    let mut one = Play::<G>::start(record.players.clone(), record.setup.clone()).unwrap();
    let mut other = one.clone();
    for ((event, twin_event), number) in record.events.iter().zip(twin).zip(1..) {
        one.apply(event.clone()).unwrap();
        other.apply(twin_event.clone()).expect("the twin is legal");
        if one.outcome().is_some() && other.outcome().is_some() {
            break;
        }
        if !look_alike(&one, &other, observer, rng) {
            return Some(number);
        }
    }
    None
}

fn look_alike<G: Hooks>(
    one: &Play<G>,
    other: &Play<G>,
    observer: Observer,
    rng: &mut ChaCha8Rng,
) -> bool {
    if one.table_view() != other.table_view() || one.undo_point() != other.undo_point() {
        return false;
    }
    let Observer::Seat(seat) = observer else {
        return true;
    };
    let answer = |play: &Play<G>, event: &G::Event| play.state().clone().apply(event);
    let mut own_attempts = std::iter::repeat_with(|| G::candidate(one, rng))
        .take(ATTEMPTS_PER_STEP)
        .filter(|event| G::kind(event).seat() == Some(seat));
    one.seat_view(seat) == other.seat_view(seat)
        && one.state().legal_events(seat) == other.state().legal_events(seat)
        && own_attempts.all(|event| answer(one, &event) == answer(other, &event))
}
