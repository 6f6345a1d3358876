//! Draws a scene of the lesson.

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::{Seat, avalon::Rule},
};
use roundtable_table::{
    reactive::memo,
    widgets::{Icon, each, fresh, live, when},
};
use roundtable_text::t;

use super::script::{Face, Scene};
use crate::{
    board,
    cast::Piece,
    modules::announcement,
    reveal::quest_card,
    ring::{self, Ring},
    words,
};

pub fn track(scene: Memo<Scene>) -> AnyView {
    live(move || board::track(&scene.read().quests, scene.read().current))
}

/// A role's card that is tapped is put in `touched`.
pub fn table(
    scene: Memo<Scene>,
    names: Names,
    house_rule: Option<Rule>,
    touched: RwSignal<Option<Piece>>,
    on_tap: Callback<(Seat,)>,
    middle: AnyView,
) -> AnyView {
    let faces = memo(move |_| ring::plain_faces(&names, scene.read().leader, scene.read().marks));
    let rejections = live(move || {
        scene
            .read()
            .rejections
            .map(|count| board::rejections(count, house_rule))
    });
    let cards = memo(move |_| scene.read().cards.clone());
    let cards = fresh(move || {
        let cards = each(cards.get().into_iter().enumerate(), |(index, face)| {
            view! { <div style=format!("--index:{index}")>{card(face, touched)}</div> }
        });
        let class = if cards.len() > 4 {
            "lesson-cards many"
        } else {
            "lesson-cards"
        };
        when(
            !cards.is_empty(),
            || view! { <div class=class>{cards}</div> },
        )
    });
    view! { <Ring faces on_tap>{rejections}{middle}</Ring>{cards} }.into_any()
}

fn card(face: Face, touched: RwSignal<Option<Piece>>) -> AnyView {
    match face {
        Face::Quest(card) => quest_card(card),
        Face::Side(side) => {
            let side = words::side_id(side);
            announcement::face(side, view! { <Icon name=side /> }.into_any(), t!(side_name, side = side))
        }
        Face::Role(role) => view! {
            <button type="button" class=words::side_id(role.side()) on:click=move |_| touched.set(Some(Piece::Role(role)))>
                {words::portrait(role)}{words::role_name(role)}
            </button>
        }
        .into_any(),
    }
}
