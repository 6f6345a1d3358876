//! Computer players at a table where people sit too.

use roundtable_rules::{
    Seat, Seats,
    camelot::{Action, Entry, Event, Prompt, SeatView, TableView},
};

use super::{
    Intent, intent::intent, knight, mind::Mind, mind::Tally, polling_order, stepping_forward,
};

/// A move, and what its maker says of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub event: Event,
    pub intent: Option<Intent>,
}

/// The next move of any of the `computers`, or `None` while it is up to the people or to chance.
///
/// A question to the whole table stays open for as long as a person could step forward. Once they
/// all decline, ask with `humans_declined`, which holds until the next event: a computer then steps
/// forward, or the question is closed in the speaker's name.
pub fn table_move(
    table: &TableView,
    computers: Seats,
    humans_declined: bool,
    view_of: &dyn Fn(Seat) -> Option<SeatView>,
) -> Option<Decision> {
    let speaker = table.prompt.speaker(&table.board);
    let humans = table.board.seats().except(computers);
    let has_human = |seats: Seats| !seats.except(computers).is_empty();
    let (seat, does) = match table.prompt {
        Prompt::Chance | Prompt::Over => return None,
        Prompt::Window { .. } | Prompt::Volunteer { .. } | Prompt::Convocation => {
            let undecided = stepping_forward(table).except(computers);
            let undecided = if humans_declined {
                Seats::NONE
            } else {
                undecided
            };
            answer_together(table, computers, undecided, view_of)?
        }
        _ if humans.contains(speaker) => return None,
        Prompt::Share { among } if has_human(among) => {
            (speaker, fair_gift(&view_of(speaker)?, among, humans)?)
        }
        Prompt::Knighting { squires } if has_human(squires) => {
            let human = squires.except(computers).clockwise_from(speaker).next()?;
            (speaker, Action::Choose(human))
        }
        _ => (speaker, knight(&view_of(speaker)?)?),
    };
    Some(Decision {
        intent: intent(table, seat, &does),
        event: Event::Act { seat, does },
    })
}

fn answer_together(
    table: &TableView,
    computers: Seats,
    undecided: Seats,
    view_of: &dyn Fn(Seat) -> Option<SeatView>,
) -> Option<(Seat, Action)> {
    let (prompt, board) = (table.prompt, &table.board);
    let (seat, does) = polling_order(table)
        .into_iter()
        .filter(|&seat| computers.contains(seat))
        .find_map(|seat| Some((seat, knight(&view_of(seat)?)?)))
        .unwrap_or((prompt.speaker(board), Action::Pass));
    let shuts_someone_out = match does {
        // The first pledge puts Excalibur out of the question.
        Action::Pledge(_) => prompt
            .sword_bearer(board)
            .is_some_and(|bearer| undecided.contains(bearer)),
        Action::Volunteer if prompt == Prompt::Convocation => false,
        _ => !undecided.is_empty(),
    };
    (!shuts_someone_out).then_some((seat, does))
}

/// The best card left goes to whoever has had fewest, people first. The Traitor deals alike.
fn fair_gift(view: &SeatView, among: Seats, humans: Seats) -> Option<Action> {
    let log = view.table.log.iter().rev();
    let gifts = log.take_while(|entry| matches!(entry, Entry::Given { .. } | Entry::Look { .. }));
    let received = |to: Seat| {
        let is_theirs = |entry: &&Entry| matches!(**entry, Entry::Given { seat, .. } if seat == to);
        gifts.clone().filter(is_theirs).count()
    };
    let board = &view.table.board;
    let to = among
        .clockwise_from(view.seat)
        .min_by_key(|&seat| (received(seat), !humans.contains(seat), board[seat].cards))?;
    let anyone = Mind {
        hand: Tally::default(),
        ..Mind::new(view)?
    };
    let cards = board.pool.iter().copied();
    let card = cards.max_by(|&one, &other| anyone.worth(one).total_cmp(&anyone.worth(other)))?;
    Some(Action::Give { card, to })
}
