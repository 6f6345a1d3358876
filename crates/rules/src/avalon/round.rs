//! Proposing a team and voting on it.

use super::{
    Avalon, Card, Ending, Entry, Event, Phase, Proposal, REJECTION_LIMIT, Refusal, Rule, Verdict,
};
use crate::{Seat, Seats};

/// A vote in progress. Who approves stays secret until the last vote is in.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ballot {
    pub team: Seats,
    pub waiting: Seats,
    approvals: Seats,
}

impl Verdict {
    /// More than half approves; a tie rejects.
    pub fn of_vote(approvals: usize, players: usize) -> Self {
        if approvals * 2 > players {
            Self::Approved
        } else {
            Self::Rejected
        }
    }
}

impl Avalon {
    pub(super) fn legal_proposals(&self) -> Vec<Event> {
        let teams = self.seats().subsets(self.quests[self.quest].team_size);
        let propose = |team: Seats| Event::Propose {
            seat: self.leader,
            team: team.iter().collect(),
        };
        teams.map(propose).collect()
    }

    pub(super) fn propose(&mut self, seat: Seat, members: &[Seat]) -> Result<(), Refusal> {
        if !matches!(self.phase, Phase::Proposing) {
            return Err(self.out_of_phase());
        }
        self.check_seat(seat)?;
        if seat != self.leader {
            let leader = self.leader;
            return Err(Refusal::NotLeader { seat, leader });
        }
        let team = self.check_team(members)?;
        if self.is_last_proposal() && self.lineup.plays(Rule::FifthTeamGoes) {
            self.settle_proposal(team, Seats::NONE, Verdict::Unopposed);
        } else {
            self.phase = Phase::Voting(Ballot {
                team,
                waiting: self.seats(),
                approvals: Seats::NONE,
            });
        }
        Ok(())
    }

    fn check_team(&self, members: &[Seat]) -> Result<Seats, Refusal> {
        let mut team = Seats::NONE;
        for &member in members {
            self.check_seat(member)?;
            if team.contains(member) {
                return Err(Refusal::RepeatedMember(member));
            }
            team = team.with(member);
        }
        let (needed, found) = (self.quests[self.quest].team_size, team.len());
        if found != needed {
            return Err(Refusal::TeamSize { needed, found });
        }
        Ok(team)
    }

    pub(super) fn vote(&mut self, seat: Seat, approve: bool) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        let Phase::Voting(ballot) = &mut self.phase else {
            return Err(self.out_of_phase());
        };
        if !ballot.waiting.contains(seat) {
            return Err(Refusal::AlreadyVoted(seat));
        }
        ballot.waiting = ballot.waiting.without(seat);
        if approve {
            ballot.approvals = ballot.approvals.with(seat);
        }
        if ballot.waiting.is_empty() {
            let (team, approvals) = (ballot.team, ballot.approvals);
            let verdict = Verdict::of_vote(approvals.len(), self.lineup.players());
            self.settle_proposal(team, approvals, verdict);
        }
        Ok(())
    }

    fn settle_proposal(&mut self, team: Seats, approvals: Seats, verdict: Verdict) {
        self.log.push(Entry::Proposal(Proposal {
            quest: self.quest,
            leader: self.leader,
            team,
            approvals,
            verdict,
        }));
        match verdict {
            Verdict::Approved | Verdict::Unopposed => self.send_team(team),
            Verdict::Rejected => self.reject_team(),
        }
    }

    fn reject_team(&mut self) {
        let was_last = self.is_last_proposal();
        self.rejections += 1;
        if !was_last {
            self.pass_leadership();
        } else if self.lineup.plays(Rule::FiveRejectionsFailQuest) {
            self.log.push(Entry::QuestForfeited { quest: self.quest });
            self.finish_quest(Card::Fail);
        } else {
            self.end(Ending::FiveRejections);
        }
    }

    pub(super) fn is_last_proposal(&self) -> bool {
        self.rejections + 1 == REJECTION_LIMIT && !self.lineup.plays(Rule::NoRejectionLimit)
    }

    /// Whether rejecting the team now at stake would win the game for evil.
    pub(super) fn rejection_ends_game(&self) -> bool {
        matches!(self.phase, Phase::Proposing | Phase::Voting(_))
            && self.is_last_proposal()
            && match self.lineup.rejection_rule() {
                None => true,
                Some(Rule::FiveRejectionsFailQuest) => self.is_match_point(Card::Fail),
                Some(_) => false,
            }
    }

    pub(super) fn pass_leadership(&mut self) {
        self.leader = self.leader.left(self.lineup.players());
        self.phase = Phase::Proposing;
    }
}
