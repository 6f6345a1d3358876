//! Moving cards between piles and hands.

use super::{
    Black, Camelot, Deed, Entry, Prompt, White,
    agenda::{Chance, Step},
    cards,
};
use crate::Seat;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Deck<Card> {
    /// The top card is first.
    pub pile: Vec<Card>,
    pub discards: Vec<Card>,
}

impl<Card: Copy> Deck<Card> {
    pub fn new(pile: Vec<Card>) -> Self {
        Self {
            pile,
            discards: Vec::new(),
        }
    }

    /// What a reshuffle would hold.
    pub fn gathered(&self) -> Vec<Card> {
        [&self.pile[..], &self.discards].concat()
    }

    pub fn top(&self, count: usize) -> &[Card] {
        &self.pile[..count.min(self.pile.len())]
    }

    fn is_spent(&self) -> bool {
        self.pile.is_empty() && self.discards.is_empty()
    }
}

impl Camelot {
    pub(super) fn give(&mut self, seat: Seat, card: White) {
        let hand = &mut self.hands[seat.index()];
        hand.insert(hand.partition_point(|&held| held <= card), card);
        self.board[seat].cards = hand.len();
        let (turn, round) = (self.board.turn.number, self.board.players.len());
        self.gains.retain(|&(_, when, _)| when + round >= turn);
        if turn > 0 {
            self.gains.push((seat, turn, card));
        }
    }

    /// Takes cards out of a hand that is known to hold them.
    pub(super) fn take(&mut self, seat: Seat, taken: &[White]) {
        let hand = &mut self.hands[seat.index()];
        for card in taken {
            cards::remove(hand, card);
        }
        self.board[seat].cards = hand.len();
    }

    pub(super) fn discard(&mut self, seat: Seat, cards: &[White]) {
        self.take(seat, cards);
        self.white.discards.extend(cards);
    }

    pub(super) fn discard_hand(&mut self, seat: Seat) {
        self.discard(seat, &self.hands[seat.index()].clone());
    }

    /// Discards cards that the player chose and the table did not see.
    pub(super) fn discard_unseen(&mut self, seat: Seat, cards: &[White]) {
        self.discard(seat, cards);
        for &card in cards {
            self.note(seat, Deed::Discarded { card });
        }
    }

    /// A player with no choice is not asked.
    pub(super) fn demand_discard(&mut self, seat: Seat, count: usize) {
        match self.board[seat].cards {
            0 => {}
            held if held <= count => {
                self.discard_hand(seat);
                self.log.push(Entry::Discarded { seat, count: held });
            }
            _ => self.next(&[Prompt::Discard { seat, count }.into()]),
        }
    }

    pub(super) fn pay_cards(&mut self, seat: Seat, cards: &[White]) {
        self.discard_unseen(seat, cards);
        self.log.push(Entry::Discarded {
            seat,
            count: cards.len(),
        });
    }

    pub(super) fn draw_white(&mut self, seat: Option<Seat>, count: usize, mut taken: usize) {
        while taken < count && !self.white.is_spent() {
            if !self.white.pile.is_empty() {
                let card = self.white.pile.remove(0);
                taken += 1;
                match seat {
                    Some(seat) => self.give(seat, card),
                    None => self.board.pool.push(card),
                }
            }
            if self.white.pile.is_empty() {
                self.next(&[Step::DrawWhite { seat, count, taken }.into()]);
                return self.reshuffle(Chance::ShuffleWhite);
            }
        }
        if let Some(seat) = seat.filter(|_| self.board.turn.number > 0) {
            self.log.push(Entry::Drew { seat, count: taken });
        }
    }

    /// Moves the top Black card into play. Whatever is to follow must be planned already,
    /// since a reshuffle comes first.
    pub(super) fn take_black(&mut self) {
        // The board holds under half of the deck, and an empty pile is refilled at once.
        let card = self.black.pile.remove(0);
        self.drawn.push(card);
        let (seat, face) = (self.board.turn.seat, self.board.face_of(card));
        self.log.push(Entry::DrewBlack { seat, face });
        if self.black.pile.is_empty() {
            self.reshuffle(Chance::ShuffleBlack);
        }
    }

    fn reshuffle(&mut self, emptied: Chance) {
        let both = !self.board.is_short();
        let white = (both || emptied == Chance::ShuffleWhite) && !self.white.is_spent();
        let black = both || emptied == Chance::ShuffleBlack;
        if black {
            self.next(&[Chance::ShuffleBlack.into()]);
        }
        if white {
            self.next(&[Chance::ShuffleWhite.into()]);
        }
        if white || black {
            self.log.push(Entry::Reshuffled { white, black });
        }
    }

    /// Every White and every Black card, wherever it is, so that tests can count them.
    pub fn census(&self) -> (Vec<White>, Vec<Black>) {
        let board = &self.board;
        let mut white = self.white.gathered();
        white.extend(
            self.hands
                .iter()
                .flatten()
                .chain(&board.pool)
                .chain(&self.held),
        );
        white.extend(board.heroism.map(|_| White::Heroism));
        let mut black = self.black.gathered();
        black.extend(self.drawn.iter().chain(&board.curses));
        black.extend(self.face_down.iter().map(|hidden| hidden.card));
        black.extend(board.mordred.map(|_| Black::Mordred));
        for site in &board.sites {
            white.extend(&site.white);
            black.extend(site.black.iter().flatten());
        }
        (white, black)
    }
}
