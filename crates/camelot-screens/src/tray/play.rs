//! Draws a tray's question. The cards come last, so that they stay under the finger as offers appear.

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{Prompt, SeatView};
use roundtable_table::{
    device::focus,
    frame::Prompt as Heading,
    reactive::memo,
    widgets::{Button, Group, Look, Switch, each, fresh, live, when},
};
use roundtable_text::t;

use super::{
    cards::{self, Touch},
    glance,
    page::{Chooser, Offer, Picks},
};
use crate::{
    Hand, Now, art,
    glossary::quest_of,
    moves::{Mover, row},
};

pub fn view(now: Signal<Now>, hand: Hand) -> AnyView {
    let (opening, mover) = (now.get_untracked(), Mover::new(now, Some(hand)));
    let moment = memo(move |_| now.read().moment);
    let question = fresh(move || {
        let is_later = moment.get() != opening.moment;
        // Drawing stops as soon as the tray has closed.
        let (own, now) = (hand.view()?, now.get_untracked());
        // At first the focus waits at the reminder about earphones.
        if is_later {
            focus::new_question();
        }
        Some(match opening.table.prompt {
            Prompt::TradeBack { .. } if is_later => {
                let text = t!(
                    page_received,
                    name = &now.names.of(now.table.board.turn.seat)
                );
                let done = view! { <Button look=Look::Primary label=t!(done) on_press=move || hand.close() /> };
                view! { <Heading text />{done}{glance::view(&own, false)} }.into_any()
            }
            _ => question(now, own, mover),
        })
    });
    (mover.view(now), question).into_any()
}

fn question(now: Now, own: SeatView, mover: Mover) -> AnyView {
    let (picks, seen) = (
        RwSignal::new(Picks::default()),
        StoredValue::new((now, own)),
    );
    let pick = move |next: Picks| {
        mover.forget_refusal();
        picks.set(next);
    };
    let on_card = Callback::new(move |card| {
        let (now, own) = &*seen.read_value();
        let picks = &picks.get_untracked();
        pick(Chooser { now, own, picks }.tapped(card));
    });
    live(move || {
        let ((now, own), picks) = (&*seen.read_value(), &picks.get());
        let chooser = Chooser { now, own, picks };
        let page = chooser.page();
        let touch = match picks
            .cards
            .last()
            .is_some_and(|&card| chooser.takes_several(card))
        {
            true => Touch::AddsACopy,
            false => Touch::PicksOne,
        };
        let rows = each(page.offers, |offer| match offer {
            Offer::Move { action, refusal } => mover.row(now, own.seat, action, None, refusal),
            Offer::Step { wording, then } => row(
                None,
                wording,
                None,
                false,
                Callback::new(move |()| pick(then.clone())),
            ),
        });
        let power = when(page.can_be_free, || {
            let (on, picks) = (!picks.pays, picks.clone());
            view! { <Switch label=t!(hand_power) on on_toggle=move || pick(Picks { pays: on, ..picks.clone() }) /> }
        });
        let back = when(picks.recipient.is_some() || picks.trading, || {
            view! { <Button look=Look::Glyph icon="back" label=t!(go_back) on_press=move || pick(Picks::default()) /> }
        });
        let card = page
            .seen
            .map(|card| art::black_card(card, quest_of(&own.table.board, card)));
        let hand = page
            .shows_hand
            .then(|| cards::view(own, &picks.cards, touch, on_card));
        view! {
            <Group class="question-head">{card}<Heading text=page.title note=page.note />{back}</Group>
            <Group class="moves">{power}{rows}</Group>
            {hand}
        }
    })
}
