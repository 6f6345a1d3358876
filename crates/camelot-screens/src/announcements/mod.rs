//! The narrator's part in Camelot. It is given the table's view alone, so it can tell no secret.

mod lines;
mod news;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use roundtable_flow::{Interlude, camelot::Stage};
use roundtable_table::{
    device::audio,
    narrator::announcer,
    reactive::side_effect,
    settings::Settings,
    widgets::{Button, Look, live},
};
use roundtable_text::t;

use self::news::{Moment, Told};
use crate::Now;

/// Call this in the tap that starts a game, or an iPhone keeps the opening silent.
pub fn wake() {
    if Settings::current().peek().announcements {
        announcer::unlock();
    }
}

/// The mute button. While it is on the page, the narrator announces what happens.
#[component]
pub fn Announcements(now: Signal<Now>) -> AnyView {
    let settings = Settings::current();
    audio::on_gesture(move || {
        if settings.peek().announcements {
            announcer::unlock();
        }
    });
    audio::on_backgrounded(announcer::close);
    on_cleanup(announcer::close);

    let mut told = Told::default();
    side_effect(move |_| {
        let (now, is_on) = (now.get(), settings.get().announcements);
        // What was played while muted, or in another tab, is old by the time it could be said.
        if !is_on || now.interlude == Some(Interlude::Elsewhere) {
            told = Told::default();
            return announcer::close();
        }
        let news = told.catch_up(&Moment {
            table: &now.table,
            deal: now.deal,
            is_introducing: now.stage == Stage::Introductions,
            is_finished: now.stage == Stage::Ending,
        });
        if news.interrupts {
            announcer::hush();
        }
        announcer::announce(news.lines);
    });

    live(move || {
        let on = settings.get().announcements;
        let icon = if on { "sound" } else { "muted" };
        let toggle = move || settings.update(|settings| settings.announcements = !on);
        view! { <Button look=Look::Glyph icon label=t!(announcements_switch, on = on) on_press=toggle /> }
    })
}
