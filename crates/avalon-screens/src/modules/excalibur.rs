//! Excalibur: given with the proposal, and used or not once the cards are in.

use roundtable_flow::{
    names::Names,
    rules::{
        Seat, Seats,
        avalon::{Event, Rule},
    },
};
use roundtable_text::t;

use super::question::{Question, Way};

pub fn arm(names: &Names, seat: Seat, among: Seats) -> Question {
    let way = Way::at_seats(Rule::Excalibur.id(), t!(arm_note), among, &|target| {
        (
            t!(give_do, name = &names.of(target)),
            Event::Arm { seat, target },
        )
    });
    Question::new(t!(arm_prompt, name = &names.of(seat)), vec![way])
}

pub fn wield(names: &Names, seat: Seat, among: Seats) -> Question {
    let wield = |target| Event::Excalibur { seat, target };
    let way = Way::at_seats(Rule::Excalibur.id(), t!(wield_note), among, &|target| {
        (t!(wield_do), wield(Some(target)))
    });
    Question {
        decline: Some((t!(wield_decline), Some(wield(None)))),
        ..Question::new(t!(wield_prompt, name = &names.of(seat)), vec![way])
    }
}
