//! The screens that are fetched only when first opened. Each part is entered through one function,
//! and the build gives it all the code that nothing else reaches: see `xtask/src/parts.rs`.

use leptos::{prelude::*, task::spawn_local};
use roundtable_avalon_screens as avalon;
use roundtable_camelot_screens as camelot;
use roundtable_device::style;
use roundtable_table::{
    frame::{Screen, TopBar},
    regulars::Regulars,
    router::Route,
    widgets::{Group, NotLoaded, Text, fresh},
};
use roundtable_text::t;
use wasm_split_helpers::SplitLoaderError;

use super::games::Started;
use crate::history::{HistoryPage, adopt_players, tonight};

#[derive(Clone, Copy)]
pub enum Part {
    Avalon,
    Camelot,
    History,
    /// On an ending.
    Evening,
    /// In a dialog.
    Invitation,
}

#[derive(Clone, Copy)]
struct Entry {
    /// Runs once, when the code has arrived. A game opens its save.
    start: fn() -> Option<Started>,
    /// Draws the part's page at a route. With no route, a game draws its rules.
    draw: fn(Option<Route>) -> AnyView,
}

/// Defines an async function that gives an [`Entry`] once its code has arrived.
macro_rules! part {
    ($name:ident, $start:expr, $draw:expr) => {
        #[cfg(in_parts)]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<Entry, SplitLoaderError> {
            Ok(Entry {
                start: $start,
                draw: $draw,
            })
        }

        #[cfg(not(in_parts))]
        async fn $name() -> Result<Entry, SplitLoaderError> {
            Ok(Entry {
                start: $start,
                draw: $draw,
            })
        }
    };
}

part!(
    avalon,
    || {
        Regulars::provide();
        avalon::Plans::provide();
        Some(Started::new(avalon::summary))
    },
    |route| match route {
        Some(Route::Setup(_)) => view! { <avalon::SetupPage /> }.into_any(),
        Some(Route::Narrator) => view! { <avalon::NarratorPage /> }.into_any(),
        Some(_) => view! { <avalon::GamePage /> }.into_any(),
        None => view! { <avalon::Help lineup=None /> }.into_any(),
    }
);

part!(
    camelot,
    || {
        Regulars::provide();
        Some(Started::new(camelot::summary))
    },
    |route| match route {
        Some(Route::Setup(_)) => view! { <camelot::SetupPage /> }.into_any(),
        Some(_) => view! { <camelot::GamePage /> }.into_any(),
        None => view! { <camelot::Help variants=Vec::new() /> }.into_any(),
    }
);

part!(
    history,
    || {
        Regulars::provide();
        None
    },
    |_| view! { <HistoryPage /> }.into_any()
);

part!(
    evening,
    || {
        Regulars::provide();
        adopt_players();
        None
    },
    |route| match route {
        Some(Route::Game(name)) => tonight(name),
        _ => ().into_any(),
    }
);

part!(invitation, || None, |_| super::invitation::contents());

/// The parts that have arrived.
#[derive(Clone, Copy)]
pub struct Parts {
    /// A game's session belongs to it, and so outlives every page.
    root: StoredValue<Option<Owner>>,
    entries: StoredValue<[Option<Entry>; 5]>,
    pub started: RwSignal<Vec<Started>>,
}

impl Parts {
    pub fn provide() -> Self {
        let parts = Self {
            root: StoredValue::new(Owner::current()),
            entries: StoredValue::default(),
            started: RwSignal::default(),
        };
        provide_context(parts);
        parts
    }

    pub fn current() -> Self {
        expect_context()
    }

    fn entry(self, part: Part) -> Option<Entry> {
        self.entries.read_value()[part as usize]
    }

    /// Says whether the part is now here.
    pub async fn fetch(self, part: Part) -> bool {
        if self.entry(part).is_none()
            && let Some(entry) = part.load().await
            // Another call may have been quicker.
            && self.entry(part).is_none()
        {
            self.entries.write_value()[part as usize] = Some(entry);
            let started = self
                .root
                .get_value()
                .and_then(|root| root.with(entry.start));
            self.started.write().extend(started);
        }
        self.entry(part).is_some()
    }
}

impl Part {
    pub fn view(self, route: Option<Route>) -> AnyView {
        let parts = Parts::current();
        // `None` while the part is on its way, and then whether it came.
        let arrival = RwSignal::new(parts.entry(self).map(|_| true));
        let fetch =
            move || spawn_local(async move { _ = arrival.try_set(Some(parts.fetch(self).await)) });
        if parts.entry(self).is_none() {
            fetch();
        }
        fresh(move || match (arrival.get(), parts.entry(self)) {
            (Some(true), Some(entry)) => untrack(|| (entry.draw)(route)),
            (None, _) => loading(),
            _ => missing(
                route.is_some() && !matches!(self, Self::Evening),
                Callback::new(move |()| fetch()),
            ),
        })
    }

    async fn load(self) -> Option<Entry> {
        let styles = style::load(match self {
            Self::Avalon => &["seating", "avalon"],
            Self::Camelot => &["seating", "camelot"],
            Self::History => &["seating", "avalon", "camelot", "evening", "history"],
            Self::Evening => &["evening"],
            Self::Invitation => &[],
        });
        let entry = match self {
            Self::Avalon => avalon().await.ok(),
            Self::Camelot => camelot().await.ok(),
            Self::History => history().await.ok(),
            Self::Evening => evening().await.ok(),
            Self::Invitation => invitation().await.ok(),
        };
        styles.await.and(entry)
    }
}

fn loading() -> AnyView {
    view! { <Group class="absent"><Text class="note late" text=t!(start_loading) /></Group> }
        .into_any()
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
