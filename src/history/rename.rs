//! Renaming a player. Taking another's name joins the two records, and they can be parted again.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_flow::history::{Contents, Person, Renames};
use roundtable_table::{
    dialog::Dialog,
    setup::roster,
    widgets::{Button, Group, Look, Problem, Text, each, live},
};
use roundtable_text::t;

use super::library::Library;

/// The name that was typed, tidied, and whether it joins another's record. An error says why it
/// cannot be used.
fn judge(contents: &Contents, index: usize, typed: &str) -> Result<(String, bool), String> {
    let person = &contents.people[index];
    if typed.trim().is_empty() {
        return Err(t!(history_name_blank));
    }
    let typed = [typed.to_owned()];
    if let Some(problem) = roster::problems(&typed).pop().flatten() {
        return Err(problem);
    }
    let name = roster::seated(&typed).concat();
    match contents.namesake(index, &name) {
        Some(other) if person.has_met(other) => Err(t!(history_name_met, name = &other.name)),
        Some(other) => Ok((other.name.clone(), true)),
        None => Ok((name, false)),
    }
}

pub fn dialog(
    library: Library,
    contents: Arc<Contents>,
    index: usize,
    is_open: RwSignal<bool>,
) -> AnyView {
    let name = contents.people[index].name.clone();
    let typed = RwSignal::new(name.clone());
    let former = former_names(library, &contents.people[index], is_open);
    let contents = StoredValue::new(contents);
    let verdict = move || judge(&contents.read_value(), index, &typed.get());
    let save = move || {
        if let Ok((name, _)) = untrack(verdict) {
            library.rename(contents.read_value().people[index].renaming(&name));
            is_open.set(false);
        }
    };
    let outcome = live(move || {
        let (note, problem, joins) = match verdict() {
            Ok((name, joins)) => (
                t!(history_name_note, joins = joins, name = &name),
                String::new(),
                joins,
            ),
            Err(problem) => (String::new(), problem, false),
        };
        let (disabled, label) = (!problem.is_empty(), t!(history_name_save, joins = joins));
        view! {
            <Text class="note" text=note />
            <Problem text=problem />
            <Button look=Look::Primary label disabled on_press=save />
        }
    });
    let on_key = move |event: leptos::ev::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            save();
        }
    };
    view! {
        <Dialog class="question" title=t!(history_rename) on_close=move || is_open.set(false)>
            <input
                type="text"
                aria-label=t!(history_name_field)
                autocomplete="off"
                autofocus
                value=name
                on:input=move |event| typed.set(event_target_value(&event))
                on:keydown=on_key
            />
            {outcome}
            {former}
        </Dialog>
    }
    .into_any()
}

/// A button for each name that they played under, which gives those games their own name back.
fn former_names(library: Library, person: &Person, is_open: RwSignal<bool>) -> AnyView {
    let former = person.aliases.iter().filter(|(_, own)| *own != person.name);
    let buttons = each(former, |(id, own)| {
        let (id, label) = (id.clone(), t!(history_name_restore, name = own));
        let on_press = move || {
            library.rename(vec![Renames::change(&id, None)]);
            is_open.set(false);
        };
        view! { <Button look=Look::Quiet icon="undo" label on_press /> }
    });
    view! { <Group class="links">{buttons}</Group> }.into_any()
}
