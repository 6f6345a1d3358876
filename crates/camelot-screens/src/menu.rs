//! What can be reached from any screen of a game: undo, the log, help and the menu.

use leptos::prelude::*;
use roundtable_flow::{
    Interlude,
    camelot::{Input, Stage, has_room},
};
use roundtable_table::{
    dialog::{Asker, Dialog},
    language::LanguageChoice,
    menu,
    narrator::switch,
    reactive::memo,
    settings::SoundSetting,
    setup::seating,
    widgets::{Button, Look, Problem, Section, Switch, Text, fresh, live},
};
use roundtable_text::t;

use crate::{Now, Session, game, help::Help, log_view::LogView};

#[derive(Clone, Copy)]
enum Panel {
    Log,
    Help,
    Menu,
}

#[component]
pub fn Tools(now: Signal<Now>) -> AnyView {
    let panel = RwSignal::new(None);
    let open = move |which: Panel| move || panel.set(Some(which));
    let on_close = move || panel.set(None);
    let undo = live(move || menu::undo(now.get()));
    let has_menu = memo(move |_| {
        let now = now.get();
        now.stage != Stage::Ending && matches!(now.interlude, None | Some(Interlude::Look(_)))
    });
    let buttons = live(move || {
        let has_menu = has_menu.get();
        view! {
            <Button look=Look::Glyph icon="log" label=t!(camelot_table_log) on_press=open(Panel::Log) />
            <Button look=Look::Glyph icon="book" label=t!(help) on_press=open(Panel::Help) />
            <Button look=Look::Glyph icon="menu" label=t!(menu) disabled=!has_menu on_press=open(Panel::Menu) />
        }
    });
    let panels = fresh(move || {
        panel.get().map(|panel| match panel {
            Panel::Log => view! { <Dialog title=t!(camelot_table_log) on_close><LogView now=now.get_untracked() /></Dialog> }.into_any(),
            Panel::Help => {
                let variants = now.get_untracked().table.board.variants.clone();
                view! { <Dialog title=t!(how_to_play) on_close><Help variants /></Dialog> }.into_any()
            }
            Panel::Menu => view! { <Dialog title=t!(menu) on_close><Menu now on_close /></Dialog> }.into_any(),
        })
    });
    (undo, switch::mute_button(), buttons, panels).into_any()
}

#[component]
fn Menu(now: Signal<Now>, #[prop(into)] on_close: Callback<()>) -> AnyView {
    let session = Session::current();
    let opening = now.get_untracked();
    let looking = menu::look_again(t!(peek_title), &opening, on_close);
    let tips = live(move || {
        let on = now.read().progress.tips;
        view! { <Switch label=t!(camelot_table_tips) on on_toggle=move || session.request(Input::Tips(!on)) /> }
    });
    let redeal = Callback::new(move |()| {
        game::redeal(session);
        on_close.run(());
    });
    let leaving = menu::seats(&opening, on_close);
    view! {
        {looking}
        {leaving}
        <SoundSetting />
        {tips}
        <LanguageChoice />
        <Section title=t!(join_title)><LateJoiner now=opening on_close /></Section>
        {menu::redeal(t!(camelot_table_redeal_text), redeal)}
    }
    .into_any()
}

#[component]
fn LateJoiner(now: Now, on_close: Callback<()>) -> AnyView {
    let board = &now.table.board;
    if !has_room(&now) {
        return view! { <Text class="note" text=t!(join_full) /> }.into_any();
    }
    let (session, asker) = (Session::current(), Asker::new());
    let typed = RwSignal::new(String::new());
    let seated = board.seats().iter().map(|seat| now.names.of(seat));
    let seated: Vec<String> = seated.chain(now.progress.joining.iter().cloned()).collect();
    let number = seated.len() + 1;
    let action = live(move || {
        let names = [&seated[..], &[typed.get()]].concat();
        let problem = seating::problems(&names).pop().flatten();
        let name = roundtable_flow::names::seated(&names)
            .pop()
            .unwrap_or_default();
        let label = t!(join_seat, name = &name);
        let join = move || {
            let (title, name) = (t!(join_ask, name = &name), name.clone());
            asker.ask(
                title,
                t!(join_ask_text),
                t!(join_seat, name = &name),
                move || {
                    session.request(Input::Join(name.clone()));
                    on_close.run(());
                },
            );
        };
        let disabled = problem.is_some();
        view! { <Problem text=problem.unwrap_or_default() /><Button icon="plus" label disabled on_press=join /> }
    });
    let first = board.order.first().map(|&seat| now.names.of(seat));
    view! {
        <Text class="note" text=t!(join_note, name = &first.unwrap_or_default()) />
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            aria-label=t!(name_field, number = number)
            placeholder=t!(default_name, number = number)
            on:input=move |event| typed.set(event_target_value(&event))
        />
        {action}
        {asker.view()}
    }
    .into_any()
}
