//! What the whole table has seen happen.

use serde::Serialize;

use super::{Card, Plot, Source};
use crate::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Proposal(Proposal),
    Quest(QuestReport),
    /// Five rejections failed this quest, under that house rule.
    QuestForfeited {
        quest: usize,
    },
    Look {
        seat: Seat,
    },
    /// An allegiance card acted, as a quest began.
    Allegiance {
        switch: bool,
    },
    PlotGiven {
        seat: Seat,
        card: Plot,
        target: Seat,
    },
    /// `seat` took the card from `target`.
    PlotTaken {
        seat: Seat,
        card: Plot,
        target: Seat,
    },
    /// The King Returns cancels the approved proposal before it, which then counts as rejected.
    PlotUsed {
        seat: Seat,
        card: Plot,
        target: Option<Seat>,
    },
    /// The quest card that We Found You! exposed.
    FaceUp {
        seat: Seat,
        card: Card,
    },
    /// `viewer` privately learned the side or the card of `subject`: see [`super::Finding`].
    /// The Cleric is not named. From Excalibur it means a flip, and from the Trapper a discard.
    Learned {
        source: Source,
        viewer: Option<Seat>,
        subject: Seat,
    },
    ExcaliburUnused {
        seat: Seat,
    },
    /// This seat is the Revealer.
    Revealed {
        seat: Seat,
    },
    /// The guess at the Untrustworthy Servant. If it was right, `target` makes the shot.
    Recruitment {
        target: Seat,
        recruited: bool,
    },
}

impl Entry {
    /// Whether someone learned a secret, so that undo must stop here.
    pub(super) fn is_reveal(&self) -> bool {
        matches!(
            self,
            Self::Quest(_)
                | Self::FaceUp { .. }
                | Self::Learned { .. }
                | Self::Revealed { .. }
                | Self::Recruitment { .. }
        )
    }
}

/// A proposal whose fate is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Proposal {
    /// An index into the quest track.
    pub quest: usize,
    pub leader: Seat,
    pub team: Seats,
    pub approvals: Seats,
    pub verdict: Verdict,
    /// Who was given Excalibur.
    pub excalibur: Option<Seat>,
    /// Who voted before the others, for holding Charge!
    pub open_voters: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Approved,
    Rejected,
    /// The fifth team went without a vote, under that house rule.
    Unopposed,
}

/// A quest's shuffled cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct QuestReport {
    /// An index into the quest track.
    pub quest: usize,
    pub team: Seats,
    pub fails: usize,
    pub magic: usize,
    /// Whose card Excalibur flipped.
    pub flipped: Option<Seat>,
    /// Whose card the Trapper discarded. It is not counted.
    pub discarded: Option<Seat>,
    pub result: Card,
}

impl QuestReport {
    /// The cards in the order in which they are turned over: Fails last.
    pub fn cards(&self) -> Vec<Card> {
        let counted = self.team.except(self.discarded.into_iter().collect()).len();
        let mut cards = vec![Card::Success; counted.saturating_sub(self.fails + self.magic)];
        cards.resize(counted.saturating_sub(self.fails), Card::Magic);
        cards.resize(counted, Card::Fail);
        cards
    }
}
