//! The players' names, by seat.

use std::sync::Arc;

use roundtable_rules::{Seat, Seats};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names(Arc<[String]>);

impl Names {
    pub fn new(names: &[String]) -> Self {
        Self(names.into())
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.0.len())
    }

    pub fn of(&self, seat: Seat) -> String {
        self.0.get(seat.index()).cloned().unwrap_or_default()
    }

    /// "Ana, Ben and Cho".
    pub fn list(&self, seats: Seats) -> String {
        let names: Vec<String> = seats.iter().map(|seat| self.of(seat)).collect();
        roundtable_text::list(&names)
    }
}

/// How many letters a line must hold, for the longest word to fit on one and the name on two.
pub fn shortest_line(name: &str) -> usize {
    let words = name.split(' ').map(|word| word.chars().count());
    words.fold(name.chars().count().div_ceil(2), usize::max)
}
