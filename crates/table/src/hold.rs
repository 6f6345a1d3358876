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
    let hold = RwSignal::new(Hold::Free);
    let pad = Pad {
        hold,
        alarm: Alarm::new(),
        on_hold,
        on_release,
    };
    let (press, release) = (
        move || pad.feed(Input::Press),
        move || pad.feed(Input::Lift),
    );
    input::on_lift(release);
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
            on:keydown=key_down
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
