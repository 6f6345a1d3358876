//! Changing a player's name and arms. A name that is another's offers to join the two.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::{
    history::{Contents, Edit, Person},
    roster::Arms,
};
use roundtable_table::{
    arms,
    device::input,
    dialog::Dialog,
    widgets::{Button, Group, Look, Problem, Text, Toggle, each, live, when},
};
use roundtable_text::t;

use super::{library::Library, players};

pub fn dialog(
    library: Library,
    contents: Arc<Contents>,
    index: usize,
    is_open: RwSignal<bool>,
) -> AnyView {
    let player = contents.people[index].player.clone();
    let (typed, chosen) = (
        RwSignal::new(player.name.clone()),
        RwSignal::new(player.arms),
    );
    let (contents, id) = (
        StoredValue::new(contents),
        StoredValue::new(player.id.clone()),
    );
    let make = Callback::new(move |edit: Edit| {
        if contents.read_value().refusal(&edit).is_none() {
            is_open.set(false);
            library.edit(&contents.read_value(), &[edit]);
        }
    });
    let relabel = move || Edit::Relabel {
        id: id.get_value(),
        name: typed.get(),
        arms: chosen.get(),
    };
    let save = move || make.run(untrack(relabel));
    // With a namesake there is a choice to make.
    let on_enter = move |()| {
        let is_other = |one: &&Person| one.player.id != *id.read_value();
        if !contents
            .read_value()
            .namesakes(&typed.read_untracked())
            .iter()
            .any(is_other)
        {
            save();
        }
    };
    let outcome = live(move || {
        let contents = contents.get_value();
        let join = |other: &Person| Edit::Join {
            id: id.get_value(),
            into: other.player.id.clone(),
        };
        let joins = offers(&contents, &typed.read(), &join, make, &|other| {
            t!(who_join_with, name = &other.player.name)
        });
        let problem = contents.refusal(&relabel());
        let note = t!(history_name_note, joins = !joins.is_empty());
        let disabled = problem.is_some();
        view! {
            {when(!disabled, || view! { <Text class="note" text=note /> })}
            <Problem text=problem.unwrap_or_default() />
            {joins}
            <Button look=Look::Primary label=t!(history_name_save) disabled on_press=save />
        }
    });
    view! {
        <Dialog class="question" title=t!(history_rename) on_close=move || is_open.set(false)>
            {name_field(typed, t!(history_name_field), Callback::new(on_enter))}
            {when(!player.is_computer(), || live(move || arms_picker(chosen)))}
            {outcome}
        </Dialog>
    }
    .into_any()
}

pub fn name_field(typed: RwSignal<String>, label: String, on_enter: Callback<()>) -> AnyView {
    let on_key = move |key: leptos::ev::KeyboardEvent| {
        if input::is_enter(&key) {
            key.prevent_default();
            on_enter.run(());
        }
    };
    view! {
        <input
            type="text"
            dir="auto"
            aria-label=label.clone()
            placeholder=label
            autocomplete="off"
            autocapitalize="words"
            value=typed.get_untracked()
            on:input=move |event| typed.set(event_target_value(&event))
            on:keydown=on_key
        />
    }
    .into_any()
}

/// A row for each person of that name for whom the edit can be made.
pub fn offers(
    contents: &Contents,
    name: &str,
    edit: &dyn Fn(&Person) -> Edit,
    make: Callback<Edit>,
    label: &dyn Fn(&Person) -> String,
) -> Vec<AnyView> {
    let mut people = contents.namesakes(name);
    people.retain(|person| contents.refusal(&edit(person)).is_none());
    each(people, |person| {
        let edit = edit(person);
        let on_press = Callback::new(move |()| make.run(edit.clone()));
        players::row(
            person,
            label(person),
            players::score_text(person.score),
            on_press,
        )
    })
}

fn arms_picker(chosen: RwSignal<Arms>) -> AnyView {
    let now = chosen.get();
    let option = |arms: Arms, name: String| {
        view! { <Toggle class="chip" pressed=arms == now on_press=move || chosen.set(arms)>{arms::shield(arms)}<span class="unseen">{name}</span></Toggle> }
    };
    let colours = (0..Arms::COLOURS).map(|colour| Arms { colour, ..now });
    let devices = (0..Arms::DEVICES).map(|device| Arms { device, ..now });
    let colours = each(colours, |arms| option(arms, arms::colour_name(arms)));
    let devices = each(devices, |arms| option(arms, arms::device_name(arms)));
    view! {
        <fieldset class="arms-picker">
            <legend>{t!(arms_title)}</legend>
            <Group class="chips">{colours}</Group>
            <Group class="chips">{devices}</Group>
        </fieldset>
    }
    .into_any()
}
