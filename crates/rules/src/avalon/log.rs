//! What the whole table has seen happen.

use serde::Serialize;

use super::Card;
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
    pub result: Card,
}

impl QuestReport {
    /// The cards in the order in which they are turned over: Fails last.
    pub fn cards(&self) -> Vec<Card> {
        let mut cards = vec![Card::Success; self.team.len().saturating_sub(self.fails)];
        cards.resize(self.team.len(), Card::Fail);
        cards
    }
}
