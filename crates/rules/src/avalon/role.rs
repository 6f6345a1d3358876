//! The characters, a row for each. The night, the quest cards and the checks of a setup read them.

use super::{
    Card::{self, EvilMessage, Fail, GoodMessage, Magic, RogueFail, RogueSuccess, Success},
    Waking as W,
};
use crate::{Side, named::named};

/// Where a role comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Base,
    /// The publisher's further roles.
    Official,
    /// Made up by those who play online.
    Community,
}

pub(super) struct Row {
    side: Side,
    origin: Origin,
    /// The steps of the night in which it opens its eyes.
    pub wakes: &'static [W],
    /// Those in which it is seen.
    pub shown: &'static [W],
    /// The first replaces a denied card.
    pub cards: &'static [Card],
    /// The roles that play only all together, this one among them.
    group: &'static [Role],
    /// Another role that must be in play.
    pub needs: Option<Role>,
    /// The roles that must not be.
    pub excludes: &'static [Role],
    can_carry_dagger: bool,
}

const GOOD: Row = Row {
    side: Side::Good,
    origin: Origin::Official,
    wakes: &[],
    shown: &[],
    cards: &[Success],
    group: &[],
    needs: None,
    excludes: &[],
    can_carry_dagger: false,
};

const EVIL: Row = Row {
    side: Side::Evil,
    wakes: &[W::Evil],
    shown: &[W::Evil, W::Merlin],
    cards: &[Success, Fail],
    can_carry_dagger: true,
    ..GOOD
};

const LANCELOTS: &[Role] = &[Role::GoodLancelot, Role::EvilLancelot];
const LOVERS: &[Role] = &[Role::Tristan, Role::Isolde];
const MESSENGERS: &[Role] = &[
    Role::SeniorMessenger,
    Role::JuniorMessenger,
    Role::EvilMessenger,
];

/// Each row gives a role's name in records, its side and origin, and how it differs from that
/// side's plain role.
macro_rules! roles {
    ($($role:ident = $id:literal, $side:ident, $origin:ident { $($field:ident: $value:expr),* };)+) => {
        named! {
            /// Good roles come first, and each side ends with its plain role.
            Role { $($role = $id,)+ }
        }

        static ROWS: [Row; Role::ALL.len()] =
            [$(Row { origin: Origin::$origin, $($field: $value,)* ..$side }),+];
    };
}

roles! {
    Merlin = "merlin", GOOD, Base { wakes: &[W::Merlin], shown: &[W::Percival] };
    MerlinPure = "merlin-pure", GOOD, Community {
        wakes: &[W::Merlin],
        shown: &[W::Percival],
        excludes: &[Role::Merlin, Role::UntrustworthyServant]
    };
    Percival = "percival", GOOD, Base { wakes: &[W::Percival] };
    GoodLancelot = "good-lancelot", GOOD, Official {
        wakes: &[W::Lancelots],
        shown: &[W::Guinevere, W::Lancelots],
        group: LANCELOTS
    };
    Cleric = "cleric", GOOD, Official { wakes: &[W::Cleric] };
    Troublemaker = "troublemaker", GOOD, Official {};
    UntrustworthyServant = "untrustworthy-servant", GOOD, Official {
        wakes: &[W::UntrustworthyServant],
        shown: &[W::Merlin],
        needs: Some(Role::Merlin)
    };
    GoodSorcerer = "good-sorcerer", GOOD, Official { cards: &[Success, Magic] };
    Tristan = "tristan", GOOD, Official { wakes: &[W::Lovers], shown: &[W::Lovers], group: LOVERS };
    Isolde = "isolde", GOOD, Official { wakes: &[W::Lovers], shown: &[W::Lovers], group: LOVERS };
    GoodRogue = "good-rogue", GOOD, Official { cards: &[Success, RogueSuccess] };
    SeniorMessenger = "senior-messenger", GOOD, Official {
        wakes: &[W::Messengers],
        cards: &[Success, GoodMessage],
        group: MESSENGERS
    };
    JuniorMessenger = "junior-messenger", GOOD, Official {
        shown: &[W::Messengers],
        cards: &[Success, GoodMessage],
        group: MESSENGERS
    };
    Guinevere = "guinevere", GOOD, Community { wakes: &[W::Guinevere], needs: Some(Role::GoodLancelot) };
    Servant = "servant", GOOD, Base {};

    Assassin = "assassin", EVIL, Base {};
    Morgana = "morgana", EVIL, Base { shown: &[W::Evil, W::Merlin, W::Percival] };
    Mordred = "mordred", EVIL, Base { shown: &[W::Evil] };
    Oberon = "oberon", EVIL, Base { wakes: &[], shown: &[W::Merlin] };
    // He may turn good, so he carries no dagger.
    EvilLancelot = "evil-lancelot", EVIL, Official {
        wakes: &[W::Evil, W::Lancelots],
        shown: &[W::Evil, W::Merlin, W::Guinevere, W::Lancelots],
        group: LANCELOTS,
        can_carry_dagger: false
    };
    Trickster = "trickster", EVIL, Official {};
    Lunatic = "lunatic", EVIL, Official { cards: &[Fail] };
    Brute = "brute", EVIL, Official {};
    Revealer = "revealer", EVIL, Official {};
    EvilSorcerer = "evil-sorcerer", EVIL, Official { cards: &[Success, Magic] };
    EvilRogue = "evil-rogue", EVIL, Official {
        wakes: &[],
        shown: &[],
        cards: &[Success, Fail, RogueFail],
        can_carry_dagger: false
    };
    EvilMessenger = "evil-messenger", EVIL, Official { cards: &[Success, Fail, EvilMessage], group: MESSENGERS };
    Wraith = "wraith", EVIL, Community { wakes: &[], shown: &[] };
    Hitberon = "hitberon", EVIL, Community { wakes: &[] };
    // With the dagger, a Minion would simply be the Assassin.
    Minion = "minion", EVIL, Base { can_carry_dagger: false };
}

impl Role {
    /// The roles of the base game.
    pub fn base() -> Vec<Self> {
        Self::ALL
            .into_iter()
            .filter(|role| role.is_base())
            .collect()
    }

    pub fn is_base(self) -> bool {
        self.origin() == Origin::Base
    }

    pub(super) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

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
        self.row().side
    }

    pub fn origin(self) -> Origin {
        self.row().origin
    }

    /// Merlin Pure takes Merlin's place, in the night and at the shot.
    pub fn is_merlin(self) -> bool {
        self.row().wakes.contains(&W::Merlin)
    }

    /// The other roles without which this one cannot be played, and which cannot be played without it.
    pub fn partners(self) -> impl Iterator<Item = Self> {
        self.row()
            .group
            .iter()
            .copied()
            .filter(move |&other| other != self)
    }

    /// This role, its partners, and all that it needs.
    pub fn with_companions(self) -> Vec<Self> {
        let needed = self.row().needs.into_iter().flat_map(Self::with_companions);
        [self]
            .into_iter()
            .chain(self.partners())
            .chain(needed)
            .collect()
    }

    pub fn can_carry_dagger(self) -> bool {
        self.row().can_carry_dagger
    }
}
