//! What a computer player says in Camelot, as data.

use roundtable_rules::{Seat, camelot::Place};
use serde::{Deserialize, Serialize};

/// What a knight says that a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    /// To take on a quest where nobody else is.
    Undertake { place: Place },
    /// To help `seat`, who is on that quest already.
    Join { place: Place, seat: Seat },
    /// To save a quest that Evil is close to winning.
    Save { place: Place },
    /// To carry on with a quest.
    PressOn { place: Place },
    /// To finish a quest that needs few more cards, with any help that is offered.
    Finish { place: Place },
    /// To gather cards in Camelot.
    Gather,
    /// To keep the siege engines down.
    Defend,
    /// To regain life.
    Recover,
    /// To take a known harm, an engine or a wound, in place of a Black card.
    AvoidBlackCard,
    /// To cancel the Black card, for which this many more Merlins are needed.
    Cancel { lacking: usize },
    /// To pay Morgan's price, so that the others need not.
    SpareOthers,
    /// To unmask `seat`.
    Accuse { seat: Seat, grounds: Grounds },
}

/// The weightiest public evidence against a knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grounds {
    /// Laid a card face down in a combat where a strong one turned up.
    HidStrongCard,
    /// Accused a Loyal knight.
    FalseAccusation,
    /// Chose to add an engine when few more would lose the game.
    RecklessEngine,
    /// Attacked an engine with too little to expect a win.
    FeebleAttack,
    /// Has spent no card on the common cause for many turns.
    Idleness,
    /// Another knight has named them.
    Hearsay,
}
