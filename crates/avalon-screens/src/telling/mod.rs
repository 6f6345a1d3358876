//! Says and sounds each public step. Play never waits for it.

mod lines;

use leptos::prelude::*;
use roundtable_flow::{
    Interlude,
    avalon::{Cue, Stage, cues_between},
};
use roundtable_table::{
    narrator::{announcer, switch},
    reactive::side_effect,
    settings::Settings,
};

pub use self::lines::{rejection_rule, sentences};
use crate::Now;

/// Tells what happens from now on, for as long as the page lasts.
pub fn follow(now: Signal<Now>) {
    let settings = Settings::current();
    // The night has a narrator of its own.
    switch::attend(move || {
        let progress = &now.read().progress;
        progress.night_done || !progress.narrated
    });
    side_effect(move |before: Option<Now>| {
        let after = now.get();
        // What is played in another tab is old by the time it could be told.
        let is_here = after.interlude != Some(Interlude::Elsewhere) && after.stage != Stage::Night;
        match before.map(|before| cues_between(&before, &after).filter(|_| is_here)) {
            Some(Some(cues)) => tell(&settings.peek(), &cues, after.table.log.len()),
            Some(None) => announcer::hush(),
            None => {}
        }
        after
    });
}

/// `turn` picks among a cue's wordings, so it must be something that the table knows.
pub fn tell(settings: &Settings, cues: &[Cue], turn: usize) {
    let heard = || {
        cues.iter()
            .copied()
            .filter(|cue| settings.hears(cue.is_great()))
    };
    if heard().any(Cue::interrupts) {
        announcer::hush();
    }
    heard()
        .find_map(Cue::sound)
        .into_iter()
        .for_each(announcer::sound);
    let sentences: Vec<_> = heard()
        .flat_map(|cue| sentences(cue, turn))
        .map(|line| vec![line])
        .collect();
    if !sentences.is_empty() {
        announcer::announce(sentences);
    }
}
