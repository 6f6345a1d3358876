//! Everything outside a game: the home screen, players, settings and credits.

mod about;
mod home;
mod install;
mod parts;
mod unreadable;

use leptos::prelude::*;
use roundtable_avalon_screens as avalon;
use roundtable_device::{
    focus, installed,
    offline::{self, Offline},
    storage,
};
use roundtable_rules::{Game, avalon::Avalon, camelot::Camelot};
use roundtable_table::{
    language,
    router::{Route, Router},
    tap_guard,
};
use roundtable_table::{
    narrator::Narrator,
    save_slot::SavingFailed,
    session::Session,
    settings::Settings,
    widgets::{Icon, fresh, live, when},
};
use roundtable_text::t;

use self::{home::Home, parts::Part};
use crate::history::Archiver;

#[component]
pub fn App() -> impl IntoView {
    focus::keep();
    tap_guard::start();
    let saving_failed = SavingFailed::provide();
    if installed::is_installed() {
        storage::ask_to_persist();
    }
    Settings::provide();
    let switched = language::Switched::provide();
    Narrator::provide();
    avalon::Plans::provide();
    let avalon = Session::<Avalon>::provide();
    let camelot = Session::<Camelot>::provide();
    let router = Router::provide(&[Avalon::NAME, Camelot::NAME], move |route| match route {
        Route::Game(Avalon::NAME) => untrack(|| avalon.has_game()),
        Route::Game(Camelot::NAME) => untrack(|| camelot.has_game()),
        _ => false,
    });
    Archiver::provide(avalon, camelot);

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
        if route != Route::History {
            crate::history::forget_place();
        }
        let part = match route {
            Route::Home => return view! { <Home offline /> }.into_any(),
            Route::Setup(Avalon::NAME) | Route::Game(Avalon::NAME) | Route::Narrator => {
                Part::Avalon
            }
            Route::Setup(_) | Route::Game(_) => Part::Camelot,
            Route::History => Part::History,
        };
        part.view(Some(route))
    });
    (notice, page)
}
