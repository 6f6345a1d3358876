//! Options that are folded away.

use leptos::prelude::*;

use crate::widgets::{each, live};

/// Options are remembered for the next game, so those that are `on` are named even while folded.
#[component]
pub fn MoreOptions(title: String, on: Signal<Vec<String>>, children: Children) -> AnyView {
    let on = live(move || each(on.get(), |option| view! { <small>{option}" "</small> }));
    view! { <details class="more-options"><summary>{title}" "{on}</summary>{children()}</details> }
        .into_any()
}
