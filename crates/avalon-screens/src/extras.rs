//! The screens that a game of the base roles can do without. They are fetched when first opened,
//! or while a game's table is idle.

use leptos::prelude::*;
use roundtable_flow::{names::Names, rules::avalon::Lineup};
use roundtable_table::{part, part::Part, stored::Stored};

use crate::{
    Now, cast, grid::Grid, help::Help, lesson, lineup, menu::Menu, modules,
    narrator_only::NarratorPage, plan::Plan,
};

pub(crate) struct Extras {
    pub help: fn(Option<Lineup>) -> AnyView,
    pub explanation: fn(&Lineup, cast::Piece) -> AnyView,
    pub lesson: fn(Lineup, Names, Callback<()>) -> AnyView,
    pub more_roles: fn(Stored<Plan>, bool, RwSignal<bool>) -> AnyView,
    pub narrator_only: fn() -> AnyView,
    pub grid: fn(Now) -> AnyView,
    pub menu: fn(Now, Callback<()>) -> AnyView,
    pub module_screen: fn(Signal<Now>) -> AnyView,
    /// Never called. Without it the build would cut the game's own part in two, into what these
    /// screens use and what they do not, and calls between parts are slower and larger.
    _pages: [fn() -> AnyView; 2],
}

pub(crate) static EXTRAS: Part<Extras> = part!(
    avalon_extras,
    [],
    Extras,
    Extras {
        help: |lineup| view! { <Help lineup /> }.into_any(),
        explanation: cast::entry,
        lesson: lesson::dialog,
        more_roles: lineup::more::sheet,
        narrator_only: || view! { <NarratorPage /> }.into_any(),
        grid: |now| view! { <Grid now /> }.into_any(),
        menu: |now, on_close| view! { <Menu now on_close /> }.into_any(),
        module_screen: modules::screen,
        _pages: [crate::setup::page, crate::game::page],
    }
);

pub fn help(lineup: Option<Lineup>) -> AnyView {
    EXTRAS.view(move |extras| (extras.help)(lineup.clone()))
}

pub fn narrator_only() -> AnyView {
    EXTRAS.page(|extras| (extras.narrator_only)())
}

pub(crate) fn grid(now: Now) -> AnyView {
    EXTRAS.view(move |extras| (extras.grid)(now.clone()))
}
