//! Everything that can happen in a game, as a record holds it.

use serde::{Deserialize, Serialize};

use super::{Black, Knight, Loyalty, Place, Remark, White};
use crate::{Seat, named::named};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    Act {
        seat: Seat,
        does: Action,
    },

    /// Chance: knights (`None` for a squire) and loyalties by seat, and who starts.
    Deal {
        knights: Vec<Option<Knight>>,
        loyalties: Vec<Loyalty>,
        first: Seat,
    },
    /// Chance: the new White pile, top first.
    ShuffleWhite(Vec<White>),
    /// Chance: the new Black pile, top first.
    ShuffleBlack(Vec<Black>),
    /// Chance: the cards to be shared, in the order in which they are dealt round.
    ShufflePool(Vec<White>),
    /// Chance: the eight-sided die.
    Roll(usize),
    /// Chance: the card that the Traitor's taunt takes.
    Steal(White),
    /// Chance: the knight that a squire or a late joiner becomes.
    Arms(Knight),
    /// Chance: a late joiner's loyalty.
    Allegiance(Loyalty),

    /// An aside, between turns: a late joiner takes the next seat number.
    Join {
        name: String,
    },
    /// An aside: a player looks at their hand and loyalty. It changes only the log.
    Look {
        seat: Seat,
    },
    /// An aside: table talk.
    Say {
        seat: Seat,
        says: Remark,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    // The Progression of Evil.
    DrawBlack,
    AddEngine,
    LoseLife,
    /// Percival's look at the top Black card.
    Peek,
    /// The card to play, of the two that the Armor shows.
    Keep(Black),
    FaceUp,
    FaceDown,
    /// The war for Mercenaries or Mordred.
    War(Place),
    /// The unmasked Traitor's victim.
    Taunt(Seat),

    // Heroic actions. Any after the first costs a life.
    Go(Place),
    DrawWhite,
    /// Against an engine.
    Fight(Vec<White>),
    /// On the quest where the knight stands.
    Play(White),
    Special(Special),
    /// With three of this card.
    Heal(White),
    Accuse(Seat),
    EndTurn,

    // Powers, which are free.
    /// Tristan's ride out of Camelot.
    FreeGo(Place),
    /// Galahad's special card.
    FreeSpecial(Special),
    /// Arthur's.
    Trade {
        to: Seat,
        card: White,
    },

    // Answers.
    /// Declines, or closes a question that was put to the whole table.
    Pass,
    /// From the hand: the opening card, a discard, a card for Arthur, or Kay's extra card.
    Cards(Vec<White>),
    /// Offers this many Merlins against a special card.
    Pledge(usize),
    /// The owners of the three Merlins to spend, when more were offered.
    Spend(Vec<Seat>),
    /// Gives up Excalibur to cancel a Black card.
    Sacrifice,
    /// Pays Morgan's price, or rides home for a Convocation.
    Volunteer,
    /// Clairvoyance's order, top first.
    Order(Vec<Black>),
    /// The knight who drinks from the Grail, or the squire who is knighted.
    Choose(Seat),
    /// One of the cards being shared.
    Give {
        card: White,
        to: Seat,
    },
    /// Deals the rest of the shared cards at random.
    Scatter,
}

/// A special White card, with the choices that it needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Special {
    /// Removes an engine from Camelot, a warrior from a war, or a quest's newest standard card.
    /// Under the short rules, the place must be where the last Black card landed.
    Merlin(Place),
    Clairvoyance,
    Convocation,
    Fate,
    /// Fate, played by the Traitor to unmask himself.
    Unmask,
    Heroism(Place),
    LadyOfTheLake,
    Messenger {
        to: Seat,
        cards: Vec<White>,
    },
    Piety(Boon),
    Reinforcements(Boon),
}

named! {
    /// Who gains from a card.
    Boon {
        Own = "self",
        Others = "others",
    }
}

impl Special {
    pub fn card(&self) -> White {
        match self {
            Self::Merlin(_) => White::Merlin,
            Self::Clairvoyance => White::Clairvoyance,
            Self::Convocation => White::Convocation,
            Self::Fate | Self::Unmask => White::Fate,
            Self::Heroism(_) => White::Heroism,
            Self::LadyOfTheLake => White::LadyOfTheLake,
            Self::Messenger { .. } => White::Messenger,
            Self::Piety(_) => White::Piety,
            Self::Reinforcements(_) => White::Reinforcements,
        }
    }
}

impl Action {
    /// Whether the action itself shows no card, whatever it may then set off.
    pub(super) fn shows_nothing(&self) -> bool {
        matches!(
            self,
            Self::AddEngine
                | Self::LoseLife
                | Self::Go(_)
                | Self::FreeGo(_)
                | Self::EndTurn
                | Self::Give { .. }
                | Self::War(_)
                | Self::Volunteer
                | Self::Choose(_)
        )
    }
}
