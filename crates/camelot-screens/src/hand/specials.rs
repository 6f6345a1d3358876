//! What a special White card offers.

use roundtable_flow::rules::{
    Seat,
    camelot::{Action, Refusal, Special, White},
};
use roundtable_text::t;

use super::page::{Chooser, Menu, Offer, Picture, Then};
use crate::{glossary::Topic, moves::Wording};

impl Chooser<'_> {
    pub(super) fn specials(&self) -> Offer {
        let wording = Wording {
            label: t!(offer_special),
            note: t!(offer_special_note, free = self.can_play_free()),
        };
        let merlin = Picture::Emblem(Topic::White(White::Merlin));
        self.submenu(merlin, wording, Menu::Specials, t!(cannot_no_special))
    }

    pub(super) fn special(&self, card: White) -> Offer {
        let topic = Topic::White(card);
        let wording = Wording {
            label: t!(move_play, card = &topic.name(), discards = false),
            note: self.gist(topic),
        };
        let lacking = if card == White::Merlin {
            t!(cannot_nothing_to_remove)
        } else {
            t!(cannot_alone)
        };
        self.submenu(Picture::Emblem(topic), wording, Menu::Uses(card), lacking)
    }

    pub(super) fn uses(&self, card: White) -> Vec<Offer> {
        let offer = |special: Special| {
            let topic = match special {
                Special::Merlin(place) | Special::Heroism(place) => Topic::Place(place),
                _ => Topic::White(card),
            };
            let is_pointless = special == Special::Unmask && !self.board().may_hide_traitor();
            let action = self.special_action(special);
            let has_no_target = matches!(
                self.own.check(&action),
                Err(Refusal::NothingToRemove | Refusal::NotInPlay(_))
            );
            (!is_pointless && !has_no_target).then(|| self.offer(Picture::Emblem(topic), action))
        };
        Special::uses(card).into_iter().filter_map(offer).collect()
    }

    pub(super) fn recipient(&self, to: Seat) -> Offer {
        let others = self
            .own
            .hand
            .iter()
            .copied()
            .filter(|&card| card != White::Messenger);
        let trial = self.special_action(Special::Messenger {
            to,
            cards: others.take(1).collect(),
        });
        Offer {
            picture: Picture::Player(to),
            wording: Wording {
                label: self.now.names.of(to),
                note: t!(move_hand_size, count = self.board()[to].cards),
            },
            refusal: self.refusal(&trial),
            then: Then::Open(Menu::Send(to)),
        }
    }

    fn special_action(&self, special: Special) -> Action {
        if self.powered && self.can_play_free() {
            Action::FreeSpecial(special)
        } else {
            Action::Special(special)
        }
    }

    pub(super) fn can_play_free(&self) -> bool {
        // The power is judged before the card, so any card will do.
        let verdict = self.own.check(&Action::FreeSpecial(Special::Fate));
        !matches!(verdict, Err(Refusal::NoPower | Refusal::SameType))
    }
}
