//! Questions that are put to the whole table, and answered on the board.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat, Seats,
    camelot::{Action, Black, Face, MERLINS_TO_CANCEL, Place, Prompt, Variant},
};
use roundtable_flow::{
    self as flow,
    camelot::{Input, pledgers},
};
use roundtable_table::{
    frame::Prompt as Heading,
    widgets::{Button, Group, Look, Text, Toggle, each, live, when},
};
use roundtable_text::t;

use super::{back_button, move_button, picker, sender};
use crate::{
    Now, art,
    glossary::Topic,
    hand::row,
    moves::{Mover, describe, effect, is_grave},
};

pub(super) fn question(live_now: Signal<Now>, mover: Mover) -> AnyView {
    let now = &live_now.get_untracked();
    let (board, prompt) = (&now.table.board, now.table.prompt);
    let speaker = prompt.speaker(board);
    let name = now.names.of(speaker);
    let bystanders = prompt.bystanders(board).except(now.computers);
    let pass = |look| move_button(now, mover, speaker, Action::Pass, look);
    let names = |seats: Seats, answer: &dyn Fn(Seat) -> (Seat, Action)| {
        let buttons = each(board.clockwise(seats), |seat| {
            let (seat, action) = answer(seat);
            move_button(now, mover, seat, action, Look::Plain)
        });
        view! { <Group class="name-row">{buttons}</Group> }.into_any()
    };
    let rows = |actions: [Action; 2]| {
        let rows = each(actions, |action| {
            let (wording, asked) = (describe(now, speaker, &action), now.clone());
            row(
                None,
                wording,
                None,
                is_grave(now, speaker, &action),
                Callback::new(move |()| mover.attempt(&asked, speaker, &action)),
            )
        });
        view! { <Group class="moves paired">{rows}</Group> }.into_any()
    };
    let volunteers = || {
        (
            names(bystanders, &|seat| (seat, Action::Volunteer)),
            pass(Look::Primary),
        )
            .into_any()
    };
    let (text, note, answers) = match prompt {
        Prompt::Window { face, merlins } => return window(now, face, merlins, mover),
        Prompt::Spend => (
            t!(ask_spend, name = &name),
            String::new(),
            spend(live_now, mover),
        ),
        Prompt::War { card } => (
            t!(ask_war, name = &name),
            effect(board, card),
            rows(Place::WARS.map(Action::War)),
        ),
        Prompt::Volunteer { card, .. } => (
            t!(ask_volunteer, cards = card == Black::Morgan1),
            t!(ask_volunteer_note),
            volunteers(),
        ),
        Prompt::Convocation => (
            t!(ask_convocation),
            t!(
                ask_convocation_note,
                short = board.plays(Variant::ShortRules)
            ),
            volunteers(),
        ),
        Prompt::Taunt => {
            let victims = board.knights_where(&|knight| knight.cards > 0);
            (
                t!(ask_taunt, name = &name),
                t!(ask_taunt_note),
                names(victims, &|seat| (speaker, Action::Taunt(seat))),
            )
        }
        Prompt::Rescue { .. } => {
            let answers = (
                names(board.dying(), &|seat| (speaker, Action::Choose(seat))),
                pass(Look::Quiet),
            );
            (
                t!(ask_rescue, name = &name),
                t!(ask_rescue_note),
                answers.into_any(),
            )
        }
        Prompt::Knighting { squires } => (
            t!(ask_knighting),
            String::new(),
            names(squires, &|seat| (speaker, Action::Choose(seat))),
        ),
        // The unmasked Traitor has no hand to hide.
        _ => (
            t!(ask_evil, name = &name),
            String::new(),
            rows([Action::DrawBlack, Action::AddEngine]),
        ),
    };
    view! { <Heading text note />{answers} }.into_any()
}

/// A Black card that has just been drawn, and the ways to cancel it.
fn window(now: &Now, face: Face, merlins: bool, mover: Mover) -> AnyView {
    let (board, prompt) = (&now.table.board, now.table.prompt);
    let drawer = board.turn.seat;
    let (title, effect) = match face {
        Face::Open(card) => (Topic::Black(card, None).name(), effect(board, card)),
        Face::Combat(place) if board.is_late(face) => (Topic::Place(place).name(), t!(effect_late)),
        Face::Combat(place) => (Topic::Place(place).name(), t!(window_combat)),
    };
    let note = t!(window_note, name = &now.names.of(drawer), merlins = merlins);
    let bearer = prompt
        .sword_bearer(board)
        .filter(|&seat| !now.computers.contains(seat));
    let bystanders = prompt.bystanders(board).except(now.computers);
    let sacrifice =
        bearer.map(|seat| move_button(now, mover, seat, Action::Sacrifice, Look::Plain));
    let look = when(
        bearer == Some(drawer) && matches!(face, Face::Combat(_)) && !board.is_late(face),
        || {
            view! { <Button icon="eye" label=t!(window_look) on_press=sender(now, flow::Input::Look(drawer)) /> }
        },
    );
    let pledge = when(!bystanders.is_empty(), || {
        let label = t!(
            window_pledge,
            count = board.pledged().len(),
            needed = MERLINS_TO_CANCEL
        );
        view! { <Button label on_press=sender(now, Input::OfferMerlins) /> }
    });
    let pass = move_button(now, mover, drawer, Action::Pass, Look::Primary);
    view! {
        <Group class="drawn-card">
            {art::black_face(face)}
            <div>
                <h1>{title}</h1>
                <Text text=effect />
                <Text class="note" text=note />
            </div>
        </Group>
        <Group class="actions">{pledge}{look}{sacrifice}{pass}</Group>
    }
    .into_any()
}

/// Asks who offers Merlins.
pub(super) fn pledger(now: &Now) -> AnyView {
    let board = &now.table.board;
    let buttons = each(
        board.clockwise(pledgers(&now.table).except(now.computers)),
        |seat| {
            view! { <Button label=now.names.of(seat) on_press=sender(now, Input::Pledger(seat)) /> }
        },
    );
    let bearer = now.table.prompt.sword_bearer(board);
    let note = bearer.map_or_else(String::new, |seat| {
        t!(ask_pledger_note, name = &now.names.of(seat))
    });
    let back = back_button(now);
    view! { <Heading text=t!(ask_pledger) note /><Group class="name-row">{buttons}</Group>{back} }
        .into_any()
}

/// Whose Merlins go, when more than three were offered.
fn spend(now: Signal<Now>, mover: Mover) -> AnyView {
    live(move || {
        let now = now.get();
        let offered = now.table.board.pledged();
        let mut chosen = now.progress.draft.picked.clone();
        if chosen.is_empty() {
            chosen.extend(0..MERLINS_TO_CANCEL);
        }
        let chips = each(offered.iter().enumerate(), |(index, &seat)| {
            // The newest pick takes the place of the oldest, so there are always three.
            let (name, mut picked) = (now.names.of(seat), chosen.clone());
            picked.remove(chosen.iter().position(|&other| other == index).unwrap_or(0));
            picked.push(index);
            view! { <Toggle class="chip" pressed=chosen.contains(&index) on_press=picker(&now, picked)>{name}</Toggle> }
        });
        let action = Action::Spend(
            chosen
                .iter()
                .filter_map(|&index| offered.get(index).copied())
                .collect(),
        );
        let spend = move_button(
            &now,
            mover,
            now.table.board.turn.seat,
            action,
            Look::Primary,
        );
        view! { <Group class="chips">{chips}</Group>{spend} }
    })
}
