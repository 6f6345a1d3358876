//! The first screen.

use leptos::prelude::*;
use roundtable_avalon_screens as avalon;
use roundtable_camelot_screens as camelot;
use roundtable_device::offline::{self, Offline};
use roundtable_rules::{Game, avalon::Avalon, camelot::Camelot};
use roundtable_table::{
    dialog::Dialog,
    frame::Screen,
    language::LanguageChoice,
    router::{Route, Router},
    session::Session,
    settings::TableSettings,
    widgets::{Button, Choice, Group, Icon, Look, Text, fresh, live, when},
};
use roundtable_text::t;

use super::{
    about::About,
    install::{self, InstallHint, InstallSteps},
    parts::Part,
    unreadable::UnreadableSaves,
};

#[derive(Clone, Copy)]
enum Panel {
    Rules,
    Settings,
    About,
    Install,
}

#[component]
pub fn Home(offline: RwSignal<Offline>) -> AnyView {
    offline::check_for_update();
    let avalon = Session::<Avalon>::current();
    let camelot = Session::<Camelot>::current();
    let router = Router::current();
    let sheet = RwSignal::new(None);
    let open = move |which: Panel| move || sheet.set(Some(which));
    let on_close = move || sheet.set(None);
    let saved = live(move || {
        (
            when(avalon.has_game(), || {
                resume(
                    avalon.is_unfinished(),
                    avalon::summary(avalon),
                    Route::Game(Avalon::NAME),
                )
            }),
            when(camelot.has_game(), || {
                resume(
                    camelot.is_unfinished(),
                    camelot::summary(camelot),
                    Route::Game(Camelot::NAME),
                )
            }),
            view! { <InstallHint has_game=avalon.has_game() || camelot.has_game() on_open=open(Panel::Install) /> },
        )
    });
    let sheets = fresh(move || {
        sheet.get().map(|sheet| match sheet {
            Panel::Rules => {
                view! { <Dialog title=t!(how_to_play) on_close><Rulebooks /></Dialog> }.into_any()
            }
            Panel::Settings => {
                view! { <Dialog title=t!(settings) on_close><LanguageChoice /><TableSettings />{install::section()}</Dialog> }.into_any()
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
                <UnreadableSaves session=avalon />
                <UnreadableSaves session=camelot />
                {saved}
                <Door icon="avalon" title=t!(avalon) text=t!(avalon_blurb) route=Route::Setup(Avalon::NAME) />
                <Door icon="camelot" title=t!(camelot) text=t!(camelot_blurb) route=Route::Setup(Camelot::NAME) />
                <Door icon="narrator" title=t!(narrator_only) text=t!(narrator_only_blurb) route=Route::Narrator />
                <Group class="links">
                    <Button look=Look::Quiet icon="book" label=t!(how_to_play) on_press=open(Panel::Rules) />
                    <Button look=Look::Quiet icon="scroll" label=t!(history) on_press=move || router.go(Route::History) />
                    <Button look=Look::Quiet icon="settings" label=t!(settings) on_press=open(Panel::Settings) />
                    <Button look=Look::Quiet icon="info" label=t!(about) on_press=open(Panel::About) />
                </Group>
                <div class="offline" role="status">{live(move || offline_mark(offline.get()))}</div>
            </Group>
            {sheets}
        </Screen>
    }
    .into_any()
}

fn resume(is_unfinished: bool, text: String, route: Route) -> AnyView {
    let class = if is_unfinished {
        "door saved resume"
    } else {
        "door saved"
    };
    view! { <Door class icon="play" title=t!(resume, finished = !is_unfinished) text route /> }
        .into_any()
}

#[component]
fn Rulebooks() -> AnyView {
    let chosen = RwSignal::new(0);
    live(move || {
        let rules = [Part::Avalon, Part::Camelot][chosen.get()].view(None);
        let options = vec![t!(avalon), t!(camelot)];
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
        Offline::UpdateWaiting => ("download", t!(update_waiting)),
    };
    let update = when(state == Offline::UpdateWaiting, || {
        view! { <Button label=t!(update_now) on_press=offline::apply_update /> }
    });
    view! { <Icon name=icon /><Text text />{update} }.into_any()
}
