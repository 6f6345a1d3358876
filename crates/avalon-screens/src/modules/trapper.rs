//! The Trapper: the leader discards one member's card.

use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Seats,
        avalon::{Event, Rule},
    },
};
use roundtable_text::t;

use super::question::{Question, Way};

pub fn trap(names: &Names, seat: Seat, among: Seats) -> Question {
    let way = Way::at_seats(Rule::Trapper.id(), t!(trap_note), among, &|target| {
        (t!(trap_do), Event::Trap { seat, target })
    });
    Question::new(t!(trap_prompt, name = &names.of(seat)), vec![way])
}
