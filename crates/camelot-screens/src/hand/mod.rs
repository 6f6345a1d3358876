//! A player's private screen: their hand and their moves, with the board in reach.

mod heroic;
mod offers;
mod page;
mod sheet;
mod specials;

use leptos::prelude::*;
use roundtable_flow::{
    camelot::turn_start,
    rules::camelot::{self, Black, Face, Place, Prompt, White},
};
use roundtable_table::{
    device::{self, focus},
    frame::Screen,
    handover, menu,
    reactive::{memo, side_effect},
    unheld::Earphones,
    widgets::{Button, Group, Look, Text, fresh, live, when},
};
use roundtable_text::t;

pub use self::sheet::row;
use self::{page::Menu, sheet::Sheet};
use crate::{Hand, Now, action_bar, art, board::Board, glossary::Topic, moves::Mover, notices};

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
pub fn HandScreen(now: Signal<Now>, hand: Hand) -> AnyView {
    handover::guard(hand, IDLE_SECONDS);
    let (seat, close) = (hand.seat(), Callback::new(move |()| hand.close()));
    let (path, mover) = (RwSignal::new(Vec::new()), Mover::new(now, Some(hand)));
    let step = memo(move |_| (now.read().moment, now.read().table.prompt));
    side_effect(move |answered: Option<Prompt>| {
        match answered {
            Some(Prompt::TradeBack { .. }) => path.set(vec![Menu::Received]),
            Some(_) => path.set(Vec::new()),
            None => {}
        }
        step.get().1
    });
    let controls = Controls {
        mover,
        path,
        powered: RwSignal::new(true),
        close,
        opening_hand: StoredValue::new(hand.view().map(|own| own.hand).unwrap_or_default()),
    };
    side_effect(move |_| {
        if path.read().is_empty() {
            controls.powered.set(true);
        }
        mover.forget_refusal();
    });
    let on_board = RwSignal::new(false);
    let header = live(move || {
        let now = now.get();
        let (badge, name, life) = (
            art::badge(&now, seat),
            now.names.of(seat),
            now.table.board[seat].life,
        );
        let has_moved = now.table.log.len() > turn_start(&now.table.log) + 1;
        let undo = has_moved.then(|| menu::undo(now));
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
        let undone = notices::undone(&now).unwrap_or_default();
        view! { <Text class="remark" text=undone />{action_bar::news(&now, turn_start(&now.table.log))} }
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
        let own = hand.view()?;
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
                    {mover.view(now)}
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
