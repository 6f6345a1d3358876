//! The page on which a game is played: the top bar, and the screen for its stage.

use leptos::prelude::*;
use roundtable_flow::{self as flow, Interlude, camelot::Stage};
use roundtable_table::{
    frame::TopBar, game_pages::take_up, interlude, narrator::switch, reactive::memo, widgets::fresh,
};
use roundtable_text::t;

use crate::{
    Now, SETUP_PAGE, Session, board_screen::board_screen, ending::Ending,
    introductions::Introductions, menu::Tools, notices, secrets, talk, telling::Telling,
    tray::Tray,
};

/// A line for the home screen.
pub fn summary(session: Session) -> String {
    session.table().map_or_else(String::new, |table| {
        t!(
            camelot_summary,
            count = table.board.players.len(),
            swords = table.board.swords()
        )
    })
}

/// Deals again to the same table.
pub fn redeal(session: Session) {
    switch::wake();
    session.request(flow::Input::Redeal);
}

#[component]
pub fn GamePage() -> AnyView {
    let session = Session::current();
    let Some(now) = take_up(session, SETUP_PAGE) else {
        return ().into_any();
    };
    let (telling, tray) = (Telling::follow(now), Tray::new());
    let talk = talk::dialog(now);
    // Any screen but the board is new each moment.
    let overlay = memo(move |_| {
        let now = now.get();
        let is_board = match now.stage {
            Stage::Board(_) => true,
            Stage::Ending => telling.is_busy(&now),
            Stage::Introductions | Stage::Loyalty(_) => false,
        };
        (!is_board || now.interlude.is_some()).then_some(now.moment)
    });
    let screen = fresh(move || overlay.get().map(|_| untrack(|| other_screen(now.get()))));
    let is_aside = Signal::derive(move || overlay.get().is_some());
    let board = board_screen(now, is_aside, telling, tray);
    let bar = view! { <TopBar title=t!(camelot_short)><Tools now /></TopBar> };
    view! { <div class="bars" inert=move || tray.stays()>{bar}{interlude::notices(now, notices::lines)}</div>{screen}{board}{talk} }.into_any()
}

fn other_screen(now: Now) -> AnyView {
    let session = Session::current();
    match (now.interlude, now.stage) {
        (Some(Interlude::Elsewhere), _) => interlude::elsewhere(now),
        (Some(Interlude::Absent(seat)), _) => interlude::absent(now, seat),
        (Some(Interlude::Look(_)), _) => secrets::second_look(now),
        (None, Stage::Introductions) => view! { <Introductions now /> }.into_any(),
        (None, Stage::Loyalty(_)) => secrets::first_look(now),
        // The board's screen is always there.
        (None, Stage::Board(_)) => ().into_any(),
        (None, Stage::Ending) => {
            view! { <Ending now on_rematch=move || redeal(session) /> }.into_any()
        }
    }
}
