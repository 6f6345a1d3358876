//! The Rogues, each of whom can win alone, and the Watch, which stops their cards.

use super::{Avalon, Card, Ending, Entry, Lineup, Phase, Prompt, Role, Step};
use crate::{Seat, Side};

/// A table of up to this many has no Watch on its first quests.
const SMALL_TABLE: usize = 6;
const QUESTS_UNWATCHED: usize = 2;

impl Role {
    pub fn rogue(side: Side) -> Self {
        match side {
            Side::Good => Self::GoodRogue,
            Side::Evil => Self::EvilRogue,
        }
    }
}

impl Lineup {
    pub fn has_rogue(&self) -> bool {
        self.has(Role::GoodRogue) || self.has(Role::EvilRogue)
    }

    /// Whether the next team is given the Watch, after this many quests.
    pub fn has_watch(&self, quests_played: usize) -> bool {
        self.has_rogue() && (self.players() > SMALL_TABLE || quests_played >= QUESTS_UNWATCHED)
    }
}

impl Avalon {
    pub(super) fn ask_for_watch(&self) -> Option<Phase> {
        let (seat, among) = (self.leader, self.mission.team);
        let is_due = self.lineup.has_watch(self.quests_played());
        is_due.then(|| Prompt::Watch { seat, among }.into())
    }

    pub(super) fn give_watch(&mut self, seat: Seat, target: Seat) {
        self.mission.watch = Some(target);
        self.log.push(Entry::Watched { seat, target });
        self.go_past(Step::Watch);
    }

    /// A Rogue's card was shown on his side's third quest, and on another that went its way.
    pub(super) fn end_on_rogues_win(&self) -> Option<Phase> {
        let result = self.quests[self.quest]
            .result
            .filter(|&result| self.has_won(result))?;
        let (card, ending) = match result {
            Card::Success => (Card::RogueSuccess, Ending::GoodRogue),
            _ => (Card::RogueFail, Ending::EvilRogue),
        };
        let counts = |entry: &Entry| match entry {
            Entry::Quest(report) if report.result == result && report.count(card) > 0 => {
                Some(report.quest)
            }
            _ => None,
        };
        let quests: Vec<usize> = self.log.iter().filter_map(counts).collect();
        (quests.len() > 1 && quests.contains(&self.quest)).then(|| ending.into())
    }
}
