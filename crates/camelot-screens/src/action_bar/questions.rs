//! Questions that are put to the whole table, and answered on the board.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat, Seats,
    camelot::{Action, Black, Face, MERLINS_TO_CANCEL, Place, Prompt, Variant},
};
use roundtable_table::{
    frame::Prompt as Heading,
    widgets::{Button, Group, Look, Text, Toggle, each, live, when},
};
use roundtable_text::t;

use super::{Controls, PledgeStep};
use crate::{
    Now, art,
    game::Device,
    glossary::Topic,
    hand::row,
    moves::{describe, effect, is_grave},
};

pub(super) fn question(now: &Now, step: PledgeStep, controls: Controls) -> AnyView {
    let (board, prompt) = (&now.table.board, now.table.prompt);
    let speaker = prompt.speaker(board);
    let name = now.names.of(speaker);
    let bystanders = prompt.bystanders(board).except(now.computers);
    let pass = |look| controls.button(now, speaker, Action::Pass, look);
    let names = |seats: Seats, answer: &dyn Fn(Seat) -> (Seat, Action)| {
        let buttons = each(board.clockwise(seats), |seat| {
            let (mover, action) = answer(seat);
            controls.button(now, mover, action, Look::Plain)
        });
        view! { <Group class="name-row">{buttons}</Group> }.into_any()
    };
    let rows = |actions: [Action; 2]| {
        let rows = each(actions, |action| {
            let wording = describe(now, speaker, &action);
            row(
                None,
                wording,
                None,
                is_grave(now, speaker, &action),
                Callback::new(move |()| controls.mover.attempt(speaker, &action)),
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
        Prompt::Window { .. } if step == PledgeStep::Naming => {
            let buttons = each(board.clockwise(bystanders), |seat| {
                view! { <Button label=now.names.of(seat) on_press=move || controls.step.set(PledgeStep::Passing(seat)) /> }
            });
            let answers = view! { <Group class="name-row">{buttons}</Group>{controls.back()} };
            (
                t!(ask_pledger),
                prompt
                    .sword_bearer(board)
                    .map_or_else(String::new, |bearer| {
                        t!(ask_pledger_note, name = &now.names.of(bearer))
                    }),
                answers.into_any(),
            )
        }
        Prompt::Window { face, merlins } => return window(now, face, merlins, controls),
        Prompt::Spend => (
            t!(ask_spend, name = &name),
            String::new(),
            spend(now, controls),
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
fn window(now: &Now, face: Face, merlins: bool, controls: Controls) -> AnyView {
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
    let only_person = now.people().iter().next().filter(|_| now.is_solo());
    let sacrifice = bearer.map(|seat| controls.button(now, seat, Action::Sacrifice, Look::Plain));
    let look = when(
        bearer == Some(drawer) && matches!(face, Face::Combat(_)) && !board.is_late(face),
        || {
            view! { <Button icon="eye" label=t!(window_look) on_press=move || controls.device.set(Device::Lent(drawer)) /> }
        },
    );
    let pledge = when(!bystanders.is_empty(), || {
        let label = t!(
            window_pledge,
            count = board.pledged().len(),
            needed = MERLINS_TO_CANCEL
        );
        let offer = move || match only_person {
            Some(seat) => controls.device.set(Device::InHand(seat)),
            None => controls.step.set(PledgeStep::Naming),
        };
        view! { <Button label on_press=offer /> }
    });
    let pass = controls.button(now, drawer, Action::Pass, Look::Primary);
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

/// Whose Merlins go, when more than three were offered.
fn spend(now: &Now, controls: Controls) -> AnyView {
    let (now, offered) = (now.clone(), now.table.board.pledged());
    let picked = RwSignal::new(Vec::from_iter(0..MERLINS_TO_CANCEL));
    live(move || {
        let chosen = picked.get();
        let chips = each(offered.iter().enumerate(), |(index, &seat)| {
            let name = now.names.of(seat);
            // The newest pick takes the place of the oldest, so there are always three.
            let pick = move || {
                picked.update(|picked| {
                    picked.remove(picked.iter().position(|&other| other == index).unwrap_or(0));
                    picked.push(index);
                });
            };
            view! { <Toggle class="chip" pressed=chosen.contains(&index) on_press=pick>{name}</Toggle> }
        });
        let action = Action::Spend(chosen.iter().map(|&index| offered[index]).collect());
        view! { <Group class="chips">{chips}</Group>{controls.button(&now, now.table.board.turn.seat, action, Look::Primary)} }
    })
}
