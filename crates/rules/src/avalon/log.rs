//! What the whole table has seen happen.

use serde::Serialize;

use super::{Card, Plot, Source};
use crate::{Seat, Seats, Side};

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
    /// The leader gave the Watch to `target`.
    Watched {
        seat: Seat,
        target: Seat,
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
    /// Those who are known to have approved.
    pub approvals: Seats,
    /// How many more did, while votes are anonymous.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unnamed_approvals: Option<usize>,
    pub verdict: Verdict,
    /// Who was given Excalibur.
    pub excalibur: Option<Seat>,
    /// Who voted before the others, for holding Charge!
    pub open_voters: Seats,
}

impl Proposal {
    /// How many approved.
    pub fn ayes(&self) -> usize {
        self.approvals.len() + self.unnamed_approvals.unwrap_or(0)
    }

    /// Those of `seats` whose votes are known.
    pub fn named_voters(&self, seats: Seats) -> Seats {
        match (self.verdict, self.unnamed_approvals) {
            (Verdict::Unopposed, _) => Seats::NONE,
            (_, Some(_)) => self.open_voters.within(seats),
            (_, None) => seats,
        }
    }

    /// Whether `seat` is known to have voted against.
    pub fn is_opposed_by(&self, seat: Seat) -> bool {
        self.named_voters(seat.into())
            .except(self.approvals)
            .contains(seat)
    }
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
    /// The cards that count as a Fail, before any backup.
    pub fails: usize,
    pub magic: usize,
    #[serde(skip_serializing_if = "Marked::is_empty")]
    pub marked: Marked,
    /// Whose Messengers' backup came.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backup: Option<Side>,
    /// Whose card Excalibur flipped.
    pub flipped: Option<Seat>,
    /// Whose card the Trapper discarded. It is not counted.
    pub discarded: Option<Seat>,
    pub result: Card,
}

/// How many of a quest's Successes and Fails were a Rogue's or a Messenger's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Marked {
    pub rogue_success: u8,
    pub rogue_fail: u8,
    pub good_message: u8,
    pub evil_message: u8,
}

impl Marked {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl QuestReport {
    /// Those whose cards were shown.
    pub fn counted(&self) -> Seats {
        self.team.except(self.discarded.into_iter().collect())
    }

    /// How many of this very kind were shown.
    pub fn count(&self, card: Card) -> usize {
        let count = |card| self.count(card);
        match card {
            Card::Success => self.counted().len().saturating_sub(
                self.fails + self.magic + count(Card::RogueSuccess) + count(Card::GoodMessage),
            ),
            Card::Fail => self
                .fails
                .saturating_sub(count(Card::RogueFail) + count(Card::EvilMessage)),
            Card::Magic => self.magic,
            Card::RogueSuccess => self.marked.rogue_success.into(),
            Card::RogueFail => self.marked.rogue_fail.into(),
            Card::GoodMessage => self.marked.good_message.into(),
            Card::EvilMessage => self.marked.evil_message.into(),
        }
    }

    /// The cards in the order in which they are turned over: by kind, with the Fails last.
    pub fn cards(&self) -> Vec<Card> {
        use Card::{EvilMessage, Fail, GoodMessage, Magic, RogueFail, RogueSuccess, Success};
        let kinds = [
            Success,
            GoodMessage,
            RogueSuccess,
            Magic,
            Fail,
            EvilMessage,
            RogueFail,
        ];
        let copies = |card| std::iter::repeat_n(card, self.count(card));
        kinds.into_iter().flat_map(copies).collect()
    }

    /// The Fails that are held against the quest's threshold.
    pub fn fails_after_backup(&self) -> usize {
        match self.backup {
            Some(Side::Good) => self.fails.saturating_sub(1),
            Some(Side::Evil) => self.fails + 1,
            None => self.fails,
        }
    }
}
