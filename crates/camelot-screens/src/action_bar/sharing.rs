//! Sharing out face-up cards.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seats,
    camelot::{Action, Variant},
};
use roundtable_table::{
    frame::Prompt,
    widgets::{Button, Group, Look, Toggle, each, live},
};
use roundtable_text::t;

use super::picker;
use crate::{Now, art, glossary::Topic, moves::Mover};

pub(super) fn share(now: Signal<Now>, among: Seats, mover: Mover) -> AnyView {
    live(move || {
        let now = now.get();
        let board = &now.table.board;
        let speaker = now.table.prompt.speaker(board);
        let index = now
            .progress
            .draft
            .picked
            .first()
            .map_or(0, |&index| index)
            .min(board.pool.len().saturating_sub(1));
        let &card = board.pool.get(index)?;
        let cards = each(board.pool.iter().enumerate(), |(position, &card)| {
            view! {
                <Toggle class="held" pressed=position == index on_press=picker(&now, vec![position])>
                    {art::white_card(card)}
                </Toggle>
            }
        });
        let takers = each(board.clockwise(among), |to| {
            let asked = now.clone();
            let give = move || mover.attempt(&asked, speaker, &Action::Give { card, to });
            view! { <Button label=now.names.of(to) on_press=give /> }
        });
        let topic = Topic::White(card);
        let note = topic.gist(board.plays(Variant::ShortRules));
        let scatter = move || mover.attempt(&now, speaker, &Action::Scatter);
        Some(view! {
            <Prompt text=t!(ask_share, card = &topic.name()) note />
            <Group class="hand crowded">{cards}</Group>
            <Group class="name-row">
                {takers}
                <Button look=Look::Primary label=t!(move_scatter) on_press=scatter />
            </Group>
        })
    })
}
