//! Who sat where in one game: naming a guest, or giving a seat to someone else.

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_device::entropy;
use roundtable_flow::{
    history::{Contents, Edit, Person},
    names::tidy,
};
use roundtable_table::{
    arms,
    dialog::Dialog,
    widgets::{Button, Group, Look, Problem, Section, Text, each, fresh, live},
};
use roundtable_text::t;

use super::{library::Library, players, rename};

/// How many regulars are offered before a name is typed.
const SUGGESTED: usize = 4;

pub fn section(library: Library, contents: Arc<Contents>, game: usize) -> AnyView {
    let (summary, asking) = (&contents.games[game], RwSignal::new(None));
    let seats = contents
        .seats(summary)
        .into_iter()
        .zip(contents.names(summary));
    let chips = each(seats.enumerate(), |(seat, (person, name))| {
        let shield = person.and_then(|at| arms::of_player(&contents.people[at].player));
        let name = t!(seats_name, name = &name, guest = person.is_none());
        view! {
            <button type="button" class="chip regular" on:click=move |_| asking.set(Some(seat))>
                {shield.map(arms::shield)}<bdi>{name}</bdi>
            </button>
        }
    });
    let dialog = fresh(move || {
        let seat = asking.get()?;
        Some(dialog(library, contents.clone(), (game, seat), asking))
    });
    view! {
        <Section title=t!(seats_title)>
            <Text class="note" text=t!(seats_note) />
            <Group class="chips">{chips}</Group>
            {dialog}
        </Section>
    }
    .into_any()
}

fn dialog(
    library: Library,
    contents: Arc<Contents>,
    (game, seat): (usize, usize),
    asking: RwSignal<Option<usize>>,
) -> AnyView {
    let title = t!(
        seats_ask,
        name = &contents.names(&contents.games[game])[seat]
    );
    let (typed, contents) = (RwSignal::new(String::new()), StoredValue::new(contents));
    let make = Callback::new(move |edit: Edit| {
        if contents.read_value().refusal(&edit).is_none() {
            asking.set(None);
            library.edit(&contents.read_value(), &[edit]);
        }
    });
    let known = move |person: &Person| {
        let (id, name) = (person.player.id.clone(), person.player.name.clone());
        Edit::Seat {
            game,
            seat,
            id,
            name,
        }
    };
    let newcomer = move || {
        let (id, name) = (entropy::id(), typed.get());
        Edit::Seat {
            game,
            seat,
            id,
            name,
        }
    };
    let on_enter = Callback::new(move |()| {
        let namesake = contents
            .read_value()
            .namesakes(&typed.read_untracked())
            .first()
            .copied()
            .map(known);
        make.run(namesake.unwrap_or_else(|| untrack(newcomer)));
    });
    let outcome = live(move || {
        let (contents, name) = (contents.get_value(), tidy(&typed.read()));
        if name.is_empty() {
            let seated = contents.seats(&contents.games[game]);
            let absent = contents.people.iter().enumerate();
            let absent =
                absent.filter(|&(at, one)| !seated.contains(&Some(at)) && one.player.is_regular());
            return each(absent.take(SUGGESTED), |(_, person)| {
                let edit = known(person);
                let on_press = Callback::new(move |()| make.run(edit.clone()));
                players::row(
                    person,
                    person.player.name.clone(),
                    players::score_text(person.score),
                    on_press,
                )
            })
            .into_any();
        }
        let namesakes = rename::offers(&contents, &name, &known, make, &|person| {
            person.player.name.clone()
        });
        let problem = contents.refusal(&newcomer());
        let look = if namesakes.is_empty() {
            Look::Primary
        } else {
            Look::Plain
        };
        let (disabled, on_press) = (problem.is_some(), move || make.run(untrack(newcomer)));
        view! {
            {namesakes}
            <Problem text=problem.unwrap_or_default() />
            <Button look label=t!(namesake_new) disabled on_press />
        }
        .into_any()
    });
    view! {
        <Dialog class="question" title on_close=move || asking.set(None)>
            {rename::name_field(typed, t!(seats_field), on_enter)}
            {outcome}
        </Dialog>
    }
    .into_any()
}
