//! The characters. Who sees whom is in [`super::night`].

use crate::{Side, named::named};

named! {
    /// Good roles come first, and each side ends with its plain role.
    Role {
        Merlin = "merlin",
        Percival = "percival",
        GoodLancelot = "good-lancelot",
        Cleric = "cleric",
        Troublemaker = "troublemaker",
        UntrustworthyServant = "untrustworthy-servant",
        GoodSorcerer = "good-sorcerer",
        Tristan = "tristan",
        Isolde = "isolde",
        Servant = "servant",
        Assassin = "assassin",
        Morgana = "morgana",
        Mordred = "mordred",
        Oberon = "oberon",
        EvilLancelot = "evil-lancelot",
        Trickster = "trickster",
        Lunatic = "lunatic",
        Brute = "brute",
        Revealer = "revealer",
        EvilSorcerer = "evil-sorcerer",
        Minion = "minion",
    }
}

impl Role {
    /// The roles of the base game.
    pub const BASE: [Self; 8] = [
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

    /// The side on which the role starts.
    pub fn side(self) -> Side {
        if self <= Self::Servant {
            Side::Good
        } else {
            Side::Evil
        }
    }

    /// The role without which this one cannot be played, and which cannot be played without it.
    pub fn partner(self) -> Option<Self> {
        match self {
            Self::GoodLancelot => Some(Self::EvilLancelot),
            Self::EvilLancelot => Some(Self::GoodLancelot),
            Self::Tristan => Some(Self::Isolde),
            Self::Isolde => Some(Self::Tristan),
            _ => None,
        }
    }

    /// A Minion with the dagger would simply be the Assassin, and a Lancelot may turn good.
    pub fn can_carry_dagger(self) -> bool {
        self.side() == Side::Evil && !matches!(self, Self::Minion | Self::EvilLancelot)
    }
}
