//! An answer for each prompt.

use roundtable_rules::{
    Seat, Seats,
    camelot::{Action, Black, Board, Entry, Face, Knight, MERLINS_TO_CANCEL, Place, Prompt, White},
};

use super::{
    mind::{FIGHTS, Mind, Tally},
    weights as w,
};

impl Mind<'_> {
    pub fn decide(&self) -> Option<Action> {
        let or_pass = |action: Option<Action>| action.or_else(|| self.legal(Action::Pass));
        let action = match self.view.table.prompt {
            Prompt::Chance | Prompt::Over => None,
            Prompt::Evil => self.progress_evil(),
            Prompt::Heroic if self.is_traitor => self.act_treacherously(),
            Prompt::Heroic => self.act_heroically(),
            Prompt::Armor => self.rank_seen().first().copied().map(Action::Keep),
            Prompt::Order => Some(Action::Order(self.rank_seen())),
            Prompt::Place { place } => Some(self.lay_combat_card(place)),
            Prompt::War { card } => self.choose_war(card),
            Prompt::Taunt => self.taunt(),
            Prompt::Lay { .. } => Some(self.opening_card()),
            Prompt::TradeBack { .. } => Some(self.card_for_arthur()),
            Prompt::Discard { count, .. } => Some(Action::Cards(self.spare_cards(count))),
            Prompt::Share { among } => self.share(among),
            Prompt::Spend => {
                let pledged = self.board.pledged().into_iter();
                Some(Action::Spend(pledged.take(MERLINS_TO_CANCEL).collect()))
            }
            Prompt::Window { .. } | Prompt::Volunteer { .. } | Prompt::Kay { .. }
                if self.plays_along() =>
            {
                self.as_loyal().decide()
            }
            Prompt::Window { face, .. } => or_pass(self.cancel(face)),
            Prompt::Volunteer { card, .. } => or_pass(self.pay_morgan(card)),
            Prompt::Convocation => or_pass(self.ride_to_council()),
            Prompt::Kay { white, black, .. } => or_pass(self.tip_the_balance(white, black)),
            Prompt::Rescue { .. } => or_pass(self.rescue()),
            Prompt::Knighting { squires } => {
                squires.clockwise_from(self.seat).next().map(Action::Choose)
            }
        };
        self.legal(action?)
    }

    /// This seat as it would have the table believe it to be.
    pub fn as_loyal(&self) -> Self {
        Self {
            is_traitor: false,
            ..*self
        }
    }

    /// A lone Grail card is more use to a knight who collects them.
    fn opening_card(&self) -> Action {
        if self.hand.count(White::Grail) == 1 {
            return Action::Cards(vec![White::Grail]);
        }
        Action::Cards(self.as_loyal().spare_cards(1))
    }

    /// What Arthur's quest needs, if this knight can do without it.
    fn card_for_arthur(&self) -> Action {
        let place = self.board[self.board.turn.seat].place;
        let wanted = self
            .wanted_on(place)
            .filter(|&card| self.hand.count(card) > 0);
        match wanted
            .filter(|_| !self.is_traitor && !self.me.place.is_solo() && self.me.place != place)
        {
            Some(card) => Action::Cards(vec![card]),
            None => Action::Cards(self.as_loyal().spare_cards(1)),
        }
    }

    fn wanted_on(&self, place: Place) -> Option<White> {
        (place == Place::Grail || place.is_war()).then(|| match place {
            Place::Grail => White::Grail,
            _ => Board::war_card(self.board.site(place).white.len()),
        })
    }

    /// Takes what suits this hand, keeps like cards together, and otherwise evens the hands out.
    fn share(&self, among: Seats) -> Option<Action> {
        let log = self.view.table.log.iter().rev();
        let gifts = log.map_while(|entry| match *entry {
            Entry::Given { seat, card } => Some((seat, card)),
            _ => None,
        });
        let gifts: Vec<(Seat, White)> = gifts.collect();
        let promise = |mind: &Self| {
            Place::ALL
                .iter()
                .fold(0.0, |most, &place| mind.prospect(place).promise().max(most))
        };
        let before = promise(self);
        let mut best = self.best();
        for card in Tally::of(&self.board.pool).kinds() {
            let richer = Self {
                hand: self.hand.with(card),
                ..*self
            };
            for to in among.iter() {
                let alike = gifts.iter().filter(|&&gift| gift == (to, card)).count();
                let suits = match card {
                    _ if card.is_special() => {
                        f32::from(self.board[to].knight == Some(Knight::Galahad))
                    }
                    White::Grail if to == self.seat => 0.3 * self.hand.count(card) as f32,
                    White::Grail => 0.4 * alike as f32,
                    _ if to == self.seat => w::CLAIM * (promise(&richer) - before),
                    _ => 0.0,
                };
                best.offer(
                    suits - 0.1 * self.board[to].cards as f32,
                    Action::Give { card, to },
                );
            }
        }
        best.action
    }

    fn cancel(&self, face: Face) -> Option<Action> {
        let card = match face {
            _ if self.is_traitor => return None,
            Face::Open(card) => card,
            Face::Combat(Place::BlackKnight) => Black::BlackKnight3,
            Face::Combat(_) => Black::Lancelot3,
        };
        let harm = self.harm(card);
        let lacking = MERLINS_TO_CANCEL.saturating_sub(self.board.pledged().len());
        if lacking == 0 {
            return None;
        }
        let offered = self.board.pledge_of(self.seat);
        let merlins = (self.hand.count(White::Merlin) - offered).min(lacking);
        let mut best = self.best();
        best.score = 0.0;
        best.offer(harm - w::WORTH_EXCALIBUR, Action::Sacrifice);
        if merlins > 0 {
            let is_begun = lacking < MERLINS_TO_CANCEL;
            let price = if is_begun {
                w::JOINING_MERLINS
            } else {
                w::WORTH_MERLINS
            };
            best.offer(harm - price, Action::Pledge(offered + merlins));
        }
        best.action
    }

    fn pay_morgan(&self, card: Black) -> Option<Action> {
        let price: f32 = match card {
            Black::Morgan1 => self
                .spare_cards(3)
                .iter()
                .map(|&card| self.worth(card))
                .sum(),
            _ => self.life_cost(self.me.life) + self.life_cost(self.me.life.saturating_sub(1)),
        };
        let levy = self.board.knights().len() as f32 * self.worth(White::Fight3);
        self.legal(Action::Volunteer)
            .filter(|_| !self.is_traitor && price < levy)
    }

    fn ride_to_council(&self) -> Option<Action> {
        let is_idle = self.prospect(self.me.place).plays == 0;
        self.legal(Action::Volunteer).filter(|_| is_idle)
    }

    /// Kay's weakest card that turns a defeat into a win.
    fn tip_the_balance(&self, white: usize, black: usize) -> Option<Action> {
        let wins =
            |&card: &White| self.hand.count(card) > 0 && white + White::total(&[card]) > black;
        let card = FIGHTS
            .into_iter()
            .find(wins)
            .filter(|_| white <= black && !self.is_traitor)?;
        Some(Action::Cards(vec![card]))
    }

    /// Refusing gives the Traitor away, so he does it only to the last Loyal knight.
    pub fn rescue(&self) -> Option<Action> {
        let saved = self.board.dying().clockwise_from(self.seat).next()?;
        (saved == self.seat || !self.is_traitor || self.board.knights().len() > 2)
            .then_some(Action::Choose(saved))
    }
}
