//! What sets one computer player apart from another. None of it depends on the role.

use roundtable_rules::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// The one of three values that is for this strength.
    pub(crate) fn of(self, values: [f32; 3]) -> f32 {
        values[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Character {
    #[default]
    Steady,
    Fussy,
    Blunt,
    Cheerful,
    Nervous,
    Grand,
}

impl Character {
    pub const ALL: [Self; 6] = [
        Self::Steady,
        Self::Fussy,
        Self::Blunt,
        Self::Cheerful,
        Self::Nervous,
        Self::Grand,
    ];

    /// Beyond the sixth they come round again.
    pub fn nth(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }

    pub fn id(self) -> &'static str {
        ["steady", "fussy", "blunt", "cheerful", "nervous", "grand"][self as usize]
    }

    /// Added to the log of the odds of agreeing to a team or a request.
    pub(crate) fn goodwill(self) -> f32 {
        [0.0, -0.3, -0.2, 0.5, -0.4, 0.2][self as usize]
    }

    /// How often it is the one to speak up, against the others.
    pub(crate) fn talkativeness(self) -> f32 {
        [1.0, 1.2, 1.0, 1.4, 0.7, 1.4][self as usize]
    }

    /// The chance that it names a suspect when it has one.
    pub(crate) fn boldness(self) -> f32 {
        [0.7, 0.8, 1.0, 0.4, 0.5, 0.9][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manner {
    pub strength: Strength,
    pub character: Character,
}

/// The computer players of a table.
pub type Cast = [(Seat, Manner)];

pub(crate) fn manner_of(cast: &Cast, seat: Seat) -> Option<Manner> {
    cast.iter()
        .find(|(own, _)| *own == seat)
        .map(|&(_, manner)| manner)
}
