//! Computer players at a table where people sit too.

use roundtable_rules::{
    Seat, Seats,
    camelot::{Action, Event, Prompt, SeatView, TableView},
};

use super::{Intent, intent::intent, knight_as, mind::Mind, polling_order};
use crate::{Cast, Manner, manner::manner_of};

/// A move, and what its maker says of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub event: Event,
    pub intent: Option<Intent>,
}

/// The next move of any of the `cast`, or `None` while it is up to the people or to chance.
///
/// A question to the whole table stays open for as long as a person could step forward. Once they
/// all decline, ask with `humans_declined`, which holds until the next event: a computer then steps
/// forward, or the question is closed in the speaker's name.
pub fn table_move(
    table: &TableView,
    cast: &Cast,
    humans_declined: bool,
    view_of: &dyn Fn(Seat) -> Option<SeatView>,
) -> Option<Decision> {
    let computers: Seats = cast.iter().map(|&(seat, _)| seat).collect();
    let knight = |seat| knight_as(&view_of(seat)?, manner_of(cast, seat)?);
    let (seat, does) = match table.prompt {
        Prompt::Chance | Prompt::Over => return None,
        Prompt::Heroic if let Some(rescue) = early_rescue(table, computers, view_of) => rescue,
        prompt if prompt.is_put_to_all() => {
            let undecided = undecided(table, computers, humans_declined);
            answer_together(table, computers, undecided, &knight)?
        }
        _ if !have_the_move(table, computers, humans_declined) => return None,
        prompt => {
            let speaker = prompt.speaker(&table.board);
            (speaker, knight(speaker)?)
        }
    };
    Some(Decision {
        intent: intent(table, seat, &does),
        event: Event::Act { seat, does },
    })
}

/// The Grail is used before a dying knight's action, so that they can take what it wins.
fn early_rescue(
    table: &TableView,
    computers: Seats,
    view_of: &dyn Fn(Seat) -> Option<SeatView>,
) -> Option<(Seat, Action)> {
    let owner = table.prompt.early_rescuer(&table.board)?;
    let view = computers.contains(owner).then(|| view_of(owner))??;
    Some((owner, Mind::new(&view, Manner::default())?.rescue()?))
}

/// Whether the people have nothing to do but wait for [`table_move`].
pub fn have_the_move(table: &TableView, computers: Seats, humans_declined: bool) -> bool {
    match table.prompt {
        prompt if prompt.is_put_to_all() => {
            !computers.is_empty() && undecided(table, computers, humans_declined).is_empty()
        }
        // These are agreed between them, so a person who has a stake has the say.
        Prompt::Share { among: seats } | Prompt::Knighting { squires: seats } => {
            seats.except(computers).is_empty()
        }
        prompt => computers.contains(prompt.speaker(&table.board)),
    }
}

/// The people who could still step forward.
fn undecided(table: &TableView, computers: Seats, humans_declined: bool) -> Seats {
    let (prompt, board) = (table.prompt, &table.board);
    let able = prompt.stepping_forward(board).iter();
    match humans_declined {
        true => Seats::NONE,
        false => Seats::from_iter(able.chain(prompt.pledgers(board).iter())).except(computers),
    }
}

fn answer_together(
    table: &TableView,
    computers: Seats,
    undecided: Seats,
    knight: &dyn Fn(Seat) -> Option<Action>,
) -> Option<(Seat, Action)> {
    let (prompt, board) = (table.prompt, &table.board);
    let answer = |seat| Some((seat, knight(seat)?));
    let bearer = prompt
        .sword_bearer(board)
        .filter(|&seat| computers.contains(seat));
    // Its owner speaks first, so that no Merlin is shown in vain.
    if let Some(sacrifice @ (_, Action::Sacrifice)) = bearer.and_then(answer) {
        return Some(sacrifice);
    }
    let (seat, does) = polling_order(table)
        .into_iter()
        .filter(|&seat| computers.contains(seat))
        .find_map(answer)
        .unwrap_or((prompt.speaker(board), Action::Pass));
    let shuts_someone_out = match does {
        Action::Pledge(_) => false,
        Action::Volunteer if prompt == Prompt::Convocation => false,
        _ => !undecided.is_empty(),
    };
    (!shuts_someone_out).then_some((seat, does))
}
