//! Reads the progress of saves that counted covers, quests and announcements, and have no `told`.

use roundtable_rules::{
    Seat,
    avalon::{Avalon, Entry, Event, Role},
};
use serde::Deserialize;

use super::shown::is_stop;
use crate::save::Save;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Counts {
    told: Option<usize>,
    /// Seats that the deal had passed.
    dealt: usize,
    /// Quests whose cards had been turned.
    revealed: usize,
    /// Announcements and findings that had been seen.
    heard: usize,
}

pub(super) fn migrate(save: &mut Save<Avalon>, progress: &str) {
    let counts: Counts = serde_json::from_str(progress).unwrap_or_default();
    if counts.told.is_some() {
        return;
    }
    let record = save.play.record();
    let first = match record.events.first() {
        Some(Event::Deal { leader, roles }) if roles.contains(&Role::Cleric) => *leader,
        _ => Seat(0),
    };
    let briefed = save
        .seats()
        .clockwise_from(first)
        .take(counts.dealt)
        .collect();
    let is_dealt = save.persons().except(briefed).is_empty();

    let log = save.play.state().log();
    let is_counted = |entry: &Entry| is_stop(entry, Default::default());
    let (mut quests, mut others) = (0, 0);
    let unseen = log.iter().position(|entry| {
        let is_quest = matches!(entry, Entry::Quest(_));
        quests += usize::from(is_quest);
        others += usize::from(is_counted(entry) && !is_quest);
        quests > counts.revealed || others > counts.heard
    });
    // Those saves showed the last line of the log, whether or not it had been read.
    let is_line = log
        .last()
        .is_some_and(|entry| !is_stop(entry, save.computers));

    let progress = &mut save.progress;
    progress.told = unseen.unwrap_or(log.len() - usize::from(is_line));
    progress.briefed = briefed;
    progress.wants_narrator = progress.narrated;
    progress.night_done = is_dealt && (progress.night_done || !progress.narrated);
}
