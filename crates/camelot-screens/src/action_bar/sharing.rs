//! Sharing out face-up cards: the table agrees a whole split, or has them all dealt.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::{Input, Split},
    rules::camelot::{Action, Variant},
};
use roundtable_table::widgets::fitted_name;
use roundtable_table::{
    frame::Prompt,
    widgets::{Button, Group, Look, Problem, Toggle, each, live},
};
use roundtable_text::t;

use super::{Bar, name_button, picker, sender};
use crate::{art, glossary::Topic};

pub(super) fn view(bar: Bar) -> AnyView {
    live(move || {
        let now = bar.now.get();
        let (board, split) = (&now.table.board, Split::of(&now)?);
        let cards = each(
            board.pool.iter().zip(&split.takers).enumerate(),
            |(index, (&card, taker))| {
                let taker = taker.map(
                    |seat| view! { <span class="taker">{fitted_name(&now.names, seat)}</span> },
                );
                let on_press = picker(&now, Input::Pick(vec![index]));
                view! { <Toggle class="held" pressed=index == split.picked on_press>{art::card_tile(card)}{taker}</Toggle> }
            },
        );
        let takers = each(board.clockwise(split.among), |to| {
            name_button(&now, to, picker(&now, Input::Allot(to)))
        });
        let topic = Topic::White(board.pool[split.picked]);
        let note = topic.gist(board.plays(Variant::ShortRules));
        let problem = match split.refusers.is_empty() {
            true => String::new(),
            false => t!(
                share_refused,
                names = &now.names.list(split.refusers),
                count = split.refusers.len()
            ),
        };
        let can_agree = now.offers(&Input::AgreeSplit.into());
        let (scatter, agree) = match split.takers.iter().any(Option::is_some) {
            true => (Look::Plain, Look::Primary),
            false => (Look::Primary, Look::Plain),
        };
        let scatter = bar.mover.button(
            &now,
            now.table.prompt.speaker(board),
            Action::Scatter,
            scatter,
        );
        let left = split.takers.iter().filter(|taker| taker.is_none()).count();
        let on_press = sender(&now, Input::AgreeSplit);
        Some(view! {
            <Prompt text=t!(ask_share, card = &topic.name()) note />
            <Group class="hand">{cards}</Group>
            <Group class="name-row">{takers}</Group>
            <Problem text=problem />
            <Group class="actions">
                {scatter}
                <Button look=agree label=t!(share_agree, left = left) disabled=!can_agree on_press />
            </Group>
        })
    })
}
