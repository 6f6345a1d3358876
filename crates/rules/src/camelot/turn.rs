//! The opening, the order of turns, and late joiners.

use super::{
    Camelot, Entry, Knight, Loyalty, PLAYERS, Player, Prompt, Refusal, Status, Turn, White,
    agenda::{Chance, Step, Task},
    cards,
};
use crate::Seat;

const OPENING_HAND: usize = 5;

impl Camelot {
    pub(super) fn hand_out_merlins(&mut self) {
        for seat in self.board.seats().iter() {
            cards::remove(&mut self.white.pile, &White::Merlin);
            self.give(seat, White::Merlin);
        }
    }

    pub(super) fn begin_game(
        &mut self,
        knights: &[Option<Knight>],
        loyalties: &[Loyalty],
        first: Seat,
    ) {
        for (player, &knight) in self.board.players.iter_mut().zip(knights) {
            player.knight = knight;
        }
        self.loyalties = loyalties.to_vec();
        self.board.turn.seat = first;
        let seats = self.board.seats();
        self.board.order = self.board.clockwise(seats);
        let mut tasks: Vec<Task> = vec![Chance::ShuffleWhite.into(), Chance::ShuffleBlack.into()];
        tasks.extend(
            seats
                .iter()
                .map(|seat| Task::from(Step::draw(seat, OPENING_HAND))),
        );
        tasks.extend(seats.iter().map(|seat| Task::from(Prompt::Lay { seat })));
        tasks.push(Step::Share { among: seats }.into());
        tasks.push(Step::BeginTurn { seat: first }.into());
        self.next(&tasks);
    }

    pub(super) fn begin_turn(&mut self, seat: Seat) {
        self.board.turn = Turn::new(seat, self.board.turn.number + 1);
        self.log.push(Entry::Turn { seat });
        self.next(&[
            Step::OfferGrail.into(),
            Step::Bury.into(),
            Step::CheckEnd.into(),
            Step::NextTurn.into(),
        ]);
        if self.board[seat].status == Status::Active {
            self.next(&[Prompt::Evil.into(), Prompt::Heroic.into()]);
        } else if self
            .board
            .knights_where(&|knight| knight.cards > 0)
            .is_empty()
        {
            self.next(&[Prompt::Evil.into()]);
        } else {
            self.next(&[Prompt::Taunt.into(), Prompt::Evil.into()]);
        }
    }

    /// Strikes the rest of the heroic phase from this turn.
    pub(super) fn forfeit_heroics(&mut self) {
        self.agenda.retain(|&task| task != Prompt::Heroic.into());
    }

    pub(super) fn next_turn(&mut self) {
        let board = &self.board;
        let mut waiting = board
            .clockwise(board.seats().without(board.turn.seat))
            .into_iter();
        let seat = waiting
            .find(|&seat| board[seat].status != Status::Dead)
            .unwrap_or(board.turn.seat);
        self.next(&[Step::BeginTurn { seat }.into()]);
    }

    pub(super) fn check_join(&self) -> Result<(), Refusal> {
        let is_turn_fresh = self.log.iter().rev().find_map(|entry| match entry {
            Entry::Turn { .. } => Some(true),
            Entry::Peeked { .. } | Entry::Taunted { .. } => Some(false),
            _ => None,
        });
        if !matches!(self.prompt(), Prompt::Evil | Prompt::Taunt) || is_turn_fresh != Some(true) {
            Err(Refusal::NotBetweenTurns)
        } else if self.board.players.len() == *PLAYERS.end() {
            Err(Refusal::TableFull)
        } else {
            Ok(())
        }
    }

    pub(super) fn join(&mut self) -> Result<(), Refusal> {
        self.check_join()?;
        let seat = Seat(self.board.players.len() as u8);
        self.board.players.push(Player::NEW);
        self.board.order.insert(1, seat);
        self.hands.push(Vec::new());
        self.log.push(Entry::Joined { seat });
        self.next(&[
            Chance::Arms { seat }.into(),
            Chance::Allegiance.into(),
            Step::draw(seat, OPENING_HAND).into(),
        ]);
        Ok(())
    }
}
