//! Cards that change hands: the opening share, rewards, and Arthur's trade.

use super::{
    Action, Camelot, Deed, Entry, Prompt, Variant, White,
    agenda::{Chance, Step},
    cards,
};
use crate::{Seat, Seats};

impl Camelot {
    pub(super) fn lay_opening_card(&mut self, seat: Seat, cards: &[White]) {
        self.take(seat, cards);
        for &card in cards {
            self.board.pool.push(card);
            self.log.push(Entry::Laid { seat, card });
        }
    }

    /// Draws `count` cards for these knights to share. One knight alone has no need to show them.
    pub(super) fn draw_to_share(&mut self, among: Seats, count: usize) {
        let draw = Step::DrawWhite {
            seat: None,
            count,
            taken: 0,
        };
        match among.iter().next() {
            None if self.board.plays(Variant::DiscardUnclaimed) => {
                self.next(&[draw.into(), Step::DiscardPool.into()])
            }
            None => {}
            Some(seat) if among.len() == 1 => self.next(&[Step::draw(seat, count).into()]),
            Some(_) => self.next(&[draw.into(), Step::Share { among }.into()]),
        }
    }

    pub(super) fn discard_pool(&mut self) {
        let count = self.board.pool.len();
        if count > 0 {
            self.white.discards.append(&mut self.board.pool);
            self.log.push(Entry::Unclaimed { count });
        }
    }

    pub(super) fn begin_sharing(&mut self, among: Seats) {
        if !self.board.pool.is_empty() {
            self.next(&[Prompt::Share { among }.into()]);
        }
    }

    pub(super) fn share(&mut self, among: Seats, action: &Action) {
        let &Action::Give { card, to: seat } = action else {
            return self.next(&[Chance::ShufflePool { among }.into()]);
        };
        cards::remove(&mut self.board.pool, &card);
        self.give(seat, card);
        self.log.push(Entry::Given { seat, card });
        self.begin_sharing(among);
    }

    /// Whoever finishes a quest is the active player, so the deal starts with them if they share.
    pub(super) fn deal_round(&mut self, among: Seats, cards: &[White]) {
        self.board.pool.clear();
        for (seat, &card) in self.board.clockwise(among).into_iter().cycle().zip(cards) {
            self.give(seat, card);
        }
        self.log.push(Entry::Scattered { among });
    }

    pub(super) fn begin_trade(&mut self, with: Seat, card: White) {
        let seat = self.board.turn.seat;
        self.take(seat, &[card]);
        self.held = Some(card);
        self.note(seat, Deed::Gave { to: with, card });
        self.log.push(Entry::Traded { seat, with });
        self.next(&[Prompt::TradeBack { seat: with }.into()]);
    }

    pub(super) fn finish_trade(&mut self, seat: Seat, cards: &[White]) {
        self.hand_over(seat, self.board.turn.seat, cards);
        if let Some(card) = self.held.take() {
            self.give(seat, card);
        }
    }

    /// Passes cards face down.
    pub(super) fn hand_over(&mut self, from: Seat, to: Seat, cards: &[White]) {
        self.take(from, cards);
        for &card in cards {
            self.give(to, card);
            self.note(from, Deed::Gave { to, card });
        }
    }
}
