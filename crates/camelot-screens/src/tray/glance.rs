//! A look at one's own cards, each of which can explain itself.

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{SeatView, Variant, White};
use roundtable_table::widgets::{Text, live};
use roundtable_text::{list, t};

use super::cards::{self, Touch};
use crate::glossary::{Topic, quest_of};

pub fn view(own: &SeatView, is_held: bool) -> AnyView {
    let board = &own.table.board;
    let seen = own
        .seen
        .iter()
        .map(|&card| Topic::Black(card, quest_of(board, card)));
    let laid = own
        .hidden
        .iter()
        .map(|laid| Topic::Black(laid.card, Some(laid.place)));
    let black: Vec<String> = seen.chain(laid).map(Topic::name).collect();
    let black = match black.is_empty() {
        true => String::new(),
        false => t!(peek_black, cards = &list(&black)),
    };
    let (asked, own) = (RwSignal::new(None::<White>), own.clone());
    let on_tap = Callback::new(move |card| asked.set(Some(card)));
    let short_rules = own.table.board.plays(Variant::ShortRules);
    let tiles = live(move || cards::view(&own, asked.get().as_slice(), Touch::Explains, on_tap));
    let gist = live(move || {
        let gist = asked.get().map(|card| Topic::White(card).gist(short_rules));
        view! { <Text class="gist" text=gist.unwrap_or_else(|| t!(hand_explain, held = is_held)) /> }
    });
    view! { <Text class="note" text=black />{gist}{tiles} }.into_any()
}
