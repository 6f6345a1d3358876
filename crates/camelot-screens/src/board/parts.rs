//! The small pieces that the board is made of. All are spans, so that they can stand in a button.

use leptos::prelude::*;
use roundtable_flow::rules::Side;

use super::{Area, Detail, Scene};

pub fn part(class: &str, children: Vec<AnyView>) -> AnyView {
    view! { <span class=class.to_owned()>{children}</span> }.into_any()
}

pub fn words(class: &str, text: String) -> AnyView {
    part(class, vec![text.into_any()])
}

/// A picture and a number.
pub fn tally(class: &str, picture: AnyView, count: usize) -> AnyView {
    part(class, vec![picture, count.to_string().into_any()])
}

/// `base`, and each class whose condition holds.
pub fn classes(base: &str, optional: &[(&str, bool)]) -> String {
    let held = optional.iter().filter(|(_, holds)| *holds);
    held.fold(base.into(), |all, (class, _)| format!("{all} {class}"))
}

/// White swords are straight and black swords are jagged.
pub fn blade(side: Side) -> AnyView {
    let class = match side {
        Side::Good => "sword-mark for-good",
        Side::Evil => "sword-mark for-evil",
    };
    part(class, Vec::new())
}

pub fn button(
    class: String,
    label: String,
    on_press: Box<dyn Fn()>,
    children: Vec<AnyView>,
) -> AnyView {
    view! {
        <button type="button" class=class aria-label=label on:click=move |_| on_press()>{children}</button>
    }
    .into_any()
}

/// A part of the map that can be tapped. Screen readers get `label` in place of the drawing.
pub fn region(
    scene: &Scene,
    opens: Detail,
    area: Area,
    (class, label): (String, String),
    children: Vec<AnyView>,
) -> AnyView {
    let shared = scene.shared;
    let press = move |_| {
        let is_taken = match (opens, shared.in_play) {
            (Detail::Place(place), Some(play)) => play.on_place.run(place),
            _ => false,
        };
        if !is_taken {
            shared.sheet.set(Some(opens));
        }
    };
    view! {
        <button type="button" class=class style=area.style() aria-label=label on:click=press>{children}</button>
    }
    .into_any()
}
