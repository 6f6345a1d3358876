//! An announcement to the whole table. It goes on by itself, and the grid keeps it.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::Input,
    rules::avalon::{Entry, Role},
};
use roundtable_table::{
    clock::once_watched,
    device::timer::Alarm,
    frame::{Prompt, Screen},
    widgets::{Button, Group, Look, Text, live},
};
use roundtable_text::t;

use super::{lancelot, news};
use crate::{Now, Session, board, grid::notes, reveal::quest_card, words};

const READING_MILLIS: u32 = 7000;

pub fn face(kind: &str, emblem: AnyView, text: String) -> AnyView {
    view! { <div class=format!("quest-card {kind}")>{emblem}<Text text /></div> }.into_any()
}

pub fn screen(now: Now, entry: Entry) -> AnyView {
    let role_card = |role: Role| face("role", words::portrait(role), words::role_name(role));
    let (text, note, face) = match entry {
        Entry::Allegiance { switch } => lancelot::draw(&now.table, switch),
        Entry::FaceUp { seat, card } => (
            t!(face_up_title, card = card.id(), name = &now.names.of(seat)),
            t!(face_up_note),
            quest_card(Some(card)),
        ),
        Entry::Revealed { seat } => (
            t!(revealed_title, name = &now.names.of(seat)),
            t!(revealed_note),
            role_card(Role::Revealer),
        ),
        Entry::Recruitment { target, recruited } => (
            t!(
                recruitment_title,
                recruited = recruited,
                name = &now.names.of(target)
            ),
            t!(recruitment_note, recruited = recruited),
            if recruited {
                role_card(Role::UntrustworthyServant)
            } else {
                // A role's card would read as the named player's.
                face("", words::emblem("dagger"), t!(recruitment_missed))
            },
        ),
        Entry::PlotUsed { seat, card, .. } => (
            t!(
                plot_played_title,
                name = &now.names.of(seat),
                card = card.id()
            ),
            notes::of(&now, &entry)
                .map(|note| note.text)
                .unwrap_or_default(),
            face(
                "",
                words::emblem(card.id()),
                t!(plot_name, card = card.id()),
            ),
        ),
        _ => return ().into_any(),
    };
    let (session, asked) = (Session::current(), now.clone());
    once_watched(
        Alarm::new(),
        READING_MILLIS,
        Callback::new(move |()| session.send(&asked, Input::GoOn)),
    );
    frame(&now, text, note, face)
}

/// It has no seats, whose tokens are those from before what it tells.
pub fn frame(now: &Now, text: String, note: String, face: AnyView) -> AnyView {
    let (session, asked) = (Session::current(), StoredValue::new(now.clone()));
    let (track, news) = (board::track_now(now), news::before_stop(now));
    let go_on = live(move || {
        let disabled = session
            .snapshot()
            .is_some_and(|now| !now.offers(&Input::GoOn.into()));
        let on_press = move || session.send(&asked.get_value(), Input::GoOn);
        view! { <Button look=Look::Primary label=t!(continue_on) disabled on_press /> }
    });
    view! {
        <Screen class="board announcement">
            {track}
            {news}
            <Prompt text note />
            <Group class="quest-cards">{face}</Group>
            <Group class="actions">{go_on}</Group>
        </Screen>
    }
    .into_any()
}
