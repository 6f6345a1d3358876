//! What every game has in common. Saving, undo, replay and simulation are written against this.

use std::{error::Error, fmt::Debug};

use rand::Rng;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Good,
    Evil,
}

/// What must happen next. This is the truth, which may be secret: screens read a view instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    /// A deal, a shuffle or a roll, from [`Game::draw`].
    Chance,
    /// A move by any of these seats.
    Seats(Seats),
    /// The game is over.
    Nothing,
}

/// Who won a finished game, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome<Ending> {
    pub winner: Side,
    pub ending: Ending,
}

/// The whole state of one game, secrets included.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The value of a record's `game` field.
    const NAME: &'static str;

    /// What the whole table knows before the deal.
    type Setup: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// A move, or the outcome of chance.
    type Event: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    type SetupError: Error + PartialEq;
    type Refusal: Error + Copy + PartialEq + Send + Sync;
    type Ending: Copy + Debug + PartialEq + Serialize;
    /// What everyone knows.
    type TableView: Clone + Debug + PartialEq + Send + Sync + Serialize;
    /// What one seat knows.
    type SeatView: Clone + Debug + PartialEq + Send + Sync + Serialize;

    /// # Errors
    /// If the setup cannot be played by this many players.
    fn start(players: usize, setup: &Self::Setup) -> Result<Self, Self::SetupError>;

    fn awaiting(&self) -> Awaiting;

    /// Every move that `seat` could make now to carry the game on. Asides, such as a second look
    /// at one's own role, are accepted but not listed.
    fn legal_events(&self, seat: Seat) -> Vec<Self::Event>;

    /// An outcome of the awaited chance, if chance is awaited.
    fn draw(&self, rng: &mut dyn Rng) -> Option<Self::Event>;

    /// # Errors
    /// If the rules forbid the event now. The game is then unchanged.
    fn apply(&mut self, event: &Self::Event) -> Result<(), Self::Refusal>;

    /// How many of the last `events`, which led to this state, make up one public input that can
    /// be taken back without anyone having learned a secret. Zero if there is none. `events` never
    /// ends with a look: those are passed over.
    fn undoable(&self, events: &[Self::Event]) -> usize;

    /// The aside by which `seat` looks at its secrets again. It changes only the log.
    fn look(seat: Seat) -> Self::Event;

    fn is_look(event: &Self::Event) -> bool;

    /// Whether the event is table talk, which changes only what the views list as said.
    fn is_talk(event: &Self::Event) -> bool;

    /// Whether the event is no move, and so stays when a move before it is undone.
    fn is_aside(event: &Self::Event) -> bool {
        Self::is_look(event) || Self::is_talk(event)
    }

    /// The name of the player whom this event seats, in a game that takes late joiners.
    fn newcomer(_: &Self::Event) -> Option<&str> {
        None
    }

    fn outcome(&self) -> Option<Outcome<Self::Ending>>;

    fn table_view(&self) -> Self::TableView;

    /// `None` if the table has no such seat.
    fn seat_view(&self, seat: Seat) -> Option<Self::SeatView>;
}
