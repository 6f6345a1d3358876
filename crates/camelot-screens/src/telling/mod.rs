//! Shows and sounds each public event in turn. It is given the table's view alone, so it can tell no
//! secret. Play never waits for it, and any tap skips what is left.

mod lines;
mod pictures;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use leptos::prelude::*;
use roundtable_flow::{
    Interlude,
    camelot::{Cue, Stage, cues},
};
use roundtable_table::{
    device::{input, timer::Alarm},
    narrator::{announcer, switch},
    reactive::side_effect,
    settings::Settings,
    stored::Stored,
    widgets::fresh,
};

use self::pictures::Picture;
use crate::Now;

/// The time for a cue that has a sound and no picture.
const SOUND_MILLIS: u32 = 220;

/// How far a game has been followed. What happened before the first look is not news.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Followed {
    deal: usize,
    entries: usize,
    is_introducing: bool,
}

/// What to do about the step from one [`Followed`] to the next.
#[derive(Debug, Default, PartialEq)]
struct Change {
    /// Whether what is being told no longer applies.
    interrupts: bool,
    introduces: bool,
    /// The first entry of the log that is news.
    news_from: Option<usize>,
}

impl Followed {
    fn of(now: &Now) -> Option<Self> {
        // What is played in another tab is old by the time it could be told.
        (now.interlude != Some(Interlude::Elsewhere)).then(|| Self {
            deal: now.deal,
            entries: now.table.log.len(),
            is_introducing: now.stage == Stage::Introductions,
        })
    }

    fn since(self, before: Option<Self>) -> Change {
        let before = before.filter(|before| before.deal == self.deal);
        let is_same_part =
            before.is_some_and(|before| before.is_introducing == self.is_introducing);
        let told = before.map_or(self.entries, |before| before.entries);
        Change {
            // An undo shortens the log.
            interrupts: !is_same_part || self.entries < told,
            introduces: self.is_introducing && !is_same_part,
            news_from: (told < self.entries).then_some(told),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Telling {
    now: Signal<Now>,
    settings: Stored<Settings>,
    followed: RwSignal<Option<Followed>>,
    waiting: StoredValue<VecDeque<Cue>>,
    /// Whether a cue is being told.
    is_running: RwSignal<bool>,
    /// Whether it, or one that waits, leads up to an outcome.
    is_tense: RwSignal<bool>,
    picture: RwSignal<Option<Picture>>,
    alarm: Alarm,
}

impl Telling {
    /// Tells what happens from now on, for as long as the page lasts.
    pub fn follow(now: Signal<Now>) -> Self {
        let telling = Self {
            now,
            settings: Settings::current(),
            followed: RwSignal::new(None),
            waiting: StoredValue::new(VecDeque::new()),
            is_running: RwSignal::new(false),
            is_tense: RwSignal::new(false),
            picture: RwSignal::new(None),
            alarm: Alarm::new(),
        };
        switch::attend(|| true);
        input::on_press(move || telling.skip());
        side_effect(move |_| telling.catch_up(&now.get()));
        telling
    }

    /// Whether some of what has happened has yet to be shown.
    pub fn is_busy(self, now: &Now) -> bool {
        let is_behind =
            |told: Followed| told.deal == now.deal && told.entries < now.table.log.len();
        self.is_running.get() || self.followed.get().is_some_and(is_behind)
    }

    /// Whether the board and its news would give away what is about to be shown.
    pub fn holds_back_news(self) -> bool {
        self.is_tense.get()
    }

    fn catch_up(self, now: &Now) {
        let (before, next) = (self.followed.get_untracked(), Followed::of(now));
        let change = next.map(|next| next.since(before)).unwrap_or_default();
        if change.interrupts || next.is_none() {
            self.waiting.write_value().clear();
            self.skip();
            announcer::hush();
        }
        if change.introduces && self.settings.peek().announcements {
            announcer::announce(lines::opening(&now.table.board));
        }
        if let Some(from) = change.news_from {
            self.waiting.write_value().extend(cues(&now.table, from));
            match self.is_running.get_untracked() {
                true if self.waiting.read_value().iter().any(Cue::has_suspense) => {
                    self.is_tense.set(true)
                }
                true => {}
                false => self.advance(),
            }
        }
        if next != before {
            self.followed.set(next);
        }
    }

    fn is_heard(self, cue: &Cue) -> bool {
        self.settings.peek().hears(cue.is_great)
    }

    fn advance(self) {
        let Some(cue) = self.waiting.write_value().pop_front() else {
            return self.skip();
        };
        let now = self.now.get_untracked();
        if self.is_heard(&cue) {
            cue.sound.into_iter().for_each(announcer::sound);
            announcer::announce(Vec::from_iter(lines::sentence(&cue, &now.table.board)));
        }
        let next = self.waiting.read_value().front().map(|next| next.fact);
        let picture = Picture::of(cue.fact, next, &now.table);
        let millis = picture.as_ref().map(Picture::millis);
        let millis = millis.unwrap_or(cue.sound.map_or(0, |_| SOUND_MILLIS));
        let is_tense =
            cue.has_suspense() || self.waiting.read_value().iter().any(Cue::has_suspense);
        self.is_tense.set(is_tense);
        self.picture.set(picture);
        self.is_running.set(true);
        self.alarm.set(millis, move || self.advance());
    }

    /// Drops the pictures and sounds that are left. The narrator still gets its lines.
    fn skip(self) {
        if !self.is_running.get_untracked() {
            return;
        }
        self.alarm.cancel();
        let (left, now) = (
            std::mem::take(&mut *self.waiting.write_value()),
            self.now.get_untracked(),
        );
        let heard = left.iter().filter(|cue| self.is_heard(cue));
        announcer::announce(
            heard
                .filter_map(|cue| lines::sentence(cue, &now.table.board))
                .collect(),
        );
        self.is_tense.set(false);
        self.picture.set(None);
        self.is_running.set(false);
    }

    /// The picture, to lie over the map.
    pub fn view(self) -> AnyView {
        fresh(move || {
            self.picture
                .get()
                .map(|picture| picture.view(&self.now.get_untracked()))
        })
    }
}
