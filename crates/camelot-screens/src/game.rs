//! The page on which a game is played: the top bar, and the screen for its stage.

use leptos::prelude::*;
use roundtable_flow::{self as flow, Interlude, Moment, camelot::Stage};
use roundtable_table::{
    frame::TopBar, game_pages::take_up, interlude, reactive::memo, widgets::fresh,
};
use roundtable_text::t;

use crate::{
    Hand, Now, SETUP_PAGE, Session,
    announcements::{self, Announcements},
    board_screen::board_screen,
    ending::Ending,
    guide::Guide,
    hand::HandScreen,
    introductions::Introductions,
    menu::Tools,
    notices, secrets,
};

/// What takes the board's place.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    /// It stays while its player makes their moves.
    Hand,
    /// Any other screen is new each moment.
    Screen(Moment),
}

impl Overlay {
    fn of(now: &Now) -> Option<Self> {
        match (now.interlude, now.stage) {
            (None, Stage::Board(_)) => now.open.map(|_| Self::Hand),
            _ => Some(Self::Screen(now.moment)),
        }
    }
}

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
    announcements::wake();
    session.request(flow::Input::Redeal);
}

#[component]
pub fn GamePage() -> AnyView {
    let session = Session::current();
    let Some(now) = take_up(session, SETUP_PAGE) else {
        return ().into_any();
    };
    let hand = StoredValue::new(None::<Hand>);
    let overlay = memo(move |_| Overlay::of(&now.get()));
    let screen = fresh(move || match overlay.get()? {
        Overlay::Hand => hand
            .get_value()
            .map(|hand| view! { <HandScreen now hand /> }.into_any()),
        Overlay::Screen(_) => Some(untrack(|| other_screen(now))),
    });
    let on_open = Callback::new(move |opened| hand.set_value(Some(opened)));
    let board = board_screen(
        now,
        Signal::derive(move || Overlay::of(&now.get()).is_some()),
        on_open,
    );

    let bar =
        view! { <TopBar title=t!(camelot_short)><Tools now><Announcements now /></Tools></TopBar> };
    let is_covered = move || overlay.get() == Some(Overlay::Hand);
    view! { <div inert=is_covered>{bar}{interlude::notices(now, notices::lines)}</div>{screen}{board} }.into_any()
}

fn other_screen(live_now: Signal<Now>) -> AnyView {
    let (session, now) = (Session::current(), live_now.get());
    match (now.interlude, now.stage) {
        (Some(Interlude::Elsewhere), _) => interlude::elsewhere(now),
        (Some(Interlude::Absent(seat)), _) => interlude::absent(now, seat),
        (Some(Interlude::Look(_)), _) => secrets::second_look(now),
        (None, Stage::Guide) => view! { <Guide now=live_now /> }.into_any(),
        (None, Stage::Introductions) => view! { <Introductions now /> }.into_any(),
        (None, Stage::Loyalty(_)) => secrets::first_look(now),
        // The board's screen is always there.
        (None, Stage::Board(_)) => ().into_any(),
        (None, Stage::Ending) => {
            view! { <Ending now on_rematch=move || redeal(session) /> }.into_any()
        }
    }
}
