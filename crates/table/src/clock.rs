//! The discussion timer and the countdown to a vote. Neither makes a move.

use leptos::prelude::*;
use roundtable_device::timer::{self, Alarm};
use roundtable_text::t;

use crate::{
    frame::Screen,
    reactive::side_effect,
    settings::Settings,
    widgets::{Button, Group, Look, fresh, live, when},
};

const BEAT_MILLIS: u32 = 800;

/// The time left for talk, if the table uses a timer. `on_start` is given the time when it first
/// shows, and when a tap starts it again.
pub fn discussion_timer(started: Option<u64>, on_start: Callback<u64>) -> AnyView {
    let settings = Settings::current();
    let (tick, alarm) = (Trigger::new(), Alarm::new());
    let restart = move || _ = on_start.try_run(timer::now());
    side_effect(move |_| {
        if started.is_none() && settings.get().timer_minutes > 0 {
            restart();
        }
    });
    live(move || {
        tick.track();
        let allowed = u64::from(settings.get().timer_minutes) * 60_000;
        let spent = started.map_or(0, |started| timer::now().saturating_sub(started));
        let left = allowed.saturating_sub(spent);
        let seconds = left.div_ceil(1000) as usize;
        let (class, label) = match (allowed, left) {
            (0, _) => return None,
            (_, 0) => ("timer over", t!(timer_over)),
            _ => {
                alarm.set((left % 1000) as u32 + 1, move || tick.notify());
                let (tens, ones) = (seconds % 60 / 10, seconds % 10);
                (
                    "timer",
                    t!(timer_left, minutes = seconds / 60, tens = tens, ones = ones),
                )
            }
        };
        let button = view! { <Button look=Look::Quiet icon="hourglass" label on_press=restart /> };
        let alert = when(
            left == 0,
            || view! { <span class="unseen" role="alert">{t!(timer_over)}</span> },
        );
        Some(view! { <Group class>{button}{alert}</Group> }.into_any())
    })
}

/// Three, two, one, show. A tap skips it.
#[component]
pub fn Countdown(note: String, #[prop(into)] on_done: Callback<()>) -> AnyView {
    let beats = RwSignal::new(3usize);
    let alarm = Alarm::new();
    let beat = fresh(move || {
        let left = beats.get();
        alarm.set(BEAT_MILLIS, move || match left {
            0 => on_done.run(()),
            _ => beats.set(left - 1),
        });
        view! { <strong>{t!(countdown, left = left)}</strong> }
    });
    view! {
        <Screen class="countdown">
            <button type="button" aria-live="assertive" on:click=move |_| _ = on_done.try_run(())>{beat}</button>
            <h1>{note}</h1>
        </Screen>
    }
    .into_any()
}
