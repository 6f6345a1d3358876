//! What the table agrees before the deal.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Seat, named::named};

pub const PLAYERS: RangeInclusive<usize> = 3..=7;

named! {
    Variant {
        /// No Loyalty cards and no accusations.
        NoTraitor = "no-traitor",
        /// Only one Loyalty card is left over, so a Traitor is likelier.
        TraitorAmongUs = "traitor-among-us",
        /// Some players must win a quest to gain a knight's power.
        Squires = "squires",
        ShortRules = "short-rules",
        /// Three players see their Loyalty cards at the deal, and not at the sixth sword.
        LookAtOnce = "look-at-once",
        /// The cards of a quest that nobody is there to win are drawn and discarded.
        DiscardUnclaimed = "discard-unclaimed",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Setup {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<Variant>,
    /// The seats that start as squires, under that variant.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub squires: Vec<Seat>,
    /// Who starts if nobody is dealt Arthur. Left out, chance decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub youngest: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("Shadows over Camelot takes 3 to 7 players, not {0}")]
    PlayerCount(usize),
    #[error("this table has no {0}")]
    NoSuchSeat(Seat),
    #[error("no-traitor and traitor-among-us cannot be played together")]
    RivalVariants,
    #[error("the squires variant and a list of squires need each other")]
    Squires,
}

impl Setup {
    /// # Errors
    /// The first reason why `players` cannot play this.
    pub fn check(&self, players: usize) -> Result<(), SetupError> {
        let plays = |variant| self.with.contains(&variant);
        let mut named = self.squires.iter().chain(&self.youngest);
        if !PLAYERS.contains(&players) {
            Err(SetupError::PlayerCount(players))
        } else if let Some(&seat) = named.find(|seat| seat.index() >= players) {
            Err(SetupError::NoSuchSeat(seat))
        } else if plays(Variant::NoTraitor) && plays(Variant::TraitorAmongUs) {
            Err(SetupError::RivalVariants)
        } else if plays(Variant::Squires) == self.squires.is_empty() {
            Err(SetupError::Squires)
        } else {
            Ok(())
        }
    }

    /// How many Loyal cards, and how many Traitor cards, are shuffled for `players`.
    pub fn loyalty_deck(&self, players: usize) -> (usize, usize) {
        if self.with.contains(&Variant::NoTraitor) {
            (*PLAYERS.end(), 0)
        } else if self.with.contains(&Variant::TraitorAmongUs) {
            (players, 1)
        } else {
            (*PLAYERS.end(), 1)
        }
    }
}
