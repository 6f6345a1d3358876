//! Every legal move: whatever [`Position::check`] accepts, of all that could be tried.

use super::{
    Action, Black, Boon, Place, Prompt, Special, White,
    cards::count,
    evil::MERLINS_TO_CANCEL,
    legal::{MOST_SENT, Position},
};

/// Every different way to pick up to `most` of `cards`, each in the order of `cards`.
fn selections<T: Copy + PartialEq>(cards: &[T], most: usize) -> Vec<Vec<T>> {
    let mut picks = vec![Vec::new()];
    for card in distinct(cards) {
        for index in 0..picks.len() {
            let mut pick = picks[index].clone();
            for _ in 0..count(cards, &card).min(most - pick.len()) {
                pick.push(card);
                picks.push(pick.clone());
            }
        }
    }
    picks
}

fn distinct<T: Copy + PartialEq>(cards: &[T]) -> Vec<T> {
    let firsts = cards
        .iter()
        .enumerate()
        .filter(|&(index, card)| !cards[..index].contains(card));
    firsts.map(|(_, &card)| card).collect()
}

fn orderings(cards: &[Black]) -> Vec<Vec<Black>> {
    if cards.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for last in distinct(cards) {
        let mut rest = cards.to_vec();
        super::cards::remove(&mut rest, &last);
        for mut ordering in orderings(&rest) {
            ordering.push(last);
            all.push(ordering);
        }
    }
    all
}

impl Position<'_> {
    /// Cards are listed in the order of [`White::ALL`], and Merlins' owners as they were pledged,
    /// though any order is accepted.
    pub fn legal_actions(&self) -> Vec<Action> {
        if !self.prompt.seats(self.board).contains(self.seat) {
            return Vec::new();
        }
        let mut actions = self.candidates();
        actions.retain(|action| {
            self.check(action).is_ok() && !self.prompt.allows_unasked(self.board, self.seat, action)
        });
        actions
    }

    /// Whether any heroic action is legal. If so, one with a single card is.
    pub fn can_act(&self) -> bool {
        self.heroic_actions(1)
            .iter()
            .any(|action| self.check(action).is_ok())
    }

    fn candidates(&self) -> Vec<Action> {
        let seats = self.board.seats().iter();
        let cards = |most| selections(self.hand, most).into_iter().map(Action::Cards);
        match self.prompt {
            Prompt::Chance | Prompt::Over => Vec::new(),
            Prompt::Lay { .. } | Prompt::TradeBack { .. } => cards(1).collect(),
            Prompt::Discard { count, .. } => cards(count).collect(),
            Prompt::Kay { .. } => cards(1).chain([Action::Pass]).collect(),
            Prompt::Share { .. } => {
                let gifts = |card| seats.clone().map(move |to| Action::Give { card, to });
                distinct(&self.board.pool)
                    .into_iter()
                    .flat_map(gifts)
                    .chain([Action::Scatter])
                    .collect()
            }
            Prompt::Evil => vec![
                Action::DrawBlack,
                Action::AddEngine,
                Action::LoseLife,
                Action::Peek,
            ],
            Prompt::Armor => distinct(self.seen).into_iter().map(Action::Keep).collect(),
            Prompt::Order => orderings(self.seen)
                .into_iter()
                .map(Action::Order)
                .collect(),
            Prompt::Window { .. } => (0..=MERLINS_TO_CANCEL)
                .map(Action::Pledge)
                .chain([Action::Sacrifice, Action::Pass])
                .collect(),
            Prompt::Spend => selections(&self.board.pledged(), MERLINS_TO_CANCEL)
                .into_iter()
                .map(Action::Spend)
                .collect(),
            Prompt::Place { .. } => vec![Action::FaceUp, Action::FaceDown],
            Prompt::War { .. } => Place::WARS.map(Action::War).into(),
            Prompt::Volunteer { .. } | Prompt::Convocation => vec![Action::Volunteer, Action::Pass],
            Prompt::Taunt => seats.map(Action::Taunt).collect(),
            Prompt::Rescue { .. } | Prompt::Knighting { .. } => {
                seats.map(Action::Choose).chain([Action::Pass]).collect()
            }
            Prompt::Heroic => {
                let mut actions = self.heroic_actions(self.hand.len());
                actions.extend(Place::ALL.map(Action::FreeGo));
                actions.extend(
                    self.specials(MOST_SENT)
                        .into_iter()
                        .map(Action::FreeSpecial),
                );
                for card in distinct(self.hand) {
                    actions.extend(seats.clone().map(|to| Action::Trade { to, card }));
                }
                actions.push(Action::EndTurn);
                actions
            }
        }
    }

    /// Those that use up to `most` cards against an engine or with the Messenger.
    fn heroic_actions(&self, most: usize) -> Vec<Action> {
        let mut actions = Vec::from(Place::ALL.map(Action::Go));
        actions.push(Action::DrawWhite);
        if self.board[self.seat].place == Place::Camelot && self.board.engines > 0 {
            let fights = self.hand.partition_point(|card| card.strength().is_some());
            actions.extend(
                selections(&self.hand[..fights], most)
                    .into_iter()
                    .map(Action::Fight),
            );
        }
        for card in distinct(self.hand) {
            actions.extend([Action::Play(card), Action::Heal(card)]);
        }
        actions.extend(
            self.specials(most.min(MOST_SENT))
                .into_iter()
                .map(Action::Special),
        );
        actions.extend(self.board.seats().iter().map(Action::Accuse));
        actions
    }

    fn specials(&self, most_sent: usize) -> Vec<Special> {
        let mut specials = Vec::new();
        for card in distinct(self.hand) {
            specials.extend(Special::uses(card));
        }
        if self.hand.contains(&White::Messenger) {
            for cards in selections(self.hand, most_sent) {
                let send = |to| Special::Messenger {
                    to,
                    cards: cards.clone(),
                };
                specials.extend(self.board.seats().iter().map(send));
            }
        }
        specials
    }
}

impl Special {
    /// Every way to play `card`, legal now or not. The Messenger's are too many, and are left out.
    pub fn uses(card: White) -> Vec<Self> {
        match card {
            White::Merlin => Place::ALL.map(Self::Merlin).into(),
            White::Clairvoyance => vec![Self::Clairvoyance],
            White::Convocation => vec![Self::Convocation],
            White::Fate => vec![Self::Fate, Self::Unmask],
            White::Heroism => Place::ALL.map(Self::Heroism).into(),
            White::LadyOfTheLake => vec![Self::LadyOfTheLake],
            White::Piety => Boon::ALL.map(Self::Piety).into(),
            White::Reinforcements => Boon::ALL.map(Self::Reinforcements).into(),
            _ => Vec::new(),
        }
    }
}
