//! Everything that can happen in a game, as a record holds it.

use serde::{Deserialize, Serialize};

use super::Role;
use crate::Seat;

/// A quest card, and also the result of a quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Card {
    Success,
    Fail,
}

impl Card {
    /// The card's name in a record.
    pub fn id(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Fail => "fail",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    /// Chance: the roles by seat, and the first leader.
    Deal {
        roles: Vec<Role>,
        leader: Seat,
    },
    Propose {
        seat: Seat,
        team: Vec<Seat>,
    },
    Vote {
        seat: Seat,
        approve: bool,
    },
    Play {
        seat: Seat,
        card: Card,
    },
    Assassinate {
        seat: Seat,
        target: Seat,
    },
    /// An aside: a player looks at their role again. It changes only the log.
    Look {
        seat: Seat,
    },
}
