//! Switches the announcer on and off, by the settings and by what becomes of the page.

use leptos::prelude::*;
use roundtable_device::{audio, input};
use roundtable_text::t;

use super::announcer;
use crate::{
    reactive::side_effect,
    settings::Settings,
    widgets::{Button, Look, live},
};

/// Call this in the tap that leads to the first line, or an iPhone keeps it silent.
pub fn wake() {
    if Settings::current().peek().announcements {
        announcer::unlock();
    }
}

/// For as long as the page lasts, lets the announcer speak from the first tap at which it `is_wanted`.
pub fn attend(is_wanted: impl Fn() -> bool + Copy + 'static) {
    let settings = Settings::current();
    audio::on_backgrounded(announcer::close);
    on_cleanup(announcer::close);
    // This comes before the tap's move, so that the first move after a reload is heard too.
    input::on_press(move || {
        if settings.peek().announcements && untrack(is_wanted) {
            announcer::unlock();
        }
    });
    side_effect(move |_| {
        if !settings.get().announcements {
            announcer::close();
        }
    });
}

pub fn mute_button() -> AnyView {
    let settings = Settings::current();
    live(move || {
        let on = settings.get().announcements;
        let icon = if on { "sound" } else { "muted" };
        let toggle = move || {
            settings.update(|settings| settings.announcements = !on);
            if !on {
                announcer::unlock();
            }
        };
        view! { <Button look=Look::Glyph icon label=t!(announcements_switch, on = on) on_press=toggle /> }
    })
}
