//! Everything outside a game: the home screen, players, settings and credits.

mod about;
pub mod company;
mod home;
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
use self::{home::Home, settings::Settings};
use crate::{
    avalon, camelot,
    device::offline::{self, Offline},
    history::{HistoryPage, Keeper},
    narrator::Narrator,
    table::{
        session::Session,
        shelf::SavingFailed,
        widgets::{Icon, fresh, live, when},
    },
};

#[component]
pub fn App() -> impl IntoView {
    let saving_failed = RwSignal::new(false);
    provide_context(SavingFailed(saving_failed));
    Settings::provide();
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
        when(saving_failed.get(), || {
            view! { <p class="notice" role="status"><Icon name="warning" />{t!(not_saving)}</p> }
        })
    });
    let page = fresh(move || match router.route() {
        Route::Home => view! { <Home offline /> }.into_any(),
        Route::AvalonSetup => view! { <avalon::SetupPage /> }.into_any(),
        Route::AvalonGame => view! { <avalon::GamePage /> }.into_any(),
        Route::CamelotSetup => view! { <camelot::SetupPage /> }.into_any(),
        Route::CamelotGame => view! { <camelot::GamePage /> }.into_any(),
        Route::Narrator => view! { <avalon::NarratorPage /> }.into_any(),
        Route::History => view! { <HistoryPage /> }.into_any(),
    });
    (notice, page)
}
