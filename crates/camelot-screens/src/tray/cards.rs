//! A hand, with one tile for each kind of card in it.

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{SeatView, White};
use roundtable_table::widgets::{Group, Text, aria, each, when};
use roundtable_text::t;

use crate::art;

pub fn copies(cards: &[White], card: White) -> usize {
    cards.iter().filter(|&&other| other == card).count()
}

/// What a touch on a tile does.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    /// Sliding on to it counts too.
    Explains,
    PicksOne,
    AddsACopy,
}

pub fn view(own: &SeatView, picked: &[White], touch: Touch, on_tap: Callback<White>) -> AnyView {
    let kinds = White::ALL
        .into_iter()
        .filter(|card| own.hand.contains(card));
    let tiles = each(kinds, |card| {
        let (held, taken) = (copies(&own.hand, card), copies(picked, card));
        let count = match (held, taken) {
            (1, _) => String::new(),
            (_, 1..) if touch == Touch::AddsACopy => {
                t!(board_map_fraction, count = taken, limit = held)
            }
            _ => t!(hand_copies, count = held),
        };
        let new = when(
            own.gained.contains(&card),
            || view! { <span class="gained">{t!(hand_new)}</span> },
        );
        view! {
            <button
                type="button"
                class="held"
                aria-pressed=aria(taken > 0)
                data-repeats={held > 1 && touch == Touch::AddsACopy}
                on:click=move |_| _ = on_tap.try_run(card)
                on:pointerenter=move |_| if touch == Touch::Explains { on_tap.try_run(card); }
            >
                {art::card_tile(card)}
                <span class="copies">{count}</span>
                {new}
            </button>
        }
    });
    let empty = when(
        tiles.is_empty(),
        || view! { <Text class="note" text=t!(hand_empty) /> },
    );
    view! { <Group class="hand">{tiles}{empty}</Group> }.into_any()
}
