//! Questions that are put to the whole table, and answered on the board.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::Input,
    rules::{
        Seat, Seats,
        camelot::{Action, Black, MERLINS_TO_CANCEL, Place, Prompt, Variant},
    },
};
use roundtable_table::{
    frame::Prompt as Heading,
    widgets::{Group, Look, Toggle, each, live},
};
use roundtable_text::t;

use super::{Bar, kay_task, name_button, next_player, picker};
use crate::{
    Now,
    moves::{Mover, effect},
};

pub(super) fn question(bar: Bar) -> AnyView {
    let (now, mover) = (&bar.now.get_untracked(), bar.mover);
    let (board, prompt) = (&now.table.board, now.table.prompt);
    let speaker = prompt.speaker(board);
    let name = now.names.of(speaker);
    let bystanders = prompt.bystanders(board).except(now.computers);
    let pass = |look| mover.button(now, speaker, Action::Pass, look);
    let names = |seats: Seats, answer: &dyn Fn(Seat) -> (Seat, Action)| {
        let buttons = each(board.clockwise(seats), |named| {
            let (seat, action) = answer(named);
            if matches!(prompt, Prompt::Rescue { .. }) {
                return mover.button(now, seat, action, Look::Plain);
            }
            let asked = now.clone();
            name_button(now, named, move || mover.attempt(&asked, seat, &action))
        });
        view! { <Group class="name-row">{buttons}</Group> }.into_any()
    };
    let volunteers = || {
        (
            names(bystanders, &|seat| (seat, Action::Volunteer)),
            pass(Look::Primary),
        )
            .into_any()
    };
    let (text, note, answers) = match prompt {
        Prompt::Kay {
            white,
            black,
            place,
            ..
        } => {
            let heading = next_player(now, speaker, kay_task(white, black, place));
            return (heading, pass(Look::Primary)).into_any();
        }
        Prompt::Spend => (
            t!(ask_spend, name = &name),
            String::new(),
            spend(bar.now, mover),
        ),
        Prompt::War { card } => {
            let rows = each(Place::WARS, |war| {
                mover.row(now, speaker, Action::War(war), None, None)
            });
            let rows = view! { <Group class="moves paired">{rows}</Group> };
            (
                t!(ask_war, name = &name),
                effect(board, card),
                rows.into_any(),
            )
        }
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
        // The others have screens of their own.
        _ => return ().into_any(),
    };
    view! { <Heading text note />{answers} }.into_any()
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
            view! { <Toggle class="chip" pressed=chosen.contains(&index) on_press=picker(&now, Input::Pick(picked))>{name}</Toggle> }
        });
        let action = Action::Spend(
            chosen
                .iter()
                .filter_map(|&index| offered.get(index).copied())
                .collect(),
        );
        let spend = mover.button(&now, now.table.board.turn.seat, action, Look::Primary);
        view! { <Group class="chips">{chips}</Group>{spend} }
    })
}
