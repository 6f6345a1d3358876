//! A pasted list, shown as it was read before any of it is seated.

use leptos::prelude::*;
use roundtable_device::unicode;
use roundtable_flow::{name_list, names::name_key};
use roundtable_text::t;

use super::{company::Company, seating::Chair};
use crate::{
    dialog::Dialog,
    reactive::memo,
    widgets::{Button, Group, Look, Switch, Text, Toggle, each, live, when},
};

/// A longer paste is not a list of players, and would take too long to draw.
const LIMIT: usize = 30;

#[derive(Clone, Default)]
pub struct Pasted {
    text: String,
    /// The seat from which blank chairs are filled.
    seat: usize,
}

impl Pasted {
    /// `None` if the text is a single name.
    pub fn into_field(text: String, seat: usize) -> Option<Self> {
        let is_list = name_list::parse(&text).len() > 1 || name_list::is_parted_by_spaces(&text);
        is_list.then_some(Self { text, seat })
    }
}

/// `on_close` is told whether the names were used.
pub fn dialog(
    company: Company,
    Pasted { text, seat }: Pasted,
    on_close: Callback<bool>,
) -> AnyView {
    let typed = RwSignal::new(text.clone());
    let (by_word, dropped) = (
        RwSignal::new(None::<bool>),
        RwSignal::new(Vec::<String>::new()),
    );
    let is_by_word = move || {
        let guess = || name_list::is_parted_by_spaces(&typed.read());
        by_word.get().unwrap_or_else(guess)
    };
    let names = memo(move |_| match is_by_word() {
        true => name_list::parse_words(&typed.read()),
        false => name_list::parse(&typed.read()),
    });
    let preview = live(move || {
        let (names, on) = (names.get(), is_by_word());
        if names.len() > LIMIT {
            return view! { <Text class="note" text=t!(paste_too_many, count = names.len()) /> }
                .into_any();
        }
        let words = when(on || names.iter().any(|name| name.contains(' ')), || {
            view! { <Switch label=t!(paste_by_word) on on_toggle=move || by_word.set(Some(!on)) /> }
        });
        let hint = when(
            !names.is_empty(),
            || view! { <Text class="note" text=t!(paste_hint) /> },
        );
        let chips = each(names, |name| {
            let (is_kept, label) = (!dropped.read().contains(&name), name.clone());
            let on_press = move || match is_kept {
                true => dropped.write().push(name.clone()),
                false => dropped.write().retain(|other| *other != name),
            };
            view! { <Toggle class="chip" pressed=is_kept on_press><bdi>{label}</bdi></Toggle> }
        });
        view! { {hint}<Group class="chips pasted">{chips}</Group>{words} }.into_any()
    });
    let actions = live(move || {
        let mut names = names.get();
        let is_too_many = names.len() > LIMIT;
        names.retain(|name| !is_too_many && !dropped.read().contains(name));
        buttons(company, names, seat, on_close)
    });
    view! {
        <Dialog class="question" title=t!(paste_list) on_close=move || on_close.run(false)>
            <textarea
                rows="4"
                dir="auto"
                autofocus=text.is_empty()
                aria-label=t!(paste_field)
                placeholder=t!(paste_field)
                prop:value=text.clone()
                on:input=move |event| typed.set(event_target_value(&event))
            ></textarea>
            {preview}
            <Group class="actions">{actions}</Group>
        </Dialog>
    }
    .into_any()
}

/// Where someone is seated already, the names can be added, or take everyone's place.
fn buttons(company: Company, names: Vec<String>, seat: usize, on_close: Callback<bool>) -> AnyView {
    let chairs = company.chairs();
    let key = |name: &String| name_key(name, unicode::fold);
    let mut newcomers = names.clone();
    newcomers.retain(|name| chairs.iter().all(|chair| key(&chair.name) != key(name)));
    let seated = chairs.iter().filter(|chair| !chair.is_blank()).count();
    let (count, added) = (names.len(), newcomers.len());
    let can_add = seated > 0 && added > 0;
    let prefers_adding = can_add && added == count && seated + added <= company.most;
    let look = |is_first| if is_first { Look::Primary } else { Look::Plain };
    let add = when(can_add, || {
        let on_press = move || {
            company.edit(&|chairs| fill(chairs, seat, &newcomers));
            on_close.run(true);
        };
        view! { <Button look=look(prefers_adding) label=t!(paste_add, count = added) on_press /> }
    });
    let on_press = move || {
        company.edit(&|chairs| {
            *chairs = names
                .iter()
                .map(|name| Chair::named(name, chairs))
                .collect()
        });
        on_close.run(true);
    };
    let label = match seated {
        0 => t!(paste_use, count = count),
        _ => t!(paste_replace, count = count),
    };
    view! { {add}<Button look=look(!prefers_adding) label disabled={count == 0} on_press /> }
        .into_any()
}

/// Puts names in the blank chairs from `seat` on, and then in new ones.
fn fill(chairs: &mut Vec<Chair>, seat: usize, names: &[String]) {
    for name in names {
        match chairs.iter_mut().skip(seat).find(|chair| chair.is_blank()) {
            Some(chair) => *chair = Chair::person(name),
            None => chairs.push(Chair::person(name)),
        }
    }
}
