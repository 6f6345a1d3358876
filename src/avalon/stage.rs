//! Which screen the table is on. It follows from the save alone, so a reload lands on the same one.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Avalon, Entry, PhaseView, QuestReport, TableView},
};
use serde::{Deserialize, Serialize};

use crate::table::save::Tabled;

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
    /// How many players have seen their card.
    pub dealt: usize,
    pub hour: Hour,
    pub night_done: bool,
    /// Whether the device is going round for ballots or quest cards.
    pub passing: bool,
    /// How many quests' cards the table has seen turned over.
    pub revealed: usize,
}

impl Progress {
    pub fn new(narrated: bool) -> Self {
        Self {
            narrated,
            ..Self::default()
        }
    }

    /// A quest whose cards are in, and still face down.
    pub fn unrevealed(&self, table: &TableView) -> Option<QuestReport> {
        let mut reports = table.log.iter().filter_map(|entry| match entry {
            Entry::Quest(report) => Some(*report),
            _ => None,
        });
        reports.nth(self.revealed)
    }
}

impl Tabled for Avalon {
    type Progress = Progress;

    fn is_finished(table: &TableView, progress: &Progress) -> bool {
        Stage::of(table, progress) == Stage::Ending
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Deal(Seat),
    Night,
    Propose,
    Vote(Seats),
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
}

impl Stage {
    /// The index of the quest that the table is on, which trails the rules until a reveal.
    pub fn quest(self, table: &TableView) -> usize {
        match self {
            Self::Reveal(report) => report.quest,
            _ => table.quest,
        }
    }

    pub fn of(table: &TableView, progress: &Progress) -> Self {
        if let Some(seat) = table.seats().iter().nth(progress.dealt) {
            return Self::Deal(seat);
        }
        if progress.narrated && !progress.night_done {
            return Self::Night;
        }
        if let Some(report) = progress.unrevealed(table) {
            return Self::Reveal(report);
        }
        let next = |waiting: Seats| {
            let seat = waiting.clockwise_from(table.leader?).next()?;
            progress.passing.then_some((seat, waiting.len() == 1))
        };
        match table.phase {
            // The session deals before it shows anything.
            PhaseView::Dealing | PhaseView::Proposing => Self::Propose,
            PhaseView::Voting { team, waiting } => match next(waiting) {
                Some((seat, is_last)) => Self::Ballot {
                    seat,
                    team,
                    is_last,
                },
                None => Self::Vote(team),
            },
            PhaseView::Questing { team, waiting } => match next(waiting) {
                Some((seat, is_last)) => Self::QuestCard { seat, is_last },
                None => Self::Approved(team),
            },
            PhaseView::Assassination { unmasked } => Self::Assassination { unmasked },
            PhaseView::Over(_) => Self::Ending,
        }
    }
}
