//! Whom evil may try to name after the third success.

use super::{Ending, Event, Lineup, Role};
use crate::{Seat, named::named};

named! {
    Guess {
        Merlin = "merlin",
        Lovers = "lovers",
        Messengers = "messengers",
        Guinevere = "guinevere",
        /// The Untrustworthy Servant. This guess comes first, and does not end the game.
        Servant = "servant",
    }
}

impl Guess {
    /// Those that end the game. The dagger's holder makes one in all.
    pub const SHOTS: [Self; 4] = [
        Self::Merlin,
        Self::Lovers,
        Self::Messengers,
        Self::Guinevere,
    ];

    /// A role for each seat that must be named. Merlin stands for Merlin Pure too.
    pub fn roles(self) -> &'static [Role] {
        match self {
            Self::Merlin => &[Role::Merlin],
            Self::Lovers => &[Role::Tristan, Role::Isolde],
            Self::Messengers => &[Role::SeniorMessenger, Role::JuniorMessenger],
            Self::Guinevere => &[Role::Guinevere],
            Self::Servant => &[Role::UntrustworthyServant],
        }
    }

    pub fn seeks(self, role: Role) -> bool {
        self.roles().contains(&role) || (self == Self::Merlin && role.is_merlin())
    }

    /// `None` if it takes another number of seats.
    pub fn event(self, seat: Seat, named: &[Seat]) -> Option<Event> {
        Some(match (self, named) {
            (Self::Merlin, &[target]) => Event::Assassinate { seat, target },
            (Self::Lovers, &[one, other]) => Event::NameLovers {
                seat,
                targets: [one, other],
            },
            (Self::Messengers, &[one, other]) => Event::NameMessengers {
                seat,
                targets: [one, other],
            },
            (Self::Guinevere, &[target]) => Event::NameGuinevere { seat, target },
            (Self::Servant, &[target]) => Event::Recruit { seat, target },
            _ => return None,
        })
    }

    /// The shots that can be made at a table of these roles.
    pub fn shots_among(roles: &[Role]) -> Vec<Self> {
        let is_in_play = |shot: &Self| roles.iter().any(|&role| shot.seeks(role));
        Self::SHOTS.into_iter().filter(is_in_play).collect()
    }
}

/// Each shot, with its endings for a hit and for a miss.
const ENDINGS: [(Guess, [Ending; 2]); 4] = [
    (
        Guess::Merlin,
        [Ending::MerlinAssassinated, Ending::MerlinSurvived],
    ),
    (
        Guess::Lovers,
        [Ending::LoversAssassinated, Ending::LoversSurvived],
    ),
    (
        Guess::Messengers,
        [Ending::MessengersAssassinated, Ending::MessengersSurvived],
    ),
    (
        Guess::Guinevere,
        [Ending::GuinevereAssassinated, Ending::GuinevereSurvived],
    ),
];

impl Ending {
    pub(super) fn of_shot(shot: Guess, is_hit: bool) -> Self {
        let (_, [hit, miss]) = ENDINGS[shot as usize];
        if is_hit { hit } else { miss }
    }

    /// The shot that ended the game, if one did.
    pub fn shot(self) -> Option<Guess> {
        let found = ENDINGS.iter().find(|(_, endings)| endings.contains(&self));
        found.map(|&(shot, _)| shot)
    }
}

impl Lineup {
    pub fn shots(&self) -> Vec<Guess> {
        Guess::shots_among(self.roles())
    }

    /// Merlin or Merlin Pure, if either is in play.
    pub fn merlin(&self) -> Option<Role> {
        self.roles().iter().copied().find(|role| role.is_merlin())
    }
}
