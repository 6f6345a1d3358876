//! Places at the table.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A place at the table, counted from 0. The next seat is the player to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seat to the left, at a table of `players`.
    #[must_use]
    pub fn left(self, players: usize) -> Self {
        if self.index() + 1 < players {
            Self(self.0.saturating_add(1))
        } else {
            Self(0)
        }
    }

    /// Empty for a seat that no table has, so that a set never holds one.
    fn bit(self) -> u16 {
        1u16.checked_shl(self.0.into()).unwrap_or(0)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// Not derived, since its errors would then ask for a `u8`.
impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Number;

        impl de::Visitor<'_> for Number {
            type Value = Seat;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a seat's number, counted from 0")
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Seat, E> {
                let too_high = |_| E::invalid_value(de::Unexpected::Unsigned(number), &self);
                u8::try_from(number).map(Seat).map_err(too_high)
            }
        }

        deserializer.deserialize_u8(Number)
    }
}

/// A set of seats, always listed in seating order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);

    /// Every seat of a table of `players`.
    pub fn all(players: usize) -> Self {
        (0..16).take(players).map(Seat).collect()
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & seat.bit() != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | seat.bit())
    }

    #[must_use]
    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !seat.bit())
    }

    #[must_use]
    pub fn toggled(self, seat: Seat) -> Self {
        Self(self.0 ^ seat.bit())
    }

    #[must_use]
    pub fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Those that are also among `others`.
    #[must_use]
    pub fn within(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        (0..16).map(Seat).filter(move |&seat| self.contains(seat))
    }

    /// The seats in the order that a device passed to the left from `start` reaches them.
    pub fn clockwise_from(self, start: Seat) -> impl Iterator<Item = Seat> {
        let later = self.iter().filter(move |&seat| seat >= start);
        later.chain(self.iter().filter(move |&seat| seat < start))
    }

    /// Every way to pick `size` of these seats.
    pub fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
        (0..=self.0)
            .map(Self)
            .filter(move |subset| subset.len() == size && subset.except(self).is_empty())
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self(seat.bit())
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|s| s.0)).finish()
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Seat>::deserialize(deserializer).map(Self::from_iter)
    }
}
