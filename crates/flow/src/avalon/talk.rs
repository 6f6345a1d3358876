//! When there is talk at a table of Avalon, and what people may say.

use roundtable_rules::{
    Seat,
    avalon::{Avalon, Entry, Event, PhaseView, Remark, Role, Source, Words, unreported},
};

use super::Stage;
use crate::Snapshot;

/// Whether the table is talking something over.
pub fn is_talking(now: &Snapshot<Avalon>) -> bool {
    let is_open = matches!(
        now.stage,
        Stage::Pick(_)
            | Stage::ChooseQuest(_)
            | Stage::OpenVote(_)
            | Stage::SoloVote(_)
            | Stage::CallVote
            | Stage::Computers { waits: true, .. }
    );
    // Good must be silent while evil makes its last guess.
    let is_last_guess = matches!(now.table.phase, PhaseView::Assassination { .. });
    is_open && !is_last_guess && now.interlude.is_none() && now.progress.night_done
}

/// A person who could now say what a check showed, and whom they checked. Without computers to
/// listen, only the Lady's is asked about.
pub fn report_due(now: &Snapshot<Avalon>) -> Option<(Seat, Seat)> {
    let is_ladys = |viewer, subject| {
        let (source, viewer) = (Source::Lady, Some(viewer));
        now.table.log.contains(&Entry::Learned {
            source,
            viewer,
            subject,
        })
    };
    let is_asked = |&(viewer, subject): &(Seat, Seat)| {
        now.people().contains(viewer) && (!now.computers.is_empty() || is_ladys(viewer, subject))
    };
    let checks = unreported(&now.table.log, &now.table.talk);
    checks
        .into_iter()
        .find(is_asked)
        .filter(|_| is_talking(now))
}

pub(super) fn offers(now: &Snapshot<Avalon>, seat: Seat, words: Words) -> bool {
    let is_heard = is_talking(now) && now.people().contains(seat) && !now.computers.is_empty();
    match words {
        Words::Report { target, .. } => report_due(now) == Some((seat, target)),
        Words::Opinion { target, .. } => {
            is_heard && now.table.seats().without(seat).contains(target)
        }
        Words::Remark(Remark::Why(asked) | Remark::Whom(asked)) => {
            is_heard && now.computers.contains(asked)
        }
        Words::Remark(Remark::Percival) => is_heard && now.table.lineup.has(Role::Percival),
        Words::Remark(Remark::NotMe | Remark::TakeMe) => is_heard,
        Words::Remark(
            Remark::NoSuspect | Remark::Backs(_) | Remark::Opposes(_) | Remark::Voted(_),
        ) => false,
    }
}

pub(super) fn event(seat: Seat, words: Words) -> Event {
    let because = None;
    match words {
        Words::Report { target, side } | Words::Opinion { target, side } => Event::Claim {
            seat,
            target,
            side,
            because,
        },
        Words::Remark(says) => Event::Say {
            seat,
            says,
            because,
        },
    }
}
