//! How a finished game of Camelot is cut into steps.

use roundtable_rules::{
    Game,
    camelot::{Camelot, Entry, Event, Prompt},
};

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

    /// Arthur's swap is in the log before the other knight has given a card back.
    fn is_in_mid_move(&self) -> bool {
        let is_look = |entry: &&Entry| matches!(entry, Entry::Look { .. });
        let last = self.log().iter().rfind(|entry| !is_look(entry));
        matches!(last, Some(Entry::Traded { .. }))
            && matches!(self.table_view().prompt, Prompt::TradeBack { .. })
    }

    fn ends_step(event: &Event) -> Option<bool> {
        Self::is_aside(event).then_some(false)
    }
}
