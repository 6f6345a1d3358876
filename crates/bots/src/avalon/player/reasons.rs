//! The reason given for a move. Nothing secret reaches this file, so it can give no side away.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Card, Entry, Event, Plot, Proposal, QuestReport, TableView},
};

use super::{Reason, outlook::Outlook};

/// The reason that [`super::knight`] gives for this move, from the table as it stood before it.
pub fn reason(table: &TableView, event: &Event) -> Option<Reason> {
    reason_by(table, &Outlook::of_servant(table, event.seat()?), event)
}

/// `servant` is [`Outlook::of_servant`] for the speaker, which a knight has at hand.
pub(super) fn reason_by(table: &TableView, servant: &Outlook, event: &Event) -> Option<Reason> {
    let facts = Facts {
        table,
        servant,
        speaker: event.seat()?,
        quests: played_quests(table),
    };
    let team = table.tokens.team;
    let reason = match *event {
        Event::Propose { ref team, .. } => facts.for_team(team.iter().copied().collect()),
        Event::Vote { approve: true, .. } if table.last_proposal => Some(Reason::LastProposal),
        Event::Vote {
            approve: true,
            seat,
        } => facts
            .for_team(team)
            .or(team.contains(seat).then_some(Reason::OnTeam)),
        Event::Vote { .. }
        | Event::Use {
            card: Plot::KingReturns,
            ..
        } => facts.against_team(team),
        Event::Use {
            card: Plot::LeadToVictory,
            ..
        } => facts.against(table.leader.into_iter().collect()),
        Event::Give {
            card: Plot::Charge | Plot::ShowYourTrueNature,
            target,
            ..
        }
        | Event::Take { target, .. }
        | Event::Trap { target, .. }
        | Event::Use {
            target: Some(target),
            ..
        }
        | Event::Excalibur {
            target: Some(target),
            ..
        } => facts.against(target.into()),
        Event::Give { target, .. } | Event::Arm { target, .. } => facts.for_seat(target),
        Event::Check { target, .. } => facts
            .against(target.into())
            .or_else(|| facts.untested(target)),
        _ => return None,
    };
    let is_early = table.quests.iter().all(|quest| quest.result.is_none());
    reason.or(Some(if is_early {
        Reason::EarlyDays
    } else {
        Reason::Hunch
    }))
}

/// Each quest that was played, with the proposal that sent it, latest first.
fn played_quests(table: &TableView) -> Vec<(QuestReport, Proposal)> {
    let (mut quests, mut latest) = (Vec::new(), None);
    for entry in &table.log {
        match *entry {
            Entry::Proposal(proposal) => latest = Some(proposal),
            Entry::Quest(report) => quests.extend(latest.map(|proposal| (report, proposal))),
            _ => {}
        }
    }
    quests.reverse();
    quests
}

struct Facts<'a> {
    table: &'a TableView,
    servant: &'a Outlook,
    speaker: Seat,
    quests: Vec<(QuestReport, Proposal)>,
}

impl Facts<'_> {
    /// The latest quest with this result of which `holds` is true.
    fn find(&self, result: Card, holds: impl Fn(&Proposal) -> bool) -> Option<usize> {
        let mut quests = self.quests.iter();
        let found = quests.find(|(report, sent)| report.result == result && holds(sent));
        found.map(|(report, _)| report.quest)
    }

    fn failed_with(&self, seat: Seat) -> Option<usize> {
        self.find(Card::Fail, |sent| sent.team.contains(seat))
    }

    /// The others among `seats`, the most suspicious first.
    fn by_suspicion(&self, seats: Seats) -> impl Iterator<Item = Seat> {
        let others = seats.without(self.speaker).iter();
        let mut others: Vec<_> = others.map(|seat| (seat, self.servant.evil(seat))).collect();
        others.sort_by(|one, other| other.1.total_cmp(&one.1));
        others.into_iter().map(|(seat, _)| seat)
    }

    fn for_team(&self, team: Seats) -> Option<Reason> {
        let is_alike = |sent: &Proposal| {
            sent.team.except(team).is_empty() || team.except(sent.team).is_empty()
        };
        if let Some(quest) = self.find(Card::Success, is_alike) {
            return Some(Reason::ProvenTeam { quest });
        }
        let mut others = team.without(self.speaker).iter();
        if self.find(Card::Fail, |_| true).is_some()
            && others.all(|seat| self.failed_with(seat).is_none())
        {
            return Some(Reason::CleanRecord);
        }
        let avoids = |seat| {
            Some(Reason::Avoids {
                seat,
                quest: self.failed_with(seat)?,
            })
        };
        let mut left_out = self.by_suspicion(self.table.seats().except(team));
        left_out
            .find_map(avoids)
            .or_else(|| self.for_seat(self.by_suspicion(team).last()?))
    }

    fn against_team(&self, team: Seats) -> Option<Reason> {
        let left_out = (!team.contains(self.speaker)).then_some(Reason::LeftOut);
        let leader = self.table.leader.into_iter().collect();
        self.against(team)
            .or(left_out)
            .or_else(|| self.against(leader))
            .or_else(|| self.by_suspicion(team).find_map(|seat| self.untested(seat)))
    }

    fn for_seat(&self, seat: Seat) -> Option<Reason> {
        let succeeded = self.find(Card::Success, |sent| sent.team.contains(seat));
        let objected =
            |sent: &Proposal| !sent.approvals.is_empty() && !sent.approvals.contains(seat);
        succeeded
            .map(|quest| Reason::OnSuccessfulQuest { seat, quest })
            .or_else(|| {
                Some(Reason::OpposedFailedQuest {
                    seat,
                    quest: self.find(Card::Fail, objected)?,
                })
            })
    }

    /// The worst that is known of any of `seats`.
    fn against(&self, seats: Seats) -> Option<Reason> {
        let unmasked =
            |seat| (self.table.tokens.revealer == Some(seat)).then_some(Reason::Unmasked { seat });
        let went = |seat| {
            Some(Reason::OnFailedQuest {
                seat,
                quest: self.failed_with(seat)?,
            })
        };
        let led = |seat| {
            let quest = self.find(Card::Fail, |sent| sent.leader == seat)?;
            Some(Reason::LedFailedQuest { seat, quest })
        };
        let backed = |seat| {
            // A speaker who backed it too is in no place to complain.
            let quest = self.find(Card::Fail, |sent| {
                sent.approvals.contains(seat) && !sent.approvals.contains(self.speaker)
            })?;
            Some(Reason::BackedFailedQuest { seat, quest })
        };
        self.by_suspicion(seats).find_map(|seat| {
            unmasked(seat)
                .or_else(|| went(seat))
                .or_else(|| led(seat))
                .or_else(|| backed(seat))
        })
    }

    fn untested(&self, seat: Seat) -> Option<Reason> {
        let is_new = self
            .quests
            .iter()
            .all(|(report, _)| !report.team.contains(seat));
        (is_new && !self.quests.is_empty()).then_some(Reason::Untested { seat })
    }
}
