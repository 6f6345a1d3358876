//! What the table has seen happen, and what it has not.

use serde::Serialize;

use super::{Black, Face, Knight, Loyalty, Place, Relic, White};
use crate::{Seat, Seats, Side};

/// A public fact. A card that was not shown appears only as a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Turn {
        seat: Seat,
    },
    Look {
        seat: Seat,
    },
    Joined {
        seat: Seat,
    },
    Knighted {
        seat: Seat,
        knight: Knight,
    },
    /// Three players have reached six swords.
    LoyaltiesKnown,
    Reshuffled {
        white: bool,
        black: bool,
    },

    Laid {
        seat: Seat,
        card: White,
    },
    Given {
        seat: Seat,
        card: White,
    },
    Scattered {
        among: Seats,
    },
    /// A reward that nobody was there to take was drawn and discarded.
    Unclaimed {
        count: usize,
    },
    Drew {
        seat: Seat,
        count: usize,
    },
    Discarded {
        seat: Seat,
        count: usize,
    },

    Peeked {
        seat: Seat,
    },
    UsedArmor {
        seat: Seat,
    },
    DrewBlack {
        seat: Seat,
        face: Face,
    },
    /// The knight's whole offer, in place of any earlier one against this card.
    Pledged {
        seat: Seat,
        count: usize,
    },
    /// By Excalibur's owner, or by these knights' Merlins.
    Cancelled {
        by: Seats,
        excalibur: bool,
    },
    /// `None` is face down.
    Placed {
        place: Place,
        card: Option<Black>,
    },
    Warrior {
        place: Place,
        count: usize,
    },
    Mordred {
        place: Place,
    },
    Sword {
        towards: Side,
        position: isize,
    },
    /// The Grail track after a change.
    GrailTrack {
        white: usize,
        black: usize,
    },
    Engines {
        added: usize,
        total: usize,
    },
    Volunteered {
        seat: Seat,
    },
    Taunted {
        seat: Seat,
    },

    /// A life is paid for a second action.
    Paid {
        seat: Seat,
    },
    Moved {
        seat: Seat,
        place: Place,
    },
    Abandoned {
        place: Place,
        count: usize,
    },
    /// `None` was discarded face down, for Excalibur.
    Played {
        seat: Seat,
        place: Place,
        card: Option<White>,
    },
    Special {
        seat: Seat,
        card: White,
        place: Option<Place>,
    },
    Sent {
        seat: Seat,
        to: Seat,
        count: usize,
    },
    Traded {
        seat: Seat,
        with: Seat,
    },
    Healed {
        seat: Seat,
    },
    Attacked {
        seat: Seat,
        count: usize,
        total: usize,
    },
    Rolled {
        roll: usize,
    },
    KayAdded {
        seat: Seat,
        card: White,
    },
    Siege {
        won: bool,
        engines: usize,
    },

    /// A combat's Black values in rising order, then zeros. The order hides who laid which.
    Revealed {
        place: Place,
        white: usize,
        black: [u8; 5],
    },
    QuestEnded {
        place: Place,
        winner: Side,
        swords: usize,
    },
    RelicWon {
        seat: Seat,
        relic: Relic,
    },
    RelicLost {
        relic: Relic,
    },
    Lifted {
        card: Black,
    },

    Life {
        seat: Seat,
        gained: bool,
        life: usize,
    },
    Rescued {
        seat: Seat,
    },
    Died {
        seat: Seat,
    },
    Accused {
        seat: Seat,
        target: Seat,
        loyalty: Loyalty,
    },
    Unmasked {
        seat: Seat,
    },
    /// White swords have turned black.
    Turned {
        count: usize,
    },
}

impl Entry {
    /// Whether the table learned nothing from this that would outlast an undo.
    pub(super) fn is_reversible(&self) -> bool {
        matches!(
            self,
            Self::Turn { .. }
                | Self::Given { .. }
                | Self::Engines { .. }
                | Self::Paid { .. }
                | Self::Moved { .. }
                | Self::Abandoned { .. }
                | Self::Life { .. }
                | Self::Warrior { .. }
                | Self::Mordred { .. }
                | Self::Volunteered { .. }
                | Self::Rescued { .. }
                | Self::RelicLost { .. }
        )
    }
}

/// Something that only its doer saw. The Traitor's are shown at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Hid {
        place: Place,
        card: Black,
    },
    Peeked {
        card: Black,
    },
    /// With the Armor.
    Buried {
        card: Black,
        kept: Black,
    },
    /// With Clairvoyance.
    PutOnTop {
        card: Black,
    },
    /// For Excalibur, for healing or as a penalty.
    Discarded {
        card: White,
    },
    Gave {
        to: Seat,
        card: White,
    },
    /// Kept Merlins back while this card went through.
    Withheld {
        merlins: usize,
        card: Black,
    },
}
