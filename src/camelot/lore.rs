//! What each card, place, knight and relic is called, and what it does.

use roundtable_rules::camelot::{Black, Knight, Loyalty, Place, Relic, White};

/// Something that explains itself on a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    White(White),
    /// With the quest that it is for, where that is known: a Lancelot card is also a Dragon card.
    Black(Black, Option<Place>),
    Place(Place),
    /// `None` is a squire.
    Knight(Option<Knight>),
    Relic(Relic),
    Loyalty(Loyalty),
}
