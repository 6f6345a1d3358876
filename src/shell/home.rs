//! The first screen.

use leptos::prelude::*;
use roundtable_device::offline::{self, Offline};
use roundtable_table::{
    dialog::Dialog,
    frame::Screen,
    language::LanguageChoice,
    reactive::side_effect,
    router::{Route, Router},
    save_slot,
    settings::{SoundSetting, TableSettings},
    widgets::{Button, Choice, Group, Icon, Look, Text, each, fresh, live, when},
};
use roundtable_text::t;

use super::{
    about::About,
    games::{GAMES, GameRow, Started},
    install::{self, InstallHint, InstallSteps},
    invitation,
    parts::{DIALOGS, Pages},
    unreadable,
};

#[derive(Clone, Copy)]
enum Panel {
    Rules,
    Settings,
    About,
    Install,
    DeviceCheck,
}

#[component]
pub fn Home() -> AnyView {
    offline::check_for_update();
    let (started, offline) = (
        Pages::current().games,
        expect_context::<ReadSignal<Offline>>(),
    );
    // From the offline copy this costs no download.
    side_effect(move |_| {
        if offline.get() == Offline::Ready {
            GAMES.iter().for_each(|game| game.part.prefetch());
        }
    });
    let mark = live(move || {
        let is_in_game = |game: &GameRow| match started
            .read()
            .iter()
            .find(|started| started.name == game.name)
        {
            Some(started) => started
                .saved
                .run(())
                .is_some_and(|(is_unfinished, _)| is_unfinished),
            None => save_slot::holds_save(game.name),
        };
        offline_mark(match offline.get() {
            Offline::UpdateWaiting if GAMES.iter().any(is_in_game) => Offline::Ready,
            state => state,
        })
    });
    let router = Router::current();
    let panel = RwSignal::new(None);
    let open = move |which: Panel| move || panel.set(Some(which));
    let on_close = move || panel.set(None);
    let unreadable = live(move || {
        each(started.get(), |game| {
            unreadable::notices(game.unreadable, game.on_discard)
        })
    });
    let saved = live(move || {
        let doors: Vec<AnyView> = GAMES
            .iter()
            .filter_map(|game| resume(game, &started.read()))
            .collect();
        let has_game = !doors.is_empty();
        view! { {doors}<InstallHint has_game on_open=open(Panel::Install) /> }
    });
    let games = each(
        GAMES,
        |game| view! { <Door icon=game.name title=(game.title)() text=(game.blurb)() route=Route::Setup(game.name) /> },
    );
    let panels = fresh(move || {
        panel.get().map(|panel| match panel {
            Panel::Rules => {
                view! { <Dialog title=t!(how_to_play) on_close><Rulebooks /></Dialog> }.into_any()
            }
            Panel::Settings => {
                view! { <Dialog title=t!(settings) on_close><LanguageChoice /><TableSettings /><SoundSetting /><Button icon="check" label=t!(check_title) on_press=open(Panel::DeviceCheck) />{install::section()}</Dialog> }.into_any()
            }
            Panel::DeviceCheck => {
                view! { <Dialog title=t!(check_title) on_close>{DIALOGS.view(|dialogs| (dialogs.device_check)())}</Dialog> }.into_any()
            }
            Panel::About => {
                view! { <Dialog title=t!(about) on_close><About /></Dialog> }.into_any()
            }
            Panel::Install => {
                view! { <Dialog title=t!(install_title) on_close><InstallSteps /><Text class="note" text=t!(install_later) /></Dialog> }.into_any()
            }
        })
    });
    view! {
        <Screen class="home">
            <Group class="masthead">
                <Icon name="round-table" />
                <h1>{t!(app_name)}</h1>
                <Text class="note" text=t!(tagline) />
            </Group>
            <Group class="doors">
                {unreadable}
                {saved}
                {games}
                <Door icon="narrator" title=t!(narrator_only) text=t!(narrator_only_blurb) route=Route::Narrator />
                <Group class="links">
                    <Button look=Look::Quiet icon="book" label=t!(how_to_play) on_press=open(Panel::Rules) />
                    <Button look=Look::Quiet icon="scroll" label=t!(history) on_press=move || router.go(Route::History) />
                    <Button look=Look::Quiet icon="settings" label=t!(settings) on_press=open(Panel::Settings) />
                    <Button look=Look::Quiet icon="info" label=t!(about) on_press=open(Panel::About) />
                    {invitation::button()}
                </Group>
                <div class="offline" role="status">{mark}</div>
            </Group>
            {panels}
        </Screen>
    }
    .into_any()
}

/// The way to a saved game. It takes its place at once, and its words when the game's part has arrived.
fn resume(game: &GameRow, started: &[Started]) -> Option<AnyView> {
    let (is_unfinished, title, text) =
        match started.iter().find(|started| started.name == game.name) {
            Some(started) => {
                let (is_unfinished, text) = started.saved.run(())?;
                (is_unfinished, t!(resume, finished = !is_unfinished), text)
            }
            None if save_slot::holds_save(game.name) => (false, t!(saved_game), (game.title)()),
            None => return None,
        };
    let class = if is_unfinished {
        "door saved resume"
    } else {
        "door saved"
    };
    Some(view! { <Door class icon="play" title text route=Route::Game(game.name) /> }.into_any())
}

#[component]
fn Rulebooks() -> AnyView {
    let chosen = RwSignal::new(0);
    live(move || {
        let part = GAMES[chosen.get()].part;
        let rules = part.view(Pages::current().drawing(part, None));
        let options = GAMES.map(|game| (game.title)()).into();
        view! { <Choice label=t!(which_game) options chosen=chosen.get() on_choose=move |index: usize| chosen.set(index) />{rules} }
    })
}

#[component]
fn Door(
    #[prop(default = "door")] class: &'static str,
    icon: &'static str,
    title: String,
    text: String,
    route: Route,
) -> AnyView {
    let router = Router::current();
    view! {
        <button type="button" class=class on:click=move |_| router.go(route)>
            <Icon name=icon />
            <span><strong>{title}</strong>" "<small>{text}</small></span>
        </button>
    }
    .into_any()
}

fn offline_mark(state: Offline) -> AnyView {
    let (icon, text) = match state {
        Offline::Unavailable => return ().into_any(),
        Offline::Preparing => ("download", t!(offline_preparing)),
        Offline::Ready => ("check", t!(offline_ready)),
        Offline::Failed => ("warning", t!(offline_failed)),
        Offline::LacksVoice => ("warning", t!(offline_lacks_voice)),
        Offline::UpdateWaiting => ("download", t!(update_waiting)),
    };
    let update = when(state == Offline::UpdateWaiting, || {
        view! { <Button label=t!(update_now) on_press=offline::apply_update /> }
    });
    let retry = when(
        matches!(state, Offline::Failed | Offline::LacksVoice),
        || {
            view! { <Button look=Look::Quiet label=t!(not_loaded_retry) on_press=offline::check_for_update /> }
        },
    );
    view! { <Icon name=icon /><Text text />{update}{retry} }.into_any()
}
