//! What an open tray asks and offers. The rules judge every move that is listed.

use roundtable_flow::rules::{
    Seat,
    camelot::{Action, Black, Board, Place, Prompt, Refusal, SeatView, Special, Variant, White},
};
use roundtable_text::t;

use super::cards::copies;
use crate::{
    Now,
    action_bar::{evils, kay_task},
    glossary::{Topic, quest_of},
    moves::{Wording, effect, explain, needs},
};

/// What has been picked since the question was put.
#[derive(Clone, Default, PartialEq)]
pub struct Picks {
    pub cards: Vec<White>,
    /// Who gets the Messenger's cards.
    pub recipient: Option<Seat>,
    /// Whether the picked card is for Arthur's trade.
    pub trading: bool,
    /// Whether Galahad keeps his power, and spends an action on a special card.
    pub pays: bool,
    /// Clairvoyance's cards as they now lie, top first. Empty until one is moved.
    pub order: Vec<Black>,
}

pub enum Offer {
    Move {
        action: Action,
        /// Why it cannot be made.
        refusal: Option<String>,
    },
    /// Leads to a further choice.
    Step { wording: Wording, then: Picks },
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub note: String,
    /// A Black card to show beside the words.
    pub seen: Option<Black>,
    pub offers: Vec<Offer>,
    pub shows_hand: bool,
    /// Whether Galahad's power could make the offers free.
    pub can_be_free: bool,
}

/// One player, at one moment.
pub struct Chooser<'a> {
    pub now: &'a Now,
    pub own: &'a SeatView,
    pub picks: &'a Picks,
}

impl Chooser<'_> {
    pub(super) fn board(&self) -> &Board {
        &self.own.table.board
    }

    pub fn page(&self) -> Page {
        let (board, seat, cards) = (self.board(), self.own.seat, &self.picks.cards);
        let seen = self.own.seen.first().copied();
        let about_seen = |title, actions: Vec<Action>| Page {
            title,
            note: seen.map(|card| effect(board, card)).unwrap_or_default(),
            seen,
            offers: actions
                .into_iter()
                .map(|action| self.offer(action))
                .collect(),
            ..Page::default()
        };
        let from_hand = |title, note: String, action| Page {
            title,
            note: cards.last().map_or(note, |&card| self.gist(card)),
            offers: Vec::from_iter((!cards.is_empty()).then(|| self.offer(action))),
            shows_hand: true,
            ..Page::default()
        };
        let answer = Action::Cards(cards.clone());
        match (self.own.table.prompt, self.picks.recipient) {
            (Prompt::Heroic, Some(to)) => {
                let title = t!(page_send, name = &self.now.names.of(to));
                let cards = cards.clone();
                from_hand(
                    title,
                    t!(page_send_note),
                    self.special(Special::Messenger { to, cards }),
                )
            }
            (Prompt::Heroic, None) => self.heroic_page(),
            (Prompt::Evil, _) => {
                let actions = evils(self.now, seat).into_iter().map(|(_, action)| action);
                let card = seen.map(|card| Topic::Black(card, quest_of(board, card)).name());
                about_seen(
                    t!(page_peeked, card = &card.unwrap_or_default()),
                    actions.collect(),
                )
            }
            (Prompt::Place { place }, _) => Page {
                note: t!(
                    page_place_note,
                    spot = board.site(place).black.len() + 1,
                    spots = place.black_spots()
                ),
                ..about_seen(t!(page_place), vec![Action::FaceUp, Action::FaceDown])
            },
            (Prompt::Armor, _) => Page {
                note: t!(page_armor_note),
                seen: None,
                ..about_seen(
                    t!(page_armor),
                    self.own.seen.iter().copied().map(Action::Keep).collect(),
                )
            },
            (Prompt::Order, _) => self.order_page(),
            (Prompt::Lay { .. }, _) => from_hand(t!(page_lay), t!(page_lay_note), answer),
            (Prompt::TradeBack { .. }, _) => {
                let title = t!(page_give, name = &self.now.names.of(board.turn.seat));
                from_hand(title, t!(page_give_note), answer)
            }
            (Prompt::Discard { count, .. }, _) => from_hand(
                t!(task_discard, count = count),
                t!(page_discard_note),
                answer,
            ),
            (
                Prompt::Kay {
                    white,
                    black,
                    place,
                    ..
                },
                _,
            ) => {
                let mut page = from_hand(t!(page_kay), kay_task(white, black, place), answer);
                page.offers.push(self.offer(Action::Pass));
                page
            }
            _ => Page::default(),
        }
    }

    fn heroic_page(&self) -> Page {
        let (board, seat) = (self.board(), self.own.seat);
        let Some(&card) = self.picks.cards.last() else {
            // The table is not told that a hand has nothing to play, so this turn is ended here.
            let is_stuck = board.turn.actions == 0 && self.own.check(&Action::EndTurn).is_ok();
            return Page {
                title: t!(page_quest),
                note: match board[seat].place {
                    Place::Camelot => t!(page_camelot_note, engines = board.engines),
                    place => needs(board, place),
                },
                offers: Vec::from_iter(is_stuck.then(|| self.offer(Action::EndTurn))),
                shows_hand: true,
                ..Page::default()
            };
        };
        let name = Topic::White(card).name();
        Page {
            title: match self.picks.trading {
                true => t!(page_trade_with, card = &name),
                false => name,
            },
            note: match self.adds_up(card) {
                true => t!(page_siege_note),
                false => self.gist(card),
            },
            offers: self.card_offers(card),
            shows_hand: true,
            can_be_free: card.is_special() && !self.picks.trading && self.can_play_free(),
            ..Page::default()
        }
    }

    fn order_page(&self) -> Page {
        let order = match self.picks.order.is_empty() {
            true => &self.own.seen,
            false => &self.picks.order,
        };
        let raise = |(position, &card): (usize, &Black)| {
            let mut then = Picks {
                order: order.clone(),
                ..Picks::default()
            };
            then.order[..=position].rotate_right(1);
            let name = Topic::Black(card, quest_of(self.board(), card)).name();
            let wording = Wording {
                label: t!(order_place, number = position + 1, card = &name),
                note: effect(self.board(), card),
            };
            Offer::Step { wording, then }
        };
        let offers = order.iter().enumerate().map(raise);
        Page {
            title: t!(page_order),
            note: t!(page_order_note),
            offers: offers
                .chain([self.offer(Action::Order(order.clone()))])
                .collect(),
            ..Page::default()
        }
    }

    /// Whether `card` is one of several that make a total against an engine.
    pub(super) fn adds_up(&self, card: White) -> bool {
        self.own.check(&Action::Fight(vec![card])).is_ok() && !self.picks.trading
    }

    /// Whether `card` would join the cards that are picked.
    pub fn takes_several(&self, card: White) -> bool {
        let mut cards = self.picks.cards.iter().chain([&card]);
        match self.own.table.prompt {
            Prompt::Heroic => self.picks.recipient.is_some() || cards.all(|&one| self.adds_up(one)),
            Prompt::Discard { count, .. } => count > 1,
            _ => false,
        }
    }

    /// The picks after a tap on `card`. Where a move takes several, each tap adds a copy, and one
    /// too many takes them all off again.
    pub fn tapped(&self, card: White) -> Picks {
        let Picks {
            recipient, pays, ..
        } = *self.picks;
        let mut cards = self.picks.cards.clone();
        if !self.takes_several(card) {
            cards = vec![card];
        } else if copies(&cards, card) < copies(&self.own.hand, card) {
            cards.push(card);
        } else {
            cards.retain(|&other| other != card);
        }
        Picks {
            cards,
            recipient,
            pays,
            ..Picks::default()
        }
    }

    fn gist(&self, card: White) -> String {
        Topic::White(card).gist(self.board().plays(Variant::ShortRules))
    }

    pub(super) fn offer(&self, action: Action) -> Offer {
        // Fate looks the same in every hand, so that a glance at it tells nothing.
        let refusal = self.own.check(&action).err();
        let refusal = refusal.filter(|&refusal| refusal != Refusal::NotTheTraitor);
        Offer::Move {
            refusal: refusal.map(|refusal| explain(refusal, &self.now.names)),
            action,
        }
    }
}
