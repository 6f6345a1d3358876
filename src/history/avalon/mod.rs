//! A finished game of Avalon.

mod findings;
mod replay;
mod review;

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_rules::{
    Game,
    avalon::{Avalon, Event},
};

use super::film::{Film, Filmed, Shown, Step, Viewer};
use crate::avalon::stage::Progress;

impl Filmed for Avalon {
    fn told(&self) -> usize {
        self.table_view().log.len()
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

impl Shown for Film<Avalon> {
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
