//! What computer players are asked in Camelot, and what their answers do.

use roundtable_bots::questions::{CamelotMove, Question};
use roundtable_rules::camelot::{Camelot, Event, Prompt};

use super::{
    Asked, Remark, Stage,
    input::{is_open_to_computers, play},
};
use crate::{Refused, Snapshot, save::Save};

pub(super) fn question(now: &Snapshot<Camelot>) -> Option<Question> {
    let is_due = match now.stage {
        Stage::Board(Asked::Computers { waits }) => !waits,
        // They may step forward while people think.
        Stage::Board(Asked::Table) => is_open_to_computers(now),
        Stage::Board(Asked::Turn { .. }) => {
            let rescuer = now.table.prompt.early_rescuer(&now.table.board);
            now.table.prompt == Prompt::Heroic
                && rescuer.is_some_and(|seat| now.computers.contains(seat))
        }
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
        let may_say_nothing = !matches!(now.stage, Stage::Board(Asked::Computers { .. }));
        return may_say_nothing.then_some(()).ok_or(Refused::Unreadable);
    };
    let Event::Act { seat, does } = event else {
        return Err(Refused::Unreadable);
    };
    if let Some(intent) = intent {
        let remarks = &mut save.progress.remarks;
        remarks.retain(|remark| remark.after >= now.news.start && remark.seat != seat);
        remarks.push(Remark {
            seat,
            after: now.table.log.len(),
            intent,
        });
    }
    play(save, seat, [does]).map_err(Refused::Rules)?;
    save.seal();
    Ok(())
}
