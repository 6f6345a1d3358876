//! Who sits down to a game: people, and computer players.

use std::ops::RangeInclusive;

use roundtable_device::unicode;
use roundtable_flow::{
    bots::Character,
    characters,
    names::{NAME_LIMIT, name_key, seated},
    rules::{Seat, Seats},
};
use roundtable_text::t;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chair {
    /// As typed, so it may be blank.
    pub name: String,
    /// Empty until a regular is chosen, or a game is dealt.
    pub id: String,
    pub is_computer: bool,
    /// Whether someone has played in it with no name. Otherwise a blank chair only holds a place.
    pub is_guest: bool,
    /// Its seat before this edit, unless it is new.
    #[serde(skip)]
    pub was: Option<Seat>,
}

impl Chair {
    pub fn person(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// The person of that name, who may be in one of the `chairs` already.
    pub fn named(name: &str, chairs: &[Self]) -> Self {
        let known = chairs.iter().find(|chair| chair.name == name);
        let person = known.filter(|chair| !chair.is_computer).cloned();
        person.unwrap_or_else(|| Self::person(name))
    }

    /// `None` for a person.
    pub fn character(&self) -> Option<Character> {
        self.is_computer
            .then(|| characters::named(&self.name).unwrap_or_default())
    }

    /// Whether it is a person's, and nobody has put a name to it.
    pub fn is_blank(&self) -> bool {
        self.name.trim().is_empty() && !self.is_computer
    }

    /// A computer takes the last chair that nobody has put a name to, or else a new one. The first
    /// chair is left for a person.
    pub fn add_computer(chairs: &mut Vec<Self>) {
        let names = t!(computer_names);
        let is_free = |name: &&str| chairs.iter().all(|chair| chair.name != *name);
        let computer = Self {
            name: names.split(' ').find(is_free).unwrap_or_default().into(),
            is_computer: true,
            ..Self::default()
        };
        let mut others = chairs.iter_mut().skip(1);
        match others.rfind(|chair| chair.is_blank()) {
            Some(chair) => *chair = computer,
            None => chairs.push(computer),
        }
    }
}

/// The chairs in the form in which a setup is stored.
#[derive(Clone, PartialEq)]
pub struct Seating {
    pub names: Vec<String>,
    pub computers: Vec<Seat>,
    /// Where each sat before the edit that made this seating.
    were: Vec<Option<Seat>>,
}

impl Seating {
    pub fn new(names: &[String], computers: &[Seat]) -> Self {
        let seated = computers.iter().filter(|seat| seat.index() < names.len());
        Self {
            names: names.into(),
            computers: seated.copied().collect(),
            were: Vec::new(),
        }
    }

    pub fn of(chairs: Vec<Chair>) -> Self {
        let seats = (0..=u8::MAX).map(Seat).zip(&chairs);
        let computers = seats.filter_map(|(seat, chair)| chair.is_computer.then_some(seat));
        Self {
            computers: computers.collect(),
            were: chairs.iter().map(|chair| chair.was).collect(),
            names: chairs.into_iter().map(|chair| chair.name).collect(),
        }
    }

    pub fn chairs(self) -> Vec<Chair> {
        let mut chairs: Vec<Chair> = self.names.into_iter().map(Chair::person).collect();
        for (chair, seat) in chairs.iter_mut().zip(0..=u8::MAX) {
            chair.was = Some(Seat(seat));
        }
        for seat in self.computers {
            chairs[seat.index()].is_computer = true;
        }
        chairs
    }

    /// Whether the same names have the same seats.
    pub(super) fn matches(&self, other: &Self) -> bool {
        (&self.names, &self.computers) == (&other.names, &other.computers)
    }

    /// Where the person who sat at `seat` before the edit sits now, unless they have gone.
    pub fn follow(&self, seat: Seat) -> Option<Seat> {
        let index = self.were.iter().position(|&was| was == Some(seat))?;
        u8::try_from(index).ok().map(Seat)
    }

    pub fn computer_seats(&self) -> Seats {
        self.computers.iter().copied().collect()
    }

    /// Why they cannot start a game for `allowed` players.
    pub fn blocker(&self, allowed: &RangeInclusive<usize>) -> Option<String> {
        let count = self.names.len();
        if !allowed.contains(&count) {
            let (fewest, most) = (*allowed.start(), *allowed.end());
            return Some(t!(
                player_count_wrong,
                count = count,
                fewest = fewest,
                most = most
            ));
        }
        if self.computer_seats().len() == count {
            return Some(t!(computers_only));
        }
        let seat = problems(&self.names).iter().position(Option::is_some)?;
        Some(t!(name_blocks, number = seat + 1))
    }
}

/// What is wrong with each name, if anything.
pub fn problems(typed: &[String]) -> Vec<Option<String>> {
    let names = seated(typed);
    let keys: Vec<String> = names
        .iter()
        .map(|name| name_key(name, unicode::fold))
        .collect();
    let problem = |(seat, name): (usize, &String)| {
        let length = unicode::length(name);
        if length > NAME_LIMIT {
            return Some(t!(name_too_long, length = length, limit = NAME_LIMIT));
        }
        let twin = keys[..seat].iter().position(|key| *key == keys[seat])?;
        Some(t!(name_taken, number = twin + 1))
    };
    names.iter().enumerate().map(problem).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn computers_fill_blank_chairs_and_then_new_ones() {
        let mut chairs = ["", "Cog", ""].map(Chair::person).to_vec();
        Chair::add_computer(&mut chairs);
        Chair::add_computer(&mut chairs);
        let seating = Seating::of(chairs);
        assert_eq!(seating.names, ["", "Cog", "Tock", "Rivet"]);
        assert_eq!(seating.computers, [Seat(2), Seat(3)]);
    }
}
