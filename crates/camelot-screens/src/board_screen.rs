//! The screen of the board and its action bar. A board is slow to build, so it is put aside while
//! another screen shows, and never taken down.

use leptos::prelude::*;
use roundtable_flow::{
    camelot::Input,
    rules::camelot::{Action, Place, Refusal},
};
use roundtable_table::{
    device::focus,
    reactive::memo,
    widgets::{Group, fresh, live},
};

use crate::{
    Now, Session,
    action_bar::ActionBar,
    board::{Board, InPlay},
    telling::Telling,
    tips,
    tray::Tray,
};

/// Each return from being aside starts the action bar afresh.
pub fn board_screen(
    now: Signal<Now>,
    aside: Signal<bool>,
    telling: Telling,
    tray: Tray,
) -> AnyView {
    let is_aside = memo(move |_| aside.get());
    let has_shown = memo(move |before| !aside.get() || before == Some(&true));
    let session = Session::current();
    let in_play = InPlay {
        is_aside,
        on_place: Callback::new(move |place| {
            choose_destination(session, &now.get_untracked(), place)
        }),
        on_glance: Callback::new(move |glancing| tray.glance(glancing)),
    };
    let tip = memo(move |_| tips::tip(&now.read()));
    let class = move || {
        let about = tip.read().as_ref().map_or("", |tip| tip.about);
        let suspense = if telling.holds_back_news() {
            " in-suspense"
        } else {
            ""
        };
        ["screen board-screen ", about, suspense].concat()
    };
    live(move || {
        has_shown.get().then(|| {
            let bar = fresh(move || {
                (!is_aside.get()).then_some(())?;
                focus::new_screen();
                Some(view! { <ActionBar now tray tip /> })
            });
            view! {
                <main class=class hidden=is_aside aria-hidden=move || is_aside.get().then_some("true")>
                    <Group class="board-pane"><Board now in_play />{telling.view()}</Group>
                    {bar}
                </main>
            }
        })
    })
}

/// Says whether the tap was taken as the wish to ride there. If not, it asks about the place.
fn choose_destination(session: Session, now: &Now, place: Place) -> bool {
    let can_ask = |ride: Action| {
        let verdict = now.table.check(now.table.board.turn.seat, &ride);
        matches!(verdict, Some(Ok(()) | Err(Refusal::Occupied(_))))
    };
    let input = Input::Destination(Some(place));
    let is_taken = now.open.is_none()
        && now.offers(&input.clone().into())
        && (can_ask(Action::Go(place)) || can_ask(Action::FreeGo(place)));
    if is_taken {
        session.send(now, input);
    }
    is_taken
}
