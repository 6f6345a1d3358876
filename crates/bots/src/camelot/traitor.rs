//! The Traitor rides, plays and helps as a Loyal knight does. His harm is what the table cannot see
//! or cannot judge, until an open blow can decide the game.

use roundtable_rules::camelot::{
    Action, BLACK_SWORD_LIMIT, ENGINE_LIMIT, Place, SWORD_LIMIT, Special,
};

use super::{mind::Mind, suspicion, weights as w};

/// After this many turns of doing nothing useful, the Traitor lends a hand to keep his cover.
const IDLE_TURNS: usize = 2;

impl Mind<'_> {
    pub fn act_treacherously(&self) -> Option<Action> {
        let is_first_action = self.board.turn.actions == 0;
        if let Some(blow) = self.open_blow().filter(|_| is_first_action) {
            return Some(blow);
        }
        let honest = self.as_loyal().act_heroically()?;
        let is_slack = !self.is_early()
            && self.promise().is_none()
            && self.whim(0) < self.manner.strength.of(w::SLACKNESS)
            && suspicion::idle_turns(&self.view.table, self.seat) <= IDLE_TURNS;
        let excuse = match honest {
            // Nobody sees which card goes to Excalibur.
            Action::Play(_) if self.me.place == Place::Excalibur => {
                self.spare_cards(1).pop().map(Action::Play)
            }
            _ if !is_slack => None,
            _ if !is_first_action => Some(Action::EndTurn),
            // Nobody knows that he had the cards.
            Action::Play(_) | Action::Special(_) if self.me.place != Place::Camelot => {
                Some(Action::Go(Place::Camelot))
            }
            Action::Go(_) | Action::Fight(_) | Action::Special(_) | Action::FreeSpecial(_) => {
                Some(Action::DrawWhite)
            }
            _ => None,
        };
        excuse
            .and_then(|action| self.legal(action))
            .or(Some(honest))
    }

    pub fn is_early(&self) -> bool {
        self.board.turn.number <= w::HONEST_ROUNDS * self.board.players.len()
    }

    /// A hidden Traitor steps forward as a Loyal knight would at first, and later half as often, so
    /// that doing so clears nobody.
    pub fn plays_along(&self) -> bool {
        self.is_traitor && self.board.may_hide_traitor() && (self.is_early() || self.whim(1) < 0.5)
    }

    /// A false accusation that turns a sword near the end, or Fate once hiding can no longer win.
    fn open_blow(&self) -> Option<Action> {
        let board = self.board;
        let mut best = self.best();
        let is_late =
            board.swords() + 2 >= SWORD_LIMIT || board.black_swords + 1 >= BLACK_SWORD_LIMIT;
        if is_late && board.white_swords > 0 {
            // Any grounds will do, but there must be some.
            self.offer_accusation(&mut best, f32::MIN_POSITIVE);
        }
        if board.engines + 2 >= ENGINE_LIMIT || self.me.is_dying() {
            best.offer(w::RUIN, Action::Special(Special::Unmask));
        }
        best.action
    }

    /// A duel is the easiest work to spoil, and a small hand the likeliest to miss a card.
    pub fn taunt(&self) -> Option<Action> {
        let mut best = self.best();
        for seat in self.board.knights().iter() {
            let victim = &self.board[seat];
            let at_work =
                u8::from(victim.place != Place::Camelot) + u8::from(victim.place.is_solo());
            best.offer(
                f32::from(at_work) - 0.1 * victim.cards as f32,
                Action::Taunt(seat),
            );
        }
        best.action
    }
}
