//! The reason given for a move or an opinion. Nothing secret reaches this file, so it can give no side away.

use roundtable_rules::{
    Seat, Seats, Side,
    avalon::{
        Card, Entry, Event, Plot, Proposal, QuestReport, Reason, Remark, Role, TableView, Talk,
        Words,
    },
};

use super::outlook::Outlook;
use crate::avalon::belief::Hearsay;

/// The reason that [`super::knight`] gives for this use of a power, from the table as it stood before it.
pub fn reason(table: &TableView, event: &Event) -> Option<Reason> {
    reason_by(table, &Outlook::of_servant(table, event.seat()?), event)
}

/// `servant` is [`Outlook::of_servant`] for the speaker, which a knight has at hand.
pub(super) fn reason_by(table: &TableView, servant: &Outlook, event: &Event) -> Option<Reason> {
    let facts = Facts::new(table, servant, event.seat()?);
    let team = table.tokens.team;
    let reason = match *event {
        Event::Use {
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
    Some(facts.or_hunch(reason))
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

pub(super) struct Facts<'a> {
    table: &'a TableView,
    servant: &'a Outlook,
    speaker: Seat,
    quests: Vec<(QuestReport, Proposal)>,
    hearsay: Hearsay,
}

impl<'a> Facts<'a> {
    pub fn new(table: &'a TableView, servant: &'a Outlook, speaker: Seat) -> Self {
        Self {
            table,
            servant,
            speaker,
            quests: played_quests(table),
            hearsay: Hearsay::of(table),
        }
    }

    fn or_hunch(&self, reason: Option<Reason>) -> Reason {
        let is_early = self.table.quests.iter().all(|quest| quest.result.is_none());
        reason.unwrap_or(if is_early {
            Reason::EarlyDays
        } else {
            Reason::Hunch
        })
    }

    pub fn for_vote(&self, team: Seats, approves: bool) -> Reason {
        let is_on = team.contains(self.speaker).then_some(Reason::OnTeam);
        self.or_hunch(match approves {
            true if self.table.last_proposal && self.table.tokens.team == team => {
                Some(Reason::LastProposal)
            }
            true => self
                .for_team(team)
                .or(is_on.filter(|_| self.table.leader != Some(self.speaker))),
            false => self.against_team(team),
        })
    }

    pub fn for_claim(&self, seat: Seat, side: Side) -> Reason {
        self.or_hunch(match side {
            Side::Good => self.for_seat(seat),
            Side::Evil => self.against(seat.into()),
        })
    }

    /// What someone has just said, as a reason.
    pub fn of_talk(&self, said: Talk) -> Reason {
        let by = said.seat;
        match (said.claim(), said.words) {
            _ if self.hearsay.contradicted.contains(by) => Reason::Contradicted { seat: by },
            (Some((seat, Side::Evil)), _) if seat == self.speaker => Reason::AccusedMe { seat: by },
            (Some((seat, side)), _) => Reason::Hearsay { by, seat, side },
            (_, Words::Remark(Remark::Percival)) => self.percival(by).unwrap_or(Reason::Hunch),
            _ => Reason::Pleaded { seat: by },
        }
    }

    fn percival(&self, seat: Seat) -> Option<Reason> {
        let claimants = self.hearsay.percivals;
        claimants.contains(seat).then(|| {
            match claimants.len() == 1 && self.table.lineup.has(Role::Percival) {
                true => Reason::Percival { seat },
                false => Reason::DoubtfulPercival { seat },
            }
        })
    }

    /// That the most trusted of those who have reported `seat` to be on `side`, or else given it as
    /// their opinion, has done so.
    fn hearsay(&self, seat: Seat, side: Side, is_report: bool) -> Option<Reason> {
        let others = self.by_suspicion(self.table.seats().without(seat));
        let is_trusted = |&by: &Seat| self.servant.evil(by) < 0.5;
        let by = others
            .filter(is_trusted)
            .filter(|&by| self.hearsay.claim(by, seat) == Some((side, is_report)))
            .last()?;
        Some(Reason::Hearsay { by, seat, side })
    }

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
        let objected = |sent: &Proposal| sent.is_opposed_by(seat);
        self.hearsay(seat, Side::Good, true)
            .or(self
                .percival(seat)
                .filter(|reason| matches!(reason, Reason::Percival { .. })))
            .or(succeeded.map(|quest| Reason::OnSuccessfulQuest { seat, quest }))
            .or_else(|| self.hearsay(seat, Side::Good, false))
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
                sent.approvals.contains(seat) && sent.is_opposed_by(self.speaker)
            })?;
            Some(Reason::BackedFailedQuest { seat, quest })
        };
        self.by_suspicion(seats).find_map(|seat| {
            unmasked(seat)
                .or(self
                    .hearsay
                    .contradicted
                    .contains(seat)
                    .then_some(Reason::Contradicted { seat }))
                .or_else(|| self.hearsay(seat, Side::Evil, true))
                .or(self
                    .percival(seat)
                    .filter(|reason| matches!(reason, Reason::DoubtfulPercival { .. })))
                .or_else(|| went(seat))
                .or_else(|| self.hearsay(seat, Side::Evil, false))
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
