//! Everything outside a game: the home screen, players, settings and credits.

mod about;
mod device_check;
mod games;
mod home;
mod install;
mod invitation;
mod parts;
mod unreadable;

use leptos::prelude::*;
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
    parts::{AVALON, EVENING, HISTORY, Pages},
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
    let pages = Pages::provide();
    let fetch_saved = move || {
        for game in GAMES
            .into_iter()
            .filter(|game| save_slot::holds_save(game.name))
        {
            pages.prepare(game.part);
        }
    };
    fetch_saved();
    let has_history = names.into_iter().any(Archiver::has_taken);
    if has_history && !save_slot::holds_save(save_slot::ROSTER) {
        pages.prepare(&EVENING);
    }
    provide_context(Additions {
        evening: || {
            EVENING.view(Pages::current().drawing(&EVENING, Some(Router::current().peek())))
        },
        invitation: invitation::button,
    });
    storage::on_outside_change(fetch_saved);

    let offline = RwSignal::new(Offline::Unavailable);
    offline::register(move |state| offline.set(state));
    provide_context(offline.read_only());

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
            Route::Home => return view! { <Home /> }.into_any(),
            Route::Setup(name) | Route::Game(name) => {
                let game = GAMES.into_iter().find(|game| game.name == name);
                game.map_or(&AVALON, |game| game.part)
            }
            Route::Narrator => &AVALON,
            Route::History => &HISTORY,
        };
        if matches!(route, Route::Game(_)) {
            EVENING.prefetch();
        }
        part.page(pages.drawing(part, Some(route)))
    });
    (notice, page)
}
