//! The screen of the board and its action bar. Every hand-over returns to it, and a board is slow to
//! build, so it is put aside while another screen shows, and never taken down.

use leptos::prelude::*;
use roundtable_flow::rules::Seat;
use roundtable_table::{
    device::focus,
    reactive::memo,
    widgets::{Group, fresh, live},
};

use crate::{Now, action_bar::ActionBar, board::Board, game::Device};

/// `visit` is `None` while another screen shows. Each new value starts the action bar afresh.
pub fn board_screen<V: Copy + PartialEq + Send + Sync + 'static>(
    now: Memo<Now>,
    device: RwSignal<Device>,
    visit: Memo<Option<V>>,
) -> AnyView {
    let is_aside = memo(move |_| visit.get().is_none());
    let has_shown = memo(move |before| before == Some(&true) || !is_aside.get());
    let last_shown = memo(move |before: Option<&Now>| match before {
        Some(before) if is_aside.get() => before.clone(),
        _ => {
            is_aside.track();
            now.get()
        }
    });
    let on_look = Callback::new(move |(seat,): (Seat,)| device.set(Device::Lent(seat)));
    live(move || {
        has_shown.get().then(|| {
            let bar = fresh(move || {
                visit.get()?;
                focus::new_screen();
                Some(view! { <ActionBar now device /> })
            });
            view! {
                <main class="screen board-screen" hidden=is_aside aria-hidden=move || is_aside.get().then_some("true")>
                    <Group class="board-pane"><Board now=last_shown on_look is_aside /></Group>
                    {bar}
                </main>
            }
        })
    })
}
