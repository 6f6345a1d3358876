//! What computer players are asked in Camelot, and what their answers do.

use std::mem::discriminant;

use roundtable_bots::{
    Cast,
    camelot::{Intent, is_time_to_talk},
    questions::{CamelotMove, Question},
};
use roundtable_rules::camelot::{Camelot, Event, Prompt};

use super::{
    Asked, Remark, Stage,
    input::{is_open_to_computers, is_talking, play},
};
use crate::{Refused, Snapshot, save::Save};

/// A kind of remark is made this often in a game at most, and this many turns apart.
const REPEATS: usize = 3;
const TURNS_APART: usize = 10;

pub(super) fn talk_question(now: &Snapshot<Camelot>, cast: &Cast) -> Option<Question> {
    let table = &now.table;
    let last = table
        .talk
        .last()
        .filter(|said| said.after == table.log.len());
    let is_due = last.is_some_and(|said| now.people().contains(said.seat))
        || (is_time_to_talk(table) && now.computers.contains(table.board.turn.seat));
    (is_due && is_talking(now)).then(|| Question::CamelotTalk {
        cast: cast.to_vec(),
        said: table.talk.len(),
    })
}

/// An accusation's grounds, and a call for Merlins, are always given.
fn is_worth_saying(made: &mut Vec<(usize, Intent)>, turn: usize, intent: Intent) -> bool {
    if matches!(intent, Intent::Accuse { .. } | Intent::Cancel { .. }) {
        return true;
    }
    let mut alike = made
        .iter()
        .filter(|(_, before)| discriminant(before) == discriminant(&intent));
    let is_fresh =
        alike.clone().count() < REPEATS && alike.all(|(then, _)| then + TURNS_APART <= turn);
    made.extend(is_fresh.then_some((turn, intent)));
    is_fresh
}

pub(super) fn question(now: &Snapshot<Camelot>, cast: &Cast) -> Option<Question> {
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
        cast: cast.to_vec(),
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
    let turn = now.table.board.turn.number;
    if let Some(intent) =
        intent.filter(|&intent| is_worth_saying(&mut save.progress.intents, turn, intent))
    {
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
