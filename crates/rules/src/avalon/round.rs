//! Proposing a team and voting on it.

use super::{
    Avalon, Card, Ending, Entry, Event, Phase, Plot, Prompt, Proposal, REJECTION_LIMIT, Refusal,
    Rule, Step, Verdict, quest::Mission,
};
use crate::{Seat, Seats};

/// A vote in progress. Who approves stays secret until the last vote is in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ballot {
    waiting: Seats,
    approvals: Seats,
    /// Those who vote first, and openly.
    open_voters: Seats,
}

impl Ballot {
    /// Those who may vote now.
    pub fn due(self) -> Seats {
        let first = self.waiting.except(self.later_voters());
        if first.is_empty() {
            self.waiting
        } else {
            first
        }
    }

    fn later_voters(self) -> Seats {
        self.waiting.except(self.open_voters)
    }

    /// Which open voters approve, once they have all voted.
    pub fn open_approvals(self) -> Option<Seats> {
        let are_in = !self.open_voters.is_empty() && self.waiting == self.later_voters();
        let secret = self.approvals.except(self.open_voters);
        are_in.then(|| self.approvals.except(secret))
    }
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
        self.mission.team = self.check_team(members)?;
        self.go_past(Step::Proposal);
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

    pub(super) fn is_unopposed(&self) -> bool {
        self.is_last_proposal() && self.lineup.plays(Rule::FifthTeamGoes)
    }

    pub(super) fn call_vote(&mut self) -> Option<Phase> {
        if self.is_unopposed() {
            self.log_proposal(Ballot::default(), Verdict::Unopposed);
            return None;
        }
        Some(Phase::Voting(Ballot {
            waiting: self.seats(),
            approvals: Seats::NONE,
            open_voters: self.holders(Plot::Charge),
        }))
    }

    pub(super) fn vote(&mut self, seat: Seat, approve: bool) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        let Phase::Voting(ballot) = &mut self.phase else {
            return Err(self.out_of_phase());
        };
        if !ballot.waiting.contains(seat) {
            return Err(Refusal::AlreadyVoted(seat));
        }
        if !ballot.due().contains(seat) {
            return Err(Refusal::OpenVotesFirst(seat));
        }
        ballot.waiting = ballot.waiting.without(seat);
        if approve {
            ballot.approvals = ballot.approvals.with(seat);
        }
        if ballot.waiting.is_empty() {
            let ballot = *ballot;
            let verdict = Verdict::of_vote(ballot.approvals.len(), self.lineup.players());
            self.log_proposal(ballot, verdict);
            match verdict {
                Verdict::Rejected => self.reject_team(),
                _ => self.go_past(Step::Vote),
            }
        }
        Ok(())
    }

    fn log_proposal(&mut self, ballot: Ballot, verdict: Verdict) {
        self.log_vote(Proposal {
            quest: self.quest,
            leader: self.leader,
            team: self.mission.team,
            approvals: ballot.approvals,
            verdict,
            excalibur: self.mission.excalibur,
            open_voters: ballot.open_voters,
            unnamed_approvals: None,
        });
    }

    pub(super) fn reject_team(&mut self) {
        self.mission = Mission::default();
        let was_last = self.is_last_proposal();
        self.rejections += 1;
        if !was_last {
            self.pass_leadership();
            self.go_to(Step::AFTER_REJECTION);
        } else if self.lineup.plays(Rule::FiveRejectionsFailQuest) {
            self.log.push(Entry::QuestForfeited { quest: self.quest });
            self.mark_quest(Card::Fail);
            self.go_to(Step::AFTER_QUEST);
        } else {
            self.phase = Ending::FiveRejections.into();
        }
    }

    pub(super) fn is_last_proposal(&self) -> bool {
        self.rejections + 1 == REJECTION_LIMIT && !self.lineup.plays(Rule::NoRejectionLimit)
    }

    /// Whether rejecting the team now at stake would win the game for evil.
    pub(super) fn rejection_ends_game(&self) -> bool {
        matches!(
            self.phase,
            Phase::Proposing
                | Phase::Voting(_)
                | Phase::Prompt(
                    Prompt::ChooseQuest { .. }
                        | Prompt::Arm { .. }
                        | Prompt::Offer {
                            card: Plot::KingReturns,
                            ..
                        }
                )
        ) && self.is_last_proposal()
            && match self.lineup.rejection_rule() {
                None => true,
                Some(Rule::FiveRejectionsFailQuest) => self.is_match_point(Card::Fail),
                Some(_) => false,
            }
    }

    pub(super) fn pass_leadership(&mut self) {
        self.leader = self.leader.left(self.lineup.players());
    }
}
