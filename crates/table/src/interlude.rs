//! What any game may show besides its own screens.

use leptos::prelude::*;
use roundtable_flow::{GameFlow, Input, SeatChange, names::Names, rules::Seat};
use roundtable_text::{prose, t};

use crate::{
    frame::{Prompt, Screen},
    reactive::memo,
    session::{Now, Session},
    widgets::{Button, Group, Look, Text, live},
};

/// The cover for a game that another tab has moved on.
pub fn elsewhere<G: GameFlow>(now: Now<G>) -> AnyView {
    let session = Session::<G>::current();
    view! {
        <Screen class="centred">
            <Prompt text=t!(elsewhere_title) note=t!(elsewhere_text) />
            <Button look=Look::Primary label=t!(elsewhere_continue) on_press=move || session.send(&now, Input::ContinueHere) />
        </Screen>
    }
    .into_any()
}

/// Asks, before a new deal is shown, whether someone who left the last game is back.
pub fn absent<G: GameFlow>(now: Now<G>, seat: Seat) -> AnyView {
    let (session, name, asked) = (Session::<G>::current(), now.names.of(seat), now.clone());
    let (text, note) = (
        t!(absent_title, name = &name),
        t!(absent_note, name = &name),
    );
    view! {
        <Screen class="centred">
            <Prompt text note />
            <Group class="button-row">
                <Button look=Look::Primary label=t!(return_name, name = &name) on_press=move || session.send(&now, Input::Return(seat)) />
                <Button icon="computer" label=t!(absent_no) on_press=move || session.send(&asked, Input::StayAway) />
            </Group>
        </Screen>
    }
    .into_any()
}

/// The line in a game's log for someone who left or came back.
pub fn seat_change(names: &Names, change: &SeatChange) -> String {
    t!(
        seat_change,
        name = &names.of(change.seat),
        left = change.has_left
    )
}

/// The line under the top bar for what Undo took back and who left or came back. It stays until
/// the table next acts. `own` gives the game's part of it.
pub fn notices<G: GameFlow>(now: Signal<Now<G>>, own: fn(&Now<G>) -> Vec<String>) -> AnyView {
    let text = memo(move |_| {
        let now = now.get();
        let changes = now.seat_changes.iter().filter(|change| !change.is_told);
        prose(
            changes
                .map(|change| seat_change(&now.names, change))
                .chain(own(&now)),
        )
    });
    view! { <div aria-live="polite">{live(move || view! { <Text class="table-notice" text=text.get() /> })}</div> }.into_any()
}
