//! The deliberate gesture that stands between a cover and a secret.

use leptos::{ev, prelude::*};
use roundtable_device::{input, page, timer::Alarm};
use roundtable_flow::hold::{Effect, HOLD_MILLIS, Hold, Input};
use roundtable_text::t;

use crate::widgets::Icon;

#[derive(Clone, Copy)]
struct Pad {
    hold: RwSignal<Hold>,
    alarm: Alarm,
    on_hold: Callback<()>,
    on_release: Callback<()>,
}

impl Pad {
    /// It lets go when any finger or key is lifted, or the page is interrupted.
    fn new(on_hold: Callback<()>, on_release: Callback<()>) -> Self {
        let pad = Self {
            hold: RwSignal::new(Hold::Free),
            alarm: Alarm::new(),
            on_hold,
            on_release,
        };
        input::on_lift(move || pad.feed(Input::Lift));
        page::on_interruption(move || pad.feed(Input::Lift));
        pad
    }

    /// Says whether the key began a press.
    fn key_down(self, event: &ev::KeyboardEvent) -> bool {
        let is_press = matches!(event.key().as_str(), " " | "Enter");
        if is_press {
            event.prevent_default();
        }
        // A repeat may come from a key that went down on the screen before.
        let is_new = is_press && !event.repeat();
        if is_new {
            self.feed(Input::Press);
        }
        is_new
    }

    fn feed(self, input: Input) {
        let Some(before) = self.hold.try_get_untracked() else {
            return;
        };
        let (hold, effect) = before.after(input);
        if hold != before {
            self.hold.set(hold);
        }
        match effect {
            // The pad's fill in the style sheet takes as long.
            Some(Effect::StartTimer) => {
                self.alarm.set(HOLD_MILLIS, move || self.feed(Input::Timer))
            }
            Some(Effect::Show) => _ = self.on_hold.try_run(()),
            Some(Effect::Hide) => _ = self.on_release.try_run(()),
            None => {}
        }
    }
}

/// Calls `on_hold` once a finger or key has stayed down on it, and `on_release` when any finger or
/// key is then lifted, or the page is interrupted.
#[component]
pub fn HoldPad(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_hold: Callback<()>,
    #[prop(into)] on_release: Callback<()>,
) -> AnyView {
    let pad = Pad::new(on_hold, on_release);
    let hold = pad.hold;
    let (press, release) = (
        move || pad.feed(Input::Press),
        move || pad.feed(Input::Lift),
    );
    let class = move || match hold.get() {
        Hold::Free | Hold::Tapped => "hold-pad",
        Hold::Pressing | Hold::Held => "hold-pad pressed",
    };
    let hint = move || match hold.get() {
        Hold::Tapped => t!(hold_longer),
        Hold::Held => t!(hold_release),
        Hold::Free | Hold::Pressing => String::new(),
    };
    view! {
        <button
            type="button"
            class=class
            aria-describedby="hold-advice"
            on:pointerdown=move |event| if event.button() == 0 { press() }
            on:pointerleave=move |_| release()
            // Otherwise the lifting finger clicks whatever has taken the pad's place.
            on:touchstart=|event| event.prevent_default()
            on:keydown=move |event| _ = pad.key_down(&event)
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

/// A button that does one thing on a tap, and another on a hold. Once it is held, the finger may
/// slide off it.
#[component]
pub fn Holdable(
    class: Signal<String>,
    /// What a screen reader says in place of the children.
    label: Signal<String>,
    on_tap: Callback<()>,
    on_hold: Callback<()>,
    on_release: Callback<()>,
    children: Children,
) -> AnyView {
    let is_tap = StoredValue::new(false);
    let held = move |()| {
        is_tap.set_value(false);
        on_hold.run(());
    };
    let pad = Pad::new(Callback::new(held), on_release);
    let press = move |event: ev::PointerEvent| {
        if event.button() == 0 {
            input::let_slide(&event);
            is_tap.set_value(true);
            pad.feed(Input::Press);
        }
    };
    let tap = move |is_sure: bool| {
        if is_tap.try_update_value(std::mem::take) == Some(true) || is_sure {
            on_tap.try_run(());
        }
    };
    let slip = move |_| {
        if pad.hold.try_get_untracked() == Some(Hold::Pressing) {
            pad.feed(Input::Lift);
        }
    };
    let class = move || match pad.hold.get() {
        Hold::Free | Hold::Tapped => class.get() + " holdable",
        Hold::Pressing | Hold::Held => class.get() + " holdable pressed",
    };
    view! {
        <button
            type="button"
            class=class
            aria-label=move || label.get()
            on:pointerdown=press
            on:pointerleave=slip
            // A screen reader's click comes with no press.
            on:click=move |event| tap(event.detail() == 0)
            on:keydown=move |event| if pad.key_down(&event) { is_tap.set_value(true) }
            on:keyup=move |event| if matches!(event.key().as_str(), " " | "Enter") {
                event.prevent_default();
                tap(false);
            }
            on:blur=move |_| pad.feed(Input::Lift)
            on:contextmenu=|event| event.prevent_default()
        >
            {children()}
        </button>
    }
    .into_any()
}
