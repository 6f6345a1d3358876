//! The heroic phase of a Loyal knight: free powers first, and then the action that gains most.

use roundtable_rules::camelot::{Action, Knight, Place, White};

use super::{
    mind::{Best, FIGHTS, Mind},
    weights as w,
};

const DIE_FACES: f32 = 8.0;
const CARDS_TO_HEAL: f32 = 3.0;

impl Mind<'_> {
    pub fn act_heroically(&self) -> Option<Action> {
        if let Some(power) = self
            .promised_ride()
            .or_else(|| self.trade())
            .or_else(|| self.free_special())
        {
            return Some(power);
        }
        let mut best = self.best();
        let price = self.life_cost(self.me.life) + w::HASTE;
        let has_acted = self.board.turn.actions > 0;
        best.offer(if has_acted { price } else { -w::RUIN }, Action::EndTurn);
        self.offer_deeds(&mut best);
        self.offer_specials(&mut best, Action::Special);
        self.offer_accusation(&mut best, 1.0);
        let ride = self.best_ride();
        if let Some(Action::Go(place)) = ride.action {
            best.offer(ride.score, Action::Go(place));
        }
        self.free_ride(&best).or(best.action)
    }

    /// A knight who has said that they would come does so, if the quest is still there.
    fn promised_ride(&self) -> Option<Action> {
        let place = self
            .promise()
            .filter(|&place| self.board.turn.actions == 0 && place != self.me.place)?;
        self.legal(Action::FreeGo(place))
            .or_else(|| self.legal(Action::Go(place)))
    }

    /// What can be done without moving.
    fn offer_deeds(&self, best: &mut Best) {
        if self.me.place == Place::Camelot {
            best.offer(
                self.draw_gain(self.board.draw_size(self.seat)),
                Action::DrawWhite,
            );
            let (gain, cards) = self.best_attack();
            best.offer(gain, Action::Fight(cards));
        } else {
            let prospect = self.prospect(self.me.place);
            if let Some(card) = prospect.first {
                best.offer(prospect.gain, Action::Play(card));
            }
        }
        let life = self.me.life.saturating_sub(self.board.turn.actions);
        for card in self.hand.kinds() {
            best.offer(
                self.life_gain(life, 1) - CARDS_TO_HEAL * self.worth(card),
                Action::Heal(card),
            );
        }
    }

    fn best_ride(&self) -> Best<'_> {
        let mut best = self.best();
        let abandoned = self.board.cards_abandoned(self.seat) as f32 * w::FIGHT_CARD;
        for place in Place::ALL
            .into_iter()
            .filter(|&place| place != self.me.place)
        {
            let misjudged =
                1.0 + self.manner.strength.of(w::MISJUDGEMENT) * (self.whim(place as usize) - 0.5);
            best.offer(
                self.ride_gain(place) * misjudged - abandoned,
                Action::Go(place),
            );
        }
        best
    }

    pub fn ride_gain(&self, place: Place) -> f32 {
        if place != Place::Camelot {
            return self.appeal(place) * self.urging(place);
        }
        let draw = self.draw_gain(self.board.draw_size(self.seat));
        w::RIDE_HOME * draw.max(self.best_attack().0)
    }

    /// Tristan rides out before his action if the quest has better work, or else after it.
    fn free_ride(&self, best: &Best) -> Option<Action> {
        if !self.is(Knight::Tristan) || self.me.place != Place::Camelot {
            return None;
        }
        let mut ride = self.best();
        ride.score = match best.action {
            Some(Action::Go(_)) => 0.0,
            Some(Action::EndTurn) => self.ride_gain(Place::Camelot),
            _ => best.score,
        };
        for place in Place::ALL {
            ride.offer(
                self.appeal(place) * self.urging(place) * (1.0 + w::RIDE / 3.0),
                Action::FreeGo(place),
            );
        }
        ride.action
    }

    /// Arthur offers a card that he cannot use to the knight with most to choose from.
    fn trade(&self) -> Option<Action> {
        if !self.is(Knight::Arthur) || self.board.turn.power_used {
            return None;
        }
        let card = self.spare_cards(1).pop()?;
        let seekers = self.board.present(Place::Grail).without(self.seat);
        let has_idle_grail = self.hand.count(White::Grail) > 0 && self.me.place != Place::Grail;
        let mut best = self.best();
        for to in self.board.knights().iter() {
            let choice = self.board[to].cards as f32;
            if has_idle_grail && seekers.contains(to) {
                best.offer(
                    w::RUIN - choice,
                    Action::Trade {
                        to,
                        card: White::Grail,
                    },
                );
            } else if self.worth(card) < w::TRADE {
                best.offer(choice, Action::Trade { to, card });
            }
        }
        best.action
    }

    /// The Fight cards that gain most against an engine, and that gain.
    pub fn best_attack(&self) -> (f32, Vec<White>) {
        let mut best = (f32::MIN, Vec::new());
        if self.board.engines > 0 {
            self.extend_attack(&mut Vec::new(), &FIGHTS, 0.0, &mut best);
        }
        best
    }

    fn extend_attack(
        &self,
        cards: &mut Vec<White>,
        values: &[White],
        cost: f32,
        best: &mut (f32, Vec<White>),
    ) {
        let prize = w::SIEGE * self.engine_cost(self.board.engines);
        for (index, &card) in values.iter().enumerate().rev() {
            let cost = cost + self.worth(card);
            if self.hand.count(card) == 0 || prize - cost <= best.0 {
                continue;
            }
            cards.push(card);
            let odds = ((White::total(cards) as f32 + self.edge() - 1.0) / DIE_FACES).min(1.0);
            let gain = odds * prize - (1.0 - odds) * self.life_cost(self.me.life) - cost;
            if gain > best.0 {
                *best = (gain, cards.clone());
            }
            if odds < 1.0 {
                let poorer = Self {
                    hand: self.hand.without(card),
                    ..*self
                };
                poorer.extend_attack(cards, &values[..=index], cost, best);
            }
            cards.pop();
        }
    }
}
