//! The names in seating order, as fields to type in.

use leptos::{ev, prelude::*};
use roundtable_device::{entropy, input, page};
use roundtable_text::t;

use super::{
    company::Company,
    paste::Pasted,
    seating::{Chair, problems},
};
use crate::{
    arms, computers,
    reactive::{memo, unsubscribe_on_cleanup},
    widgets::{Button, Look, Problem, Text, Toggle, aria, each, live, when},
};

/// A field that grows by more characters than this at once has been pasted into.
const TYPED_AT_ONCE: usize = 4;

#[derive(Clone, Copy)]
struct List {
    company: Company,
    chairs: Memo<Vec<Chair>>,
    problems: Memo<Vec<Option<String>>>,
    pasting: RwSignal<Option<Pasted>>,
}

pub fn view(
    company: Company,
    chairs: Memo<Vec<Chair>>,
    pasting: RwSignal<Option<Pasted>>,
) -> AnyView {
    let names = move || Vec::from_iter(chairs.get().into_iter().map(|chair| chair.name));
    let list = List {
        company,
        chairs,
        problems: memo(move |_| problems(&names())),
        pasting,
    };
    let count = memo(move |_| chairs.read().len());
    let rows = live(move || each(0..count.get(), |seat| row(list, seat, count.get())));
    view! { <Text class="note" text=t!(players_note) /><ol class="players">{rows}</ol> }.into_any()
}

fn row(list: List, seat: usize, count: usize) -> AnyView {
    let (company, number) = (list.company, seat + 1);
    let chair = memo(move |_| list.chairs.read().get(seat).cloned().unwrap_or_default());
    let problem = move || list.problems.read().get(seat).cloned().flatten();
    let swap = move |other: usize| company.edit(&|chairs| chairs.swap(seat, other));
    let name = move || {
        unsubscribe_on_cleanup();
        list.pasting.track();
        chair.get().name
    };
    let offers_list = move |text: String| {
        let pasted = Pasted::into_field(text, seat);
        pasted
            .map(|pasted| list.pasting.set(Some(pasted)))
            .is_some()
    };
    // Android's keyboards paste with no paste event, and the field has by now dropped the line ends.
    let inserted = StoredValue::new(None);
    let typed = move |event| {
        let name = event_target_value(&event);
        let has_jumped =
            name.chars().count() > chair.get_untracked().name.chars().count() + TYPED_AT_ONCE;
        if has_jumped
            && offers_list(
                inserted
                    .write_value()
                    .take()
                    .unwrap_or_else(|| name.clone()),
            )
        {
            return;
        }
        company
            .edit(&|chairs| (chairs[seat].name, chairs[seat].id) = (name.clone(), String::new()));
    };
    let pasted = move |event: ev::ClipboardEvent| {
        if offers_list(page::pasted_text(&event)) {
            event.prevent_default();
        }
    };
    let on_key = move |key: ev::KeyboardEvent| {
        if input::is_enter(&key) {
            key.prevent_default();
            input::focus_nth(".players input", number);
        }
    };
    // Namesakes are offered for a name that is typed here, and stay on offer once one is chosen.
    let is_typed = memo(move |was: Option<&bool>| was == Some(&true) || chair.get().id.is_empty());
    view! {
        <li>
            {live(move || computers::mark(chair.get().character()))}
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                enterkeyhint=if number < count { "next" } else { "done" }
                aria-label=t!(name_field, number = number)
                aria-invalid=move || aria(problem().is_some())
                placeholder=t!(default_name, number = number)
                prop:value=name
                on:beforeinput=move |event| inserted.set_value(event.data())
                on:input=typed
                on:paste=pasted
                on:keydown=on_key
            />
            <Button look=Look::Glyph icon="up" label=t!(move_up, number = number) on_press=move || swap((seat + count - 1) % count) />
            <Button look=Look::Glyph icon="down" label=t!(move_down, number = number) on_press=move || swap(number % count) />
            <Button look=Look::Glyph icon="close" label=t!(remove_player, number = number) on_press=move || company.remove(seat) />
            {live(move || is_typed.get().then(|| namesakes(company, seat, &chair.get())))}
            {live(move || view! { <Problem text=problem().unwrap_or_default() /> })}
        </li>
    }
    .into_any()
}

/// The choice between the regulars of a chair's name, and someone new.
fn namesakes(company: Company, seat: usize, chair: &Chair) -> Option<AnyView> {
    let (players, chosen) = (
        company.regulars.namesakes(&chair.name),
        company.regular(chair),
    );
    let choose = move |id: &str| company.edit(&|chairs| chairs[seat].id = id.into());
    when(!players.is_empty() && !chair.is_computer, || {
        let known = each(players, |player| {
            let (pressed, label) = (
                chosen.as_ref() == Some(&player),
                t!(namesake_known, name = &player.name),
            );
            let on_press = move || choose(&player.id);
            view! { <Toggle class="chip regular" pressed on_press>{arms::shield(player.arms)}{label}<Text class="unseen" text=arms::name(player.arms) /></Toggle> }
        });
        let is_new = chosen.is_none();
        view! {
            <div class="chips namesakes" role="group" aria-label=t!(namesake_choice, name = &chair.name)>
                {known}
                <Toggle class="chip" pressed=is_new on_press=move || choose(&entropy::id())>{t!(namesake_new)}</Toggle>
            </div>
        }
    })
}
