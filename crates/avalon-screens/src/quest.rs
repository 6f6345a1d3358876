//! A member of the team plays a card. Everyone is offered the same, in the same words.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::Choice,
    rules::{
        Seat,
        avalon::{Lineup, Role, Rule},
    },
};
use roundtable_table::{
    handover,
    pick::{Offer, SecretPick},
};
use roundtable_text::t;

use crate::{Now, SPRITE, words};

/// Whether more than a player's side decides which cards they may play.
pub fn has_card_roles(lineup: &Lineup) -> bool {
    let roles = [
        Role::Lunatic,
        Role::Brute,
        Role::GoodSorcerer,
        Role::EvilSorcerer,
    ];
    roles.iter().any(|&role| lineup.has(role))
        || lineup.lancelot_mode() == Some(Rule::LancelotForetold)
}

pub fn cover(now: Now, seat: Seat) -> AnyView {
    let prompt = t!(card_prompt, name = &now.names.of(seat));
    let rule = match has_card_roles(&now.table.lineup) {
        true => t!(card_note_roles),
        false => t!(card_note),
    };
    let (cover_note, note) = match now.table.tokens.face_up == Some(seat) {
        true => (
            t!(card_note_face_up),
            roundtable_text::prose([t!(card_note_face_up), rule]),
        ),
        false => (t!(card_cover_note), rule),
    };
    let cards = now.table.offered_cards();
    let pick = move |choose: Callback<Choice>| {
        let offers = cards.iter().map(|&card| Offer {
            sprite: &SPRITE,
            emblem: card.id(),
            label: words::card_name(card),
            outcome: t!(card_picked, card = card.id()),
        });
        let (offers, cards) = (offers.collect(), cards.clone());
        let on_pick = move |index: usize| choose.run(Choice::Card(cards[index]));
        view! { <SecretPick prompt=prompt.clone() note=note.clone() offers confirm=t!(card_play) on_pick /> }.into_any()
    };
    handover::private(now, cover_note, || None, pick)
}
