//! The faces of computer players, and the choice of their strength.

use leptos::prelude::*;
use roundtable_flow::bots::{Character, Strength};
use roundtable_text::t;

use crate::{
    settings::Settings,
    widgets::{Choice, live},
};

/// By character: a colour, and a head on a grid of 48 with its eyes and mouth cut out.
const FACES: [(&str, &str); Character::ALL.len()] = [
    (
        "#c3c8d4",
        "M20 2h8v6h10q4 0 4 4v28q0 4-4 4H10q-4 0-4-4V12q0-4 4-4h10zM13 17v8h8v-8zM27 17v8h8v-8zM15 32v4h18v-4z",
    ),
    (
        "#e9b93c",
        "M19 1h10v4h-3v2a20 20 0 1 1-4 0V5h-3zM16 16a6 6 0 1 0 .1 0zM16 20a2 2 0 1 0 .1 0zM32 16a6 6 0 1 0 .1 0zM32 20a2 2 0 1 0 .1 0zM20 35v3h8v-3z",
    ),
    (
        "#ee8135",
        "M12 5h24l10 14v16L36 45H12L2 35V19zM9 16l3 9h9v-4zM39 16l-12 5v4h9zM14 38h5l2-2h6l2 2h5l-4-7H18z",
    ),
    (
        "#6fd08c",
        "M24 0l5 5-3 3a20 19 0 1 1-4 0l-3-3zM16 17a4 4 0 1 0 .1 0zM32 17a4 4 0 1 0 .1 0zM12 30q12 20 24 0z",
    ),
    (
        "#7fd3e8",
        "M14 0l5 6h10l5-6 3 2-4 6q7 4 7 14v12q0 13-16 13T8 34V22q0-10 7-14l-4-6zM17 14a5 7 0 1 0 .1 0zM31 14a5 7 0 1 0 .1 0zM15 37l4-4 5 3 5-3 4 4v3l-4-3-5 3-5-3-4 3z",
    ),
    (
        "#c9a0f0",
        "M6 2l10 7 8-8 8 8 10-7v30q0 15-18 15T6 32zM12 19q5 8 10 0zM26 19q5 8 10 0zM9 30q6 11 15 4 9 7 15-4-7 3-15-2-8 5-15 2z",
    ),
];

pub fn face(character: Character) -> AnyView {
    let (colour, path) = FACES[character as usize];
    view! { <svg class="icon" aria-hidden="true" viewBox="0 0 48 48"><path fill=colour fill-rule="evenodd" d=path /></svg> }.into_any()
}

/// Nothing for a person.
pub fn mark(character: Option<Character>) -> Option<AnyView> {
    let face = face(character?);
    Some(
        view! { <span class="computer-mark" role="img" aria-label=t!(computer_mark)>{face}</span> }
            .into_any(),
    )
}

pub fn strength_choice() -> AnyView {
    let settings = Settings::current();
    live(move || {
        let now = settings.get().strength;
        let options = Strength::ALL
            .map(|strength| t!(strength_name, strength = strength.id()))
            .into();
        let choose = move |index: usize| {
            settings.update(|settings| settings.strength = Strength::ALL[index])
        };
        view! { <Choice label=t!(strength_setting) options chosen=now as usize on_choose=choose /> }
    })
}
