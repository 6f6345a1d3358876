//! The tray: a small private panel beside the board, for a glance at a hand or for playing from it.

mod cards;
mod glance;
mod offers;
mod page;
mod play;

use leptos::prelude::*;
use roundtable_flow::rules::Seat;
use roundtable_table::{
    device::focus,
    handover,
    reactive::memo,
    tap_guard,
    unheld::Earphones,
    widgets::{Button, Look, fresh},
};
use roundtable_text::t;

use crate::{Glancing, Hand, Now, art};

/// A hand has more to read than a quest card, so it waits a little longer.
const IDLE_SECONDS: u32 = 20;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Play,
    /// It lasts while a name is held.
    HeldGlance,
    /// For someone who cannot hold.
    Glance,
}

/// At most one is open at a time.
#[derive(Clone, Copy)]
pub struct Tray {
    last: RwSignal<Option<(Hand, Kind)>>,
    /// What is open now.
    open: Memo<Option<(Seat, Kind)>>,
}

impl Tray {
    pub fn new() -> Self {
        let last = RwSignal::new(None::<(Hand, Kind)>);
        let open = memo(move |_| {
            let (hand, kind) = last.get()?;
            hand.is_open().then_some((hand.seat(), kind))
        });
        Self { last, open }
    }

    pub fn play(self, hand: Hand) {
        self.last.set(Some((hand, Kind::Play)));
    }

    pub fn glance(self, Glancing { opened, is_held }: Glancing) {
        let kind = if is_held {
            Kind::HeldGlance
        } else {
            Kind::Glance
        };
        self.last.set(Some((opened, kind)));
    }

    /// Whether one is open that needs no finger on it.
    pub fn stays(self) -> bool {
        matches!(self.open.get(), Some((_, Kind::Play | Kind::Glance)))
    }

    pub fn view(self, now: Signal<Now>) -> AnyView {
        fresh(move || {
            let ((seat, kind), (hand, _)) = (self.open.get()?, self.last.get_untracked()?);
            let opening = now.get_untracked();
            let owner = view! { {art::badge(&opening, seat)}<bdi class="owner">{opening.names.of(seat)}</bdi> };
            if kind == Kind::HeldGlance {
                let board = &opening.table.board;
                let place = board
                    .order
                    .iter()
                    .position(|&other| other == seat)
                    .unwrap_or(0);
                let style = format!("--place:{place};--places:{}", board.order.len());
                let cards = glance::view(&hand.view()?, true);
                return Some(view! { <div class="tray secret" style=style><header role="none">{owner}</header>{cards}</div> }.into_any());
            }
            handover::guard(hand, IDLE_SECONDS);
            focus::new_screen();
            tap_guard::arm();
            let body = match kind {
                Kind::Play => play::view(now, hand),
                _ => glance::view(&hand.view()?, false),
            };
            let close = view! { <Button look=Look::Quiet icon="eye-closed" label=t!(hand_cover) on_press=move || hand.close() /> };
            Some(view! { <div class="tray private"><Earphones /><header role="none">{owner}{close}</header>{body}</div> }.into_any())
        })
    }
}
