//! Asks before an import changes who is who.

use leptos::prelude::*;
use roundtable_flow::history::{Contents, Edit};
use roundtable_table::{
    dialog::Dialog,
    widgets::{Button, Group, Look, Switch, Text, each, fresh, live},
};
use roundtable_text::{prose, t};

use super::{games, library::Library};

/// What tells a player from a namesake.
fn sketch(contents: &Contents, id: &str) -> String {
    let person = contents.person(id).map(|index| &contents.people[index]);
    let last = person.and_then(|person| Some((person, person.parts(&contents.games).next()?.0)));
    last.map_or_else(String::new, |(person, game)| {
        t!(
            who_sketch,
            name = &person.player.name,
            count = person.score.played,
            day = &games::day(game)
        )
    })
}

pub fn view(library: Library) -> AnyView {
    fresh(move || {
        let (contents, edits) = library.proposed.get()?;
        // Of two who might each be one regular, at most one is.
        let is_sure = |edit: &Edit| match edit {
            Edit::Join { into, .. } => {
                let is_rival =
                    |other: &&Edit| matches!(other, Edit::Join { into: same, .. } if same == into);
                edits.iter().filter(is_rival).count() == 1
            }
            _ => true,
        };
        let is_wanted = RwSignal::new(edits.iter().map(is_sure).collect::<Vec<_>>());
        let switches = each(edits.iter().enumerate(), |(index, edit)| {
            let label = contents.describe(edit);
            let note = match edit {
                Edit::Join { id, into } => prose([id, into].map(|id| sketch(&contents, id))),
                _ => String::new(),
            };
            live(move || {
                let on_toggle = move || is_wanted.write()[index] ^= true;
                view! { <Switch label=label.clone() note=note.clone() on=is_wanted.read()[index] on_toggle /> }
            })
        });
        let close = move || library.proposed.set(None);
        let accept = move || {
            let wanted = edits.iter().zip(is_wanted.get_untracked());
            let wanted: Vec<Edit> = wanted
                .filter(|(_, on)| *on)
                .map(|(edit, _)| edit.clone())
                .collect();
            close();
            if !wanted.is_empty() {
                library.edit(&contents, &wanted);
            }
        };
        Some(view! {
            <Dialog class="question" title=t!(who_title) on_close=close>
                <Text class="note" text=t!(who_note) />
                {switches}
                <Group class="actions">
                    <Button label=t!(who_decline) on_press=close />
                    <Button look=Look::Primary label=t!(who_accept) on_press=accept />
                </Group>
            </Dialog>
        })
    })
}
