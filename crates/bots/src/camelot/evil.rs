//! Choosing the least of evils, or for the Traitor the greatest.

use roundtable_rules::camelot::{Action, Black, Entry, Face, Place, Relic, Status};

use super::{mind::Mind, weights as w};

/// After this many turns with no Black card, a knight draws one.
const LONGEST_TRUCE: usize = 30;

impl Mind<'_> {
    pub fn progress_evil(&self) -> Option<Action> {
        if let Some(peek) = self.legal(Action::Peek) {
            return Some(peek);
        }
        if self.is_stalling() {
            return Some(Action::DrawBlack);
        }
        let draw = match self.view.seen.first() {
            Some(&card) => w::GAMBLE * self.harm(card),
            None => self.draw_cost(),
        };
        let engine = self.engines_cost(1);
        let mut best = self.best();
        // This choice is made in plain sight, so a hidden Traitor makes it as a Loyal knight would,
        // unless an engine ends the game.
        if self.is_traitor && (self.me.status == Status::Unmasked || engine >= w::RUIN) {
            best.offer(draw, Action::DrawBlack);
            best.offer(engine, Action::AddEngine);
        } else {
            best.offer(-draw, Action::DrawBlack);
            best.offer(-engine, Action::AddEngine);
            best.offer(-self.life_cost(self.me.life), Action::LoseLife);
        }
        best.action
    }

    /// With the White pile all but held, one Piety can go round and pay for every turn, for ever.
    fn is_stalling(&self) -> bool {
        let log = self.view.table.log.iter().rev();
        let since = log.take_while(|entry| !matches!(entry, Entry::DrewBlack { .. }));
        since
            .filter(|entry| matches!(entry, Entry::Turn { .. }))
            .count()
            > LONGEST_TRUCE
    }

    fn draw_cost(&self) -> f32 {
        let has_armor = self.board.owner(Relic::Armor) == Some(self.seat);
        let choice = if has_armor {
            1.0 - self.in_plain_sight(0.4)
        } else {
            1.0
        };
        w::GAMBLE * choice * self.mean_harm(&Black::ALL)
    }

    fn mean_harm(&self, cards: &[Black]) -> f32 {
        let (mut harm, mut copies) = (0.0, 0);
        for &card in cards {
            harm += self.harm(card) * card.copies() as f32;
            copies += card.copies();
        }
        harm / copies as f32
    }

    /// What the Loyal knights would lose by this card.
    pub fn harm(&self, card: Black) -> f32 {
        let board = self.board;
        let knights = || board.knights().iter().map(|seat| &board[seat]);
        match card {
            Black::Excalibur => self.blow(Place::Excalibur, w::EBB),
            Black::Despair => self.blow(Place::Grail, w::DESPAIR),
            Black::Desolation => self.blow(Place::Grail, 2.0 * w::DESPAIR),
            Black::DarkForest if board.is_in_play(Place::Grail) => 2.0 * w::CURSE,
            Black::DarkForest => self.engines_cost(1),
            Black::Saxons => self.blow(Place::Saxons, w::WARRIOR),
            Black::Picts => self.blow(Place::Picts, w::WARRIOR),
            Black::Mercenaries => self.harm(Black::Saxons).min(self.harm(Black::Picts)),
            Black::Morgan1 | Black::Morgan5 | Black::Mordred => 1.0,
            Black::Morgan2 => {
                3.0 * self.mean_harm(&[
                    Black::Excalibur,
                    Black::Despair,
                    Black::Saxons,
                    Black::Picts,
                ])
            }
            Black::Morgan3 => self.engines_cost(2),
            Black::Morgan4 => knights().map(|knight| self.life_cost(knight.life)).sum(),
            Black::Guinevere => {
                let away = knights()
                    .filter(|knight| knight.place != Place::Camelot)
                    .count();
                let duels = [Place::BlackKnight, Place::Lancelot]
                    .map(|place| board.site(place).white.len());
                1.0 + w::RECALL * (away + duels[0] + duels[1]) as f32
            }
            Black::MistsOfAvalon | Black::Vivien => w::CURSE,
            _ => self.combat_harm(card),
        }
    }

    /// A card that takes Evil one step along a quest.
    fn blow(&self, place: Place, step: f32) -> f32 {
        if !self.board.is_in_play(place) {
            return self.engines_cost(1);
        }
        match self.board.blows_left(place) {
            0 | 1 => self.defeat_cost(place),
            left => step + step / left as f32,
        }
    }

    fn combat_harm(&self, card: Black) -> f32 {
        let Face::Combat(place) = self.board.face_of(card) else {
            return 0.0;
        };
        if self.board.is_in_play(place) && self.board.blows_left(place) == 1 {
            return (1.0 - self.odds_if_overrun(place, card)) * self.defeat_cost(place);
        }
        self.blow(place, w::COMBAT_POINT * card.strength(place) as f32)
    }

    /// The cards in view, from the one that this seat's side minds least.
    pub fn rank_seen(&self) -> Vec<Black> {
        let mut ranked: Vec<Black> = Vec::new();
        let cost = |card| self.for_my_side(self.harm(card));
        for &card in &self.view.seen {
            ranked.insert(
                ranked.partition_point(|&other| cost(other) <= cost(card)),
                card,
            );
        }
        ranked
    }

    pub fn choose_war(&self, card: Black) -> Option<Action> {
        let mut best = self.best();
        for place in Place::WARS {
            let at_stake = self.board.site(place).white.len() + self.board.present(place).len();
            let warrior = if card == Black::Mordred {
                0.0
            } else {
                self.blow(place, w::WARRIOR)
            };
            best.offer(
                -self.in_plain_sight(warrior + 0.1 * at_stake as f32),
                Action::War(place),
            );
        }
        best.action
    }

    /// While a Traitor may be about, Loyal knights show their strong cards, so that one found hidden
    /// is evidence. The Traitor hides one only where another's card shares the blame.
    pub fn lay_combat_card(&self, place: Place) -> Action {
        let is_strong = self
            .view
            .seen
            .iter()
            .any(|card| super::suspicion::is_strong(card.strength(place), place));
        let has_cover = || {
            let mine = self
                .view
                .hidden
                .iter()
                .filter(|hidden| hidden.place == place)
                .count();
            self.board
                .site(place)
                .black
                .iter()
                .filter(|card| card.is_none())
                .count()
                > mine
        };
        if !is_strong
            || !self.board.may_hide_traitor()
            || (self.is_traitor && !self.is_early() && has_cover())
        {
            Action::FaceDown
        } else {
            Action::FaceUp
        }
    }
}
