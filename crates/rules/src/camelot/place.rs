//! Camelot and the seven quests.

use super::Relic;
use crate::named::named;

/// How far Excalibur is from either bank at the start.
pub const SWORD_STEPS: isize = 5;

/// This many warriors lose a war.
pub const WARRIOR_LIMIT: usize = 4;

named! {
    Place {
        Camelot = "camelot",
        BlackKnight = "black-knight",
        Lancelot = "lancelot",
        Dragon = "dragon",
        Excalibur = "excalibur",
        Grail = "grail",
        Saxons = "saxons",
        Picts = "picts",
    }
}

/// What a quest gives when it is won, and costs when it is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    /// White or black.
    pub swords: usize,
    /// Gained or lost by each knight present.
    pub life: usize,
    /// Shared by the winners.
    pub cards: usize,
    /// Added by a defeat.
    pub engines: usize,
    pub relic: Option<Relic>,
}

impl Place {
    pub const WARS: [Self; 2] = [Self::Saxons, Self::Picts];

    pub fn is_solo(self) -> bool {
        matches!(self, Self::BlackKnight | Self::Lancelot)
    }

    pub fn is_combat(self) -> bool {
        self.is_solo() || self == Self::Dragon
    }

    pub fn is_war(self) -> bool {
        Self::WARS.contains(&self)
    }

    /// Whether the quest starts again when it ends.
    pub fn restarts(self) -> bool {
        self == Self::BlackKnight || self.is_war()
    }

    /// How many Black cards fill the quest. Zero where none are laid.
    pub fn black_spots(self) -> usize {
        match self {
            Self::BlackKnight => 4,
            Self::Lancelot | Self::Dragon => 5,
            Self::Grail => 7,
            _ => 0,
        }
    }

    /// For a combat: how many different values its Fight cards may have, and how many of each.
    pub fn pattern(self) -> Option<(usize, usize)> {
        match self {
            Self::BlackKnight => Some((2, 2)),
            Self::Lancelot => Some((2, 3)),
            Self::Dragon => Some((3, 3)),
            _ => None,
        }
    }

    pub fn stakes(self) -> Stakes {
        let (swords, life, cards, relic) = match self {
            Self::Camelot => return Stakes::default(),
            Self::BlackKnight => (1, 1, 3, None),
            Self::Lancelot => (1, 1, 4, Some(Relic::Armor)),
            Self::Dragon => (2, 2, 7, None),
            Self::Excalibur => (2, 1, 7, Some(Relic::Excalibur)),
            Self::Grail => (3, 1, 7, Some(Relic::Grail)),
            Self::Saxons | Self::Picts => (1, 1, 4, None),
        };
        let engines = if self.is_war() { 2 } else { 0 };
        Stakes {
            swords,
            life,
            cards,
            engines,
            relic,
        }
    }
}
