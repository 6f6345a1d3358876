//! Which page is open. A game's steps are not pages, so they are never in the address or history.

use leptos::prelude::*;

use crate::device::{history, storage};

/// Where the open page is remembered, for a tab that is killed and opened again at the start.
const LAST_PAGE: &str = "page";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Home,
    AvalonSetup,
    AvalonGame,
    CamelotSetup,
    CamelotGame,
    Narrator,
    History,
}

impl Route {
    const ALL: [Self; 7] = [
        Self::Home,
        Self::AvalonSetup,
        Self::AvalonGame,
        Self::CamelotSetup,
        Self::CamelotGame,
        Self::Narrator,
        Self::History,
    ];

    fn fragment(self) -> &'static str {
        match self {
            Self::Home => "/",
            Self::AvalonSetup => "/avalon",
            Self::AvalonGame => "/avalon/game",
            Self::CamelotSetup => "/camelot",
            Self::CamelotGame => "/camelot/game",
            Self::Narrator => "/narrator",
            Self::History => "/history",
        }
    }

    fn of(fragment: &str) -> Self {
        let found = Self::ALL
            .into_iter()
            .find(|route| route.fragment() == fragment);
        found.unwrap_or(Self::Home)
    }
}

#[derive(Clone, Copy)]
pub struct Router(RwSignal<Route>);

impl Router {
    /// Opens the page in the address. With none there, the last page opens if it `resumes` a game.
    pub fn provide(resumes: impl Fn(Route) -> bool) -> Self {
        let fragment = history::fragment();
        let last = storage::read(LAST_PAGE).map(|last| Route::of(&last));
        let resumed = last.filter(|&last| fragment.is_empty() && resumes(last));
        let router = Self(RwSignal::new(Route::Home));
        match resumed.unwrap_or_else(|| Route::of(&fragment)) {
            Route::Home => {}
            route => router.go(route),
        }
        history::on_change(move || router.show(Route::of(&history::fragment())));
        provide_context(router);
        router
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn route(self) -> Route {
        self.0.get()
    }

    pub fn go(self, route: Route) {
        history::open(route.fragment());
        self.show(route);
    }

    pub fn go_home(self) {
        history::return_home();
        self.show(Route::Home);
    }

    fn show(self, route: Route) {
        if self.0.get_untracked() != route {
            // Without this, a game is still one tap from the home screen.
            _ = storage::write(LAST_PAGE, route.fragment());
            self.0.set(route);
        }
    }
}
