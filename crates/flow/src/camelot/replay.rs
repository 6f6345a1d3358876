//! How a finished game of Camelot is cut into steps.

use roundtable_rules::camelot::{Camelot, Entry, Event};

use crate::replay::Replayable;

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
}
