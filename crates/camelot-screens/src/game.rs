//! The page on which a game is played: the top bar, and the screen for its stage.

use leptos::prelude::*;
use roundtable_flow::rules::Seat;
use roundtable_table::{
    elsewhere::Elsewhere,
    frame::TopBar,
    game_pages::take_up,
    reactive::{memo, side_effect},
    widgets::fresh,
};
use roundtable_text::t;

use crate::{
    Now, Session,
    announcements::{self, Announcements},
    board_screen::board_screen,
    ending::Ending,
    guide::Guide,
    hand::HandScreen,
    introductions::Introductions,
    menu::Tools,
    secrets::{FirstLook, SecondLook},
    stage::{Progress, Stage},
};

/// Who has the device. It is never saved, so a reload returns it to the table.
#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    OnTable,
    /// With a player who has opened their hand to make a move.
    InHand(Seat),
    /// With a player who is looking at their cards out of turn.
    Lent(Seat),
}

/// A line for the home screen.
pub fn summary(session: Session) -> String {
    session.snapshot().map_or_else(String::new, |now| {
        let board = &now.table.board;
        t!(
            camelot_summary,
            count = board.players.len(),
            swords = board.swords()
        )
    })
}

/// Deals again to the same table.
pub fn redeal(session: Session, tips: bool) {
    announcements::wake();
    session.redeal(Progress {
        tips,
        ..Progress::new(false)
    });
}

#[component]
pub fn GamePage() -> AnyView {
    let session = Session::current();
    let Some(now) = take_up(session, crate::SETUP_PAGE) else {
        return ().into_any();
    };
    let stage = memo(move |_| Stage::of(&now.read()));
    let device = RwSignal::new(Device::OnTable);
    // A hand that another stage has interrupted must not be open when the board returns.
    side_effect(move |_| {
        if stage.get() != Stage::Board && matches!(device.get_untracked(), Device::InHand(_)) {
            device.set(Device::OnTable);
        }
    });
    let shown = memo(move |_| {
        (
            (session.deals(), now.read().computers),
            stage.get(),
            device.get(),
            session.moved_elsewhere.get(),
        )
    });
    let screen = fresh(move || {
        match shown.get() {
        (.., true) => {
            let on_continue = move || {
                device.set(Device::OnTable);
                session.moved_elsewhere.set(false);
            };
            view! { <Elsewhere on_continue /> }.into_any()
        }
        (_, _, Device::Lent(seat), _) => {
            view! { <SecondLook now=now.get_untracked() seat on_done=move || device.set(Device::OnTable) /> }.into_any()
        }
        (_, Stage::Board, Device::InHand(seat), _) => view! { <HandScreen now seat device /> }.into_any(),
        (_, stage, ..) => stage_screen(stage, now.get_untracked()),
    }
    });

    let visit = memo(move |_| match shown.get() {
        (game, Stage::Board, Device::OnTable, false) => Some(game),
        _ => None,
    });
    let board_screen = board_screen(now, device, visit);

    let bar = view! { <TopBar title=t!(camelot_short)><Tools now stage device><Announcements now /></Tools></TopBar> };
    let is_covered = move || matches!(device.get(), Device::InHand(_));
    view! { <div inert=is_covered>{bar}</div>{screen}{board_screen} }.into_any()
}

fn stage_screen(stage: Stage, opening: Now) -> AnyView {
    let session = Session::current();
    match stage {
        Stage::Guide => {
            let on_done = move || session.advance(&|progress| progress.guiding = false);
            view! { <Guide variants=opening.table.board.variants.clone() on_done /> }.into_any()
        }
        Stage::Introductions => view! { <Introductions now=opening /> }.into_any(),
        Stage::Loyalty(seat) => view! { <FirstLook now=opening seat /> }.into_any(),
        // The board's screen is always there.
        Stage::Board => ().into_any(),
        Stage::Ending => {
            let on_rematch = move || redeal(session, false);
            view! { <Ending now=opening on_rematch /> }.into_any()
        }
    }
}
