//! All that can be done with one card of the hand, as a heroic action or by a power.

use roundtable_flow::rules::camelot::{Action, Place, Refusal, Special, White};
use roundtable_text::t;

use super::{
    cards::copies,
    page::{Chooser, Offer, Picks},
};
use crate::moves::Wording;

impl Chooser<'_> {
    pub(super) fn card_offers(&self, card: White) -> Vec<Offer> {
        let (board, seat, picked) = (self.board(), self.own.seat, &self.picks.cards);
        let others = board.clockwise(board.knights().without(seat));
        let trades = others.iter().map(|&to| Action::Trade { to, card });
        if self.picks.trading {
            return trades.map(|trade| self.offer(trade)).collect();
        }
        let mut offers = Vec::new();
        match board[seat].place {
            Place::Camelot if card.strength().is_some() => {
                offers.push(self.offer(Action::Fight(picked.clone())))
            }
            place if place == Place::Excalibur || !card.is_special() => {
                offers.push(self.offer(Action::Play(card)))
            }
            _ => {}
        }
        if copies(picked, card) < picked.len() {
            return offers;
        }
        offers.extend(self.uses(card));
        if self.own.check(&Action::Heal(card)).is_ok() {
            offers.push(self.offer(Action::Heal(card)));
        }
        if trades
            .into_iter()
            .any(|trade| self.own.check(&trade).is_ok())
        {
            offers.push(Offer::Step {
                wording: Wording {
                    label: t!(offer_trade),
                    note: t!(offer_trade_note),
                },
                then: Picks {
                    cards: vec![card],
                    trading: true,
                    ..Picks::default()
                },
            });
        }
        offers
    }

    /// The ways to play a special card. If all are refused, one of them gives the reason.
    fn uses(&self, card: White) -> Vec<Offer> {
        if card == White::Messenger {
            return self.recipients();
        }
        let mut uses = Special::uses(card);
        uses.retain(|special| *special != Special::Unmask || self.board().may_hide_traitor());
        let mut actions: Vec<Action> = uses
            .into_iter()
            .map(|special| self.special(special))
            .collect();
        let is_open = |action: &Action| {
            matches!(self.own.check(action), Ok(()) | Err(Refusal::NotTheTraitor))
        };
        match actions.iter().any(is_open) {
            true => actions.retain(is_open),
            false => actions.truncate(1),
        }
        actions
            .into_iter()
            .map(|action| self.offer(action))
            .collect()
    }

    fn recipients(&self) -> Vec<Offer> {
        let board = self.board();
        let spare = self.own.hand.iter().find(|&&card| card != White::Messenger);
        let recipient = |to| {
            let cards = spare.copied().into_iter().collect();
            let trial = self.special(Special::Messenger { to, cards });
            if self.own.check(&trial).is_err() {
                return self.offer(trial);
            }
            Offer::Step {
                wording: Wording {
                    label: t!(special_send, count = 0_usize, name = &self.now.names.of(to)),
                    note: t!(move_hand_size, count = board[to].cards),
                },
                then: Picks {
                    recipient: Some(to),
                    pays: self.picks.pays,
                    ..Picks::default()
                },
            }
        };
        let others = board.clockwise(board.knights().without(self.own.seat));
        others.into_iter().map(recipient).collect()
    }

    pub(super) fn special(&self, special: Special) -> Action {
        match !self.picks.pays && self.can_play_free() {
            true => Action::FreeSpecial(special),
            false => Action::Special(special),
        }
    }

    pub(super) fn can_play_free(&self) -> bool {
        // The power is judged before the card, so any card will do.
        let verdict = self.own.check(&Action::FreeSpecial(Special::Fate));
        !matches!(verdict, Err(Refusal::NoPower | Refusal::SameType))
    }
}
