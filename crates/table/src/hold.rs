//! The deliberate gesture that stands between a cover and a secret.

use leptos::{ev, prelude::*};
use roundtable_device::{page, timer::Alarm};
use roundtable_text::t;

use crate::widgets::Icon;

/// Longer than any tap. The pad's fill in `handover.css` takes as long.
const HOLD_MILLIS: u32 = 400;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Free,
    /// Let go too soon.
    Tapped,
    Pressing,
    Held,
}

/// Calls `on_hold` once a finger or key has stayed down, and `on_release` when it then lets go or
/// the page is interrupted.
#[component]
pub fn HoldPad(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_hold: Callback<()>,
    #[prop(into)] on_release: Callback<()>,
) -> AnyView {
    let grip = RwSignal::new(Grip::Free);
    let alarm = Alarm::new();
    let press = move || {
        grip.set(Grip::Pressing);
        alarm.set(HOLD_MILLIS, move || {
            grip.set(Grip::Held);
            on_hold.try_run(());
        });
    };
    let release = move || {
        alarm.cancel();
        match grip.try_get_untracked() {
            Some(Grip::Pressing) => grip.set(Grip::Tapped),
            Some(Grip::Held) => {
                grip.set(Grip::Free);
                on_release.try_run(());
            }
            _ => {}
        }
    };
    page::on_interruption(release);
    let key_down = move |event: ev::KeyboardEvent| {
        if matches!(event.key().as_str(), " " | "Enter") {
            event.prevent_default();
            // A repeat may come from a key that went down on the screen before.
            if !event.repeat() {
                press();
            }
        }
    };
    let class = move || match grip.get() {
        Grip::Free | Grip::Tapped => "hold-pad",
        Grip::Pressing | Grip::Held => "hold-pad pressed",
    };
    let hint = move || match grip.get() {
        Grip::Tapped => t!(hold_longer),
        Grip::Held => t!(hold_release),
        Grip::Free | Grip::Pressing => String::new(),
    };
    view! {
        <button
            type="button"
            class=class
            aria-describedby="hold-advice"
            on:pointerdown=move |event| if event.button() == 0 { press() }
            on:pointerup=move |_| release()
            on:pointercancel=move |_| release()
            on:pointerleave=move |_| release()
            // Otherwise the lifting finger clicks whatever has taken the pad's place.
            on:touchstart=|event| event.prevent_default()
            on:keydown=key_down
            on:keyup=move |_| release()
            on:blur=move |_| release()
            on:contextmenu=|event| event.prevent_default()
        >
            <Icon name="hold" />
            <span>{move || label.get()}<small>{hint}</small></span>
        </button>
        <p id="hold-advice" hidden>{t!(hold_screen_reader)}</p>
    }
    .into_any()
}
