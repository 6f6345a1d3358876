//! What one seat knows, and what life, engines and cards are worth to it.

use roundtable_rules::{
    Seat,
    camelot::{
        Action, BLACK_SWORD_LIMIT, Board, ENGINE_LIMIT, Knight, Loyalty, MAX_LIFE, Place, Player,
        Relic, SWORD_LIMIT, SeatView, Status, White,
    },
};

use super::{suspicion, weights as w};
use crate::Manner;

pub(super) const FIGHTS: [White; 5] = [
    White::Fight1,
    White::Fight2,
    White::Fight3,
    White::Fight4,
    White::Fight5,
];

/// How many of each White card there are in a hand or on a quest.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([usize; White::ALL.len()]);

impl Tally {
    pub fn of(cards: &[White]) -> Self {
        cards
            .iter()
            .fold(Self::default(), |tally, &card| tally.with(card))
    }

    pub fn count(&self, card: White) -> usize {
        self.0[card as usize]
    }

    pub fn with(mut self, card: White) -> Self {
        self.0[card as usize] += 1;
        self
    }

    pub fn without(mut self, card: White) -> Self {
        self.0[card as usize] = self.count(card).saturating_sub(1);
        self
    }

    pub fn kinds(self) -> impl Iterator<Item = White> {
        White::ALL
            .into_iter()
            .filter(move |&card| self.count(card) > 0)
    }
}

/// The best legal action of those offered so far.
pub(super) struct Best<'a> {
    view: &'a SeatView,
    pub score: f32,
    pub action: Option<Action>,
}

impl Best<'_> {
    pub fn offer(&mut self, score: f32, action: Action) {
        if score > self.score && self.view.check(&action).is_ok() {
            (self.score, self.action) = (score, Some(action));
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Mind<'a> {
    pub view: &'a SeatView,
    pub board: &'a Board,
    pub seat: Seat,
    pub me: &'a Player,
    pub hand: Tally,
    pub is_traitor: bool,
    pub manner: Manner,
}

impl<'a> Mind<'a> {
    pub fn new(view: &'a SeatView, manner: Manner) -> Option<Self> {
        let board = &view.table.board;
        let is_unmasked = board.unmasked() == Some(view.seat);
        Some(Self {
            view,
            board,
            seat: view.seat,
            me: board.player(view.seat)?,
            hand: Tally::of(&view.hand),
            manner,
            is_traitor: is_unmasked || view.loyalty == Some(Loyalty::Traitor),
        })
    }

    pub fn best(&self) -> Best<'a> {
        Best {
            view: self.view,
            score: f32::MIN,
            action: None,
        }
    }

    /// A number from 0 to 1 that the table cannot foresee, since it follows from the hand. `topic`
    /// keeps one question's apart from another's.
    pub fn whim(&self, topic: usize) -> f32 {
        let parts =
            self.hand
                .0
                .into_iter()
                .chain([self.board.turn.number, self.seat.index(), topic]);
        let mix = |hash: u32, part: usize| {
            (hash ^ part as u32)
                .wrapping_mul(0x9e37_79b1)
                .rotate_left(15)
        };
        (parts.fold(1, mix).wrapping_mul(0x9e37_79b1) >> 8) as f32 / (1 << 24) as f32
    }

    pub fn legal(&self, action: Action) -> Option<Action> {
        self.view.check(&action).is_ok().then_some(action)
    }

    /// Turns a gain for the Loyal knights into a gain for this seat.
    pub fn for_my_side(&self, gain: f32) -> f32 {
        if self.is_traitor { -gain } else { gain }
    }

    /// The same for a choice that nobody sees. At first the Traitor spares even these, since a hand
    /// that he has thrown away would show in what he can do.
    fn unseen(&self, gain: f32) -> f32 {
        if self.is_early() {
            gain
        } else {
            self.for_my_side(gain)
        }
    }

    /// The same for a choice that everyone can judge, which a hidden Traitor makes as a Loyal
    /// knight would unless the game hangs on it.
    pub fn in_plain_sight(&self, gain: f32) -> f32 {
        let may_show = self.me.status == Status::Unmasked || gain >= w::RUIN;
        if may_show {
            self.for_my_side(gain)
        } else {
            gain
        }
    }

    pub fn is(&self, knight: Knight) -> bool {
        self.me.knight == Some(knight)
    }

    pub fn trusts(&self, seat: Seat) -> bool {
        suspicion::trusts(self.board, self.seat, seat)
    }

    /// The harm of falling from `life` to one less.
    pub fn life_cost(&self, life: usize) -> f32 {
        let has_cure = || {
            let owner = self.board.owner(Relic::Grail);
            owner.is_some_and(|owner| self.trusts(owner)) && self.board.dying().is_empty()
        };
        match life {
            0 => 0.0,
            1 if has_cure() => w::LIFE,
            1 if self.board.knights().len() == 1 => w::RUIN,
            1 => w::LAST_LIFE,
            _ => w::LIFE + w::LIFE_SCARCITY / (life - 1) as f32,
        }
    }

    /// The good of giving `amount` to a knight who has `life`.
    pub fn life_gain(&self, life: usize, amount: usize) -> f32 {
        let gained = (life + 1..=MAX_LIFE).take(if life == 0 { 0 } else { amount });
        gained.map(|life| self.life_cost(life)).sum()
    }

    /// The harm of the engine that brings their number to `total`.
    pub fn engine_cost(&self, total: usize) -> f32 {
        match ENGINE_LIMIT.saturating_sub(total) {
            0 => w::RUIN,
            room => w::ENGINE + w::ENGINE_SCARCITY / room as f32,
        }
    }

    pub fn engines_cost(&self, added: usize) -> f32 {
        (1..=added)
            .map(|more| self.engine_cost(self.board.engines + more))
            .sum()
    }

    pub fn black_swords_cost(&self, added: usize) -> f32 {
        let (white, black) = (self.board.white_swords, self.board.black_swords + added);
        if black >= BLACK_SWORD_LIMIT || (white + black >= SWORD_LIMIT && white <= black) {
            return w::RUIN;
        }
        let turned = if self.board.may_hide_traitor() { 2 } else { 0 };
        let is_won = white > SWORD_LIMIT / 2 + turned;
        added as f32
            * if is_won {
                -w::SPARE_SWORD
            } else {
                w::BLACK_SWORD
            }
    }

    /// What is lost by parting with one `card`.
    pub fn worth(&self, card: White) -> f32 {
        match (card, card.strength()) {
            (_, Some(strength)) => {
                let lone = if self.hand.count(card) == 1 {
                    w::LONE_FIGHT
                } else {
                    0.0
                };
                w::FIGHT_CARD + w::FIGHT_POINT * strength as f32 + lone
            }
            (White::Grail, _) if self.board.is_in_play(Place::Grail) => w::GRAIL_CARD,
            (White::Grail, _) => 0.0,
            (White::Merlin, _) => w::MERLIN_CARD,
            (White::Messenger | White::Clairvoyance, _) => w::SPECIAL_CARD / 2.0,
            _ => w::SPECIAL_CARD,
        }
    }

    /// The `count` cards that this seat would soonest be rid of unseen. The Traitor comes to waste the best.
    pub fn spare_cards(&self, count: usize) -> Vec<White> {
        let mut mind = *self;
        let mut cards = Vec::new();
        for _ in 0..count {
            let mut kinds = mind.hand.kinds();
            let Some(first) = kinds.next() else { break };
            let loss = |card| mind.unseen(mind.worth(card) + mind.needed_here(card));
            let card = kinds.fold(first, |least, card| {
                if loss(card) < loss(least) {
                    card
                } else {
                    least
                }
            });
            mind.hand = mind.hand.without(card);
            cards.push(card);
        }
        cards
    }

    /// How much less this knight could do on their quest without `card`.
    fn needed_here(&self, card: White) -> f32 {
        let place = self.me.place;
        if matches!(place, Place::Camelot | Place::Excalibur) {
            return 0.0;
        }
        let poorer = Self {
            hand: self.hand.without(card),
            ..*self
        };
        (self.prospect(place).promise() - poorer.prospect(place).promise()).max(0.0)
    }

    /// The good of drawing `count` cards.
    pub fn draw_gain(&self, count: usize) -> f32 {
        count as f32 * (w::DRAWN_CARD - w::GLUT * self.me.cards as f32)
    }
}
