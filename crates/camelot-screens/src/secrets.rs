//! What a player sees while they hold the pad: their loyalty, and out of turn their hand too.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    camelot::{Event, Prompt, SeatView, Variant},
};
use roundtable_table::{
    handover::Glance,
    widgets::{Group, Text, each, when},
};
use roundtable_text::t;

use crate::{Now, Session, art, glossary::Topic, hand};

#[component]
pub fn FirstLook(now: Now, seat: Seat) -> AnyView {
    let session = Session::current();
    let on_done = move || session.advance(&|progress| progress.briefed.push(seat));
    let is_opening = matches!(now.table.prompt, Prompt::Lay { .. });
    let then = if is_opening {
        t!(loyalty_card_then)
    } else {
        t!(tap_done_note)
    };
    view! {
        <Glance name=now.names.of(seat) note=t!(loyalty_card_note) hold_label=t!(loyalty_card_hold) done_label=t!(done) then on_done>
            {session.seat_view(seat).map(|own| loyalty(&own, "loyalty-card"))}
        </Glance>
    }
    .into_any()
}

#[component]
pub fn SecondLook(now: Now, seat: Seat, #[prop(into)] on_done: Callback<()>) -> AnyView {
    let session = Session::current();
    let permit = Callback::new(move |()| session.log_look(Event::Look { seat }));
    view! {
        <Glance name=now.names.of(seat) note=t!(look_note) hold_label=t!(peek_hold) done_label=t!(done) on_done permit>
            {session.seat_view(seat).map(|own| everything(&own))}
        </Glance>
    }
    .into_any()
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
