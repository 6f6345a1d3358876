//! What every game's story and replay are built from, and the way to them from an ending.

pub mod chart;
pub mod controls;

use std::cell::Cell;

use leptos::prelude::*;
use roundtable_flow::{GameFlow, replay::ReplayStep};
use roundtable_text::t;

use crate::{
    router::{Route, Router},
    session::Session,
    widgets::Button,
};

/// Where a replay stands.
#[derive(Clone, Copy)]
pub struct ReplayPosition {
    pub step: RwSignal<usize>,
    pub is_revealed: RwSignal<bool>,
}

/// A replay of either game, as its page shows it.
pub trait StoryScreens: Send + Sync {
    fn steps(&self) -> &[ReplayStep];

    /// The story of the game. `watch` opens the replay at an entry of the log.
    fn review(&self, watch: Callback<usize>) -> AnyView;

    /// The table at the viewer's step, and the words for that step.
    fn replay(&self, viewer: ReplayPosition) -> (AnyView, AnyView);
}

/// A game whose story was asked for on its ending, and the way back there.
#[derive(Clone)]
pub struct StoryRequest {
    pub save: String,
    pub from: Route,
}

thread_local! {
    static REQUEST: Cell<Option<StoryRequest>> = const { Cell::new(None) };
}

impl StoryRequest {
    pub fn take() -> Option<Self> {
        REQUEST.take()
    }
}

/// Opens the History page on the story of the game that has just ended at `from`.
pub fn story_button<G: GameFlow>(session: Session<G>, from: Route) -> AnyView {
    let router = Router::current();
    let on_press = move || {
        REQUEST.set(
            session
                .finished_record()
                .map(|save| StoryRequest { save, from }),
        );
        router.go(Route::History);
    };
    view! { <Button icon="scroll" label=t!(history_story) on_press /> }.into_any()
}
