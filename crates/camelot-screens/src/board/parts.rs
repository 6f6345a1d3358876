//! The small pieces that the board is made of. All are spans, so that they can stand in a button.

use leptos::prelude::*;
use roundtable_flow::rules::{Seats, Side};
use roundtable_table::widgets::each;

use super::{Detail, Scene};
use crate::art;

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

/// The tokens of these players.
pub fn party(scene: &Scene, seats: Seats) -> AnyView {
    let tokens = each(seats.iter(), |seat| art::badge(&scene.now, seat));
    part("party", tokens)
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

/// A region of the board. Screen readers get `label` in place of the drawing.
pub fn region(
    scene: &Scene,
    opens: Detail,
    class: String,
    label: String,
    children: Vec<AnyView>,
) -> AnyView {
    let sheet = scene.sheet;
    let open = Box::new(move || sheet.set(Some(opens)));
    button(class, label, open, children)
}
