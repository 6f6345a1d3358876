//! The screen of the board and its action bar. Every hand-over returns to it, and a board is slow to
//! build, so it is put aside while another screen shows, and never taken down.

use leptos::prelude::*;
use roundtable_flow::{Input, rules::Seat};
use roundtable_table::{
    device::focus,
    reactive::memo,
    widgets::{Group, fresh, live},
};

use crate::{Hand, Now, Session, action_bar::ActionBar, board::Board};

/// Each return from being `aside` starts the action bar afresh.
pub fn board_screen(now: Signal<Now>, aside: Signal<bool>, on_open: Callback<Hand>) -> AnyView {
    let is_aside = memo(move |_| aside.get());
    let has_shown = memo(move |before| !aside.get() || before == Some(&true));
    let last_shown = memo(move |before: Option<&Now>| match before {
        Some(before) if aside.get() => before.clone(),
        _ => now.get(),
    });
    let session = Session::current();
    let on_look = Callback::new(move |(seat,): (Seat,)| session.request(Input::Look(seat)));
    live(move || {
        has_shown.get().then(|| {
            let bar = fresh(move || {
                (!is_aside.get()).then_some(())?;
                focus::new_screen();
                Some(view! { <ActionBar now on_open /> })
            });
            view! {
                <main class="screen board-screen" hidden=is_aside inert=is_aside aria-hidden=move || is_aside.get().then_some("true")>
                    <Group class="board-pane"><Board now=last_shown.into() on_look is_aside /></Group>
                    {bar}
                </main>
            }
        })
    })
}
