//! An announcement to the whole table.

use leptos::prelude::*;
use roundtable_table::{
    frame::{Prompt, Screen},
    session::InputVisibility,
    widgets::{Button, Group, Look, Text},
};
use roundtable_text::t;

use crate::{Now, Session, board};

/// Moves on from a stop. It is sealed, since an undo could take the entry out of the log.
pub fn pass_stop(now: &Now) -> Callback<()> {
    let (session, heard) = (Session::current(), now.progress.heard + 1);
    // With no event there is nothing to refuse.
    Callback::new(move |()| {
        _ = session.play(Vec::new(), InputVisibility::InPrivate, &|progress| {
            progress.heard = heard
        })
    })
}

pub fn card(kind: &str, emblem: AnyView, text: String) -> AnyView {
    view! { <div class=format!("quest-card {kind}")>{emblem}<Text text /></div> }.into_any()
}

/// It has no seats, whose tokens may be ahead of what the table has been told.
pub fn announce(now: &Now, text: String, note: String, face: AnyView) -> AnyView {
    let (track, on_press) = (board::track_now(now), pass_stop(now));
    view! {
        <Screen class="board announcement">
            {track}
            <Prompt text note />
            <Group class="quest-cards">{face}</Group>
            <Group class="actions"><Button look=Look::Primary label=t!(continue_on) on_press /></Group>
        </Screen>
    }
    .into_any()
}
