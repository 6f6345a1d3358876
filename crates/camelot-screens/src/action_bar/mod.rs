//! The strip beside the board: what has just happened, whose move it is, and the way to make it.

mod questions;
mod sharing;

use leptos::prelude::*;
use roundtable_flow::{
    names,
    rules::{
        Seat,
        camelot::{Action, Entry, Place, Prompt},
    },
};
use roundtable_table::{
    device::focus,
    handover::Opener,
    reactive::memo,
    widgets::{Button, Group, Look, Text, fresh, live, when},
};
use roundtable_text::t;

use crate::{
    Now, art,
    computers::{self, Computers},
    game::Device,
    guide, log_view,
    moves::{Mover, describe},
    stage,
};

/// What the action bar's parts work with.
#[derive(Clone, Copy)]
struct Controls {
    mover: Mover,
    device: RwSignal<Device>,
    step: RwSignal<PledgeStep>,
}

/// How far an offer of Merlins has got.
#[derive(Clone, Copy, PartialEq)]
enum PledgeStep {
    Asking,
    Naming,
    Passing(Seat),
}

#[component]
pub fn ActionBar(now: Memo<Now>, device: RwSignal<Device>) -> AnyView {
    let step = RwSignal::new(PledgeStep::Asking);
    let mover = Mover::new(now, move |_| step.set(PledgeStep::Asking));
    let controls = Controls {
        mover,
        device,
        step,
    };
    let computers = Computers::new(now);
    let asked = memo(move |_| {
        let table = &now.read().table;
        // The cards of one sharing are given in quick taps, so that stays one question.
        let moves = if matches!(table.prompt, Prompt::Share { .. }) {
            0
        } else {
            table.log.len()
        };
        (table.prompt, moves, step.get(), now.read().declined)
    });
    let question = fresh(move || {
        let (prompt, _, step, _) = asked.get();
        let opening = now.get_untracked();
        let is_waiting = computers::have_the_move(&opening);
        // While computers play, the focus is free to explore the board.
        if !is_waiting {
            focus::new_question();
        }
        let body = match (prompt, stage::holder(&opening.table), step) {
            _ if is_waiting => computers.waiting(&opening),
            (_, Some(seat), _) | (Prompt::Window { .. }, _, PledgeStep::Passing(seat)) => {
                cover(&opening, seat, controls)
            }
            (Prompt::Share { among }, ..) => sharing::share(now, among, mover),
            _ => questions::question(&opening, step, controls),
        };
        view! { <Group class="question">{body}</Group> }
    });
    let news = live(move || {
        let now = now.get();
        let tip = now.progress.tips.then(|| guide::tip(&now.table)).flatten();
        let from = stage::news_from(&now.table);
        view! { {computers.remarks(from)}{news(&now, from)}<Text class="tip" text=tip.unwrap_or_default() /> }
    });
    view! {
        <Group class="action-bar">
            <div class="news-feed" role="status" tabindex="0">{news}</div>
            {question}
            {computers.play()}
            {mover.view()}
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
fn cover(now: &Now, seat: Seat, controls: Controls) -> AnyView {
    let (prompt, name) = (now.table.prompt, now.names.of(seat));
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
        controls.button(now, seat, Action::Pass, Look::Plain)
    });
    let back = when(matches!(prompt, Prompt::Window { .. }), || controls.back());
    let heading = next_player(now, seat, task);
    view! {
        {heading}
        <Group class="opener">
            <Opener name label=t!(camelot_table_hold) on_open=move || controls.device.set(Device::InHand(seat)) />
        </Group>
        {decline}
        {back}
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

impl Controls {
    fn button(self, now: &Now, seat: Seat, action: Action, look: Look) -> AnyView {
        let label = describe(now, seat, &action).label;
        view! { <Button look label on_press=move || self.mover.attempt(seat, &action) /> }
            .into_any()
    }

    fn back(self) -> AnyView {
        view! { <Button look=Look::Quiet icon="back" label=t!(go_back) on_press=move || self.step.set(PledgeStep::Asking) /> }.into_any()
    }
}
