//! What a knight says of a move. It follows from the table's view and from what the table sees of
//! the move, so the Traitor says just what a Loyal knight would.

use roundtable_rules::{
    Seat,
    camelot::{Action, Board, ENGINE_LIMIT, MERLINS_TO_CANCEL, Place, Prompt, Special, TableView},
};

use super::{Intent, quests::cards_needed, suspicion};

/// A quest is close to its end, either way, with this many cards to go.
const CLOSE: usize = 2;

pub(super) fn intent(table: &TableView, seat: Seat, does: &Action) -> Option<Intent> {
    let board = &table.board;
    if board.unmasked() == Some(seat) {
        return None;
    }
    Some(match *does {
        Action::Go(place) | Action::FreeGo(place) => riding_to(board, place),
        Action::Play(_) => working_on(board, board[seat].place),
        Action::Special(Special::Merlin(place)) | Action::FreeSpecial(Special::Merlin(place)) => {
            match place {
                Place::Camelot => Intent::Defend,
                _ if is_in_danger(board, place) => Intent::Save { place },
                _ => return None,
            }
        }
        Action::DrawWhite => Intent::Gather,
        Action::Fight(_) => Intent::Defend,
        Action::Heal(_) => Intent::Recover,
        Action::AddEngine | Action::LoseLife => Intent::AvoidBlackCard,
        Action::Pledge(merlins) if merlins > 0 => Intent::Cancel {
            lacking: MERLINS_TO_CANCEL
                .saturating_sub(board.pledged().len() - board.pledge_of(seat) + merlins),
        },
        Action::Sacrifice => Intent::Cancel { lacking: 0 },
        Action::Volunteer if table.prompt == Prompt::Convocation => Intent::Gather,
        Action::Volunteer => Intent::SpareOthers,
        Action::Accuse(accused) => Intent::Accuse {
            seat: accused,
            grounds: suspicion::cases(table, seat)[accused.index()].grounds()?,
        },
        _ => return None,
    })
}

fn is_in_danger(board: &Board, place: Place) -> bool {
    board.is_in_play(place) && board.blows_left(place) < CLOSE
}

fn riding_to(board: &Board, place: Place) -> Intent {
    match (place, board.present(place).iter().next()) {
        (Place::Camelot, _) if 3 * board.engines >= 2 * ENGINE_LIMIT => Intent::Defend,
        (Place::Camelot, _) => Intent::Gather,
        _ if is_in_danger(board, place) => Intent::Save { place },
        (_, Some(seat)) => Intent::Join { place, seat },
        (_, None) => Intent::Undertake { place },
    }
}

fn working_on(board: &Board, place: Place) -> Intent {
    if cards_needed(board, place) <= CLOSE {
        Intent::Finish { place }
    } else if is_in_danger(board, place) {
        Intent::Save { place }
    } else {
        Intent::PressOn { place }
    }
}
