//! A player's private screen: their hand and their moves, with the board in reach.

mod heroic;
mod offers;
mod page;
mod sheet;
mod specials;

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    camelot::{self, Black, Face, Place, Prompt, White},
};
use roundtable_table::{
    device::{self, focus},
    frame::Screen,
    handover,
    reactive::{memo, side_effect},
    unheld::Earphones,
    widgets::{Button, Group, Look, Text, fresh, live, when},
};
use roundtable_text::t;

use self::{page::Menu, sheet::Sheet};
use crate::{
    Now, Session, action_bar, art, board::Board, game::Device, glossary::Topic, moves::Mover, stage,
};

pub use self::sheet::row;

/// A turn is talked over, so an open hand waits longer than a quest card does.
const IDLE_SECONDS: u32 = 45;

/// Where `camelot-hand.css` puts the board beside the hand.
const ROOM_FOR_BOTH: &str = "(min-width: 700px) and (min-height: 600px)";

/// What the parts of the screen work with.
#[derive(Clone, Copy)]
struct Controls {
    mover: Mover,
    /// The menus that have been opened, the current one last.
    path: RwSignal<Vec<Menu>>,
    /// Whether to use the knight's power, for a move that it would make free.
    powered: RwSignal<bool>,
    close: Callback<()>,
    /// The hand when the screen opened, so that cards gained since can be marked.
    opening_hand: StoredValue<Vec<White>>,
}

#[component]
pub fn HandScreen(now: Memo<Now>, seat: Seat, device: RwSignal<Device>) -> AnyView {
    let session = Session::current();
    let close = Callback::new(move |()| device.set(Device::OnTable));
    handover::guard(IDLE_SECONDS, close);
    let path = RwSignal::new(Vec::new());
    let turn = now.get_untracked().table.board.turn.number;
    let mover = Mover::new(now, move |answered| {
        let table = &now.get_untracked().table;
        let goes_on = match table.prompt {
            Prompt::War { .. } => table.board.turn.seat == seat,
            _ => stage::holder(table) == Some(seat),
        };
        if matches!(answered, Prompt::TradeBack { .. }) {
            path.set(vec![Menu::Received]);
        } else if goes_on && table.board.turn.number == turn {
            path.set(Vec::new());
        } else {
            close.run(());
        }
    });
    let controls = Controls {
        mover,
        path,
        powered: RwSignal::new(true),
        close,
        opening_hand: StoredValue::new(
            session
                .seat_view(seat)
                .map(|own| own.hand)
                .unwrap_or_default(),
        ),
    };
    side_effect(move |_| {
        if path.read().is_empty() {
            controls.powered.set(true);
        }
        mover.forget_refusal();
    });
    let on_board = RwSignal::new(false);
    let header = live(move || {
        let undo = move || {
            session.undo(&|_| ());
            path.set(Vec::new());
            if stage::holder(&now.get_untracked().table) != Some(seat) {
                close.run(());
            }
        };
        let now = now.get();
        let (badge, name, life) = (
            art::badge(&now, seat),
            now.names.of(seat),
            now.table.board[seat].life,
        );
        let can_undo = now.can_undo && now.table.log.len() > stage::turn_start(&now.table.log) + 1;
        let undo = when(
            can_undo,
            || view! { <Button look=Look::Glyph icon="undo" label=t!(undo) on_press=undo /> },
        );
        let (label, icon) = if on_board.get() {
            (t!(hand_show_hand), "cards")
        } else {
            (t!(hand_show_board), "camelot")
        };
        view! {
            {badge}
            <p class="owner"><bdi>{name}</bdi>" "<small>{t!(hand_life, life = life)}</small></p>
            {undo}
            <Group class="flip"><Button label icon on_press=move || on_board.update(|shown| *shown ^= true) /></Group>
            <Button look=Look::Glyph icon="eye-closed" label=t!(hand_cover) on_press=close />
        }
    });
    let news = live(move || {
        let now = now.get();
        action_bar::news(&now, stage::turn_start(&now.table.log))
    });
    let is_roomy = device::page::media(ROOM_FOR_BOTH);
    let shows_board = memo(move |_| on_board.get() || is_roomy.get());
    let board = live(move || when(shows_board.get(), || view! { <Board now /> }));
    let has_begun = StoredValue::new(false);
    let sheet = fresh(move || {
        // At first the focus waits at the reminder about earphones.
        if has_begun.get_value() {
            focus::new_question();
        }
        has_begun.set_value(true);
        let (now, path) = (now.get(), path.get());
        // Drawing stops as soon as the device is on its way back to the table.
        let own = session
            .seat_view(seat)
            .filter(|_| device.get_untracked() == Device::InHand(seat))?;
        Some(view! { <Sheet now own menu=path.last().copied().unwrap_or(Menu::Start) controls /> })
    });
    view! {
        <Screen class="private hand-screen">
            <Earphones />
            <header>{header}</header>
            {live(move || when(on_board.get(), || view! { <h1 class="unseen">{t!(hand_show_board)}</h1> }))}
            <div class=move || if on_board.get() { "panes on-board" } else { "panes" }>
                <Group class="board-pane">{board}</Group>
                <Group class="hand-pane">
                    {live(move || view! { <Text class="outlook" text=outlook(&now.read().table.board) /> })}
                    <div class="news-feed" tabindex="0">{news}</div>
                    {sheet}
                    {mover.private_view()}
                </Group>
            </div>
        </Screen>
    }
    .into_any()
}

/// How near defeat is, for a phone, on which the hand hides the board.
fn outlook(board: &camelot::Board) -> String {
    let is_on_brink = |&place: &Place| board.is_in_play(place) && board.blows_left(place) == 1;
    let brink = Place::ALL.into_iter().filter(is_on_brink);
    let brink: Vec<String> = brink.map(|place| Topic::Place(place).name()).collect();
    t!(
        hand_outlook,
        engines = board.engines,
        white = board.white_swords,
        black = board.black_swords,
        threats = brink.len(),
        quests = &roundtable_text::list(&brink)
    )
}

/// Cards shrink as a hand grows.
pub fn size_class(cards: usize) -> &'static str {
    match cards {
        0..=12 => "hand",
        _ => "hand crowded",
    }
}

/// The quest that a combat card would go to now.
pub fn quest_of(board: &camelot::Board, card: Black) -> Option<Place> {
    match board.face_of(card) {
        Face::Combat(place) => Some(place),
        Face::Open(_) => None,
    }
}
