//! Emblems, card faces and the players' tokens. None of them is a control.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    camelot::{Black, Face, Knight, Place, Status, White},
};
use roundtable_table::{sprites::COMMON, widgets::Icon};

use crate::{Now, SPRITE, glossary::Topic};

/// A symbol of Camelot's sprite, or one of those that it shares with every game.
pub fn icon(name: &'static str) -> AnyView {
    let sprite = match name {
        "cards" | "eye" | "sword" => &COMMON,
        _ => &SPRITE,
    };
    view! { <Icon name sprite /> }.into_any()
}

pub fn emblem(topic: Topic) -> AnyView {
    icon(match topic {
        Topic::White(White::Grail) => "grail-card",
        Topic::White(card) if card.strength().is_some() => "fight",
        Topic::White(card) => card.id(),
        Topic::Black(card, _) if card <= Black::BlackKnight7 => Place::BlackKnight.id(),
        Topic::Black(card, Some(Place::Dragon)) if card.is_combat() => Place::Dragon.id(),
        Topic::Black(card, _) if card.is_combat() => Place::Lancelot.id(),
        Topic::Black(card, _) if (Black::Morgan1..=Black::Morgan5).contains(&card) => "morgan",
        Topic::Black(card, _) => card.id(),
        Topic::Place(place) => place.id(),
        Topic::Knight(knight) => knight_id(knight),
        Topic::Relic(relic) => relic.id(),
        Topic::Loyalty(loyalty) => loyalty.id(),
    })
}

fn knight_id(knight: Option<Knight>) -> &'static str {
    knight.map_or("squire", Knight::id)
}

/// A card as wide as the inherited `--card`.
fn card(class: &'static str, topic: Topic, value: String) -> AnyView {
    view! {
        <span class=class>
            <span class="card-face">
                <b aria-hidden="true">{value}</b>
                {emblem(topic)}
                <span class="card-name">{topic.name()}</span>
            </span>
        </span>
    }
    .into_any()
}

pub fn white_card(white: White) -> AnyView {
    let value = white.strength().map(|strength| strength.to_string());
    card("card white", Topic::White(white), value.unwrap_or_default())
}

/// What a button for a White card shows: its sign, and always its name.
pub fn card_tile(white: White) -> AnyView {
    let topic = Topic::White(white);
    let sign = match white.strength() {
        Some(value) => view! { <b aria-hidden="true">{value.to_string()}</b> }.into_any(),
        None => emblem(topic),
    };
    view! { {sign}<span class="held-name">{topic.name()}</span> }.into_any()
}

/// `place` is the quest that the card is for, which sets a Lancelot card's side and value.
pub fn black_card(black: Black, place: Option<Place>) -> AnyView {
    let value = match black.strength(place.unwrap_or(Place::Lancelot)) {
        0 => String::new(),
        strength => strength.to_string(),
    };
    card("card black", Topic::Black(black, place), value)
}

/// A Black card as the table sees it.
pub fn black_face(face: Face) -> AnyView {
    match face {
        Face::Open(black) => black_card(black, None),
        Face::Combat(place) => card("card black face-down", Topic::Place(place), "?".into()),
    }
}

/// A player's token, as wide as the inherited `--token`. It is decoration: the name stands beside it.
pub fn badge(now: &Now, seat: Seat) -> AnyView {
    let player = now.table.board.player(seat);
    let name = match player.map(|player| (player.status, player.knight)) {
        Some((Status::Active, knight)) => knight_id(knight),
        Some((Status::Unmasked, _)) => "traitor",
        Some((Status::Dead, _)) | None => "dead",
    };
    view! { <span class="arms" data-arms=name>{icon(name)}</span> }.into_any()
}
