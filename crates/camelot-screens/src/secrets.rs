//! A loyalty, which shows while its player holds the pad.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::Choice,
    rules::camelot::{Prompt, SeatView, Variant},
};
use roundtable_table::{
    handover::{GlanceWords, glance},
    widgets::{Group, Text},
};
use roundtable_text::t;

use crate::{Now, art, glossary::Topic};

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
    glance(now, words, Choice::Seen, |own| Some(loyalty(own)))
}

pub fn second_look(now: Now) -> AnyView {
    let words = GlanceWords {
        note: t!(look_note),
        hold: t!(loyalty_card_hold),
        then: t!(tap_done_note),
    };
    glance(now, words, Choice::Seen, |own| Some(loyalty(own)))
}

/// Both loyalties have one layout and one colour.
fn loyalty(own: &SeatView) -> AnyView {
    let Some(loyalty) = own.loyalty else {
        let possible = !own.table.board.plays(Variant::NoTraitor);
        return view! { <Text class="note" text=t!(loyalty_card_unknown, possible = possible) /> }
            .into_any();
    };
    let topic = Topic::Loyalty(loyalty);
    view! {
        <Group class="loyalty-card">
            {art::emblem(topic)}
            <h1>{topic.name()}</h1>
            <Text text=t!(loyalty_card_advice, loyalty = loyalty.id()) />
        </Group>
    }
    .into_any()
}
