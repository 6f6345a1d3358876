//! Which page is open. A game's steps are not pages, so they are never in the address or history.

use leptos::prelude::*;
use roundtable_device::{
    history::{self, Move},
    page, storage,
};

use crate::back;

/// Where the open page is remembered, for a tab that is killed and opened again at the start.
const LAST_PAGE: &str = "page";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Home,
    /// A game's set-up page, by the game's name.
    Setup(&'static str),
    Game(&'static str),
    Narrator,
    History,
}

impl Route {
    fn fragment(self) -> String {
        match self {
            Self::Home => "/".into(),
            Self::Setup(game) => ["/", game].concat(),
            Self::Game(game) => ["/", game, "/game"].concat(),
            Self::Narrator => "/narrator".into(),
            Self::History => "/history".into(),
        }
    }

    fn of(fragment: &str, games: &[&'static str]) -> Self {
        let pages = games
            .iter()
            .flat_map(|game| [Self::Setup(game), Self::Game(game)]);
        let mut routes = pages.chain([Self::Narrator, Self::History]);
        routes
            .find(|route| route.fragment() == fragment)
            .unwrap_or(Self::Home)
    }
}

#[derive(Clone, Copy)]
pub struct Router(RwSignal<Route>);

impl Router {
    /// Opens the page in the address. With none there, the last page opens if it `resumes` a game.
    pub fn provide(games: Vec<&'static str>, resumes: impl Fn(Route) -> bool) -> Self {
        let fragment = history::fragment();
        let last = storage::read(LAST_PAGE).map(|last| Route::of(&last, &games));
        let resumed = last.filter(|&last| fragment.is_empty() && resumes(last));
        let first = resumed.unwrap_or_else(|| Route::of(&fragment, &games));
        let router = Self(RwSignal::new(Route::Home));
        history::on_move(move |moved| match moved {
            Move::Back => router.back(),
            Move::ToAddress => router.go(Route::of(&history::fragment(), &games)),
        });
        match first {
            Route::Home => {}
            route => router.go(route),
        }
        provide_context(router);
        router
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn route(self) -> Route {
        self.0.get()
    }

    /// The route, without following its changes.
    pub fn peek(self) -> Route {
        self.0.get_untracked()
    }

    pub fn go(self, route: Route) {
        history::open(&route.fragment());
        self.show(route);
    }

    pub fn go_home(self) {
        if page::shows_secret() {
            history::drop_forward();
        }
        self.go(Route::Home);
    }

    /// Closes one level, or else the page, or else the app.
    fn back(self) {
        let (route, showed_secret) = (self.peek(), page::shows_secret());
        if back::close_level() {
            if showed_secret {
                history::drop_forward();
            }
        } else if route == Route::Home {
            history::leave();
        } else {
            if matches!(route, Route::Game(_)) {
                history::drop_forward();
            }
            self.go(Route::Home);
        }
    }

    fn show(self, route: Route) {
        if self.peek() != route {
            // Without this, a game is still one tap from the home screen.
            _ = storage::write(LAST_PAGE, &route.fragment());
            self.0.set(route);
        }
    }
}
