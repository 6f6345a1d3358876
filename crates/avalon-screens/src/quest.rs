//! A member of the team plays a card. Everyone is offered the same, in the same words.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::Choice,
    rules::{
        Seat,
        avalon::{Card, PhaseView},
    },
};
use roundtable_table::{
    handover,
    pick::{Offer, SecretPick},
};
use roundtable_text::t;

use crate::{Now, SPRITE, steps::approval, words};

pub fn offer(card: Card) -> Offer {
    Offer {
        sprite: &SPRITE,
        emblem: card.id(),
        label: words::card_name(card),
        outcome: t!(card_picked, card = card.id()),
    }
}

pub fn cover(now: Now, seat: Seat) -> AnyView {
    let prompt = t!(card_prompt, name = &now.names.of(seat));
    let rule = match now.table.lineup.has_card_roles() {
        true if now.table.tokens.watch == Some(seat) => t!(card_note_watched),
        true => t!(card_note_roles),
        false => t!(card_note),
    };
    let is_first =
        matches!(now.table.phase, PhaseView::Questing { team, waiting } if team == waiting);
    let (cover_note, note) = match now.table.tokens.face_up == Some(seat) {
        true => (
            t!(card_note_face_up),
            roundtable_text::prose([t!(card_note_face_up), rule]),
        ),
        // With no screen between the vote and the first card, its cover tells the result.
        false if is_first => (t!(card_cover_first, approval = &approval(&now.table)), rule),
        false => (t!(card_cover_note), rule),
    };
    let cards = now.table.offered_cards();
    let pick = move |choose: Callback<Choice>| {
        let (offers, cards) = (cards.iter().copied().map(offer).collect(), cards.clone());
        let on_pick = move |index: usize| choose.run(Choice::Card(cards[index]));
        view! { <SecretPick prompt=prompt.clone() note=note.clone() offers confirm=t!(card_play) on_pick /> }.into_any()
    };
    handover::private(now, cover_note, || None, pick)
}
