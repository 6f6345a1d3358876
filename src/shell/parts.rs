//! The screens that are fetched only when first opened. Each part is entered through one function,
//! and the build gives it all the code that nothing else reaches: see `xtask/src/parts.rs`.

use std::cell::Cell;

use leptos::{prelude::*, task::spawn_local};
use roundtable_avalon_screens as avalon;
use roundtable_camelot_screens as camelot;
use roundtable_table::{
    frame::{Screen, TopBar},
    router::Route,
    widgets::{Group, NotLoaded, Text, fresh},
};
use roundtable_text::t;
use wasm_split_helpers::SplitLoaderError;

use crate::history::HistoryPage;

#[derive(Clone, Copy)]
pub enum Part {
    Avalon,
    Camelot,
    History,
}

/// Draws the part's page at a route. With no route, it draws the game's rules.
type Draw = fn(Option<Route>) -> AnyView;

/// Defines an async function that gives `$draw` once its code has arrived.
macro_rules! part {
    ($name:ident, $draw:expr) => {
        #[cfg(in_parts)]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<Draw, SplitLoaderError> {
            Ok($draw)
        }

        #[cfg(not(in_parts))]
        async fn $name() -> Result<Draw, SplitLoaderError> {
            Ok($draw)
        }
    };
}

part!(avalon, |route| match route {
    Some(Route::Setup(_)) => view! { <avalon::SetupPage /> }.into_any(),
    Some(Route::Narrator) => view! { <avalon::NarratorPage /> }.into_any(),
    Some(_) => view! { <avalon::GamePage /> }.into_any(),
    None => view! { <avalon::Help lineup=None /> }.into_any(),
});

part!(camelot, |route| match route {
    Some(Route::Setup(_)) => view! { <camelot::SetupPage /> }.into_any(),
    Some(_) => view! { <camelot::GamePage /> }.into_any(),
    None => view! { <camelot::Help variants=Vec::new() /> }.into_any(),
});

part!(history, |_| view! { <HistoryPage /> }.into_any());

thread_local! {
    static LOADED: [Cell<Option<Draw>>; 3] = const { [const { Cell::new(None) }; 3] };
}

impl Part {
    pub fn view(self, route: Option<Route>) -> AnyView {
        let loaded = move || LOADED.with(|parts| parts[self as usize].get());
        // `None` while the part is on its way, and then whether it came.
        let arrival = RwSignal::new(loaded().map(|_| true));
        let fetch = move || {
            spawn_local(async move {
                let draw = self.load().await;
                LOADED.with(|parts| parts[self as usize].set(draw));
                arrival.try_set(Some(draw.is_some()));
            });
        };
        if loaded().is_none() {
            fetch();
        }
        fresh(move || {
            match (arrival.get(), loaded()) {
            (Some(true), Some(draw)) => untrack(|| draw(route)),
            (None, _) => view! { <Group class="absent"><Text class="note late" text=t!(start_loading) /></Group> }.into_any(),
            _ => missing(route.is_some(), Callback::new(move |()| fetch())),
        }
        })
    }

    async fn load(self) -> Option<Draw> {
        match self {
            Self::Avalon => avalon().await.ok(),
            Self::Camelot => camelot().await.ok(),
            Self::History => history().await.ok(),
        }
    }
}

fn missing(is_page: bool, on_retry: Callback<()>) -> AnyView {
    let notice = view! { <NotLoaded class="absent" on_retry /> }.into_any();
    if !is_page {
        return notice;
    }
    view! {
        <TopBar title=String::new() />
        <Screen class="centred"><h1 class="unseen">{t!(app_name)}</h1>{notice}</Screen>
    }
    .into_any()
}
