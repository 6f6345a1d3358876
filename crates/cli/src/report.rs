//! `replay`, `view` and `review`: one answer, or one error, for each record of the input.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use roundtable_files::{Flaw, Stream, decode};
use roundtable_rules::{Play, RecordError, Seat, Side, game_of};
use serde::Serialize;
use serde_json::{
    json,
    value::{RawValue, to_raw_value},
};

use crate::{
    failure::Failure,
    games::{self, Playable},
    print_line,
};

#[derive(Clone, Copy)]
pub enum Question {
    Result,
    TableView,
    SeatView(Seat),
    Review,
}

/// Why one record has no answer.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    File(#[from] Flaw),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("{0}")]
    UnknownGame(String),
    #[error("this table has no {seat}: its {players} seats count from 0")]
    NoSuchSeat { seat: Seat, players: usize },
    #[error("`review` takes games of avalon, and this record is of {0}")]
    NoReview(&'static str),
    #[error("cannot write the answer: {0}")]
    Unwritable(#[from] serde_json::Error),
}

#[derive(Serialize)]
struct Summary<G: Playable> {
    winner: Option<Side>,
    ending: Option<G::Ending>,
    #[serde(flatten)]
    details: G::Details,
}

pub fn run(file: &Path, question: Question, out: &mut dyn Write) -> Result<(), Failure> {
    let unreadable = |cause| Failure::Read {
        name: name(file),
        cause,
    };
    let mut records = Stream::new(decode(open(file).map_err(unreadable)?));
    let (mut total, mut refused) = (0, 0);
    while let Some(record) = records.next_record().map_err(unreadable)? {
        total += 1;
        match answer_any(record.text, question) {
            Ok(answer) => print_line(out, &answer)?,
            Err(problem) => {
                refused += 1;
                let error = json!({"error": problem.to_string(), "line": record.line});
                print_line(out, &error)?;
            }
        }
    }
    match (total, refused) {
        (0, _) => Err(Failure::Empty(name(file))),
        (_, 0) => Ok(()),
        _ => Err(Failure::Refused { refused, total }),
    }
}

fn open(file: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if file == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file)?)
    })
}

fn name(file: &Path) -> String {
    if file == "-" {
        "standard input".into()
    } else {
        file.display().to_string()
    }
}

fn answer_any(text: Result<String, Flaw>, question: Question) -> Result<Box<RawValue>, Problem> {
    let text = &text?;
    let game = games::find(&game_of(text)?).map_err(Problem::UnknownGame)?;
    (game.answer)(text, question)
}

pub fn answer<G: Playable>(text: &str, question: Question) -> Result<Box<RawValue>, Problem> {
    let play = Play::<G>::from_json(text)?;
    Ok(match question {
        Question::Result => to_raw_value(&Summary::<G> {
            winner: play.outcome().map(|outcome| outcome.winner),
            ending: play.outcome().map(|outcome| outcome.ending),
            details: G::details(&play.table_view()),
        }),
        Question::TableView => to_raw_value(&play.table_view()),
        Question::Review => to_raw_value(&G::review(&play).ok_or(Problem::NoReview(G::NAME))?),
        Question::SeatView(seat) => {
            let players = play.record().names().len();
            let view = play.seat_view(seat);
            to_raw_value(&view.ok_or(Problem::NoSuchSeat { seat, players })?)
        }
    }?)
}
