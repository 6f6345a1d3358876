//! When a special White card is worth playing.

use roundtable_rules::camelot::{Action, Boon, Knight, Place, SWORD_STEPS, Special, White};

use super::{
    mind::{Best, Mind},
    weights as w,
};

const MOST_SENT: usize = 3;

impl Mind<'_> {
    pub fn free_special(&self) -> Option<Action> {
        if !self.is(Knight::Galahad) {
            return None;
        }
        let mut best = self.best();
        best.score = w::SPECIAL_CARD;
        self.offer_specials(&mut best, Action::FreeSpecial);
        best.action
    }

    pub fn offer_specials(&self, best: &mut Best, play: fn(Special) -> Action) {
        for card in self.hand.kinds().filter(|card| card.is_special()) {
            for special in Special::uses(card) {
                best.offer(
                    self.special_gain(&special) - self.worth(card),
                    play(special),
                );
            }
        }
        if self.hand.count(White::Messenger) > 0 && self.me.place != Place::Grail {
            let count = self.hand.count(White::Grail).min(MOST_SENT);
            for to in self.board.present(Place::Grail).iter() {
                let cards = vec![White::Grail; count];
                best.offer(
                    count as f32 * w::GRAIL_CARD,
                    play(Special::Messenger { to, cards }),
                );
            }
        }
    }

    fn special_gain(&self, special: &Special) -> f32 {
        let board = self.board;
        let others = board.knights().without(self.seat);
        let life = self.me.life.saturating_sub(board.turn.actions);
        match *special {
            Special::Merlin(place) => self.merlin_gain(place),
            Special::Clairvoyance => w::CLAIRVOYANCE,
            Special::Convocation => w::DRAWN_CARD * board.present(Place::Camelot).len() as f32,
            Special::Fate => w::DRAWN_CARD * board.knights().len() as f32,
            Special::Heroism(place) => {
                let needed = self.prospect(place).needed;
                let is_near = (1..=2).contains(&needed) && board.blows_left(place) > 1;
                if is_near && !board.present(place).is_empty() {
                    w::HEROISM
                } else {
                    0.0
                }
            }
            Special::LadyOfTheLake if !board.is_in_play(Place::Excalibur) => {
                self.life_gain(life, 2)
            }
            // Won from afar with nobody there, the quest would give no cards.
            Special::LadyOfTheLake
                if board.sword + 1 == SWORD_STEPS && board.present(Place::Excalibur).is_empty() =>
            {
                0.0
            }
            Special::LadyOfTheLake => w::EXCALIBUR + w::EXCALIBUR_PROGRESS * board.sword as f32,
            Special::Piety(Boon::Own) => self.life_gain(life, 3),
            Special::Piety(Boon::Others) => others
                .iter()
                .map(|seat| self.life_gain(board[seat].life, 1))
                .sum(),
            Special::Reinforcements(Boon::Own) => self.draw_gain(4) + w::DRAWN_CARD,
            Special::Reinforcements(Boon::Others) => w::DRAWN_CARD * others.len() as f32,
            Special::Unmask | Special::Messenger { .. } => -w::RUIN,
        }
    }

    fn merlin_gain(&self, place: Place) -> f32 {
        match place {
            Place::Camelot => w::SIEGE * self.engine_cost(self.board.engines),
            _ if !self.board.is_in_play(place) => 0.0,
            _ if self.board.blows_left(place) == 1 => self.defeat_cost(place) / 4.0,
            Place::Grail => w::DESPAIR,
            Place::Excalibur => w::EBB,
            _ => w::WARRIOR,
        }
    }
}
