//! The characters. Who sees whom is in [`super::night`].

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Merlin,
    Percival,
    Servant,
    Assassin,
    Morgana,
    Mordred,
    Oberon,
    Minion,
}

impl Role {
    pub const ALL: [Self; 8] = [
        Self::Merlin,
        Self::Percival,
        Self::Servant,
        Self::Assassin,
        Self::Morgana,
        Self::Mordred,
        Self::Oberon,
        Self::Minion,
    ];

    /// The role with no power, of which a side may have several.
    pub fn plain(side: Side) -> Self {
        match side {
            Side::Good => Self::Servant,
            Side::Evil => Self::Minion,
        }
    }

    pub fn is_plain(self) -> bool {
        self == Self::plain(self.side())
    }

    pub fn side(self) -> Side {
        match self {
            Self::Merlin | Self::Percival | Self::Servant => Side::Good,
            Self::Assassin | Self::Morgana | Self::Mordred | Self::Oberon | Self::Minion => {
                Side::Evil
            }
        }
    }

    /// A Minion with the dagger would simply be the Assassin.
    pub fn can_carry_dagger(self) -> bool {
        self.side() == Side::Evil && !self.is_plain()
    }

    /// The role's name in a record.
    pub fn id(self) -> &'static str {
        match self {
            Self::Merlin => "merlin",
            Self::Percival => "percival",
            Self::Servant => "servant",
            Self::Assassin => "assassin",
            Self::Morgana => "morgana",
            Self::Mordred => "mordred",
            Self::Oberon => "oberon",
            Self::Minion => "minion",
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
