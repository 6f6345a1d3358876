//! The section of a set-up page in which the players are seated.

use leptos::prelude::*;
use roundtable_text::t;

use super::{
    bench,
    company::Company,
    list, paste, round,
    seating::{Chair, problems},
};
use crate::{
    computers,
    reactive::{memo, side_effect},
    widgets::{Button, Group, Section, fresh, live, when},
};

#[component]
pub fn Players(company: Company) -> AnyView {
    let chairs = memo(move |_| company.chairs());
    let count = memo(move |_| chairs.read().len());
    let has_computers = memo(move |_| chairs.read().iter().any(|chair| chair.is_computer));
    let pasting = RwSignal::new(None::<paste::Pasted>);
    // A table of regulars has no need of the keyboard.
    let is_known = |chair: &Chair| chair.is_computer || company.regular(chair).is_some();
    let is_listed = RwSignal::new(!untrack(|| chairs.read().iter().all(is_known)));
    side_effect(move |_| {
        let names: Vec<String> = chairs.get().into_iter().map(|chair| chair.name).collect();
        if problems(&names).iter().any(Option::is_some) {
            is_listed.set(true);
        }
    });
    let add = live(move || {
        let add = move || {
            is_listed.set(true);
            company.edit(&|chairs| chairs.push(Chair::default()));
        };
        let is_full = count.get() >= company.most;
        let computer = when(company.takes_computers, || {
            let on_press = move || company.edit(&Chair::add_computer);
            view! { <Button icon="computer" label=t!(add_computer) disabled=is_full repeats=true on_press /> }
        });
        view! { <Button icon="plus" label=t!(add_player) disabled=is_full repeats=true on_press=add />{computer} }
    });
    let dialog = fresh(move || {
        let on_close = Callback::new(move |is_used| {
            *is_listed.write() |= is_used;
            pasting.set(None);
        });
        let pasted = pasting.get()?;
        Some(untrack(|| paste::dialog(company, pasted, on_close)))
    });
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        *is_listed.write() ^= true;
    };
    view! {
        <Section title=t!(players)>
            {round::view(company, chairs)}
            {bench::view(company, chairs)}
            <details class="name-list" open=move || is_listed.get()>
                <summary on:click=toggle>{t!(players_names)}</summary>
                {list::view(company, chairs, pasting)}
            </details>
            <Group class="button-row">
                {add}
                <Button icon="scroll" label=t!(paste_list) on_press=move || pasting.set(Some(paste::Pasted::default())) />
            </Group>
            {live(move || has_computers.get().then(computers::strength_choice))}
            {dialog}
        </Section>
    }
    .into_any()
}
