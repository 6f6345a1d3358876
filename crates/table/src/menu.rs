//! The sections that both games' menus have.

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::{Seat, Seats},
};
use roundtable_text::t;

use crate::{
    dialog::Asker,
    widgets::{Button, Group, Section, Text, each},
};

/// Lets any of the `people` look at their secrets again.
pub fn look_again(title: String, names: &Names, people: Seats, on_look: Callback<Seat>) -> AnyView {
    let lookers = each(people.iter(), |seat| {
        view! { <Button label=names.of(seat) on_press=move || on_look.run(seat) /> }
    });
    view! {
        <Section title>
            <Text class="note" text=t!(look_note) />
            <Group class="name-buttons">{lookers}</Group>
        </Section>
    }
    .into_any()
}

/// `text` says what a new deal does.
pub fn redeal(text: String, on_redeal: Callback<()>) -> AnyView {
    let asker = Asker::new();
    let ask = move || ask_to_redeal(asker, text.clone(), on_redeal);
    view! {
        <Section title=t!(redeal_heading)><Button icon="restart" label=t!(redeal) on_press=ask /></Section>
        {asker.view()}
    }
    .into_any()
}

pub fn ask_to_redeal(asker: Asker, text: String, on_redeal: Callback<()>) {
    asker.ask(t!(redeal_title), text, t!(redeal), move || {
        on_redeal.run(())
    });
}
