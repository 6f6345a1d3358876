//! What can be reached from any screen of a game: undo, the log, help and the menu.

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{Event, PLAYERS};
use roundtable_table::{
    computers,
    dialog::Dialog,
    language::LanguageChoice,
    menu,
    session::InputVisibility,
    setup::roster,
    widgets::{Button, Look, Problem, Section, Switch, Text, fresh, live, when},
};
use roundtable_text::t;

use crate::{
    Now, Session,
    game::{self, Device},
    help::Help,
    log_view::LogView,
    stage::Stage,
};

#[derive(Clone, Copy)]
enum Panel {
    Log,
    Help,
    Menu,
}

#[component]
pub fn Tools(
    now: Memo<Now>,
    stage: Memo<Stage>,
    device: RwSignal<Device>,
    children: Children,
) -> AnyView {
    let session = Session::current();
    let sheet = RwSignal::new(None);
    let open = move |which: Panel| move || sheet.set(Some(which));
    let on_close = move || sheet.set(None);
    let is_free = move || {
        stage.get() == Stage::Board
            && device.get() == Device::OnTable
            && !session.moved_elsewhere.get()
    };
    let undo = live(move || {
        when(is_free() && now.read().can_undo, || {
            view! { <Button look=Look::Glyph icon="undo" label=t!(undo) on_press=move || session.undo(&|_| ()) /> }
        })
    });
    let buttons = live(move || {
        let has_menu = stage.get() != Stage::Ending;
        view! {
            <Button look=Look::Glyph icon="log" label=t!(camelot_table_log) on_press=open(Panel::Log) />
            <Button look=Look::Glyph icon="book" label=t!(help) on_press=open(Panel::Help) />
            <Button look=Look::Glyph icon="menu" label=t!(menu) disabled=!has_menu on_press=open(Panel::Menu) />
        }
    });
    let sheets = fresh(move || {
        sheet.get().map(|sheet| match sheet {
            Panel::Log => view! { <Dialog title=t!(camelot_table_log) on_close><LogView now=now.get_untracked() /></Dialog> }.into_any(),
            Panel::Help => {
                let variants = now.get_untracked().table.board.variants.clone();
                view! { <Dialog title=t!(how_to_play) on_close><Help variants /></Dialog> }.into_any()
            }
            Panel::Menu => view! { <Dialog title=t!(menu) on_close><Menu now device on_close /></Dialog> }.into_any(),
        })
    });
    (undo, children(), buttons, sheets).into_any()
}

#[component]
fn Menu(now: Memo<Now>, device: RwSignal<Device>, #[prop(into)] on_close: Callback<()>) -> AnyView {
    let session = Session::current();
    let opening = now.get_untracked();
    let look = Callback::new(move |seat| {
        device.set(Device::Lent(seat));
        on_close.run(());
    });
    let looking = menu::look_again(t!(peek_title), &opening.names, opening.people(), look);
    let tips = live(move || {
        let flip = move || session.advance(&|progress| progress.tips ^= true);
        view! { <Switch label=t!(camelot_table_tips) on=now.read().progress.tips on_toggle=flip /> }
    });
    let redeal = Callback::new(move |()| {
        device.set(Device::OnTable);
        game::redeal(session, now.get_untracked().progress.tips);
        on_close.run(());
    });
    let leave = Callback::new(move |seat| {
        device.set(Device::OnTable);
        session.take_over(seat, &|_| ());
        on_close.run(());
    });
    let leaving = computers::take_over(&opening.names, opening.people(), leave);
    view! {
        {looking}
        {leaving}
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
    if !now.table.can_join {
        let full = board.players.len() == *PLAYERS.end();
        return view! { <Text class="note" text=t!(join_not_now, full = full) /> }.into_any();
    }
    let session = Session::current();
    let typed = RwSignal::new(String::new());
    let seated: Vec<String> = board
        .seats()
        .iter()
        .map(|seat| now.names.of(seat))
        .collect();
    let number = seated.len() + 1;
    let action = live(move || {
        let names = [&seated[..], &[typed.get()]].concat();
        let problem = roster::problems(&names).pop().flatten();
        let name = roster::seated(&names).pop().unwrap_or_default();
        let label = t!(join_seat, name = &name);
        let join = move || {
            // The menu offers this only while a seat can be taken.
            _ = session.play(
                vec![Event::Join { name: name.clone() }],
                InputVisibility::Openly,
                &|_| (),
            );
            on_close.run(());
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
    }
    .into_any()
}
