//! Everything outside a game: the home screen, players, settings and credits.

mod about;
mod games;
mod home;
mod install;
mod invitation;
mod parts;
mod unreadable;

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::{
    focus, installed,
    offline::{self, Offline},
    storage,
};
use roundtable_table::{
    ending::Additions,
    language,
    narrator::Narrator,
    router::{Route, Router},
    save_slot::{self, SavingFailed},
    settings::Settings,
    tap_guard,
    widgets::{Icon, fresh, live, when},
};
use roundtable_text::t;

use self::{
    games::GAMES,
    home::Home,
    parts::{Part, Parts},
};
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
    let names = GAMES.map(|game| game.name);
    let router = Router::provide(
        names.into(),
        |route| matches!(route, Route::Game(name) if save_slot::holds_save(name)),
    );
    Archiver::provide();
    let parts = Parts::provide();
    let fetch_saved = move || {
        for game in GAMES
            .into_iter()
            .filter(|game| save_slot::holds_save(game.name))
        {
            spawn_local(async move { _ = parts.fetch(game.part).await });
        }
    };
    fetch_saved();
    let has_history = names.into_iter().any(Archiver::has_taken);
    if has_history && !save_slot::holds_save(save_slot::ROSTER) {
        spawn_local(async move { _ = parts.fetch(Part::Evening).await });
    }
    provide_context(Additions {
        evening: || Part::Evening.view(Some(untrack(|| Router::current().route()))),
        invitation: invitation::button,
    });
    storage::on_outside_change(fetch_saved);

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
            Route::Setup(name) | Route::Game(name) => {
                let game = GAMES.into_iter().find(|game| game.name == name);
                game.map_or(Part::Avalon, |game| game.part)
            }
            Route::Narrator => Part::Avalon,
            Route::History => Part::History,
        };
        part.view(Some(route))
    });
    (notice, page)
}
