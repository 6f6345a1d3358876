//! The Traitor looks busy and achieves nothing, until an open blow can decide the game.

use roundtable_rules::camelot::{
    Action, BLACK_SWORD_LIMIT, Boon, ENGINE_LIMIT, Place, SWORD_LIMIT, Special, White,
};

use super::{mind::Mind, suspicion, weights as w};

/// After this many turns of doing nothing useful, the Traitor lends a hand to keep his cover.
const IDLE_TURNS: usize = 3;

impl Mind<'_> {
    pub fn act_treacherously(&self) -> Option<Action> {
        let mut best = self.best();
        best.offer(
            if self.board.turn.actions > 0 {
                w::RUIN
            } else {
                -w::RUIN
            },
            Action::EndTurn,
        );
        if let Some(blow) = self.open_blow().filter(|_| self.board.turn.actions == 0) {
            return Some(blow);
        }
        if self.board.turn.actions == 0
            && suspicion::idle_turns(&self.view.table, self.seat) > IDLE_TURNS
        {
            return self.as_loyal().act_heroically();
        }
        // Cards in this hand are cards that no Loyal knight can play.
        best.offer(1.0, Action::DrawWhite);
        best.offer(1.1, Action::Special(Special::Reinforcements(Boon::Own)));
        best.offer(1.2, Action::Special(Special::Clairvoyance));
        let hurt = self.life_gain(self.me.life, 1);
        best.offer(hurt, Action::Special(Special::Piety(Boon::Own)));
        for card in self.hand.kinds() {
            best.offer(hurt / 2.0 + self.worth(card) / 2.0, Action::Heal(card));
        }
        for place in Place::ALL {
            let is_doomed = self.board.is_in_play(place) && self.board.blows_left(place) == 1;
            if is_doomed {
                best.offer(1.5, Action::Special(Special::Heroism(place)));
            }
            // Standing on a solo quest keeps a better knight off it.
            let pretext = if place.is_solo() { 0.4 } else { 0.2 };
            best.offer(
                if place == Place::Camelot {
                    0.3
                } else {
                    pretext
                },
                Action::Go(place),
            );
        }
        if let Some(card) = self.wasted_card() {
            best.offer(0.6, Action::Play(card));
        }
        best.action
    }

    /// A hidden Traitor steps forward half as often as a Loyal knight would, so that doing so
    /// clears nobody. His hand decides when, since the table cannot see it.
    pub fn plays_along(&self) -> bool {
        self.is_traitor
            && self.board.may_hide_traitor()
            && White::total(&self.view.hand).is_multiple_of(2)
    }

    /// A card that does the quest little good, and does not finish it.
    fn wasted_card(&self) -> Option<White> {
        let card = match self.me.place {
            Place::Excalibur => self.spare_cards(1).pop(),
            place if place.is_combat() => self
                .hand
                .kinds()
                .find(|&card| self.legal(Action::Play(card)).is_some()),
            _ => None,
        }?;
        self.board
            .quest_finished_by(self.seat, &Action::Play(card))
            .is_none()
            .then_some(card)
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
