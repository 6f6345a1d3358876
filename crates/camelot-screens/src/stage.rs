//! Which screen is due. It follows from the table's view and its progress alone, so a reload lands
//! on the same one.

use roundtable_flow::rules::{
    Seat,
    camelot::{Camelot, Entry, Prompt, Status, TableView},
};
use roundtable_table::session::Snapshot;

pub use roundtable_flow::camelot::Progress;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Guide,
    Introductions,
    Loyalty(Seat),
    Board,
    Ending,
}

impl Stage {
    pub fn of(now: &Snapshot<Camelot>) -> Self {
        let (table, progress) = (&now.table, &now.progress);
        if table.finale.is_some() {
            Self::Ending
        } else if progress.guiding {
            Self::Guide
        } else if progress.introducing {
            Self::Introductions
        } else {
            let mut due = loyalties_due(table).into_iter();
            due.find(|seat| !progress.briefed.contains(seat) && !now.computers.contains(*seat))
                .map_or(Self::Board, Self::Loyalty)
        }
    }
}

/// Each player sees their loyalty while they hold the device for their opening card. Three players
/// and late joiners see it later, between turns.
fn loyalties_due(table: &TableView) -> Vec<Seat> {
    let board = &table.board;
    match table.prompt {
        _ if !board.loyalties_known => Vec::new(),
        Prompt::Lay { seat } => vec![seat],
        Prompt::Evil | Prompt::Taunt => {
            let due = |entry: &Entry| match *entry {
                Entry::LoyaltiesKnown => board.clockwise(board.knights()),
                Entry::Joined { seat } => vec![seat],
                _ => Vec::new(),
            };
            table.log.iter().flat_map(due).collect()
        }
        _ => Vec::new(),
    }
}

/// The player who needs the device to themselves. With `None`, the question is put to the table.
pub fn holder(table: &TableView) -> Option<Seat> {
    let board = &table.board;
    match table.prompt {
        Prompt::Evil if board[board.turn.seat].status == Status::Unmasked => None,
        Prompt::Lay { .. }
        | Prompt::Evil
        | Prompt::Armor
        | Prompt::Place { .. }
        | Prompt::Discard { .. }
        | Prompt::Heroic
        | Prompt::Order
        | Prompt::TradeBack { .. }
        | Prompt::Kay { .. } => Some(table.prompt.speaker(board)),
        _ => None,
    }
}

/// Where in the log the current turn begins.
pub fn turn_start(log: &[Entry]) -> usize {
    let is_start = |entry: &Entry| matches!(entry, Entry::Turn { .. });
    log.iter().rposition(is_start).unwrap_or(0)
}

/// Where in the log the news begins: with the latest turn in which a move was made.
pub fn news_from(table: &TableView) -> usize {
    let is_move = |entry: &Entry| !matches!(entry, Entry::Turn { .. } | Entry::Look { .. });
    let last_move = table.log.iter().rposition(is_move).unwrap_or(0);
    turn_start(&table.log[..last_move])
}
