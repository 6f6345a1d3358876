//! Which screen the table is on. It follows from the save alone, so a reload lands on the same one.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Avalon, Entry, PhaseView, Prompt, QuestReport, Source, TableView},
};
use serde::{Deserialize, Serialize};

use super::modules::{self, charge, cleric, targeting};
use crate::table::{save::Tabled, session::Snapshot};

/// How far the narrator has taken the night.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hour {
    #[default]
    Dusk,
    /// Eyes may be closed, and thumbs up.
    Dark,
    Dawn,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the narrator runs the night. If not, the cards show what each role knows.
    pub narrated: bool,
    /// How many seats the deal has passed.
    pub dealt: usize,
    pub hour: Hour,
    pub night_done: bool,
    /// Whether the device is going round for ballots or quest cards.
    pub passing: bool,
    /// How many quests' cards the table has seen turned over.
    pub revealed: usize,
    /// How many of the modules' announcements and private findings have been seen.
    #[serde(skip_serializing_if = "is_zero")]
    pub heard: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Progress {
    pub fn new(narrated: bool) -> Self {
        Self {
            narrated,
            ..Self::default()
        }
    }

    /// Whether the deal and the night are over.
    pub fn is_day(&self, table: &TableView, computers: Seats) -> bool {
        self.next_dealt(table, computers).is_none() && (self.night_done || !self.narrated)
    }

    /// The next person to see their card, and how many seats the deal has then passed.
    pub fn next_dealt(&self, table: &TableView, computers: Seats) -> Option<(Seat, usize)> {
        let seats = table.seats().clockwise_from(cleric::first_dealt(table));
        let mut seats = seats.zip(1..).skip(self.dealt);
        seats.find(|&(seat, _)| !computers.contains(seat))
    }

    /// A quest whose cards are in, and still face down.
    pub fn unrevealed(&self, table: &TableView) -> Option<QuestReport> {
        let mut reports = table.log.iter().filter_map(|entry| match entry {
            Entry::Quest(report) => Some(*report),
            _ => None,
        });
        reports.nth(self.revealed)
    }

    /// The log, up to the first entry that has still to be shown.
    pub fn shown<'a>(&self, table: &'a TableView) -> &'a [Entry] {
        let (mut quests, mut stops) = (0, 0);
        let is_shown = |entry: &&Entry| {
            quests += usize::from(matches!(entry, Entry::Quest(_)));
            stops += usize::from(modules::is_stop(entry));
            quests <= self.revealed && stops <= self.heard
        };
        &table.log[..table.log.iter().take_while(is_shown).count()]
    }

    /// The index of the quest that the table is on, which trails the rules until a reveal.
    pub fn quest(&self, table: &TableView) -> Option<usize> {
        let at_stake = (!targeting::is_undecided(table)).then_some(table.quest);
        self.unrevealed(table)
            .map(|report| report.quest)
            .or(at_stake)
    }
}

impl Tabled for Avalon {
    type Progress = Progress;

    fn is_finished(table: &TableView, progress: &Progress) -> bool {
        matches!(table.phase, PhaseView::Over(_)) && Stage::catching_up(table, progress).is_none()
    }
}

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
