//! Targeting: the leader chooses which quest the team is for.

use super::{Avalon, Card, Phase, Prompt, Rule, Step};

const LAST_QUEST: usize = 4;
const SUCCESSES_TO_UNLOCK: usize = 2;

impl Avalon {
    /// A lone open quest is the first unplayed one, which is at stake already.
    pub(super) fn ask_for_quest(&self) -> Option<Phase> {
        if !self.lineup.plays(Rule::Targeting) {
            return None;
        }
        let unlocked = self.quests_with(Card::Success) >= SUCCESSES_TO_UNLOCK;
        let unplayed = (0..=LAST_QUEST).filter(|&quest| self.quests[quest].result.is_none());
        let open: Vec<_> = unplayed
            .filter(|&quest| quest != LAST_QUEST || unlocked)
            .collect();
        let seat = self.leader;
        (open.len() > 1).then(|| Prompt::ChooseQuest { seat, open }.into())
    }

    pub(super) fn choose_quest(&mut self, quest: usize) {
        self.quest = quest;
        self.go_past(Step::Targeting);
    }
}
