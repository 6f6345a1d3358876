//! The pages of a heroic action.

use roundtable_flow::rules::camelot::Action;
use roundtable_text::t;

use super::page::{Chooser, Menu, Page, Pick};
use crate::{glossary::Topic, moves::needs};

impl Chooser<'_> {
    pub fn heroic_page(&self, menu: Menu) -> Page {
        let (board, seat) = (self.board(), self.own.seat);
        let list = |title, note| Page {
            title,
            note,
            offers: self.offers(menu),
            ..Page::default()
        };
        let pick = |title, note, pick| Page {
            title,
            note,
            pick: Some(pick),
            ..Page::default()
        };
        match menu {
            Menu::Start if board.turn.actions > 0 => Page {
                last: Some(Action::EndTurn),
                ..list(
                    t!(page_acted),
                    t!(page_acted_note, dying = board[seat].is_dying()),
                )
            },
            Menu::Start | Menu::Received => Page {
                last: self
                    .own
                    .check(&Action::EndTurn)
                    .is_ok()
                    .then_some(Action::EndTurn),
                ..list(t!(page_heroic), String::new())
            },
            Menu::SecondAction => list(t!(page_second), t!(page_second_note)),
            Menu::Travel => Page {
                can_be_free: self.can_ride_free(),
                ..list(
                    t!(page_travel),
                    t!(travel_note, lost = board.cards_abandoned(seat)),
                )
            },
            Menu::Quest => list(t!(page_quest), needs(board, board[seat].place)),
            Menu::Siege => pick(t!(page_siege), t!(page_siege_note), Pick::Fight),
            Menu::Specials => list(t!(offer_special), String::new()),
            Menu::Heal => list(t!(offer_heal), String::new()),
            Menu::Accuse => list(t!(offer_accuse), t!(danger_accuse)),
            Menu::Uses(card) => Page {
                can_be_free: self.can_play_free(),
                ..list(Topic::White(card).name(), self.gist(Topic::White(card)))
            },
            Menu::Card(card) => self.card_page(card, self.offers(menu)),
            Menu::Send(to) => {
                let free = self.powered && self.can_play_free();
                pick(
                    t!(page_send, name = &self.now.names.of(to)),
                    t!(page_send_note),
                    Pick::Send { to, free },
                )
            }
            Menu::Trade => list(t!(page_trade), t!(offer_trade_note)),
            Menu::TradeWith(card) => list(
                t!(page_trade_with, card = &Topic::White(card).name()),
                String::new(),
            ),
        }
    }
}
