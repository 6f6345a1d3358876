//! A private screen with choices. It opens by a hold, and covers itself when left alone.

use std::cell::Cell;

use leptos::prelude::*;
use roundtable_device::{page, timer::Alarm};
use roundtable_flow::GameFlow;
use roundtable_text::t;

use super::{IDLE_SECONDS, Opened, face::CoverFace, opened_before, owner, owners_arms};
use crate::{
    frame::Screen,
    hold::HoldPad,
    reactive::memo,
    session::{Now, Session},
    unheld::{Earphones, Pace, WithoutHolding},
    widgets::{Button, Group, Look, fresh, when},
};

thread_local! {
    /// What the last player to open a private screen asked for. `None` if they play alone.
    pub(super) static PACE: Cell<Option<Pace>> = const { Cell::new(None) };
}

/// How long, in milliseconds, the open private screen allows for what usually takes `seconds`.
/// `None` for no limit.
pub(crate) fn patience(seconds: u32) -> Option<u32> {
    PACE.get().map(|pace| pace.millis(seconds))
}

/// The ways to open the cover that `now` shows. `beside` joins the buttons under the pad.
pub fn opener<G: GameFlow>(
    now: Now<G>,
    label: String,
    on_open: Callback<Opened<G>>,
    beside: Option<AnyView>,
) -> AnyView {
    let (session, name, needs_hold) = (Session::current(), owner(&now), now.needs_covers());
    let open = Callback::new(move |pace| {
        PACE.set(pace);
        if let Some(opened) = Opened::new(session, &now) {
            on_open.run(opened);
        }
    });
    if !needs_hold {
        return view! { <Button look=Look::Primary icon="cards" label on_press=move || open.run(None) /> }.into_any();
    }
    view! {
        <HoldPad label on_hold=move || open.run(Some(Pace::Usual)) on_release=|| () />
        <Group class="actions without-holding">
            <WithoutHolding name text=t!(no_hold_open) on_show=move |pace| open.run(Some(pace)) />
            {beside}
        </Group>
    }
    .into_any()
}

/// Closes `opened` when the screen being drawn goes, is interrupted, or is left alone.
pub fn guard<G: GameFlow>(opened: Opened<G>, idle_seconds: u32) {
    let close = move || opened.close();
    on_cleanup(close);
    if let Some(millis) = patience(idle_seconds) {
        let idle = Alarm::new();
        let wait = move || idle.set(millis, close);
        wait();
        page::on_activity(wait);
        page::on_interruption(close);
    }
}

/// The cover that `now` shows, over a choice that `draw` lays out anew at each opening. It is given
/// no view, so nothing on the screen can depend on a role. `beside` is drawn under the cover's pad.
pub fn private<G: GameFlow>(
    now: Now<G>,
    note: String,
    beside: impl Fn() -> Option<AnyView> + Send + 'static,
    draw: impl Fn(Callback<G::Choice>) -> AnyView + Send + 'static,
) -> AnyView {
    let (beside, draw): (Box<dyn Fn() -> _ + Send>, Box<dyn Fn(_) -> _ + Send>) =
        (Box::new(beside), Box::new(draw));
    let (session, needs_hold) = (Session::<G>::current(), now.needs_covers());
    let opened = RwSignal::new(None);
    if !needs_hold {
        PACE.set(None);
        opened.set(Opened::new(session, &now));
    }
    let is_open = memo(move |_| {
        opened.get().is_some() && session.snapshot().is_some_and(|now| now.open.is_some())
    });
    let on_open = Callback::new(move |cover| opened.set(Some(cover)));
    fresh(move || {
        let now = now.clone();
        if let Some(opened) = is_open.get().then(|| opened.get_untracked()).flatten() {
            guard(opened, IDLE_SECONDS);
            // Every choice is legal, so it is refused only if the screen has moved on.
            let choice =
                untrack(|| draw(Callback::new(move |choice| _ = opened.choose(&now, choice))));
            let not_me = when(needs_hold, || {
                view! { <Button look=Look::Quiet icon="eye-closed" label=t!(not_me) on_press=move || opened.close() /> }
            });
            return view! { <Screen class="private"><Earphones />{choice}{not_me}</Screen> }
                .into_any();
        }
        let warning = untrack(|| session.snapshot())
            .as_ref()
            .map(opened_before)
            .unwrap_or_default();
        let face = view! { <CoverFace name=owner(&now) arms=owners_arms(&now) note=note.clone() warning /> };
        let opener = opener(now, t!(hold_to_open), on_open, beside());
        view! { <Screen class="cover">{face}{opener}</Screen> }.into_any()
    })
}
