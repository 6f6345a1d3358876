//! Which screen is due. It follows from the save alone, so a reload lands on the same one.

use roundtable_bots::camelot::have_the_move;
use roundtable_rules::{
    Seat,
    camelot::{Action, Board, Camelot, Entry, Knight, Place, Prompt, Status, TableView},
};

use crate::save::Save;

/// A screen of Camelot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Introductions,
    /// The cover for this player's first look at their loyalty.
    Loyalty(Seat),
    /// The board, and beside it what is asked.
    Board(Asked),
    Ending,
}

/// Who is asked for the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    /// The whole table, which answers on the board.
    Table,
    /// This player, whose turn it is, and who plays it on the board.
    Turn {
        seat: Seat,
        /// Whether they could also open their cover: to play a card, or to peek as Percival.
        has_cover: bool,
    },
    /// This player, behind a cover.
    Hand(Seat),
    /// The computer players. If it `waits`, a tap lets their turn begin.
    Computers { waits: bool },
}

impl Stage {
    pub(super) fn of(save: &Save<Camelot>, table: &TableView) -> Self {
        let progress = &save.progress;
        let unbriefed = save.persons().except(progress.briefed);
        if table.finale.is_some() {
            Self::Ending
        } else if progress.introducing {
            Self::Introductions
        } else if let Some(seat) = loyalties_due(table)
            .into_iter()
            .find(|&seat| unbriefed.contains(seat))
        {
            Self::Loyalty(seat)
        } else {
            Self::Board(asked(save, table))
        }
    }

    /// Whose cover it shows. There is no wildcard, so that no new stage is public by accident.
    pub(super) fn cover(self) -> Option<Seat> {
        match self {
            Self::Loyalty(seat) | Self::Board(Asked::Hand(seat)) => Some(seat),
            Self::Board(Asked::Turn { seat, has_cover }) => has_cover.then_some(seat),
            Self::Introductions
            | Self::Board(Asked::Table | Asked::Computers { .. })
            | Self::Ending => None,
        }
    }
}

fn asked(save: &Save<Camelot>, table: &TableView) -> Asked {
    let (progress, board) = (&save.progress, &table.board);
    let draft = &progress.draft;
    if have_the_move(table, save.computers, draft.declined) {
        // The turn before can then be read. With every person out, the news builds up instead.
        let waits = matches!(table.prompt, Prompt::Evil | Prompt::Taunt)
            && save
                .persons()
                .iter()
                .any(|seat| board[seat].status != Status::Dead)
            && progress.released_turn != Some(board.turn.number);
        return Asked::Computers { waits };
    }
    let seat = board.turn.seat;
    match table.prompt {
        Prompt::Evil => Asked::Turn {
            seat,
            has_cover: board.bearer(Knight::Percival) == Some(seat),
        },
        Prompt::Heroic => Asked::Turn {
            seat,
            has_cover: may_use_card(board),
        },
        _ => holder(table).map_or(Asked::Table, Asked::Hand),
    }
}

/// Whether, for all that the table knows, the active player could still do something with a card.
fn may_use_card(board: &Board) -> bool {
    let (turn, player) = (&board.turn, &board[board.turn.seat]);
    let has_action = turn.actions == 0 || (turn.actions == 1 && player.life > 0);
    player.cards > 0 && (has_action || board.has_unused_card_power())
}

/// Whether all can see that the active player has nothing left but to end the turn.
pub(super) fn is_turn_spent(table: &TableView) -> bool {
    let board = &table.board;
    let rides_free = |place| table.check(board.turn.seat, &Action::FreeGo(place)) == Some(Ok(()));
    table.prompt == Prompt::Heroic
        && board.turn.actions > 1
        && !may_use_card(board)
        && !Place::ALL.into_iter().any(rides_free)
}

/// Each player sees their loyalty while they hold the device for their opening card. Three players,
/// late joiners and anyone who was away see it later, between turns.
fn loyalties_due(table: &TableView) -> Vec<Seat> {
    let board = &table.board;
    match table.prompt {
        _ if !board.loyalties_known => Vec::new(),
        Prompt::Lay { seat } => vec![seat],
        Prompt::Evil | Prompt::Taunt => board.clockwise(board.knights()),
        _ => Vec::new(),
    }
}

/// The player who must answer in private. With `None`, the question can be answered on the board.
pub(super) fn holder(table: &TableView) -> Option<Seat> {
    let board = &table.board;
    match table.prompt {
        Prompt::Kay { white, black, .. } if white > black => None,
        Prompt::Lay { .. }
        | Prompt::Armor
        | Prompt::Place { .. }
        | Prompt::Discard { .. }
        | Prompt::Order
        | Prompt::TradeBack { .. }
        | Prompt::Kay { .. } => Some(table.prompt.speaker(board)),
        Prompt::Chance
        | Prompt::Over
        | Prompt::Evil
        | Prompt::Heroic
        | Prompt::Share { .. }
        | Prompt::Window { .. }
        | Prompt::Spend
        | Prompt::War { .. }
        | Prompt::Volunteer { .. }
        | Prompt::Taunt
        | Prompt::Convocation
        | Prompt::Rescue { .. }
        | Prompt::Knighting { .. } => None,
    }
}

/// Where in the log the current turn begins.
pub fn turn_start(log: &[Entry]) -> usize {
    let is_start = |entry: &Entry| matches!(entry, Entry::Turn { .. });
    log.iter().rposition(is_start).unwrap_or(0)
}

/// Where in the log the latest turn begins in which a move was made.
pub fn last_played_turn(log: &[Entry]) -> usize {
    let is_move = |entry: &Entry| !matches!(entry, Entry::Turn { .. } | Entry::Look { .. });
    turn_start(&log[..log.iter().rposition(is_move).unwrap_or(0)])
}
