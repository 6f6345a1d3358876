//! The list of names in seating order.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use roundtable_text::t;

use super::roster;
use crate::{
    device::page,
    table::{
        dialog::Dialog,
        widgets::{Button, Group, Look, Problem, Section, Text, aria, each, live, when},
    },
};

/// A longer paste is not a list of players, and would take too long to draw.
const PASTE_LIMIT: usize = 30;

#[derive(Clone, Copy)]
struct Editor {
    names: Signal<Vec<String>>,
    on_change: Callback<(Vec<String>,)>,
    fewest: usize,
}

impl Editor {
    fn edit(self, change: &dyn Fn(&mut Vec<String>)) {
        let mut names = self.names.get_untracked();
        change(&mut names);
        names.resize(names.len().max(self.fewest), String::new());
        self.on_change.run((names,));
    }

    /// Puts a list pasted into one field in the seats from there on. Names already in later seats
    /// move along, and blanks give way.
    fn insert(self, seat: usize, pasted: &[String]) {
        self.edit(&|names| {
            let later = names.split_off(seat + 1);
            names.pop();
            names.extend_from_slice(pasted);
            names.extend(
                later
                    .into_iter()
                    .filter(|name| !name.is_empty() && !pasted.contains(name)),
            );
        });
    }
}

/// Why these names cannot start a game for `allowed` players.
pub fn blocker(names: &[String], allowed: &RangeInclusive<usize>) -> Option<String> {
    if !allowed.contains(&names.len()) {
        let (fewest, most) = (*allowed.start(), *allowed.end());
        return Some(t!(
            player_count_wrong,
            count = names.len(),
            fewest = fewest,
            most = most
        ));
    }
    let seat = roster::problems(names).iter().position(Option::is_some)?;
    Some(t!(name_blocks, number = seat + 1))
}

#[component]
pub fn Players(
    names: Signal<Vec<String>>,
    allowed: RangeInclusive<usize>,
    #[prop(into)] on_change: Callback<(Vec<String>,)>,
) -> AnyView {
    let (fewest, most) = allowed.into_inner();
    let editor = Editor {
        names,
        on_change,
        fewest,
    };
    let count = Memo::new(move |_| names.read().len());
    let problems = Memo::new(move |_| roster::problems(&names.read()));
    let pasting = RwSignal::new(false);
    let rows = live(move || {
        let count = count.get();
        each(
            0..count,
            |seat| view! { <Row editor seat count problems /> },
        )
    });
    let add = live(move || {
        let add = move || editor.edit(&|names| names.push(String::new()));
        view! { <Button icon="plus" label=t!(add_player) disabled={count.get() >= most} on_press=add /> }
    });
    view! {
        <Section title=t!(players)>
            <Text class="note" text=t!(players_note) />
            <ol class="players">{rows}</ol>
            <Group class="button-row">
                {add}
                <Button icon="scroll" label=t!(paste_list) on_press=move || pasting.set(true) />
            </Group>
            {live(move || when(pasting.get(), || view! { <PasteDialog editor on_close=move || pasting.set(false) /> }))}
        </Section>
    }
    .into_any()
}

#[component]
fn Row(editor: Editor, seat: usize, count: usize, problems: Memo<Vec<Option<String>>>) -> AnyView {
    let number = seat + 1;
    let problem = move || problems.read().get(seat).cloned().flatten();
    let swap = move |other: usize| editor.edit(&|names| names.swap(seat, other));
    let typed = move |event| {
        let name = event_target_value(&event);
        editor.edit(&|names| names[seat].clone_from(&name));
    };
    let pasted = move |event: leptos::ev::ClipboardEvent| {
        let list = roster::parse_list(&page::pasted_text(&event));
        if (2..=PASTE_LIMIT).contains(&list.len()) {
            event.prevent_default();
            editor.insert(seat, &list);
        }
    };
    view! {
        <li>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                aria-label=t!(name_field, number = number)
                aria-invalid=move || aria(problem().is_some())
                placeholder=t!(default_name, number = number)
                prop:value=move || editor.names.read().get(seat).cloned().unwrap_or_default()
                on:input=typed
                on:paste=pasted
            />
            <Button look=Look::Glyph icon="up" label=t!(move_up, number = number) on_press=move || swap((seat + count - 1) % count) />
            <Button look=Look::Glyph icon="down" label=t!(move_down, number = number) on_press=move || swap(number % count) />
            <Button look=Look::Glyph icon="close" label=t!(remove_player, number = number) on_press=move || editor.edit(&|names| _ = names.remove(seat)) />
            {live(move || view! { <Problem text=problem().unwrap_or_default() /> })}
        </li>
    }
    .into_any()
}

#[component]
fn PasteDialog(editor: Editor, #[prop(into)] on_close: Callback<()>) -> AnyView {
    let list = RwSignal::new(Vec::new());
    let footer = live(move || {
        let names: Vec<String> = list.get();
        let count = names.len();
        let too_many = count > PASTE_LIMIT;
        let found = if too_many {
            t!(paste_too_many, count = count)
        } else {
            roundtable_text::list(&names)
        };
        let accept = move || {
            editor.edit(&|seated| seated.clone_from(&names));
            on_close.run(());
        };
        view! {
            <Text class="note" text=found />
            <Button look=Look::Primary label=t!(paste_use, count = count) disabled={count == 0 || too_many} on_press=accept />
        }
    });
    view! {
        <Dialog class="question" title=t!(paste_list) on_close>
            <textarea
                rows="6"
                dir="auto"
                autofocus
                aria-label=t!(paste_field)
                placeholder=t!(paste_field)
                on:input=move |event| list.set(roster::parse_list(&event_target_value(&event)))
            ></textarea>
            {footer}
        </Dialog>
    }
    .into_any()
}
