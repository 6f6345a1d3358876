//! The app's pages and dialogs that are fetched only when first opened.

use leptos::{prelude::*, task::spawn_local};
use roundtable_avalon_screens as avalon;
use roundtable_camelot_screens as camelot;
use roundtable_table::{part, part::Part, regulars::Regulars, router::Route};

use super::{device_check, games::Started, invitation};
use crate::history::{HistoryPage, adopt_players, tonight};

pub struct Page {
    /// Runs once, before the page is first drawn or described. A game opens its save.
    start: fn() -> Option<Started>,
    /// Draws the page at a route. With no route, a game draws its rules.
    draw: fn(Option<Route>) -> AnyView,
}

pub static AVALON: Part<Page> = part!(
    avalon,
    ["seating", "avalon"],
    Page,
    Page {
        start: || {
            Regulars::provide();
            avalon::Plans::provide();
            Some(Started::new(avalon::summary))
        },
        draw: |route| match route {
            Some(Route::Setup(_)) => avalon::setup_page(),
            Some(Route::Narrator) => avalon::extras::narrator_only(),
            Some(_) => avalon::game_page(),
            None => avalon::extras::help(None),
        },
    }
);

pub static CAMELOT: Part<Page> = part!(
    camelot,
    ["seating", "camelot"],
    Page,
    Page {
        start: || {
            Regulars::provide();
            Some(Started::new(camelot::summary))
        },
        draw: |route| match route {
            Some(Route::Setup(_)) => view! { <camelot::SetupPage /> }.into_any(),
            Some(_) => view! { <camelot::GamePage /> }.into_any(),
            None => view! { <camelot::Help variants=Vec::new() /> }.into_any(),
        },
    }
);

pub static HISTORY: Part<Page> = part!(
    history,
    ["seating", "avalon", "camelot", "evening", "history"],
    Page,
    Page {
        start: || {
            Regulars::provide();
            None
        },
        draw: |_| view! { <HistoryPage /> }.into_any(),
    }
);

/// The standings on an ending.
pub static EVENING: Part<Page> = part!(
    evening,
    ["evening"],
    Page,
    Page {
        start: || {
            Regulars::provide();
            adopt_players();
            None
        },
        draw: |route| match route {
            Some(Route::Game(name)) => tonight(name),
            _ => ().into_any(),
        },
    }
);

pub struct Dialogs {
    pub invitation: fn() -> AnyView,
    pub device_check: fn() -> AnyView,
}

pub static DIALOGS: Part<Dialogs> = part!(
    dialogs,
    [],
    Dialogs,
    Dialogs {
        invitation: invitation::contents,
        device_check: device_check::contents,
    }
);

/// The pages that have been started.
#[derive(Clone, Copy)]
pub struct Pages {
    /// A game's session belongs to it, and so outlives every page.
    root: StoredValue<Option<Owner>>,
    begun: StoredValue<Vec<&'static Part<Page>>>,
    pub games: RwSignal<Vec<Started>>,
}

impl Pages {
    pub fn provide() -> Self {
        let pages = Self {
            root: StoredValue::new(Owner::current()),
            begun: StoredValue::default(),
            games: RwSignal::default(),
        };
        provide_context(pages);
        pages
    }

    pub fn current() -> Self {
        expect_context()
    }

    fn start(self, part: &'static Part<Page>, page: &Page) {
        if self
            .begun
            .read_value()
            .iter()
            .all(|&other| !std::ptr::eq(other, part))
        {
            self.begun.write_value().push(part);
            let game = self.root.get_value().and_then(|root| root.with(page.start));
            self.games.write().extend(game);
        }
    }

    /// Fetches and starts a page without drawing it.
    pub fn prepare(self, part: &'static Part<Page>) {
        spawn_local(async move {
            if let Some(page) = part.fetch().await {
                self.start(part, page);
            }
        });
    }

    /// For [`Part::view`] or [`Part::page`].
    pub fn drawing(
        self,
        part: &'static Part<Page>,
        route: Option<Route>,
    ) -> impl Fn(&Page) -> AnyView + Send + use<> {
        move |page| {
            self.start(part, page);
            (page.draw)(route)
        }
    }
}
