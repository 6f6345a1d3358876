//! The strip beside the board: what has just happened, whose move it is, and the way to make it.

mod questions;
mod sharing;

use leptos::prelude::*;
use roundtable_flow::{
    camelot::{Asked, Input, Stage},
    names,
    rules::{
        Seat,
        camelot::{Action, Camelot, Entry, Place, Prompt},
    },
};
use roundtable_table::{
    device::focus,
    handover,
    reactive::memo,
    widgets::{Button, Group, Look, Text, fresh, live, when},
};
use roundtable_text::t;

use crate::{
    Hand, Now, Session, art, computers, guide, log_view,
    moves::{Mover, describe},
};

#[component]
pub fn ActionBar(now: Signal<Now>, on_open: Callback<Hand>) -> AnyView {
    let mover = Mover::new(now, None);
    // The cards of one sharing are given in quick taps, so that stays one question.
    let step = memo(move |_| {
        let now = now.get();
        let is_sharing = matches!(now.table.prompt, Prompt::Share { .. });
        (
            now.stage,
            now.table.prompt,
            (!is_sharing).then_some(now.moment),
        )
    });
    let question = fresh(move || {
        let (Stage::Board(asked), prompt, _) = step.get() else {
            return None;
        };
        // While computers play, the focus is free to explore the board.
        if !matches!(asked, Asked::Computers { .. }) {
            focus::new_question();
        }
        let opening = now.get_untracked();
        let body = match (asked, prompt) {
            (Asked::Computers { waits }, _) => computers::waiting(&opening, waits),
            (Asked::Hand(seat), _) => cover(&opening, seat, mover, on_open),
            (Asked::Pledger, _) => questions::pledger(&opening),
            (Asked::Table, Prompt::Share { among }) => sharing::share(now, among, mover),
            (Asked::Table, _) => questions::question(now, mover),
        };
        Some(view! { <Group class="question">{body}</Group> })
    });
    let news = live(move || {
        let now = now.get();
        let tip = now.progress.tips.then(|| guide::tip(&now.table)).flatten();
        view! { {computers::remarks(&now)}{news(&now, now.news.start)}<Text class="tip" text=tip.unwrap_or_default() /> }
    });
    view! {
        <Group class="action-bar">
            <div class="news-feed" role="status" tabindex="0">{news}</div>
            {Session::current().computer_turns()}
            {mover.view(now)}
            {question}
        </Group>
    }
    .into_any()
}

/// What has happened from that point of the log on, beside the last Black card or roll.
pub fn news(now: &Now, from: usize) -> AnyView {
    let log = &now.table.log;
    let is_drawn_now = matches!(
        now.table.prompt,
        Prompt::Window { .. } | Prompt::Place { .. }
    ) && matches!(log.last(), Some(Entry::DrewBlack { .. }));
    // A card that awaits an answer is shown with its question.
    let entries = from..log.len() - usize::from(is_drawn_now);
    let drawn = log[entries.clone()]
        .iter()
        .rev()
        .find_map(|entry| match *entry {
            Entry::Placed {
                place,
                card: Some(card),
            } if place.is_combat() => Some(art::black_card(card, Some(place))),
            Entry::DrewBlack { face, .. } => Some(art::black_face(face)),
            Entry::Rolled { roll } => {
                Some(view! { <b class="die" aria-hidden="true">{roll.to_string()}</b> }.into_any())
            }
            _ => None,
        });
    let report = log_view::report(now, entries);
    view! { <Group class="news">{drawn}{report}</Group> }.into_any()
}

/// The board is the cover between two private screens, and this names the next player on it.
fn cover(now: &Now, seat: Seat, mover: Mover, on_open: Callback<Hand>) -> AnyView {
    let prompt = now.table.prompt;
    let task = match prompt {
        Prompt::Lay { .. } => t!(task_lay),
        Prompt::Evil => t!(task_turn),
        Prompt::Discard { count, .. } => t!(task_discard, count = count),
        Prompt::TradeBack { .. } => t!(task_trade, name = &now.names.of(now.table.board.turn.seat)),
        Prompt::Window { .. } => t!(task_pledge),
        Prompt::Kay {
            white,
            black,
            place,
            ..
        } => {
            t!(
                task_kay,
                white = white,
                black = black,
                die = place == Place::Camelot
            )
        }
        _ => t!(task_go_on),
    };
    let decline = when(matches!(prompt, Prompt::Kay { .. }), || {
        move_button(now, mover, seat, Action::Pass, Look::Plain)
    });
    let back = when(matches!(prompt, Prompt::Window { .. }), || back_button(now));
    let heading = next_player(now, seat, task);
    let (warning, opener) = (
        handover::opened_before(now),
        handover::opener(now.clone(), t!(camelot_table_hold), on_open, None),
    );
    // The pad comes last, so that it lies in the same place whatever else is offered.
    view! { {heading}<Text class="opened-before" text=warning />{decline}{back}<Group class="opener">{opener}</Group> }.into_any()
}

pub fn next_player(now: &Now, seat: Seat, task: String) -> AnyView {
    let (badge, name) = (art::badge(now, seat), now.names.of(seat));
    let style = format!("--line:{}", names::shortest_line(&name));
    view! {
        <Group class="next-player">{badge}<h1 style=style><bdi>{name}</bdi>" "<small>{task}</small></h1></Group>
    }
    .into_any()
}

fn move_button(now: &Now, mover: Mover, seat: Seat, action: Action, look: Look) -> AnyView {
    let (label, now) = (describe(now, seat, &action).label, now.clone());
    view! { <Button look label on_press=move || mover.attempt(&now, seat, &action) /> }.into_any()
}

/// Sends an input from the screen of `now`.
fn sender<I>(now: &Now, input: I) -> impl Fn() + use<I>
where
    I: Clone + Into<roundtable_flow::Input<Camelot>>,
{
    let (session, now) = (Session::current(), now.clone());
    move || session.send(&now, input.clone())
}

/// Picks on the board. A tap on what is picked already does nothing.
fn picker(now: &Now, picked: Vec<usize>) -> impl Fn() + use<> {
    let (is_new, send) = (
        picked != now.progress.draft.picked,
        sender(now, Input::Pick(picked)),
    );
    move || {
        if is_new {
            send();
        }
    }
}

fn back_button(now: &Now) -> AnyView {
    view! { <Button look=Look::Quiet icon="back" label=t!(go_back) on_press=sender(now, Input::Back) /> }.into_any()
}
