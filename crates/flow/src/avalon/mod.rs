//! Avalon's progress.

use roundtable_rules::{
    Seat, Seats,
    avalon::{Avalon, Entry, Event, PhaseView, QuestReport, Role, Rule, TableView},
};
use serde::{Deserialize, Serialize};

use crate::{replay::Replayable, save::GameFlow};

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
        let seats = table.seats().clockwise_from(first_dealt(table));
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
            stops += usize::from(is_stop(entry));
            quests <= self.revealed && stops <= self.heard
        };
        &table.log[..table.log.iter().take_while(is_shown).count()]
    }

    /// The index of the quest that the table is on, which trails the rules until a reveal.
    pub fn quest(&self, table: &TableView) -> Option<usize> {
        let at_stake = (!is_undecided(table)).then_some(table.quest);
        self.unrevealed(table)
            .map(|report| report.quest)
            .or(at_stake)
    }
}

impl GameFlow for Avalon {
    type Progress = Progress;

    fn is_finished(table: &TableView, progress: &Progress) -> bool {
        matches!(table.phase, PhaseView::Over(_)) && progress.shown(table).len() == table.log.len()
    }
}

/// Whose card comes first. A leader must show a side before the Cleric's card can tell it.
pub fn first_dealt(table: &TableView) -> Seat {
    let leader = table.leader.filter(|_| table.lineup.has(Role::Cleric));
    leader.unwrap_or(Seat(0))
}

/// Whether play waits at this entry until it has been seen. The rules do not wait.
pub fn is_stop(entry: &Entry) -> bool {
    matches!(
        entry,
        Entry::Learned {
            viewer: Some(_),
            ..
        } | Entry::Allegiance { .. }
            | Entry::FaceUp { .. }
            | Entry::Revealed { .. }
            | Entry::Recruitment { .. }
    )
}

/// Whether the next quest is still to be chosen.
pub fn is_undecided(table: &TableView) -> bool {
    table.lineup.plays(Rule::Targeting)
        && matches!(table.phase, PhaseView::Prompt(_))
        && table.tokens.team.is_empty()
}

impl Replayable for Avalon {
    fn told(&self) -> usize {
        self.log().len()
    }

    fn ends_step(event: &Event) -> Option<bool> {
        match event {
            Event::Propose { .. } => Some(true),
            Event::Look { .. } => Some(false),
            _ => None,
        }
    }

    fn all_shown() -> Progress {
        Progress {
            dealt: usize::MAX,
            revealed: usize::MAX,
            heard: usize::MAX,
            ..Progress::default()
        }
    }
}
