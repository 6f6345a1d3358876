//! The special White cards.

use super::{Action, Black, Boon, Camelot, Deed, Entry, Place, Prompt, Special, agenda::Step};
use crate::{Seat, Side};

pub(super) const CLAIRVOYANCE_CARDS: usize = 5;
/// What the Lady of the Lake gives once the quest for Excalibur is over.
pub const LADY_LIFE: usize = 2;
/// What Piety gives its player.
pub const PIETY_LIFE: usize = 3;

impl Camelot {
    pub(super) fn play_special(&mut self, seat: Seat, special: &Special) {
        let card = special.card();
        let place = match *special {
            Special::Merlin(place) | Special::Heroism(place) => Some(place),
            _ => None,
        };
        self.take(seat, &[card]);
        self.held = Some(card);
        self.log.push(Entry::Special { seat, card, place });
        self.next(&[Step::DiscardHeld.into()]);
        let others = self.board.knights().without(seat);
        match special {
            &Special::Merlin(place) => self.work_magic(place),
            Special::Clairvoyance => self.next(&[Prompt::Order.into()]),
            Special::Convocation => self.convene(),
            Special::Fate => self.next_for_each(others.with(seat), &|seat| Step::draw(seat, 1)),
            Special::Unmask => {
                self.unmask(seat);
                self.forfeit_heroics();
                self.everyone_discards(2);
            }
            Special::Heroism(_) => (self.held, self.board.heroism) = (None, place),
            Special::LadyOfTheLake if self.board.is_in_play(Place::Excalibur) => {
                self.move_sword(Side::Good)
            }
            Special::LadyOfTheLake => self.gain_life(seat.into(), LADY_LIFE),
            Special::Messenger { to, cards } => {
                self.hand_over(seat, *to, cards);
                self.log.push(Entry::Sent {
                    seat,
                    to: *to,
                    count: cards.len(),
                });
            }
            Special::Piety(Boon::Own) => self.gain_life(seat.into(), PIETY_LIFE),
            Special::Piety(Boon::Others) => self.gain_life(others, 1),
            Special::Reinforcements(Boon::Own) => self.next(&[Step::draw(seat, 4).into()]),
            Special::Reinforcements(Boon::Others) => {
                self.next_for_each(others, &|seat| Step::draw(seat, 1))
            }
        }
    }

    fn work_magic(&mut self, place: Place) {
        self.board.last_blow.take_if(|blow| *blow == place);
        match place {
            Place::Camelot => self.board.engines -= 1,
            Place::Saxons | Place::Picts => self.board.site_mut(place).warriors -= 1,
            Place::Excalibur => self.move_sword(Side::Good),
            _ => {
                if let Some(index) = self.board.newest_standard(place) {
                    self.remove_black(place, index);
                }
            }
        }
    }

    pub(super) fn order_black(&mut self, cards: &[Black]) {
        self.black.pile[..cards.len()].copy_from_slice(cards);
        if let Some(&card) = cards.first() {
            self.note(self.board.turn.seat, Deed::PutOnTop { card });
        }
    }

    /// Asks who rides home, unless everyone is there already.
    fn convene(&mut self) {
        if Prompt::Convocation.bystanders(&self.board).is_empty() {
            self.hold_council();
        } else {
            self.next(&[Prompt::Convocation.into()]);
        }
    }

    pub(super) fn answer_convocation(&mut self, seat: Seat, action: &Action) {
        if *action == Action::Volunteer {
            self.travel(seat, Place::Camelot);
            self.next(&[Prompt::Convocation.into()]);
        } else {
            self.hold_council();
        }
    }

    fn hold_council(&mut self) {
        let council = self.board.present(Place::Camelot);
        self.draw_to_share(council, council.len());
    }
}
