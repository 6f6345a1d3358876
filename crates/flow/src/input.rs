//! What the table can enter, and why it may be refused.

use roundtable_rules::Seat;

use crate::GameFlow;

/// Names one step of one session. An input says which it answers, so a late or doubled one is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment(pub(crate) u32);

/// Something entered in the open.
#[derive(Clone, Debug, PartialEq)]
pub enum Input<G: GameFlow> {
    /// An input of the game's own.
    Game(G::Input),
    /// Takes back the last public input.
    Undo,
    /// Brings up a cover for another look at this seat's secrets.
    Look(Seat),
    /// Puts that cover away.
    EndLook,
    /// Gives a person's seat to a computer player.
    Leave(Seat),
    /// Gives it back.
    Return(Seat),
    /// Answers [`Interlude::Absent`](crate::Interlude::Absent): the computer keeps the seat.
    StayAway,
    /// Deals a new game to the same table.
    Redeal,
    /// Answers [`Interlude::Elsewhere`](crate::Interlude::Elsewhere).
    ContinueHere,
}

/// Why an input changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refused<G: GameFlow> {
    /// It answers a moment that has passed. The screen has moved on, so there is nothing to tell.
    Late,
    /// It cannot be done on this screen.
    NotOffered,
    /// The computer players' answer is not one to this question.
    Unreadable,
    /// The rules forbid the move.
    Rules(G::Refusal),
}
