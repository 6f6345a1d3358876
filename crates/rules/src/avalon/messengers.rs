//! The Messengers, whose cards are tallied over the game and may bring backup to the fifth quest.

use super::{Avalon, Card, Entry, Lineup, Role};
use crate::{Seat, Side};

const GOOD_MESSAGES_EACH: usize = 2;
const GOOD_FOR_BACKUP: usize = 3;
const EVIL_FOR_BACKUP: usize = 2;
/// An index into the quest track.
const BACKUP_QUEST: usize = 4;

/// How many messages have been shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Messages {
    pub good: usize,
    pub evil: usize,
}

impl Messages {
    pub fn in_log(log: &[Entry]) -> Self {
        log.iter()
            .fold(Self::default(), |tally, entry| match entry {
                Entry::Quest(report) => tally.with(&report.cards()),
                _ => tally,
            })
    }

    pub(super) fn with(self, cards: &[Card]) -> Self {
        let count = |kind| cards.iter().filter(|&&card| card == kind).count();
        Self {
            good: self.good + count(Card::GoodMessage),
            evil: self.evil + count(Card::EvilMessage),
        }
    }

    /// Whose backup these bring to this place on the track. Good's takes one Fail away, and evil's adds one.
    pub fn backup(self, quest: usize) -> Option<Side> {
        match (self.good >= GOOD_FOR_BACKUP, self.evil >= EVIL_FOR_BACKUP) {
            _ if quest != BACKUP_QUEST => None,
            (true, false) => Some(Side::Good),
            (false, true) => Some(Side::Evil),
            _ => None,
        }
    }
}

impl Lineup {
    /// Whether backup can come to this place on the track.
    pub fn has_backup(&self, quest: usize) -> bool {
        self.has(Role::EvilMessenger) && quest == BACKUP_QUEST
    }
}

impl Avalon {
    /// `None` for a role that has no Good Messages. One that was flipped or discarded is not used up.
    pub(super) fn messages_left(&self, seat: Seat) -> Option<usize> {
        let is_messenger = self.role_of(seat)?.row().cards.contains(&Card::GoodMessage);
        let sent = self
            .message_senders
            .iter()
            .filter(|&&sender| sender == seat);
        is_messenger.then(|| GOOD_MESSAGES_EACH - sent.count())
    }
}
