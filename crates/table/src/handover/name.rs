//! A player's name on the board, as the cover for a glance at their cards.

use leptos::prelude::*;
use roundtable_flow::{GameFlow, rules::Seat};
use roundtable_text::t;

use super::{Opened, private::PACE};
use crate::{
    hold::Holdable,
    session::{Now, Session},
    unheld::{Pace, WithoutHolding},
    widgets::Button,
};

/// A glance that has begun.
pub struct Glancing<G: GameFlow> {
    pub opened: Opened<G>,
    /// Whether it ends when the finger lifts. If not, its screen must [`guard`](super::guard) it.
    pub is_held: bool,
}

impl<G: GameFlow> Clone for Glancing<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameFlow> Copy for Glancing<G> {}

fn begin<G: GameFlow>(session: Session<G>, seat: Seat) -> Option<Opened<G>> {
    let moment = untrack(|| session.snapshot())?.moment;
    let cover = session.change(|flow| flow.glance(moment, seat)).ok()?;
    Some(Opened { session, cover })
}

/// `face`, which names the player of `seat`, as a button that opens their glance while it is held.
pub fn held_name<G: GameFlow>(
    seat: Seat,
    (class, label): (Signal<String>, Signal<String>),
    on_tap: Callback<()>,
    on_open: Callback<Glancing<G>>,
    face: AnyView,
) -> AnyView {
    let (session, open) = (Session::<G>::current(), StoredValue::new(None));
    let on_hold = Callback::new(move |()| {
        open.set_value(begin(session, seat));
        if let Some(opened) = open.get_value() {
            on_open.run(Glancing {
                opened,
                is_held: true,
            });
        }
    });
    let close = move || {
        if let Some(Some(opened)) = open.try_update_value(Option::take) {
            opened.close();
        }
    };
    on_cleanup(close);
    view! { <Holdable class label on_tap on_hold on_release=Callback::new(move |()| close())>{face}</Holdable> }.into_any()
}

/// The way to the same glance with no hold. It asks first, unless one person plays alone.
pub fn unheld_name<G: GameFlow>(
    now: &Now<G>,
    seat: Seat,
    label: String,
    on_open: Callback<Glancing<G>>,
) -> AnyView {
    let session = Session::<G>::current();
    let open = move |pace: Option<Pace>| {
        PACE.set(pace);
        if let Some(opened) = begin(session, seat) {
            on_open.run(Glancing {
                opened,
                is_held: false,
            });
        }
    };
    if !now.needs_covers() {
        return view! { <Button icon="cards" label on_press=move || open(None) /> }.into_any();
    }
    let (name, text) = (now.names.of(seat), t!(no_hold_open));
    view! { <WithoutHolding name text label on_show=move |pace| open(Some(pace)) /> }.into_any()
}
