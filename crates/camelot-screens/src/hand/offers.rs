//! What each menu of a heroic action offers.

use roundtable_flow::rules::camelot::{Action, Board, Knight, Place, White};
use roundtable_text::t;

use super::page::{Chooser, Menu, Offer, Picture, Then};
use crate::{
    glossary::Topic,
    moves::{Wording, needs},
};

impl Chooser<'_> {
    pub(super) fn offers(&self, menu: Menu) -> Vec<Offer> {
        let (board, seat) = (self.board(), self.own.seat);
        let others = board.clockwise(board.knights().without(seat)).into_iter();
        let kinds = White::ALL
            .into_iter()
            .filter(|card| self.own.hand.contains(card));
        let card_offer = |card, action| self.offer(Picture::Emblem(Topic::White(card)), action);
        match menu {
            Menu::Start if board.turn.actions > 0 => {
                let wording = Wording {
                    label: t!(offer_second),
                    note: t!(offer_second_note),
                };
                let mut second = self.submenu(
                    Picture::Icon("life"),
                    wording,
                    Menu::SecondAction,
                    t!(cannot_no_more),
                );
                if second.refusal.is_some() || board.turn.actions > 1 || board[seat].life == 0 {
                    second.refusal = Some(t!(cannot_no_more));
                }
                let ride = self.can_ride_free().then(|| self.travel());
                let special = self.can_play_free().then(|| self.specials());
                [ride, special, self.trade(), Some(second)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Menu::Start | Menu::SecondAction => {
                let mut offers = self.local_offers();
                offers.extend([self.travel(), self.specials()]);
                offers.extend(self.trade().filter(|_| menu == Menu::Start));
                let heal = Wording {
                    label: t!(offer_heal),
                    note: t!(offer_heal_note),
                };
                offers.push(self.submenu(
                    Picture::Icon("life"),
                    heal,
                    Menu::Heal,
                    t!(cannot_no_triple),
                ));
                if board.may_hide_traitor() {
                    let accuse = Wording {
                        label: t!(offer_accuse),
                        note: t!(offer_accuse_note),
                    };
                    offers.push(self.submenu(
                        Picture::Icon("accuse"),
                        accuse,
                        Menu::Accuse,
                        t!(cannot_alone),
                    ));
                }
                offers
            }
            Menu::Travel => {
                let is_open = |&place: &Place| place == Place::Camelot || board.is_in_play(place);
                let go = if self.powered && self.can_ride_free() {
                    Action::FreeGo
                } else {
                    Action::Go
                };
                let places = Place::ALL
                    .into_iter()
                    .filter(is_open)
                    .filter(|&place| place != board[seat].place);
                places
                    .map(|place| self.offer(Picture::Emblem(Topic::Place(place)), go(place)))
                    .collect()
            }
            Menu::Quest => kinds
                .filter(|card| card.strength().is_some() || board[seat].place == Place::Excalibur)
                .map(|card| card_offer(card, Action::Play(card)))
                .collect(),
            Menu::Specials => kinds
                .filter(|card| card.is_special())
                .map(|card| self.special(card))
                .collect(),
            Menu::Heal => kinds
                .filter(|&card| self.own.hand.windows(3).any(|three| three == [card; 3]))
                .map(|card| card_offer(card, Action::Heal(card)))
                .collect(),
            Menu::Accuse => others
                .map(|other| self.offer(Picture::Player(other), Action::Accuse(other)))
                .collect(),
            Menu::Uses(White::Messenger) => others.map(|to| self.recipient(to)).collect(),
            Menu::Uses(card) => self.uses(card),
            Menu::Card(card) => {
                let play = card_offer(card, Action::Play(card));
                let heal = card_offer(card, Action::Heal(card));
                let fight = (card.strength().is_some() && board[seat].place == Place::Camelot)
                    .then(|| self.siege());
                let special = card
                    .is_special()
                    .then(|| self.special(card))
                    .map(|mut offer| {
                        // The page explains the card already.
                        offer.wording.note.clear();
                        offer
                    });
                let is_relevant = !card.is_special() && fight.is_none() || play.refusal.is_none();
                let offers = [
                    special,
                    is_relevant.then_some(play),
                    fight,
                    heal.refusal.is_none().then_some(heal),
                ];
                offers.into_iter().flatten().collect()
            }
            Menu::Trade => kinds
                .map(|card| {
                    let topic = Topic::White(card);
                    let wording = Wording {
                        label: topic.name(),
                        note: String::new(),
                    };
                    self.submenu(
                        Picture::Emblem(topic),
                        wording,
                        Menu::TradeWith(card),
                        t!(cannot_alone),
                    )
                })
                .collect(),
            Menu::TradeWith(card) => others
                .map(|to| self.offer(Picture::Player(to), Action::Trade { to, card }))
                .collect(),
            Menu::Siege | Menu::Send(_) | Menu::Received => Vec::new(),
        }
    }

    /// The action of the place where the knight stands.
    fn local_offers(&self) -> Vec<Offer> {
        let board = self.board();
        let place = board[self.own.seat].place;
        let picture = Picture::Emblem(Topic::Place(place));
        let only_card = match place {
            Place::Camelot => {
                return vec![
                    self.offer(Picture::Icon("cards"), Action::DrawWhite),
                    self.siege(),
                ];
            }
            Place::Grail => White::Grail,
            Place::Saxons | Place::Picts => Board::war_card(board.site(place).white.len()),
            _ => {
                let wording = Wording {
                    label: t!(offer_quest),
                    note: needs(board, place),
                };
                let lacking = t!(cannot_no_cards, any = place == Place::Excalibur);
                return vec![self.submenu(picture, wording, Menu::Quest, lacking)];
            }
        };
        vec![self.offer(picture, Action::Play(only_card))]
    }

    fn siege(&self) -> Offer {
        let weakest = self.own.hand.first().copied().into_iter().collect();
        Offer {
            picture: Picture::Icon("engine"),
            wording: Wording {
                label: t!(offer_siege),
                note: t!(offer_siege_note),
            },
            refusal: self.refusal(&Action::Fight(weakest)),
            then: Then::Open(Menu::Siege),
        }
    }

    fn travel(&self) -> Offer {
        let note = match self.board().cards_abandoned(self.own.seat) {
            0 => t!(offer_travel_note, free = self.can_ride_free()),
            lost => t!(travel_note, lost = lost),
        };
        self.submenu(
            Picture::Icon("move"),
            Wording {
                label: t!(offer_travel),
                note,
            },
            Menu::Travel,
            String::new(),
        )
    }

    fn trade(&self) -> Option<Offer> {
        let arthur = Picture::Emblem(Topic::Knight(Some(Knight::Arthur)));
        let wording = Wording {
            label: t!(offer_trade),
            note: t!(offer_trade_note),
        };
        self.has_power(Knight::Arthur).then(|| {
            self.submenu(
                arthur,
                wording,
                Menu::Trade,
                t!(cannot_no_cards, any = true),
            )
        })
    }

    /// A menu can be opened if anything in it can be chosen. Otherwise it gives its first entry's
    /// reason, or with no entries says what is `lacking`.
    pub(super) fn submenu(
        &self,
        picture: Picture,
        wording: Wording,
        menu: Menu,
        lacking: String,
    ) -> Offer {
        let refusals: Option<Vec<String>> = self
            .offers(menu)
            .into_iter()
            .map(|offer| offer.refusal)
            .collect();
        let refusal = refusals.map(|refusals| refusals.into_iter().next().unwrap_or(lacking));
        Offer {
            picture,
            wording,
            refusal,
            then: Then::Open(menu),
        }
    }

    pub(super) fn can_ride_free(&self) -> bool {
        Place::ALL
            .into_iter()
            .any(|place| self.own.check(&Action::FreeGo(place)).is_ok())
    }

    fn has_power(&self, knight: Knight) -> bool {
        self.board().bearer(knight) == Some(self.own.seat) && !self.board().turn.power_used
    }

    pub(super) fn board(&self) -> &Board {
        &self.own.table.board
    }
}
