//! A finished game of Avalon.

mod findings;
mod replay;
mod review;

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::{
    replay::{Replay, ReplayStep},
    rules::avalon::Avalon,
};
use roundtable_table::story::{ReplayPosition, StoryScreens};

pub struct StoryPages(pub Arc<Replay<Avalon>>);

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
