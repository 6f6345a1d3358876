//! The list of names in seating order.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use roundtable_device::page;
use roundtable_flow::rules::Seat;
use roundtable_text::t;

use super::{
    roster,
    seating::{Chair, Seating},
};
use crate::{
    computers,
    dialog::Dialog,
    reactive::{memo, unsubscribe_on_cleanup},
    widgets::{Button, Group, Look, Problem, Section, Text, aria, each, live, when},
};

/// A longer paste is not a list of players, and would take too long to draw.
const PASTE_LIMIT: usize = 30;

#[derive(Clone, Copy)]
struct Editor {
    seating: Signal<Seating>,
    on_change: Callback<(Seating,)>,
    fewest: usize,
}

impl Editor {
    fn edit(self, change: &dyn Fn(&mut Vec<Chair>)) {
        let mut chairs = self.seating.get_untracked().chairs();
        change(&mut chairs);
        chairs.resize(chairs.len().max(self.fewest), Chair::default());
        self.on_change.run((Seating::of(chairs),));
    }

    /// Puts a list pasted into one field in the seats from there on. Names already in later seats
    /// move along, and blanks give way.
    fn insert(self, seat: usize, pasted: &[String]) {
        self.edit(&|chairs| {
            let before = chairs.clone();
            let mut later = chairs.split_off(seat + 1);
            later.retain(|chair| !chair.name.is_empty() && !pasted.contains(&chair.name));
            chairs.pop();
            chairs.extend(pasted.iter().map(|name| Chair::named(name, &before)));
            chairs.extend(later);
        });
    }
}

#[component]
pub fn Players(
    seating: Signal<Seating>,
    allowed: RangeInclusive<usize>,
    #[prop(into)] on_change: Callback<(Seating,)>,
) -> AnyView {
    let (fewest, most) = allowed.into_inner();
    let editor = Editor {
        seating,
        on_change,
        fewest,
    };
    let count = memo(move |_| seating.read().names.len());
    let problems = memo(move |_| roster::problems(&seating.read().names));
    let pasting = RwSignal::new(false);
    let rows = live(move || {
        let count = count.get();
        each(
            0..count,
            |seat| view! { <Row editor seat count problems /> },
        )
    });
    let add = live(move || {
        let add = move || editor.edit(&|chairs| chairs.push(Chair::default()));
        let add_computer = move || editor.edit(&Chair::add_computer);
        let is_full = count.get() >= most;
        view! {
            <Button icon="plus" label=t!(add_player) disabled=is_full repeats=true on_press=add />
            <Button icon="computer" label=t!(add_computer) disabled=is_full repeats=true on_press=add_computer />
        }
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
    let swap = move |other: usize| editor.edit(&|chairs| chairs.swap(seat, other));
    let name = move || {
        unsubscribe_on_cleanup();
        editor
            .seating
            .read()
            .names
            .get(seat)
            .cloned()
            .unwrap_or_default()
    };
    let typed = move |event| {
        let name = event_target_value(&event);
        editor.edit(&|chairs| chairs[seat].name.clone_from(&name));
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
            {live(move || computers::mark(editor.seating.read().computers.contains(&Seat(seat as u8))))}
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                aria-label=t!(name_field, number = number)
                aria-invalid=move || aria(problem().is_some())
                placeholder=t!(default_name, number = number)
                prop:value=name
                on:input=typed
                on:paste=pasted
            />
            <Button look=Look::Glyph icon="up" label=t!(move_up, number = number) on_press=move || swap((seat + count - 1) % count) />
            <Button look=Look::Glyph icon="down" label=t!(move_down, number = number) on_press=move || swap(number % count) />
            <Button look=Look::Glyph icon="close" label=t!(remove_player, number = number) on_press=move || editor.edit(&|chairs| _ = chairs.remove(seat)) />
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
            editor.edit(&|chairs| {
                *chairs = names
                    .iter()
                    .map(|name| Chair::named(name, chairs))
                    .collect()
            });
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
