//! Passing the device. A secret is in the page only while its owner is showing it, and everything
//! that could end their attention leads back to the cover. Someone who plays alone with
//! computers gets no covers.

use std::cell::Cell;

use leptos::{ev, prelude::*};
use roundtable_device::{focus, page, timer::Alarm};
use roundtable_text::t;

use crate::{
    computers::is_solo,
    frame::Screen,
    hold::HoldPad,
    reactive::side_effect,
    unheld::{Earphones, Pace, WithoutHolding},
    widgets::{Button, Group, Icon, Look, Text, fresh, live},
};

/// How long a secret stays for someone who cannot hold.
const TIMED_LOOK_SECONDS: u32 = 8;

/// How long an open private screen waits for a touch.
const IDLE_SECONDS: u32 = 15;

thread_local! {
    /// What the last player to open a private screen asked for.
    static PACE: Cell<Pace> = const { Cell::new(Pace::Usual) };
}

#[component]
fn CoverFace(name: String, note: String, #[prop(optional)] seen: bool) -> AnyView {
    // A cover that still said "Pass to" would invite the next player to hold it.
    let heading = if seen {
        view! { <h1 class="seen">{t!(tap_done, name = &name)}</h1> }.into_any()
    } else {
        view! { <h1><small>{t!(pass_to)}</small>" "<bdi>{name}</bdi></h1> }.into_any()
    };
    view! {
        <Group class="cover-face">
            <Icon name="round-table" />
            {heading}
            <Text class="note" text=note />
        </Group>
    }
    .into_any()
}

/// A cover, and a secret that shows above the finger for as long as it is held.
#[component]
pub fn Glance(
    name: String,
    note: String,
    /// What holding shows: "Hold to see your role".
    hold_label: String,
    done_label: String,
    /// What follows the look, if not passing the device on.
    #[prop(default = t!(tap_done_note))]
    then: String,
    #[prop(into)] on_done: Callback<()>,
    /// Runs before the first showing, which goes ahead only if it says so.
    #[prop(optional)]
    permit: Option<Callback<(), bool>>,
    children: ChildrenFn,
) -> AnyView {
    if is_solo() {
        return view! {
            <Screen class="cover">
                <Group class="secret"><Earphones />{children()}</Group>
                <Group class="actions"><Button look=Look::Primary label=done_label on_press=on_done /></Group>
            </Screen>
        }
        .into_any();
    }
    let showing = RwSignal::new(false);
    let seen = RwSignal::new(false);
    let alarm = Alarm::new();
    let hide = move || {
        if showing.try_get_untracked() == Some(true) {
            showing.set(false);
        }
    };
    let show = move || {
        alarm.cancel();
        if seen.get_untracked() || permit.is_none_or(|permit| permit.run(())) {
            seen.set(true);
            showing.set(true);
        }
    };
    let show_briefly = move |pace: Pace| {
        show();
        alarm.set(pace.millis(TIMED_LOOK_SECONDS), hide);
        focus::new_screen();
    };
    let escape = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" {
            hide();
        }
    };
    page::on_interruption(hide);
    if permit.is_some() {
        // Left open, one logged look would allow any number of others.
        let close = move || {
            if seen.try_get_untracked() == Some(true) {
                on_done.try_run(());
            }
        };
        let idle = Alarm::new();
        page::on_interruption(close);
        side_effect(move |_| match showing.get() {
            true => idle.cancel(),
            false => idle.set(IDLE_SECONDS * 1000, close),
        });
    }
    let hold_label = Signal::derive(move || {
        if seen.get() && !showing.get() {
            t!(hold_again)
        } else {
            hold_label.clone()
        }
    });
    let owner = name.clone();
    let face = fresh(move || {
        if showing.get() {
            view! { <div class="secret" on:click=move |_| hide() on:keydown=escape><Earphones />{children()}</div> }.into_any()
        } else {
            let seen = seen.get_untracked();
            let note = if seen { then.clone() } else { note.clone() };
            view! { <CoverFace name=owner.clone() note seen /> }.into_any()
        }
    });
    let done = live(move || {
        // A look that is logged can be given up unseen; a deal cannot.
        let disabled = permit.is_none() && !seen.get();
        view! { <Button look=Look::Primary label=done_label.clone() disabled on_press=on_done /> }
    });
    let timed = t!(no_hold_timed, seconds = TIMED_LOOK_SECONDS as usize);
    view! {
        <Screen class="cover">
            {face}
            <HoldPad label=hold_label on_hold=show on_release=hide />
            <Group class="actions">
                <WithoutHolding name text=timed on_show=show_briefly />
                {done}
            </Group>
        </Screen>
    }
    .into_any()
}

/// The ways from a cover into `name`'s private screen.
#[component]
pub fn Opener(name: String, label: String, #[prop(into)] on_open: Callback<()>) -> AnyView {
    if is_solo() {
        return view! { <Button look=Look::Primary icon="cards" label=t!(solo_open) on_press=on_open /> }
            .into_any();
    }
    let open = move |pace: Pace| {
        PACE.set(pace);
        on_open.try_run(());
    };
    view! {
        <HoldPad label on_hold=move || open(Pace::Usual) on_release=|| () />
        <Group class="actions without-holding">
            <WithoutHolding name text=t!(no_hold_open) on_show=open />
        </Group>
    }
    .into_any()
}

/// For as long as the screen being drawn is open, calls `cover` if it is interrupted or left alone.
pub fn guard(idle_seconds: u32, cover: Callback<()>) {
    if is_solo() {
        return;
    }
    let cover = move || _ = cover.try_run(());
    let idle = Alarm::new();
    let millis = PACE.get().millis(idle_seconds);
    let wait = move || idle.set(millis, cover);
    wait();
    page::on_activity(wait);
    page::on_interruption(cover);
}

/// A cover, and a private screen with choices that opens by a hold and covers itself when idle.
/// `children` are drawn anew at each opening.
#[component]
pub fn Private(name: String, note: String, children: ChildrenFn) -> AnyView {
    let open = RwSignal::new(is_solo());
    fresh(move || {
        if open.get() {
            guard(IDLE_SECONDS, Callback::new(move |()| open.set(false)));
            let children = children.clone();
            return view! { <Screen class="private"><Earphones />{untrack(move || children())}</Screen> }
                .into_any();
        }
        let (name, note) = (name.clone(), note.clone());
        view! {
            <Screen class="cover">
                <CoverFace name=name.clone() note />
                <Opener name label=t!(hold_to_open) on_open=move || open.set(true) />
            </Screen>
        }
        .into_any()
    })
}
