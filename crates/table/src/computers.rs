//! What both games show of computer players: their mark, and handing a seat over to one.

use leptos::prelude::*;
use roundtable_flow::{
    names::Names,
    rules::{Seat, Seats},
};
use roundtable_text::t;

use crate::{
    dialog::Asker,
    widgets::{Button, Group, Icon, Text, each, when},
};

/// Whether one person plays with computers alone, and so has nothing to hide from the room.
#[derive(Clone, Copy)]
pub struct Solo(pub Signal<bool>);

pub fn is_solo() -> bool {
    use_context::<Solo>().is_some_and(|solo| solo.0.get_untracked())
}

pub fn mark(is_computer: bool) -> Option<AnyView> {
    when(is_computer, || {
        view! { <span class="computer-mark" role="img" aria-label=t!(computer_mark)><Icon name="computer" /></span> }
    })
}

/// For a game's menu. The last person at the table cannot leave.
pub fn take_over(names: &Names, people: Seats, on_leave: Callback<Seat>) -> Option<AnyView> {
    when(people.len() > 1, || {
        let asker = Asker::new();
        let buttons = each(people.iter(), |seat| {
            let name = names.of(seat);
            let label = t!(leave_name, name = &name);
            let ask = move || {
                let (title, text) = (t!(leave_ask, name = &name), t!(leave_text, name = &name));
                asker.ask(title, text, t!(leave_yes), move || on_leave.run(seat));
            };
            view! { <Button label on_press=ask /> }
        });
        view! {
            <details>
                <summary>{t!(leave_title)}</summary>
                <Text class="note" text=t!(leave_note) />
                <Group class="name-buttons">{buttons}</Group>
            </details>
            {asker.view()}
        }
    })
}
