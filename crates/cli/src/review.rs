//! `review`: who looks evil, and who looks like Merlin, after a record's last event.

use roundtable_bots::avalon::{Belief, evil_roles, merlin_chances};
use roundtable_rules::{Play, avalon::Avalon};
use serde::Serialize;

/// Chances by seat.
#[derive(Serialize)]
pub struct Review {
    evil: Vec<f32>,
    merlin: Vec<f32>,
    dealt_evil: Vec<f32>,
}

impl Review {
    pub fn of(play: &Play<Avalon>) -> Self {
        let table = play.table_view();
        let (seats, belief) = (table.seats().iter(), Belief::of_table(&table));
        let roles = seats.clone().filter_map(|seat| play.seat_view(seat)?.role);
        Self {
            merlin: merlin_chances(&table, &evil_roles(&roles.collect::<Vec<_>>())),
            evil: seats.clone().map(|seat| belief.evil_now(seat)).collect(),
            dealt_evil: seats.map(|seat| belief.evil(seat)).collect(),
        }
    }
}
