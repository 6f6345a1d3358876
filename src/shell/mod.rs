//! Everything outside a game: the home screen, players, settings and credits.

mod about;
pub mod company;
pub mod ending;
pub mod game_pages;
mod home;
mod install;
pub mod language;
mod parts;
pub mod players;
pub mod roster;
mod router;
pub mod settings;
pub mod stored;
mod unreadable;

use leptos::prelude::*;
use roundtable_rules::{avalon::Avalon, camelot::Camelot};
use roundtable_text::t;

pub use self::router::{Route, Router};
use self::{home::Home, parts::Part, settings::Settings};
use crate::{
    avalon,
    device::{
        focus,
        offline::{self, Offline},
    },
    history::Keeper,
    narrator::Narrator,
    table::{
        session::Session,
        shelf::SavingFailed,
        widgets::{Icon, fresh, live, when},
    },
};

#[component]
pub fn App() -> impl IntoView {
    focus::keep();
    let saving_failed = SavingFailed::default();
    provide_context(saving_failed);
    Settings::provide();
    let switched = language::Switched::provide();
    Narrator::provide();
    avalon::Plans::provide();
    let avalon = Session::<Avalon>::provide();
    let camelot = Session::<Camelot>::provide();
    Keeper::provide(avalon, camelot);
    let router = Router::provide(move |route| match route {
        Route::AvalonGame => untrack(|| avalon.has_game()),
        Route::CamelotGame => untrack(|| camelot.has_game()),
        _ => false,
    });

    let offline = RwSignal::new(Offline::Unavailable);
    offline::register(move |state| offline.set(state));

    let notice = live(move || {
        switched.0.track();
        when(saving_failed.get(), || {
            view! { <p class="notice" role="status"><Icon name="warning" />{t!(not_saving)}</p> }
        })
    });
    let page = fresh(move || {
        switched.0.track();
        let route = router.route();
        let part = match route {
            Route::Home => return view! { <Home offline /> }.into_any(),
            Route::AvalonSetup | Route::AvalonGame | Route::Narrator => Part::Avalon,
            Route::CamelotSetup | Route::CamelotGame => Part::Camelot,
            Route::History => Part::History,
        };
        part.view(Some(route))
    });
    (notice, page)
}
