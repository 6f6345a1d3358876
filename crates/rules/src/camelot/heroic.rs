//! Heroic actions and the knights' free powers.

use super::{
    Action, Camelot, Entry, Knight, Loyalty, Place, Prompt, White,
    agenda::{Chance, Step},
    board::ActionType,
    legal::CARDS_TO_HEAL,
};
use crate::{Seat, Side};

impl Camelot {
    pub(super) fn act_heroically(&mut self, action: &Action) {
        if *action == Action::EndTurn {
            return;
        }
        let seat = self.board.turn.seat;
        self.next(&[Step::CheckEnd.into(), Prompt::Heroic.into()]);
        self.spend_action(action);
        match action {
            &Action::Go(place) | &Action::FreeGo(place) => self.travel(seat, place),
            Action::DrawWhite => self.next(&[Step::draw(seat, self.board.draw_size(seat)).into()]),
            Action::Fight(cards) => {
                let total = self.board.siege_total(seat, cards);
                self.discard(seat, cards);
                self.log.push(Entry::Attacked {
                    seat,
                    count: cards.len(),
                    total,
                });
                self.next(&[Chance::Roll { total }.into()]);
            }
            &Action::Play(card) => self.play_on_quest(seat, card),
            Action::Special(special) | Action::FreeSpecial(special) => {
                self.play_special(seat, special)
            }
            &Action::Heal(card) => {
                self.discard_unseen(seat, &[card; CARDS_TO_HEAL]);
                self.log.push(Entry::Healed { seat });
                self.gain_life(seat.into(), 1);
            }
            &Action::Accuse(target) => self.accuse(seat, target),
            &Action::Trade { to, card } => self.begin_trade(to, card),
            _ => {}
        }
    }

    fn spend_action(&mut self, action: &Action) {
        let seat = self.board.turn.seat;
        if self.board.costs_life(action) {
            self.log.push(Entry::Paid { seat });
            self.lose_life(seat.into(), 1);
        }
        let kind = self.board.type_of(action);
        let turn = &mut self.board.turn;
        turn.actions += usize::from(kind.is_some());
        turn.power_used |= kind.is_none();
        match action {
            Action::FreeGo(_) => turn.types.push(ActionType::Move),
            Action::FreeSpecial(_) => turn.types.extend([ActionType::Special, ActionType::Merlin]),
            _ => turn.types.extend(kind),
        }
    }

    pub(super) fn travel(&mut self, seat: Seat, place: Place) {
        self.log.push(Entry::Moved { seat, place });
        self.leave_quest(seat);
        self.board[seat].place = place;
    }

    /// Takes the knight off their quest, which may cost it its White cards.
    pub(super) fn leave_quest(&mut self, seat: Seat) {
        let (place, count) = (self.board[seat].place, self.board.cards_abandoned(seat));
        if count > 0 {
            self.white
                .discards
                .append(&mut self.board.site_mut(place).white);
            self.log.push(Entry::Abandoned { place, count });
        }
        self.board[seat].place = Place::Camelot;
    }

    fn play_on_quest(&mut self, seat: Seat, card: White) {
        let place = self.board[seat].place;
        self.log.push(Entry::Played {
            seat,
            place,
            card: (place != Place::Excalibur).then_some(card),
        });
        if place == Place::Excalibur {
            self.discard_unseen(seat, &[card]);
            return self.move_sword(Side::Good);
        }
        if place == Place::Grail && self.is_grail_track_full() {
            self.discard(seat, &[card]);
            self.remove_black(place, self.board.site(place).black.len() - 1);
            return self.check_grail();
        }
        self.take(seat, &[card]);
        self.board.site_mut(place).white.push(card);
        if place == Place::Grail {
            self.check_grail();
        } else if place.is_combat() {
            self.check_combat(place);
        } else if self.board.site(place).white.len() == self.board.white_spots(place) {
            self.end_quest(place, Side::Good);
        }
    }

    pub(super) fn face_the_die(&mut self, total: usize, roll: usize) {
        self.log.push(Entry::Rolled { roll });
        let seat = self.board.turn.seat;
        self.offer_kay(
            self.board.bearer(Knight::Kay).filter(|&kay| kay == seat),
            Place::Camelot,
            total,
            roll,
        );
    }

    pub(super) fn end_siege(&mut self, winner: Side) {
        let won = winner == Side::Good;
        self.board.engines -= usize::from(won);
        self.log.push(Entry::Siege {
            won,
            engines: self.board.engines,
        });
        if !won {
            self.lose_life(self.board.turn.seat.into(), 1);
        }
    }

    fn accuse(&mut self, seat: Seat, target: Seat) {
        let loyalty = self.loyalties[target.index()];
        self.board[seat].has_accused = true;
        self.log.push(Entry::Accused {
            seat,
            target,
            loyalty,
        });
        match loyalty {
            Loyalty::Loyal => {
                self.board[target].shown_loyal = true;
                self.turn_swords(1);
            }
            Loyalty::Traitor => {
                self.unmask(target);
                self.lay_swords(Side::Good, 1);
            }
        }
    }
}
