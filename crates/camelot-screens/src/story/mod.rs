//! A finished game of Shadows over Camelot.

mod argument;
mod replay;
mod review;

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    replay::{Replay, ReplayStep},
    rules::camelot::{Camelot, Entry},
};
use roundtable_table::story::{ReplayPosition, StoryScreens};
use roundtable_text::t;

pub struct StoryPages(pub Arc<Replay<Camelot>>);

impl StoryScreens for StoryPages {
    fn steps(&self) -> &[ReplayStep] {
        &self.0.steps
    }

    fn review(&self, watch: Callback<usize>) -> AnyView {
        review::view(&self.0, watch)
    }

    fn replay(&self, viewer: ReplayPosition) -> (AnyView, AnyView) {
        replay::view(self.0.clone(), viewer)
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
