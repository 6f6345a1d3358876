//! What screens are drawn from.

use roundtable_rules::Seats;

use crate::{names::Names, save::GameFlow};

/// Everything public about the game, at one moment.
#[derive(Clone, PartialEq)]
pub struct Snapshot<G: GameFlow> {
    pub table: G::TableView,
    pub progress: G::Progress,
    pub names: Names,
    pub can_undo: bool,
    pub computers: Seats,
    /// Whether every awaited seat is a computer's. That can be a secret until they are due to move.
    pub awaits_computers: bool,
    /// Whether the people have let pass a question that is still open to the computers.
    pub declined: bool,
}

impl<G: GameFlow> Snapshot<G> {
    pub fn people(&self) -> Seats {
        self.names.seats().except(self.computers)
    }

    pub fn is_solo(&self) -> bool {
        self.people().len() == 1
    }
}
