//! What computer players are asked in Camelot, and what their answers do.

use roundtable_bots::questions::{CamelotMove, Question};
use roundtable_rules::camelot::{Camelot, Event};

use super::{
    Asked, Remark, Stage,
    input::{is_open_to_computers, play},
};
use crate::{Refused, Snapshot, save::Save};

pub(super) fn question(now: &Snapshot<Camelot>) -> Option<Question> {
    let is_due = match now.stage {
        Stage::Board(Asked::Computers { waits }) => !waits,
        // They may step forward while people think, but not while one is being named or handed the device.
        Stage::Board(Asked::Table) => is_open_to_computers(now),
        _ => false,
    };
    is_due.then(|| Question::CamelotMove {
        computers: now.computers.iter().collect(),
        humans_declined: now.progress.draft.declined,
    })
}

pub(super) fn hear(
    save: &mut Save<Camelot>,
    now: &Snapshot<Camelot>,
    answer: &str,
) -> Result<(), Refused<Camelot>> {
    let made: Option<CamelotMove> =
        serde_json::from_str(answer).map_err(|_| Refused::Unreadable)?;
    let Some((event, intent)) = made else {
        let may_say_nothing = now.stage == Stage::Board(Asked::Table);
        return may_say_nothing.then_some(()).ok_or(Refused::Unreadable);
    };
    if let (&Event::Act { seat, .. }, Some(intent)) = (&event, intent) {
        let remarks = &mut save.progress.remarks;
        remarks.retain(|remark| remark.after >= now.news.start && remark.seat != seat);
        remarks.push(Remark {
            seat,
            after: now.table.log.len(),
            intent,
        });
    }
    play(save, event).map_err(Refused::Rules)?;
    save.seal();
    Ok(())
}
