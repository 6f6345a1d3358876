//! What a player sees while they hold the pad: their loyalty, and out of turn their hand too.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::Choice,
    rules::camelot::{Prompt, SeatView, Variant},
};
use roundtable_table::{
    handover::{GlanceWords, glance},
    widgets::{Group, Text, each, when},
};
use roundtable_text::t;

use crate::{Now, art, glossary::Topic, hand};

pub fn first_look(now: Now) -> AnyView {
    let then = match now.table.prompt {
        Prompt::Lay { .. } => t!(loyalty_card_then),
        _ => t!(tap_done_note),
    };
    let words = GlanceWords {
        note: t!(loyalty_card_note),
        hold: t!(loyalty_card_hold),
        then,
    };
    glance(now, words, Choice::Seen, |own| {
        Some(loyalty(own, "loyalty-card"))
    })
}

pub fn second_look(now: Now) -> AnyView {
    let words = GlanceWords {
        note: t!(look_note),
        hold: t!(peek_hold),
        then: t!(tap_done_note),
    };
    glance(now, words, Choice::Seen, |own| Some(everything(own)))
}

/// Both loyalties have one layout and one colour.
fn loyalty(own: &SeatView, class: &'static str) -> AnyView {
    let Some(loyalty) = own.loyalty else {
        let possible = !own.table.board.plays(Variant::NoTraitor);
        return view! { <Text class="note" text=t!(loyalty_card_unknown, possible = possible) /> }
            .into_any();
    };
    let topic = Topic::Loyalty(loyalty);
    view! {
        <Group class>
            {art::emblem(topic)}
            <h1>{topic.name()}</h1>
            <Text text=t!(loyalty_card_advice, loyalty = loyalty.id()) />
        </Group>
    }
    .into_any()
}

fn everything(own: &SeatView) -> AnyView {
    let (loyalty, size) = (
        loyalty(own, "loyalty-card brief"),
        hand::size_class(own.hand.len()),
    );
    let cards = each(&own.hand, |&card| art::white_card(card));
    let seen = own
        .seen
        .iter()
        .map(|&card| (card, hand::quest_of(&own.table.board, card)));
    let laid = own.hidden.iter().map(|laid| (laid.card, Some(laid.place)));
    let black = each(seen.chain(laid), |(card, place)| {
        art::black_card(card, place)
    });
    let black = when(!black.is_empty(), || {
        view! { <Text class="note" text=t!(peek_black) /><Group class="hand crowded">{black}</Group> }
    });
    view! { <Group class="holdings">{loyalty}<Group class=size>{cards}</Group>{black}</Group> }
        .into_any()
}
