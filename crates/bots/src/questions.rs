//! What the page asks its worker, and how it is answered. A question comes with a game's record.
//! Only this module replays it: the players and the deduction are given views.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_rules::{
    Awaiting, Game, Play, Seat, Seats,
    avalon::{Avalon, Entry, Event, PhaseView, Prompt},
    camelot::Camelot,
};
use serde::{Deserialize, Serialize};

use crate::{avalon, camelot};

/// Each is answered in JSON, with the type that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// `Vec<AvalonMove>`: all that is awaited of these seats. With one `seed` they vote as
    /// before when a vote is undone; a vote that changed would give away a side.
    AvalonMoves { computers: Vec<Seat>, seed: u32 },
    /// `Option<avalon::Report>`
    Report { seat: Seat },
    /// `Vec<avalon::Certainty>`
    Certainties,
    /// `Option<avalon::Story>`
    Story,
    /// `Option<CamelotMove>`: see [`camelot::table_move`].
    CamelotMove {
        computers: Vec<Seat>,
        humans_declined: bool,
    },
}

pub type AvalonMove = (Event, Option<avalon::Reason>);
pub type CamelotMove = (<Camelot as Game>::Event, Option<camelot::Intent>);

/// `None` if the question or the record cannot be read.
pub fn answer(question: &str, record: &str) -> Option<String> {
    let avalon = || Play::<Avalon>::from_json(record).ok();
    match serde_json::from_str(question).ok()? {
        Question::AvalonMoves { computers, seed } => {
            json(&avalon_moves(&avalon()?, Seats::from_iter(computers), seed))
        }
        Question::Report { seat } => json(&avalon::report(&avalon()?.seat_view(seat)?)),
        Question::Certainties => json(&avalon::certainties(&avalon()?.table_view())),
        Question::Story => json(&avalon::story(&avalon()?.table_view())),
        Question::CamelotMove {
            computers,
            humans_declined,
        } => {
            let play = Play::<Camelot>::from_json(record).ok()?;
            let (table, computers) = (play.table_view(), Seats::from_iter(computers));
            let view_of = |seat| play.seat_view(seat);
            let decision = camelot::table_move(&table, computers, humans_declined, &view_of);
            json(&decision.map(|decision| (decision.event, decision.intent)))
        }
    }
}

fn json(answer: &impl Serialize) -> Option<String> {
    serde_json::to_string(answer).ok()
}

fn avalon_moves(play: &Play<Avalon>, computers: Seats, seed: u32) -> Vec<AvalonMove> {
    let Awaiting::Seats(awaited) = play.state().awaiting() else {
        return Vec::new();
    };
    let table = play.table_view();
    let is_move = |entry: &&Entry| !matches!(entry, Entry::Look { .. });
    let moment = table.log.iter().filter(is_move).count() as u64;
    let decide = |seat: Seat| {
        let stream = u64::from(seed) << 32 | moment << 8 | u64::from(seat.0);
        let rng = &mut ChaCha8Rng::seed_from_u64(stream);
        let decision = avalon::knight(&play.seat_view(seat)?, rng)?;
        Some((decision.event, decision.reason))
    };
    let mut asked: Vec<Seat> = match &table.phase {
        // Of rival claims, the first listed has the right.
        PhaseView::Prompt(Prompt::Offer { claims, .. }) => {
            claims.iter().map(|claim| claim.seat).collect()
        }
        _ => awaited.iter().collect(),
    };
    asked.retain(|&seat| computers.contains(seat));
    let mut moves: Vec<AvalonMove> = asked.into_iter().filter_map(decide).collect();
    if matches!(table.phase, PhaseView::Prompt(_)) {
        // One answer settles a prompt, and a pass speaks for everyone.
        let is_pass = |(event, _): &AvalonMove| matches!(event, Event::Pass { .. });
        let first = moves.iter().position(|made| !is_pass(made));
        moves = moves.drain(first.unwrap_or(0)..).take(1).collect();
    }
    moves
}
