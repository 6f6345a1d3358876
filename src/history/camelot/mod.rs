//! A finished game of Shadows over Camelot.

mod replay;
mod review;

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_rules::{
    Game,
    camelot::{Camelot, Entry, Event},
};
use roundtable_text::t;

use super::film::{Film, Filmed, Shown, Step, Viewer};
use crate::table::names::Names;

impl Filmed for Camelot {
    /// The start of a turn is told with its first move.
    fn told(&self) -> usize {
        let log = self.table_view().log;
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

impl Shown for Film<Camelot> {
    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn review(&self, watch: Callback<usize>) -> AnyView {
        review::view(self, watch)
    }

    fn replay(self: Arc<Self>, viewer: Viewer) -> (AnyView, AnyView) {
        replay::view(self, viewer)
    }
}

/// "Turn 12 · Ana", for the turn in which `log` ends.
fn turn_title(log: &[Entry], names: &Names) -> String {
    let turns = log.iter().filter_map(|entry| match *entry {
        Entry::Turn { seat } => Some(seat),
        _ => None,
    });
    match turns.zip(1_usize..).last() {
        Some((seat, number)) => t!(log_turn, number = number, name = &names.of(seat)),
        None => t!(log_opening),
    }
}
