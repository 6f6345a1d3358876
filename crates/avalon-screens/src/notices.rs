//! What Undo took back, and other changes that the rules' log does not hold.

use roundtable_flow::{avalon::Notice, rules::avalon::Event};
use roundtable_text::t;

use crate::Now;

pub fn lines(now: &Now) -> Vec<String> {
    let undone = now.undone.iter().map(|event| {
        let what = match event {
            Event::Propose { .. } => "team",
            Event::Vote { .. } => "vote",
            Event::ChooseQuest { .. } => "quest",
            Event::Give { .. } | Event::Take { .. } | Event::Use { .. } | Event::Pass { .. } => {
                "plot"
            }
            _ => "choice",
        };
        let name = event.seat().map(|seat| now.names.of(seat));
        t!(undone_avalon, what = what, name = &name.unwrap_or_default())
    });
    let notice = now.progress.notice.map(|notice| match notice {
        Notice::BallotCalledOff => t!(ballot_called_off),
        Notice::NightOnCards => t!(night_moved_to_cards),
    });
    undone.chain(notice).collect()
}
