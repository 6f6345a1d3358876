//! The strip beside the board: what has happened, whose move it is, and the way to make it.

mod feed;
mod questions;
mod sharing;
mod turn;
mod window;

use leptos::prelude::*;
use roundtable_flow::{
    camelot::{Asked, Input, Stage},
    names,
    rules::{
        Seat,
        camelot::{Action, Camelot, Place, Prompt},
    },
};
use roundtable_table::widgets::fitted_name;
use roundtable_table::{
    device::focus,
    handover,
    reactive::memo,
    tap_guard,
    widgets::{Button, Group, Look, Text, fresh, live, when},
};
use roundtable_text::t;

pub use self::turn::evils;
use crate::{Now, Session, art, board, computers, moves::Mover, tips::Tip, tray::Tray};

/// What each question works with.
#[derive(Clone, Copy)]
struct Bar {
    now: Signal<Now>,
    mover: Mover,
    tray: Tray,
}

#[component]
pub fn ActionBar(now: Signal<Now>, tray: Tray, tip: Memo<Option<Tip>>) -> AnyView {
    let mover = Mover::new(now, None);
    let bar = Bar { now, mover, tray };
    let step = memo(move |_| {
        let now = now.get();
        let draft = &now.progress.draft;
        // Merlins are laid while other fingers are holding, so that stays one question.
        let is_window = matches!(now.table.prompt, Prompt::Window { .. });
        let detail = (!is_window).then_some((now.moment, draft.destination, draft.accusing));
        (now.stage, now.table.prompt, detail)
    });
    let question = fresh(move || {
        let (stage, prompt, _) = step.get();
        // While computers play, the focus is free to explore the board.
        match stage {
            Stage::Board(Asked::Computers { .. }) => focus::let_go_of(".question"),
            _ => focus::new_question(),
        }
        tap_guard::arm();
        if prompt == Prompt::Evil {
            tap_guard::arm_for_new_turn();
        }
        let opening = now.get_untracked();
        let body = match (stage, prompt) {
            (Stage::Board(Asked::Computers { waits }), _) => computers::waiting(&opening, waits),
            (Stage::Board(Asked::Hand(seat)), _) => cover(bar, &opening, seat),
            (Stage::Board(Asked::Turn { seat, has_cover }), _) => {
                turn::view(bar, &opening, seat, has_cover)
            }
            (Stage::Board(Asked::Table), Prompt::Share { .. }) => sharing::view(bar),
            (Stage::Board(Asked::Table), Prompt::Window { face, merlins }) => {
                window::view(bar, face, merlins)
            }
            (Stage::Board(Asked::Table), _) => questions::question(bar),
            // Any tap skips the ending's cues, so the button has nothing more to do.
            _ => view! {
                <Group class="next-player"><h1>{t!(finale_begins)}</h1></Group>
                <Button look=Look::Primary label=t!(skip) on_press=|| () />
            }
            .into_any(),
        };
        let is_heroic = matches!(stage, Stage::Board(Asked::Turn { .. }))
            && matches!(step.get().2, Some((_, None, false)))
            && prompt == Prompt::Heroic;
        view! { <Group class=if is_heroic { "question heroic" } else { "question" }>{body}</Group> }
    });
    let tip = live(
        move || view! { <Text class="tip" text=tip.get().map(|tip| tip.text).unwrap_or_default() /> },
    );
    let is_busy = memo(move |_| {
        let (_, prompt, detail) = step.get();
        matches!(prompt, Prompt::Window { .. } | Prompt::Share { .. })
            || matches!(detail, Some((_, Some(_), _)))
    });
    view! {
        <Group class="action-bar">
            {tray.view(now)}
            <div class=move || if is_busy.get() { "bar-body busy" } else { "bar-body" } inert=move || tray.stays()>
                {feed::view(now)}
                {tip}
                {Session::current().computer_turns()}
                {mover.view(now)}
                {question}
            </div>
        </Group>
    }
    .into_any()
}

/// The board is the cover of a private choice, and this names its player on it.
fn cover(bar: Bar, now: &Now, seat: Seat) -> AnyView {
    let prompt = now.table.prompt;
    let task = match prompt {
        Prompt::Lay { .. } => t!(task_lay),
        Prompt::Discard { count, .. } => t!(task_discard, count = count),
        Prompt::TradeBack { .. } => t!(task_trade, name = &now.names.of(now.table.board.turn.seat)),
        Prompt::Place { place } => t!(task_place, place = place.id()),
        Prompt::Armor => t!(task_armor),
        Prompt::Kay {
            white,
            black,
            place,
            ..
        } => kay_task(white, black, place),
        _ => t!(page_order),
    };
    let decline = when(matches!(prompt, Prompt::Kay { .. }), || {
        bar.mover.button(now, seat, Action::Pass, Look::Plain)
    });
    let is_black = matches!(prompt, Prompt::Place { .. } | Prompt::Armor | Prompt::Order);
    let pad = pad(
        bar,
        now,
        t!(camelot_table_hold, black = is_black),
        t!(solo_open, black = is_black),
    );
    (next_player(now, seat, task), decline, pad).into_any()
}

pub fn kay_task(white: usize, black: usize, place: Place) -> String {
    let die = place == Place::Camelot;
    t!(
        task_kay,
        white = white,
        black = black,
        die = die,
        won = white > black
    )
}

/// It comes last in a question, so that it lies in the same place whatever else is offered.
/// `unheld` labels it for someone who plays alone.
fn pad(bar: Bar, now: &Now, held: String, unheld: String) -> AnyView {
    let on_open = Callback::new(move |hand| bar.tray.play(hand));
    let label = if now.needs_covers() { held } else { unheld };
    let opener = handover::opener(now.clone(), label, on_open, None);
    let warning = memo(move |_| {
        let now = bar.now.get();
        Some(handover::opened_before(&now)).filter(|_| now.open.is_none())
    });
    view! {
        {live(move || view! { <Text class="opened-before" text=warning.get().unwrap_or_default() /> })}
        <Group class="opener">{opener}</Group>
    }
    .into_any()
}

pub fn next_player(now: &Now, seat: Seat, task: String) -> AnyView {
    let (badge, name) = (art::badge(now, seat), now.names.of(seat));
    let style = format!("--line:{}", names::shortest_line(&name));
    view! {
        <Group class="next-player">{badge}<h1 style=style><bdi>{name}</bdi>" "<small>{task}</small></h1></Group>
    }
    .into_any()
}

fn name_button(now: &Now, seat: Seat, on_press: impl Fn() + 'static) -> AnyView {
    let (label, name) = (now.names.of(seat), fitted_name(&now.names, seat));
    board::button("button".into(), label, Box::new(on_press), vec![name])
}

/// Sends an input from the screen of `now`.
fn sender(now: &Now, input: Input) -> impl Fn() + use<> {
    let (session, now) = (Session::current(), now.clone());
    move || session.send(&now, input.clone())
}

/// The same for a pick, which does nothing if it is picked already.
fn picker(now: &Now, input: Input) -> impl Fn() + use<> {
    let is_new = now.offers(&roundtable_flow::Input::<Camelot>::Game(input.clone()));
    let send = sender(now, input);
    move || {
        if is_new {
            send();
        }
    }
}
