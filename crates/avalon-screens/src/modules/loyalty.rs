//! The side that a checked player shows. Everyone is offered both, so that a Trickster looks like anyone else.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::Choice,
    rules::{Seat, Side},
};
use roundtable_table::{
    handover,
    pick::{Offer, SecretPick},
    sprites::COMMON,
};
use roundtable_text::{prose, t};

use super::news;
use crate::{Now, words};

const SIDES: [Side; 2] = [Side::Good, Side::Evil];

pub fn cover(now: Now, seat: Seat, viewer: Option<Seat>) -> AnyView {
    let prompt = t!(show_prompt, name = &now.names.of(seat));
    let note = match viewer {
        Some(viewer) => t!(show_note, name = &now.names.of(viewer)),
        None => t!(show_note_cleric, narrated = now.progress.narrated),
    };
    let cover_note = prose(news::unread(&now).into_iter().chain([note.clone()]));
    let pick = move |choose: Callback<Choice>| {
        let offers = SIDES.map(words::side_id).map(|side| Offer {
            sprite: &COMMON,
            emblem: side,
            label: t!(side_name, side = side),
            outcome: t!(show_picked, side = side),
        });
        let on_pick = move |index: usize| choose.run(Choice::Side(SIDES[index]));
        view! { <SecretPick prompt=prompt.clone() note=note.clone() offers=offers.into() confirm=t!(show_do) on_pick /> }.into_any()
    };
    handover::private(now, cover_note, || None, pick)
}
