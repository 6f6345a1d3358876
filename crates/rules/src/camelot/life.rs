//! Life, death and unmasking.

use super::{Board, Camelot, Entry, Prompt, Relic, RelicState, Status};
use crate::{Seat, Seats};

pub const MAX_LIFE: usize = 6;

/// Also what the Grail restores.
pub(super) const STARTING_LIFE: usize = 4;

impl Camelot {
    /// The dying gain nothing.
    pub(super) fn gain_life(&mut self, seats: Seats, amount: usize) {
        for seat in seats.iter() {
            let life = self.board[seat].life;
            self.set_life(seat, life + Board::life_gain(life, amount));
        }
    }

    pub(super) fn lose_life(&mut self, seats: Seats, amount: usize) {
        for seat in seats.iter() {
            self.set_life(seat, self.board[seat].life.saturating_sub(amount));
        }
    }

    fn set_life(&mut self, seat: Seat, life: usize) {
        let before = std::mem::replace(&mut self.board[seat].life, life);
        if life != before {
            self.log.push(Entry::Life {
                seat,
                gained: life > before,
                life,
            });
        }
    }

    pub(super) fn offer_grail(&mut self) {
        if let Some(seat) = self
            .board
            .owner(Relic::Grail)
            .filter(|_| !self.board.dying().is_empty())
        {
            self.next(&[Prompt::Rescue { seat }.into()]);
        }
    }

    pub(super) fn rescue(&mut self, seat: Seat) {
        self.board[seat].life = STARTING_LIFE;
        self.log.push(Entry::Rescued { seat });
        self.lose_relic(Relic::Grail);
    }

    pub(super) fn bury(&mut self) {
        for seat in self.board.dying().iter() {
            self.log.push(Entry::Died { seat });
            self.leave_board(seat, Status::Dead, &Relic::ALL);
        }
    }

    pub(super) fn unmask(&mut self, seat: Seat) {
        self.log.push(Entry::Unmasked { seat });
        self.leave_board(seat, Status::Unmasked, &[Relic::Excalibur, Relic::Grail]);
    }

    fn leave_board(&mut self, seat: Seat, status: Status, forfeits: &[Relic]) {
        self.leave_quest(seat);
        self.discard_hand(seat);
        self.board[seat].status = status;
        self.board[seat].life = 0;
        for &relic in forfeits {
            if self.board.owner(relic) == Some(seat) {
                self.lose_relic(relic);
            }
        }
    }

    pub(super) fn lose_relic(&mut self, relic: Relic) {
        self.board.relics[relic as usize] = RelicState::Gone;
        self.log.push(Entry::RelicLost { relic });
    }
}
