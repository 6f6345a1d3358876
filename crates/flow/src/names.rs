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

    /// The name in two parts, for a label that may cut the first short. The second holds what tells
    /// it from a name that starts alike, such as the "M" of "Christopher M", and is usually empty.
    pub fn parts(&self, seat: Seat) -> (String, String) {
        const ALIKE: usize = 4;
        const LONGEST_END: usize = 3;
        let name = self.of(seat);
        let others = self.0.iter().filter(|other| **other != name);
        let shared = |other: &String| {
            let pairs = name.chars().zip(other.chars());
            pairs.take_while(|(one, other)| one == other).count()
        };
        let length = name.chars().count();
        let start = match others.map(shared).max() {
            // Other scripts join their letters or stack marks on them, and must not be parted.
            Some(alike)
                if alike >= ALIKE && name.chars().skip(alike).all(|letter| letter.is_ascii()) =>
            {
                alike.max(length.saturating_sub(LONGEST_END))
            }
            _ => length,
        };
        (
            name.chars().take(start).collect(),
            name.chars().skip(start).collect(),
        )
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
        let parts = names.seats().iter().map(|seat| names.parts(seat));
        let parts: Vec<_> = parts.map(|(start, end)| format!("{start}|{end}")).collect();
        assert_eq!(
            parts,
            [
                "Christopher |B",
                "Christopher |M",
                "Alexand|er",
                "Alexand|ra",
                "Maximiliana|",
                "Player |6",
                "Player |7"
            ]
        );
    }
}
