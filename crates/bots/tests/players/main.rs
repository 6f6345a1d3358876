//! Whole games of Avalon among computer players.

mod further;
mod games;
mod secrecy;
mod sense;
mod talk;
mod words;

use roundtable_bots::{Character, Manner};
use roundtable_rules::{Seat, Seats};

/// A different character in each of the seats.
fn cast(seats: Seats) -> Vec<(Seat, Manner)> {
    let manner = |seat: Seat| Manner {
        character: Character::nth(seat.index()),
        ..Manner::default()
    };
    seats.iter().map(|seat| (seat, manner(seat))).collect()
}
