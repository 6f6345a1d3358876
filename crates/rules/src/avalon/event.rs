//! Everything that can happen in a game, as a record holds it.

use serde::{Deserialize, Serialize};

use super::{Card, Plot, Reason, Remark, Role};
use crate::{Seat, Side};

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
    /// An aside: `seat` says that `target` is on `side`.
    Claim {
        seat: Seat,
        target: Seat,
        side: Side,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        because: Option<Reason>,
    },
    /// An aside: any other talk.
    Say {
        seat: Seat,
        says: Remark,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        because: Option<Reason>,
    },
    /// Chance: one of the Lancelots' allegiance cards.
    Allegiance {
        switch: bool,
    },
    /// Chance: the plot cards that the leader draws.
    Plots {
        cards: Vec<Plot>,
    },
    /// The leader gives a drawn plot card to `target`.
    Give {
        seat: Seat,
        card: Plot,
        target: Seat,
    },
    /// Restore Your Honor: `seat` takes a plot card from `target`.
    Take {
        seat: Seat,
        card: Plot,
        target: Seat,
    },
    /// A held plot card is played.
    Use {
        seat: Seat,
        card: Plot,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<Seat>,
    },
    /// Nobody plays the plot card on offer. Any one of its claimants says so for all.
    Pass {
        seat: Seat,
    },
    /// Targeting: `quest` is an index into the quest track.
    ChooseQuest {
        seat: Seat,
        quest: usize,
    },
    /// The leader gives Excalibur to `target`.
    Arm {
        seat: Seat,
        target: Seat,
    },
    /// Excalibur's holder flips the card of `target`, or nobody's.
    Excalibur {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<Seat>,
    },
    /// The leader looks at the card of `target`, and discards it.
    Trap {
        seat: Seat,
        target: Seat,
    },
    /// `seat` picks the other party to a loyalty check.
    Check {
        seat: Seat,
        target: Seat,
    },
    /// A checked player shows a side. Only a line-up with the Trickster asks for this.
    Show {
        seat: Seat,
        side: Side,
    },
    /// The guess at the Untrustworthy Servant.
    Recruit {
        seat: Seat,
        target: Seat,
    },
    /// The shot at Tristan and Isolde, in place of the shot at Merlin.
    NameLovers {
        seat: Seat,
        targets: [Seat; 2],
    },
    /// The shot at the two good Messengers.
    NameMessengers {
        seat: Seat,
        targets: [Seat; 2],
    },
    /// The shot at Guinevere.
    NameGuinevere {
        seat: Seat,
        target: Seat,
    },
    /// The leader gives the Watch to `target`.
    Watch {
        seat: Seat,
        target: Seat,
    },
}

impl Event {
    /// Whose event it is. `None` for chance.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Deal { .. } | Self::Allegiance { .. } | Self::Plots { .. } => None,
            Self::Propose { seat, .. }
            | Self::Vote { seat, .. }
            | Self::Play { seat, .. }
            | Self::Assassinate { seat, .. }
            | Self::Look { seat }
            | Self::Claim { seat, .. }
            | Self::Say { seat, .. }
            | Self::Give { seat, .. }
            | Self::Take { seat, .. }
            | Self::Use { seat, .. }
            | Self::Pass { seat }
            | Self::ChooseQuest { seat, .. }
            | Self::Arm { seat, .. }
            | Self::Excalibur { seat, .. }
            | Self::Trap { seat, .. }
            | Self::Check { seat, .. }
            | Self::Show { seat, .. }
            | Self::Recruit { seat, .. }
            | Self::NameLovers { seat, .. }
            | Self::NameMessengers { seat, .. }
            | Self::NameGuinevere { seat, .. }
            | Self::Watch { seat, .. } => Some(seat),
        }
    }

    pub(super) fn target(&self) -> Option<Seat> {
        match *self {
            Self::Assassinate { target, .. }
            | Self::Give { target, .. }
            | Self::Take { target, .. }
            | Self::Arm { target, .. }
            | Self::Trap { target, .. }
            | Self::Watch { target, .. }
            | Self::Check { target, .. }
            | Self::Recruit { target, .. } => Some(target),
            Self::Use { target, .. } | Self::Excalibur { target, .. } => target,
            _ => None,
        }
    }

    pub(super) fn plot(&self) -> Option<Plot> {
        match *self {
            Self::Give { card, .. } | Self::Take { card, .. } | Self::Use { card, .. } => {
                Some(card)
            }
            _ => None,
        }
    }
}
