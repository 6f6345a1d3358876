//! The Progression of Evil, and every Black card.

use super::{
    Action, Black, Camelot, Deed, ENGINE_LIMIT, Entry, Face, FaceDown, Place, Prompt, Relic,
    Status, WARRIOR_LIMIT, White,
    agenda::{Step, Task},
    cards::count,
};
use crate::{Seat, Side};

pub const MERLINS_TO_CANCEL: usize = 3;
pub(super) const ARMOR_CARDS: usize = 2;
pub(super) const MORGAN_DRAWS: usize = 3;
pub(super) const MORGAN_LIVES: usize = 2;
const MORGAN_CARDS: usize = 3;

impl Camelot {
    pub(super) fn progress_evil(&mut self, action: &Action) {
        let seat = self.board.turn.seat;
        if *action == Action::Peek {
            self.board.turn.power_used = true;
            self.note(
                seat,
                Deed::Peeked {
                    card: self.black.pile[0],
                },
            );
            self.log.push(Entry::Peeked { seat });
            return self.next(&[Prompt::Evil.into()]);
        }
        self.next(&[Step::CheckEnd.into()]);
        match action {
            Action::AddEngine => self.add_engines(1),
            Action::LoseLife => self.lose_life(seat.into(), 1),
            _ if self.board.owner(Relic::Armor) == Some(seat)
                && self.black.pile.len() >= ARMOR_CARDS =>
            {
                self.next(&[Prompt::Armor.into()]);
            }
            _ => self.draw_black(true),
        }
    }

    pub(super) fn add_engines(&mut self, added: usize) {
        let total = (self.board.engines + added).min(ENGINE_LIMIT);
        self.board.engines = total;
        self.log.push(Entry::Engines { added, total });
    }

    pub(super) fn draw_black(&mut self, cancellable: bool) {
        self.next(&[if cancellable {
            Step::OpenWindow
        } else {
            Step::ResolveBlack
        }
        .into()]);
        self.take_black();
    }

    pub(super) fn keep_black(&mut self, kept: Black) {
        let seat = self.board.turn.seat;
        let card = self
            .black
            .pile
            .remove(usize::from(self.black.pile[0] == kept));
        self.black.pile.push(card);
        self.note(seat, Deed::Buried { card, kept });
        self.log.push(Entry::UsedArmor { seat });
        self.draw_black(true);
    }

    pub(super) fn open_window(&mut self) {
        let Some(&card) = self.drawn.last() else {
            return;
        };
        let merlins = card.is_special() && !self.board.is_cursed(Black::Vivien);
        if merlins || self.board.owner(Relic::Excalibur).is_some() {
            self.next(&[Prompt::Window {
                face: self.board.face_of(card),
                merlins,
            }
            .into()]);
        } else {
            self.resolve_black();
        }
    }

    pub(super) fn answer_window(&mut self, window: Prompt, seat: Seat, action: &Action) {
        let pledged = self.board.pledged();
        match *action {
            Action::Pledge(count) => {
                self.board.pledges.retain(|&(other, _)| other != seat);
                self.board.pledges.push((seat, count));
                self.log.push(Entry::Pledged { seat, count });
                self.next(&[window.into()]);
            }
            Action::Sacrifice => {
                self.board.pledges.clear();
                self.log.push(Entry::Cancelled {
                    by: seat.into(),
                    excalibur: true,
                });
                self.lose_relic(Relic::Excalibur);
                self.next(&[Step::DiscardDrawn.into()]);
            }
            _ if pledged.len() > MERLINS_TO_CANCEL => self.next(&[Prompt::Spend.into()]),
            _ if pledged.len() == MERLINS_TO_CANCEL => self.spend_merlins(&pledged),
            _ => {
                if let Prompt::Window {
                    face: Face::Open(card),
                    merlins: true,
                } = window
                {
                    self.note_withheld_merlins(card, &pledged);
                }
                self.board.pledges.clear();
                self.resolve_black();
            }
        }
    }

    fn note_withheld_merlins(&mut self, card: Black, pledged: &[Seat]) {
        for seat in self.board.knights().iter().filter(|_| !pledged.is_empty()) {
            let merlins = count(&self.hands[seat.index()], &White::Merlin) - count(pledged, &seat);
            if merlins > 0 {
                self.note(seat, Deed::Withheld { merlins, card });
            }
        }
    }

    pub(super) fn spend_merlins(&mut self, owners: &[Seat]) {
        for &seat in owners {
            self.discard(seat, &[White::Merlin]);
        }
        self.board.pledges.clear();
        self.log.push(Entry::Cancelled {
            by: owners.iter().copied().collect(),
            excalibur: false,
        });
        self.next(&[Step::DiscardDrawn.into()]);
    }

    pub(super) fn resolve_black(&mut self) {
        let Some(&card) = self.drawn.last() else {
            return;
        };
        let face = self.board.face_of(card);
        self.board.last_blow = None;
        match (card, face) {
            _ if self.board.is_late(face) => {
                self.next(&[Step::DiscardDrawn.into()]);
                self.add_engines(1);
            }
            (_, Face::Combat(place)) => self.next(&[Prompt::Place { place }.into()]),
            (Black::Mercenaries | Black::Mordred, _) => self.next(&[Prompt::War { card }.into()]),
            (Black::Despair | Black::Desolation, _) => self.darken_grail(),
            (Black::DarkForest | Black::MistsOfAvalon | Black::Vivien, _) => {
                self.board.curses.extend(self.drawn.pop())
            }
            _ => {
                self.next(&[Step::DiscardDrawn.into()]);
                self.suffer(card);
            }
        }
    }

    /// A card that acts at once and is then discarded.
    fn suffer(&mut self, card: Black) {
        let knights = self.board.knights();
        match card {
            Black::Excalibur => {
                self.board.last_blow = Some(Place::Excalibur);
                self.move_sword(Side::Evil);
            }
            Black::Saxons => self.add_warrior(Place::Saxons),
            Black::Picts => self.add_warrior(Place::Picts),
            Black::Morgan1 | Black::Morgan5 => {
                let able = self.board.knights_where(&|knight| match card {
                    Black::Morgan1 => knight.cards >= MORGAN_CARDS,
                    _ => knight.life >= MORGAN_LIVES,
                });
                if able.is_empty() {
                    self.everyone_discards(1);
                } else {
                    self.next(&[Prompt::Volunteer { card, able }.into()]);
                }
            }
            Black::Morgan2 => {
                let draw: [Task; 2] = [
                    Step::DrawBlack { cancellable: false }.into(),
                    Step::CheckEnd.into(),
                ];
                self.next(&draw.repeat(MORGAN_DRAWS));
            }
            Black::Morgan3 => self.add_engines(2),
            Black::Morgan4 => self.lose_life(knights, 1),
            Black::Guinevere => {
                for seat in knights.except(self.board.present(Place::Camelot)).iter() {
                    self.travel(seat, Place::Camelot);
                }
                self.forfeit_heroics();
            }
            _ => {}
        }
    }

    pub(super) fn answer_morgan(&mut self, card: Black, seat: Seat, action: &Action) {
        if *action == Action::Pass {
            return self.everyone_discards(1);
        }
        self.log.push(Entry::Volunteered { seat });
        match card {
            Black::Morgan1 => self.demand_discard(seat, MORGAN_CARDS),
            _ => self.lose_life(seat.into(), MORGAN_LIVES),
        }
    }

    pub(super) fn everyone_discards(&mut self, count: usize) {
        self.next_for_each(self.board.knights(), &|seat| Step::Discard { seat, count });
    }

    pub(super) fn lay_combat_card(&mut self, place: Place, is_hidden: bool) {
        let (seat, Some(card)) = (self.board.turn.seat, self.drawn.pop()) else {
            return;
        };
        let shown = (!is_hidden).then_some(card);
        self.board.site_mut(place).black.push(shown);
        self.board.last_blow = Some(place);
        self.log.push(Entry::Placed { place, card: shown });
        self.next(&[Step::CheckCombat { place }.into()]);
        if is_hidden {
            self.face_down.push(FaceDown { place, seat, card });
            self.note(seat, Deed::Hid { place, card });
            if self.board[seat].status == Status::Active {
                self.next(&[Step::draw(seat, 1).into()]);
            }
        }
    }

    pub(super) fn send_to_war(&mut self, place: Place) {
        if self.drawn.last() == Some(&Black::Mordred) {
            self.drawn.pop();
            self.board.mordred = Some(place);
            self.log.push(Entry::Mordred { place });
        } else {
            self.next(&[Step::DiscardDrawn.into()]);
            self.add_warrior(place);
        }
    }

    fn add_warrior(&mut self, place: Place) {
        self.board.last_blow = Some(place);
        let site = self.board.site_mut(place);
        site.warriors += 1;
        let count = site.warriors;
        self.log.push(Entry::Warrior { place, count });
        if count == WARRIOR_LIMIT {
            self.end_quest(place, Side::Evil);
        }
    }

    /// Despair, or Desolation.
    fn darken_grail(&mut self) {
        let Some(card) = self.drawn.pop() else { return };
        let desolates = card == Black::Desolation && !self.board.is_short();
        let is_full = self.is_grail_track_full();
        let track = self.board.site_mut(Place::Grail);
        if desolates || is_full {
            self.white.discards.extend(track.white.pop());
        }
        if desolates || !is_full {
            track.black.push(Some(card));
            self.board.last_blow = (card == Black::Despair).then_some(Place::Grail);
        } else {
            self.black.discards.push(card);
        }
        self.check_grail();
    }
}
