//! Players of Shadows over Camelot.
//!
//! [`table_move`] plays some seats of a table of people, and [`next_event`] a whole simulated one.
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use roundtable_bots::camelot::{knight, next_event};
//! use roundtable_rules::{Game, camelot::{Camelot, Setup}};
//!
//! let mut game = Camelot::start(5, &Setup::default()).unwrap();
//! let rng = &mut ChaCha8Rng::seed_from_u64(1);
//! while let Some(event) = next_event(&game, rng, &|view, _| knight(view)) {
//!     game.apply(&event).unwrap();
//! }
//! assert!(game.outcome().is_some());
//! ```

mod answers;
mod blind;
mod evil;
mod heard;
mod heroic;
mod intent;
mod mind;
mod quests;
mod specials;
mod split;
mod suspicion;
mod table;
mod talk;
mod traitor;
mod weights;
mod words;

use rand::Rng;
use roundtable_rules::{
    Awaiting, Game, Seat,
    camelot::{Action, Camelot, Event, SeatView, TableView},
};

use self::mind::Mind;
pub use self::{
    blind::blind,
    split::accepts_share,
    table::{Decision, have_the_move, table_move},
    talk::{conversation, grounds, is_time_to_talk},
    words::{Grounds, Intent},
};
use crate::Manner;

/// The seats to ask, in order: those who may step forward, and then the one who settles the question.
fn polling_order(table: &TableView) -> Vec<Seat> {
    let speaker = table.prompt.speaker(&table.board);
    let mut order = table
        .board
        .clockwise(table.prompt.stepping_forward(&table.board).without(speaker));
    order.push(speaker);
    order
}

/// The move of a player who means to win, as a Loyal knight or as the Traitor. The same view always
/// gives the same move. `None` if the seat is not asked, or need not answer and stays out.
pub fn knight(view: &SeatView) -> Option<Action> {
    knight_as(view, Manner::default())
}

/// The same, of any strength and character.
pub fn knight_as(view: &SeatView, manner: Manner) -> Option<Action> {
    let choice = Mind::new(view, manner)?.decide();
    if must_answer(view) {
        choice.or_else(|| view.legal_actions().pop())
    } else {
        choice
    }
}

/// How the seats of a simulated table choose, as [`knight`] and [`blind`] do.
pub type Players<'a> = &'a dyn Fn(&SeatView, &mut dyn Rng) -> Option<Action>;

/// The awaited chance, or the first answer that `players` give. `None` once the game is over.
pub fn next_event(game: &Camelot, rng: &mut dyn Rng, players: Players) -> Option<Event> {
    let order = match game.awaiting() {
        Awaiting::Nothing | Awaiting::Chance => return game.draw(rng),
        Awaiting::Seats(seats) if seats.len() == 1 => seats.iter().collect(),
        Awaiting::Seats(_) => polling_order(&game.table_view()),
    };
    order.into_iter().find_map(|seat| {
        let does = players(&game.seat_view(seat)?, rng)?;
        Some(Event::Act { seat, does })
    })
}

fn must_answer(view: &SeatView) -> bool {
    view.table.prompt.speaker(&view.table.board) == view.seat
}
