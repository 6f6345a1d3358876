//! Anonymous votes: the log holds only the numbers, and the names are added once the game is over.

use super::{Avalon, Entry, Phase, Proposal, Rule, Verdict};

impl Proposal {
    /// The same without the names, except of those who voted in the open.
    #[must_use]
    pub fn anonymous(self) -> Self {
        let approvals = self.approvals.within(self.open_voters);
        let has_vote = self.verdict != Verdict::Unopposed;
        Self {
            approvals,
            unnamed_approvals: has_vote.then(|| self.ayes() - approvals.len()),
            ..self
        }
    }
}

impl Avalon {
    pub(super) fn log_vote(&mut self, proposal: Proposal) {
        if self.lineup.plays(Rule::AnonymousVotes) {
            self.named_votes.push((self.log.len(), proposal));
            self.log.push(Entry::Proposal(proposal.anonymous()));
        } else {
            self.log.push(Entry::Proposal(proposal));
        }
    }

    pub(super) fn log_for_view(&self) -> Vec<Entry> {
        let mut log = self.log.clone();
        if matches!(self.phase, Phase::Over { .. }) {
            for &(at, proposal) in &self.named_votes {
                log[at] = Entry::Proposal(proposal);
            }
        }
        log
    }
}
