//! Which screen the table is on. It follows from the save alone, so a reload lands on the same one.

pub use roundtable_flow::avalon::{Hour, Progress};
use roundtable_flow::{
    rules::{
        Seat, Seats,
        avalon::{Avalon, Entry, PhaseView, Prompt, QuestReport, Source, TableView},
    },
    snapshot::Snapshot,
};

use crate::modules::charge;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Deal(Seat),
    Night,
    Propose,
    Vote,
    Ballot {
        seat: Seat,
        team: Seats,
        is_last: bool,
    },
    Approved(Seats),
    QuestCard {
        seat: Seat,
        is_last: bool,
    },
    Reveal(QuestReport),
    Assassination {
        unmasked: Seats,
    },
    Ending,
    /// A module's question.
    Prompt(Prompt),
    /// A module's announcement or finding, by its index in the log.
    Stop(usize),
    /// These players vote before the others.
    OpenVote(Seats),
    /// The computer players have the move, in this phase.
    Computers(PhaseView),
}

impl Stage {
    pub fn of(now: &Snapshot<Avalon>) -> Self {
        Self::opening(now)
            .or_else(|| Self::catching_up(&now.table, &now.progress))
            .unwrap_or_else(|| Self::in_play(now))
    }

    /// The deal and the night. The Cleric's check falls after the first leader's card.
    fn opening(now: &Snapshot<Avalon>) -> Option<Self> {
        let (table, progress) = (&now.table, &now.progress);
        if let PhaseView::Prompt(Prompt::Show {
            source: Source::Cleric,
            ..
        }) = table.phase
            && (progress.dealt > 0 || now.awaits_computers)
        {
            return Some(Self::in_play(now));
        }
        if let Some((seat, _)) = progress.next_dealt(table, now.computers) {
            return Some(Self::Deal(seat));
        }
        (progress.narrated && !progress.night_done).then_some(Self::Night)
    }

    /// What the rules have settled, and the table has not seen.
    fn catching_up(table: &TableView, progress: &Progress) -> Option<Self> {
        let index = progress.shown(table).len();
        Some(match table.log.get(index)? {
            Entry::Quest(report) => Self::Reveal(*report),
            _ => Self::Stop(index),
        })
    }

    fn in_play(now: &Snapshot<Avalon>) -> Self {
        let (table, progress) = (&now.table, &now.progress);
        // People go first. A team sets out at a tap, even one of computers alone.
        let is_waiting = matches!(table.phase, PhaseView::Questing { .. }) && !progress.passing;
        if now.declined || (now.awaits_computers && !is_waiting) {
            return Self::Computers(table.phase.clone());
        }
        let next = |waiting: Seats| {
            let seat = waiting
                .except(now.computers)
                .clockwise_from(table.leader?)
                .next()?;
            progress.passing.then_some((seat, waiting.len() == 1))
        };
        match table.phase {
            // The session deals before it shows anything.
            PhaseView::Dealing | PhaseView::Proposing => Self::Propose,
            PhaseView::Voting { waiting, .. } if charge::is_due(table) => {
                Self::OpenVote(waiting.except(now.computers))
            }
            PhaseView::Voting { team, waiting } => match next(waiting) {
                Some((seat, is_last)) => Self::Ballot {
                    seat,
                    team,
                    is_last,
                },
                None => Self::Vote,
            },
            PhaseView::Questing { team, waiting } => match next(waiting) {
                Some((seat, is_last)) => Self::QuestCard { seat, is_last },
                None => Self::Approved(team),
            },
            PhaseView::Assassination { unmasked } => Self::Assassination { unmasked },
            PhaseView::Prompt(ref prompt) => Self::Prompt(prompt.clone()),
            PhaseView::Over(_) => Self::Ending,
        }
    }
}
