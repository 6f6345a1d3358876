//! The screen of the board and its dock. Every hand-over returns to it, and a board is slow to
//! build, so it is put aside while another screen shows, and never taken down.

use leptos::prelude::*;
use roundtable_rules::Seat;

use super::{Now, board::Board, dock::Dock, game::Device};
use crate::{
    device::focus,
    table::{
        reactive::memo,
        widgets::{Group, fresh, live},
    },
};

/// `visit` is `None` while another screen shows. Each new value starts the dock afresh.
pub fn hall<V: Copy + PartialEq + Send + Sync + 'static>(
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
            let dock = fresh(move || {
                visit.get()?;
                focus::new_screen();
                Some(view! { <i class="board-shield"></i><Dock now device /> })
            });
            view! {
                <main class="screen hall" hidden=is_aside aria-hidden=move || is_aside.get().then_some("true")>
                    <Group class="hall-board"><Board now=last_shown on_look is_aside /></Group>
                    {dock}
                </main>
            }
        })
    })
}
