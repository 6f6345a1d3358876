//! Camelot's progress.

use roundtable_rules::{
    Seat,
    camelot::{Camelot, Entry, Event, TableView},
};
use serde::{Deserialize, Serialize};

use crate::{replay::Replayable, save::GameFlow};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the first game's guide has yet to be read.
    pub guiding: bool,
    /// Whether the knights have yet to be introduced.
    pub introducing: bool,
    pub tips: bool,
    /// Those who have been shown their loyalty.
    pub briefed: Vec<Seat>,
}

impl Progress {
    pub fn new(guided: bool) -> Self {
        Self {
            guiding: guided,
            introducing: true,
            tips: guided,
            briefed: Vec::new(),
        }
    }

    pub fn is_introducing(&self) -> bool {
        self.introducing && !self.guiding
    }
}

impl GameFlow for Camelot {
    type Progress = Progress;

    fn is_finished(table: &TableView, _: &Progress) -> bool {
        table.finale.is_some()
    }
}

impl Replayable for Camelot {
    /// The start of a turn is told with its first move.
    fn told(&self) -> usize {
        let log = self.log();
        let last = log
            .iter()
            .rposition(|entry| !matches!(entry, Entry::Turn { .. }));
        last.map_or(0, |last| last + 1)
    }

    fn ends_step(event: &Event) -> Option<bool> {
        matches!(event, Event::Look { .. }).then_some(false)
    }

    fn all_shown() -> Self::Progress {
        Default::default()
    }
}
