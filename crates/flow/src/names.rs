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

    /// For a label that cuts a long name's end off. If another name starts alike, its middle goes
    /// instead: "Christopher B" and "Christopher M" become "C…r B" and "C…r M".
    pub fn short(&self, seat: Seat) -> String {
        const FITS: usize = 8;
        const TELLS_APART: usize = 4;
        let name = self.of(seat);
        let others = self.0.iter().filter(|other| **other != name);
        let shared = |other: &String| {
            let pairs = name.chars().zip(other.chars());
            pairs.take_while(|(one, other)| one == other).count()
        };
        match others.map(shared).max() {
            Some(alike) if alike >= TELLS_APART && name.chars().count() > FITS => {
                let end = name.chars().skip(alike - 2);
                name.chars().take(1).chain(['…']).chain(end).collect()
            }
            _ => name,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_that_start_alike_keep_what_tells_them_apart() {
        let names = [
            "Christopher B",
            "Christopher M",
            "Alexander",
            "Alexandra",
            "Maximiliana",
            "Player 6",
            "Player 7",
        ];
        let names = Names::new(&names.map(String::from));
        let short: Vec<_> = names.seats().iter().map(|seat| names.short(seat)).collect();
        assert_eq!(
            short,
            [
                "C…r B",
                "C…r M",
                "A…nder",
                "A…ndra",
                "Maximiliana",
                "Player 6",
                "Player 7"
            ]
        );
    }
}
