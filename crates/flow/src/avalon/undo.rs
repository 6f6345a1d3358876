//! What Undo takes back in Avalon: the people's last public input, with what computers added to it.

use roundtable_rules::{
    Game, Play,
    avalon::{Avalon, Entry, Event, PhaseView},
};

use super::{Draft, Notice};
use crate::save::Save;

fn is_in_ballot(save: &Save<Avalon>) -> bool {
    save.progress.passing && matches!(save.play.table_view().phase, PhaseView::Voting { .. })
}

/// The game before that input, the input's first event, and that event's index.
fn before_last_input(save: &Save<Avalon>) -> Option<(Play<Avalon>, Event, usize)> {
    let is_persons = |event: &&Event| {
        !Avalon::is_aside(event)
            && event
                .seat()
                .is_some_and(|seat| !save.computers.contains(seat))
    };
    save.play.undo_point()?;
    let mut play = save.play.clone();
    loop {
        let kept = play.undo_point().filter(|&kept| kept >= save.sealed)?;
        let input = play.record().events[kept..]
            .iter()
            .find(is_persons)
            .cloned();
        play.undo();
        if let Some(input) = input {
            return Some((play, input, kept));
        }
    }
}

pub(super) fn can_undo(save: &Save<Avalon>) -> bool {
    is_in_ballot(save) || before_last_input(save).is_some()
}

pub(super) fn undo(save: &mut Save<Avalon>) {
    let unread = &save.play.state().log()[save.progress.told..];
    let unread_looks = unread
        .iter()
        .filter(|entry| matches!(entry, Entry::Look { .. }))
        .count();
    let mut draft = Draft::default();
    if is_in_ballot(save) {
        // Nobody has seen these votes, so it does not matter that they were cast in private.
        let events = &save.play.record().events;
        if matches!(
            events.iter().rfind(|event| !Avalon::is_aside(event)),
            Some(Event::Vote { .. })
        ) {
            save.sealed = save
                .sealed
                .min(save.play.undo_point().unwrap_or(save.sealed));
            save.play.undo();
        }
        (save.undone, save.progress.notice) = (None, Some(Notice::BallotCalledOff));
    } else if let Some((play, input, kept)) = before_last_input(save) {
        if let Event::Propose { team, .. } = &input {
            draft.tapped.clone_from(team);
        }
        if let Event::Vote { .. } = input {
            // The thumbs come back as they were entered, to be mended.
            let undone = &save.play.record().events[kept..];
            let rejecting = undone.iter().filter_map(|event| match *event {
                Event::Vote {
                    seat,
                    approve: false,
                } if !save.computers.contains(seat) => Some(seat),
                _ => None,
            });
            (draft.tapped, draft.hands_up) = (rejecting.collect(), true);
        }
        (save.play, save.undone, save.progress.notice) = (play, Some(input), None);
    }
    let progress = &mut save.progress;
    (progress.draft, progress.passing) = (draft, false);
    progress.told = save.play.state().log().len() - unread_looks;
    progress.remarks.clear();
}
