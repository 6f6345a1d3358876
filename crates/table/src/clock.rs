//! The discussion timer, the count to a vote, and screens that go on by themselves. None makes a move.

use leptos::prelude::*;
use roundtable_device::{
    page,
    timer::{self, Alarm},
};
use roundtable_flow::Sound;
use roundtable_text::t;

use crate::{
    narrator::{Line, announcer},
    reactive::side_effect,
    settings::Settings,
    spoken,
    widgets::{Button, Group, Look, fresh, live, when},
};

const READY_MILLIS: u32 = 1400;
pub const BEAT_MILLIS: u32 = 850;
const LAST_SECONDS: u64 = 5;

/// Calls `go_on` after `millis`, or as much again later for as long as nobody can be watching.
pub fn once_watched(alarm: Alarm, millis: u32, go_on: Callback<()>) {
    alarm.set(millis, move || match page::is_out_of_sight() {
        true => once_watched(alarm, millis, go_on),
        false => _ = go_on.try_run(()),
    });
}

/// The table times itself by these, so they count among the great moments.
fn signal(settings: &Settings, sound: Option<Sound>, line: Option<Line>) {
    if settings.hears(true) {
        sound.into_iter().for_each(announcer::sound);
        if let Some(line) = line {
            announcer::hush();
            announcer::announce(vec![vec![line]]);
        }
    }
}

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
        let seconds = left.div_ceil(1000);
        let next_second = move || {
            match seconds - 1 {
                0 => signal(
                    &settings.peek(),
                    Some(Sound::Gong),
                    Some(spoken!(say_time_up)),
                ),
                1..=LAST_SECONDS => signal(&settings.peek(), Some(Sound::Tick), None),
                _ => {}
            }
            tick.notify();
        };
        let (class, label) = match (allowed, left) {
            (0, _) => {
                alarm.cancel();
                return None;
            }
            (_, 0) => ("timer over", t!(timer_over)),
            _ => {
                alarm.set(((left - 1) % 1000) as u32 + 5, next_second);
                let class = if seconds <= LAST_SECONDS {
                    "timer running-out"
                } else {
                    "timer"
                };
                let (minutes, seconds) = ((seconds / 60) as usize, (seconds % 60) as usize);
                (
                    class,
                    t!(
                        timer_left,
                        minutes = minutes,
                        tens = seconds / 10,
                        ones = seconds % 10
                    ),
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

/// What is said at each beat of the count, by how many beats are left.
pub fn count_lines() -> [Line; 5] {
    [
        spoken!(say_count_0),
        spoken!(say_count_1),
        spoken!(say_count_2),
        spoken!(say_count_3),
        spoken!(say_count_ready),
    ]
}

/// Ready, three, two, one, vote. A tap skips it.
#[component]
pub fn Countdown(
    #[prop(into)] on_done: Callback<()>,
    /// Takes over at the last word, which it must show for [`BEAT_MILLIS`].
    #[prop(optional)]
    on_vote: Option<Callback<()>>,
) -> AnyView {
    const READY: usize = 4;
    let (beats, alarm, settings) = (RwSignal::new(READY), Alarm::new(), Settings::current());
    let beat = fresh(move || {
        let left = beats.get();
        let (sound, millis, class) = match left {
            READY => (None, READY_MILLIS, "word"),
            0 => (Some(Sound::Clap), BEAT_MILLIS, "word"),
            _ => (Some(Sound::Tick), BEAT_MILLIS, ""),
        };
        signal(&settings.peek(), sound, count_lines().into_iter().nth(left));
        alarm.set(millis, move || match left {
            0 => on_done.run(()),
            1 if let Some(on_vote) = on_vote => {
                signal(
                    &settings.peek(),
                    Some(Sound::Clap),
                    count_lines().into_iter().next(),
                );
                on_vote.run(());
            }
            _ => beats.set(left - 1),
        });
        view! { <strong class=class>{t!(countdown, left = left)}</strong> }
    });
    view! { <button type="button" class="countdown" aria-live="assertive" on:click=move |_| _ = on_done.try_run(())>{beat}</button> }
        .into_any()
}
