//! What the page asks its worker, and how it is answered. A question comes with a game's record.
//! Only this module replays it: the players and the deduction are given views.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use roundtable_rules::{
    Awaiting, Game, Play, Seat,
    avalon::{Avalon, Entry, Event, PhaseView, Prompt, Reason},
    camelot::Camelot,
};
use serde::{Deserialize, Serialize};

use crate::{Cast, Manner, avalon, camelot, manner::manner_of};

/// Each is answered in JSON, with the type that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// `Vec<AvalonMove>`: all that is awaited of these seats. With one `seed` they vote as
    /// before when a vote is undone; a vote that changed would give away a side.
    AvalonMoves {
        cast: Vec<(Seat, Manner)>,
        seed: u32,
    },
    /// `Vec<Event>`: see [`avalon::conversation`]. It is asked after `said` lines of talk.
    AvalonTalk {
        cast: Vec<(Seat, Manner)>,
        seed: u32,
        said: usize,
    },
    /// `Option<avalon::Report>`
    Report { seat: Seat },
    /// `Vec<avalon::Certainty>`
    Certainties,
    /// `Option<avalon::Story>`
    Story,
    /// `Option<CamelotMove>`: see [`camelot::table_move`].
    CamelotMove {
        cast: Vec<(Seat, Manner)>,
        humans_declined: bool,
    },
    /// `Vec<Event>`: see [`camelot::conversation`].
    CamelotTalk {
        cast: Vec<(Seat, Manner)>,
        said: usize,
    },
}

impl Question {
    /// Whether its answer is only talk, which the table need not wait for.
    pub fn is_talk(&self) -> bool {
        matches!(self, Self::AvalonTalk { .. } | Self::CamelotTalk { .. })
    }
}

pub type AvalonMove = (Event, Option<Reason>);
pub type CamelotMove = (<Camelot as Game>::Event, Option<camelot::Intent>);

/// `None` if the question or the record cannot be read.
pub fn answer(question: &str, record: &str) -> Option<String> {
    let avalon = || Play::<Avalon>::from_json(record).ok();
    let camelot = || Play::<Camelot>::from_json(record).ok();
    match serde_json::from_str(question).ok()? {
        Question::AvalonMoves { cast, seed } => json(&avalon_moves(&avalon()?, &cast, seed)),
        Question::AvalonTalk { cast, seed, said } => {
            let play = avalon()?;
            // Past the seats' own streams.
            let topic = 16 + said % 240;
            json(&avalon::conversation(
                play.state(),
                &cast,
                &mut chance(&play, seed, topic),
            ))
        }
        Question::Report { seat } => json(&avalon::report(&avalon()?.seat_view(seat)?)),
        Question::Certainties => json(&avalon::certainties(&avalon()?.table_view())),
        Question::Story => json(&avalon::story(&avalon()?.table_view())),
        Question::CamelotMove {
            cast,
            humans_declined,
        } => {
            let play = camelot()?;
            let view_of = |seat| play.seat_view(seat);
            let decision =
                camelot::table_move(&play.table_view(), &cast, humans_declined, &view_of);
            json(&decision.map(|decision| (decision.event, decision.intent)))
        }
        Question::CamelotTalk { cast, .. } => {
            json(&camelot::conversation(camelot()?.state(), &cast))
        }
    }
}

fn json(answer: &impl Serialize) -> Option<String> {
    serde_json::to_string(answer).ok()
}

/// The same for one `topic`, which is under 256, until the log has another move.
fn chance(play: &Play<Avalon>, seed: u32, topic: usize) -> ChaCha8Rng {
    let is_move = |entry: &&Entry| !matches!(entry, Entry::Look { .. });
    let moment = play.state().log().iter().filter(is_move).count() as u64;
    ChaCha8Rng::seed_from_u64(u64::from(seed) << 32 | moment << 8 | topic as u64)
}

fn avalon_moves(play: &Play<Avalon>, cast: &Cast, seed: u32) -> Vec<AvalonMove> {
    let Awaiting::Seats(awaited) = play.state().awaiting() else {
        return Vec::new();
    };
    let table = play.table_view();
    let decide = |seat: Seat| {
        let rng = &mut chance(play, seed, seat.index());
        let decision = avalon::knight_as(&play.seat_view(seat)?, manner_of(cast, seat)?, rng)?;
        Some((decision.event, decision.reason))
    };
    let asked: Vec<Seat> = match &table.phase {
        // Of rival claims, the first listed has the right.
        PhaseView::Prompt(Prompt::Offer { claims, .. }) => {
            claims.iter().map(|claim| claim.seat).collect()
        }
        _ => awaited.iter().collect(),
    };
    let mut moves: Vec<AvalonMove> = asked.into_iter().filter_map(decide).collect();
    if matches!(table.phase, PhaseView::Prompt(_)) {
        // One answer settles a prompt, and a pass speaks for everyone.
        let is_pass = |(event, _): &AvalonMove| matches!(event, Event::Pass { .. });
        let first = moves.iter().position(|made| !is_pass(made));
        moves = moves.drain(first.unwrap_or(0)..).take(1).collect();
    }
    moves
}
