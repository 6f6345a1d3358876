//! What a private screen offers for each prompt. The rules judge every move that is listed.

use roundtable_flow::rules::{
    Seat,
    camelot::{
        Action, Black, Knight, MERLINS_TO_CANCEL, Place, Prompt, Refusal, SeatView, Special,
        Variant, White,
    },
};
use roundtable_text::t;

use super::quest_of;
use crate::{
    Now,
    glossary::Topic,
    moves::{Wording, describe, effect, explain},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    Start,
    SecondAction,
    Travel,
    Quest,
    Siege,
    Specials,
    Heal,
    Accuse,
    /// The ways to play a special card.
    Uses(White),
    /// What a card is, and all that can be done with it.
    Card(White),
    Send(Seat),
    Trade,
    TradeWith(White),
    /// The hand after a trade with Arthur.
    Received,
}

#[derive(Clone, Copy)]
pub enum Picture {
    Icon(&'static str),
    Emblem(Topic),
    Player(Seat),
}

#[derive(Clone)]
pub enum Then {
    Do(Action),
    Open(Menu),
}

pub struct Offer {
    pub picture: Picture,
    pub wording: Wording,
    /// Why it cannot be chosen.
    pub refusal: Option<String>,
    pub then: Then,
}

/// A move that is made of cards picked from the hand.
#[derive(Clone, Copy)]
pub enum Pick {
    /// An answer of this many cards.
    Answer(usize),
    Fight,
    Send {
        to: Seat,
        free: bool,
    },
    /// Not from the hand: the Black cards that Clairvoyance shows.
    Order,
}

impl Pick {
    pub fn action(self, cards: Vec<White>) -> Action {
        match self {
            Self::Fight => Action::Fight(cards),
            Self::Send { to, free: true } => Action::FreeSpecial(Special::Messenger { to, cards }),
            Self::Send { to, free: false } => Action::Special(Special::Messenger { to, cards }),
            Self::Answer(_) | Self::Order => Action::Cards(cards),
        }
    }
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub note: String,
    /// A card to explain in full.
    pub topic: Option<Topic>,
    pub offers: Vec<Offer>,
    pub pick: Option<Pick>,
    /// The move that closes this part of the turn.
    pub last: Option<Action>,
    /// Whether the knight's power could make these moves free.
    pub can_be_free: bool,
}

/// One player, at one moment.
pub struct Chooser<'a> {
    pub now: &'a Now,
    pub own: &'a SeatView,
    pub powered: bool,
}

impl Chooser<'_> {
    pub fn page(&self, menu: Menu) -> Page {
        let board = &self.own.table.board;
        let ask = |title, note, offers| Page {
            title,
            note,
            offers,
            ..Page::default()
        };
        let pick = |title, note, pick| Page {
            title,
            note,
            pick: Some(pick),
            ..Page::default()
        };
        let icon = |name, action| self.offer(Picture::Icon(name), action);
        match (self.own.table.prompt, menu) {
            (_, Menu::Received) => ask(
                t!(page_received, name = &self.now.names.of(board.turn.seat)),
                String::new(),
                Vec::new(),
            ),
            (Prompt::Heroic, _) => self.heroic_page(menu),
            (_, Menu::Card(card)) => self.card_page(card, Vec::new()),
            (Prompt::Evil, _) => {
                let percival = Topic::Knight(Some(Knight::Percival));
                let peek = self.offer(Picture::Emblem(percival), Action::Peek);
                let mut offers = Vec::from_iter(peek.refusal.is_none().then_some(peek));
                offers.extend([
                    icon("black-deck", Action::DrawBlack),
                    icon("engine", Action::AddEngine),
                    icon("life", Action::LoseLife),
                ]);
                let note = match self.own.seen {
                    ref seen if seen.is_empty() => t!(page_evil_note),
                    ref seen => t!(page_peeked, effect = &effect(board, seen[0])),
                };
                ask(t!(page_evil), note, offers)
            }
            (Prompt::Armor, _) => {
                let keep = |&card: &Black| {
                    self.offer(
                        Picture::Emblem(Topic::Black(card, quest_of(board, card))),
                        Action::Keep(card),
                    )
                };
                ask(
                    t!(page_armor),
                    t!(page_armor_note),
                    self.own.seen.iter().map(keep).collect(),
                )
            }
            (Prompt::Place { place }, _) => {
                let note = t!(
                    page_place_note,
                    spot = board.site(place).black.len() + 1,
                    spots = place.black_spots()
                );
                let up = self.offer(Picture::Emblem(Topic::Place(place)), Action::FaceUp);
                ask(
                    t!(page_place),
                    note,
                    vec![up, icon("black-deck", Action::FaceDown)],
                )
            }
            (Prompt::War { card }, _) => {
                let war =
                    |place| self.offer(Picture::Emblem(Topic::Place(place)), Action::War(place));
                ask(
                    t!(page_war),
                    self.gist(Topic::Black(card, None)),
                    Place::WARS.map(war).into(),
                )
            }
            (Prompt::Window { .. }, _) => {
                let merlin = Picture::Emblem(Topic::White(White::Merlin));
                let offers =
                    (0..=MERLINS_TO_CANCEL).map(|count| self.offer(merlin, Action::Pledge(count)));
                let note = t!(page_pledge_note, count = board.pledged().len());
                ask(t!(page_pledge), note, offers.collect())
            }
            (Prompt::Order, _) => pick(t!(page_order), t!(page_order_note), Pick::Order),
            (Prompt::Lay { .. }, _) => pick(t!(page_lay), t!(page_lay_note), Pick::Answer(1)),
            (Prompt::TradeBack { .. }, _) => pick(
                t!(page_give, name = &self.now.names.of(board.turn.seat)),
                t!(page_give_note),
                Pick::Answer(1),
            ),
            (Prompt::Discard { count, .. }, _) => pick(
                t!(task_discard, count = count),
                t!(page_discard_note),
                Pick::Answer(count),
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
                let note = t!(
                    task_kay,
                    white = white,
                    black = black,
                    die = place == Place::Camelot
                );
                Page {
                    last: Some(Action::Pass),
                    ..pick(t!(page_kay), note, Pick::Answer(1))
                }
            }
            _ => Page::default(),
        }
    }

    pub fn card_page(&self, card: White, offers: Vec<Offer>) -> Page {
        let topic = Topic::White(card);
        Page {
            title: topic.name(),
            topic: Some(topic),
            offers,
            ..Page::default()
        }
    }

    pub fn gist(&self, topic: Topic) -> String {
        topic.gist(self.own.table.board.plays(Variant::ShortRules))
    }

    pub fn offer(&self, picture: Picture, action: Action) -> Offer {
        Offer {
            picture,
            wording: describe(self.now, self.own.seat, &action),
            refusal: self.refusal(&action),
            then: Then::Do(action),
        }
    }

    pub fn refusal(&self, action: &Action) -> Option<String> {
        // Fate looks the same in every hand, so that a glance at it tells nothing.
        let refusal = self
            .own
            .check(action)
            .err()
            .filter(|&refusal| refusal != Refusal::NotTheTraitor)?;
        Some(explain(refusal, &self.now.names))
    }
}
