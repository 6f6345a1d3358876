//! The three decks.

use serde::Serialize;

use super::Place;
use crate::named::named;

named! {
    White {
        Fight1 = "fight-1",
        Fight2 = "fight-2",
        Fight3 = "fight-3",
        Fight4 = "fight-4",
        Fight5 = "fight-5",
        Grail = "grail",
        Merlin = "merlin",
        Clairvoyance = "clairvoyance",
        Convocation = "convocation",
        Fate = "fate",
        Heroism = "heroism",
        LadyOfTheLake = "lady-of-the-lake",
        Messenger = "messenger",
        Piety = "piety",
        Reinforcements = "reinforcements",
    }
}

named! {
    /// A Lancelot card is named for its value on Lancelot's side, and is worth 4 more as a Dragon.
    Black {
        BlackKnight1 = "black-knight-1",
        BlackKnight3 = "black-knight-3",
        BlackKnight5 = "black-knight-5",
        BlackKnight7 = "black-knight-7",
        Lancelot1 = "lancelot-1",
        Lancelot3 = "lancelot-3",
        Lancelot5 = "lancelot-5",
        Lancelot7 = "lancelot-7",
        Excalibur = "excalibur",
        Despair = "despair",
        Saxons = "saxons",
        Picts = "picts",
        Mercenaries = "mercenaries",
        /// Three cards from a volunteer, or one from everyone.
        Morgan1 = "morgan-1",
        /// Three more Black cards.
        Morgan2 = "morgan-2",
        /// Two engines.
        Morgan3 = "morgan-3",
        /// A life from everyone.
        Morgan4 = "morgan-4",
        /// Two lives from a volunteer, or a card from everyone.
        Morgan5 = "morgan-5",
        Desolation = "desolation",
        DarkForest = "dark-forest",
        Guinevere = "guinevere",
        MistsOfAvalon = "mists-of-avalon",
        Mordred = "mordred",
        Vivien = "vivien",
    }
}

named! {
    Loyalty {
        Loyal = "loyal",
        Traitor = "traitor",
    }
}

impl White {
    /// How many of this card there are.
    pub fn copies(self) -> usize {
        match self {
            Self::Fight1 => 14,
            Self::Fight2 => 12,
            Self::Fight3 => 10,
            Self::Fight4 => 8,
            Self::Fight5 | Self::Merlin => 7,
            Self::Grail => 18,
            _ => 1,
        }
    }

    pub(super) fn deck() -> Vec<Self> {
        let copies = |card: Self| std::iter::repeat_n(card, card.copies());
        Self::ALL.into_iter().flat_map(copies).collect()
    }

    /// `None` unless this is a Fight card.
    pub fn strength(self) -> Option<usize> {
        (self <= Self::Fight5).then_some(self as usize + 1)
    }

    pub fn is_special(self) -> bool {
        self >= Self::Merlin
    }

    /// The strength of some cards together.
    pub fn total(cards: &[Self]) -> usize {
        cards.iter().filter_map(|card| card.strength()).sum()
    }
}

impl Black {
    /// How many of this card there are.
    pub fn copies(self) -> usize {
        match self {
            Self::Excalibur | Self::Despair => 15,
            Self::BlackKnight1 => 5,
            Self::Lancelot1 | Self::Saxons | Self::Picts | Self::Mercenaries => 4,
            Self::BlackKnight3 | Self::Lancelot3 | Self::Lancelot5 => 3,
            Self::BlackKnight5 | Self::Desolation => 2,
            _ => 1,
        }
    }

    pub(super) fn deck() -> Vec<Self> {
        let copies = |card: Self| std::iter::repeat_n(card, card.copies());
        Self::ALL.into_iter().flat_map(copies).collect()
    }

    pub fn is_special(self) -> bool {
        self >= Self::Morgan1
    }

    pub fn is_combat(self) -> bool {
        self <= Self::Lancelot7
    }

    /// What this card counts for on `place`. Zero unless it is a combat card.
    pub fn strength(self, place: Place) -> usize {
        let printed = match self {
            Self::BlackKnight1 | Self::Lancelot1 => 1,
            Self::BlackKnight3 | Self::Lancelot3 => 3,
            Self::BlackKnight5 | Self::Lancelot5 => 5,
            Self::BlackKnight7 | Self::Lancelot7 => 7,
            _ => return 0,
        };
        printed + if place == Place::Dragon { 4 } else { 0 }
    }
}

/// A drawn Black card as the table sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    Open(Black),
    /// A combat card for this quest. Only the drawer knows its value.
    Combat(Place),
}

pub(super) fn count<T: PartialEq>(cards: &[T], wanted: &T) -> usize {
    cards.iter().filter(|&card| card == wanted).count()
}

/// Whether `cards` can all be taken out of `from`.
pub(super) fn are_among<T: PartialEq>(cards: &[T], from: &[T]) -> bool {
    cards.len() <= from.len()
        && cards
            .iter()
            .all(|card| count(cards, card) <= count(from, card))
}

pub(super) fn is_permutation<T: PartialEq>(cards: &[T], of: &[T]) -> bool {
    cards.len() == of.len() && are_among(cards, of)
}

/// Takes out one copy of `card`, if there is one.
pub(super) fn remove<T: PartialEq>(cards: &mut Vec<T>, card: &T) -> Option<T> {
    let index = cards.iter().position(|other| other == card)?;
    Some(cards.remove(index))
}
