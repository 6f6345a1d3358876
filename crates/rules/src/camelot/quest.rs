//! How quests end, and what follows.

use super::{
    Action, Black, Camelot, Entry, Knight, Place, Prompt, RelicState, SWORD_STEPS, Site, White,
    agenda::{Chance, Step},
    cards,
};
use crate::{Seat, Side};

impl Camelot {
    pub(super) fn move_sword(&mut self, towards: Side) {
        self.board.sword += if towards == Side::Good { 1 } else { -1 };
        let position = self.board.sword;
        self.log.push(Entry::Sword { towards, position });
        if position.abs() == SWORD_STEPS {
            self.end_quest(Place::Excalibur, towards);
        }
    }

    pub(super) fn is_grail_track_full(&self) -> bool {
        let track = self.board.site(Place::Grail);
        track.white.len() + track.black.len() == Place::Grail.black_spots()
    }

    pub(super) fn check_grail(&mut self) {
        let (track, spots) = (self.board.site(Place::Grail), Place::Grail.black_spots());
        let (white, black) = (track.white.len(), track.black.len());
        self.log.push(Entry::GrailTrack { white, black });
        if white == spots {
            self.end_quest(Place::Grail, Side::Good);
        } else if black == spots {
            self.end_quest(Place::Grail, Side::Evil);
        }
    }

    /// Discards one Black card of a quest's row, unseen if it lies face down. No face-down card may
    /// be newer than it.
    pub(super) fn remove_black(&mut self, place: Place, index: usize) {
        self.board.last_blow.take_if(|blow| *blow == place);
        let card = self.board.site_mut(place).black.remove(index).or_else(|| {
            let newest = self
                .face_down
                .iter()
                .rposition(|hidden| hidden.place == place)?;
            Some(self.face_down.remove(newest).card)
        });
        self.black.discards.extend(card);
    }

    /// Ends the combat if either side has filled its spots.
    pub(super) fn check_combat(&mut self, place: Place) {
        let site = self.board.site(place);
        let is_overrun = site.black.len() == place.black_spots();
        if is_overrun && self.board.is_short() {
            return self.end_quest(place, Side::Evil);
        }
        if !is_overrun && site.white.len() < self.board.white_spots(place) {
            return;
        }
        let hidden = self.face_down.iter().filter(|hidden| hidden.place == place);
        let laid: Vec<Black> = site
            .black
            .iter()
            .flatten()
            .copied()
            .chain(hidden.map(|hidden| hidden.card))
            .collect();
        let rising = Black::ALL
            .iter()
            .flat_map(|card| std::iter::repeat_n(card.strength(place), cards::count(&laid, card)));
        let (mut black, mut total) = ([0; 5], 0);
        for (spot, value) in black.iter_mut().zip(rising) {
            *spot = value as u8;
            total += value;
        }
        let white = self.board.white_total(place);
        self.log.push(Entry::Revealed {
            place,
            white,
            black,
        });
        let kay = self
            .board
            .bearer(Knight::Kay)
            .filter(|&kay| self.board[kay].place == place);
        self.offer_kay(kay, place, white, total);
    }

    /// Settles a combat or an engine fight, after asking Kay if he is in it and has any card.
    pub(super) fn offer_kay(
        &mut self,
        kay: Option<Seat>,
        place: Place,
        white: usize,
        black: usize,
    ) {
        match kay.filter(|&kay| self.board[kay].cards > 0) {
            Some(seat) => self.next(&[Prompt::Kay {
                seat,
                place,
                white,
                black,
            }
            .into()]),
            None => self.compare(place, white, black),
        }
    }

    pub(super) fn answer_kay(
        &mut self,
        seat: Seat,
        action: &Action,
        place: Place,
        mut white: usize,
        black: usize,
    ) {
        if let Action::Cards(cards) = action {
            self.discard(seat, cards);
            self.log
                .extend(cards.iter().map(|&card| Entry::KayAdded { seat, card }));
            white += White::total(cards);
        }
        self.compare(place, white, black);
    }

    fn compare(&mut self, place: Place, white: usize, black: usize) {
        let winner = if white > black {
            Side::Good
        } else {
            Side::Evil
        };
        match place {
            Place::Camelot => self.end_siege(winner),
            _ => self.end_quest(place, winner),
        }
    }

    pub(super) fn end_quest(&mut self, place: Place, winner: Side) {
        let (stakes, present) = (place.stakes(), self.board.present(place));
        let logged = self.log.len();
        let swords = self.lay_swords(winner, self.board.swords_at_stake(place, winner));
        self.log.insert(
            logged,
            Entry::QuestEnded {
                place,
                winner,
                swords,
            },
        );
        self.next(&[Step::ClearQuest { place, winner }.into()]);
        if winner == Side::Good {
            for seat in present.iter() {
                let bonus = usize::from(self.board.bearer(Knight::Palamedes) == Some(seat));
                self.gain_life(seat.into(), stakes.life + bonus);
            }
            self.next(&[Step::Reward { place }.into()]);
        } else {
            self.lose_life(present, stakes.life);
            if stakes.engines > 0 {
                self.add_engines(stakes.engines);
            }
        }
        if let Some(relic) = stakes.relic {
            // Only an action wins Excalibur or the Grail; a Black card can end Lancelot's duel.
            let finisher = if place.is_solo() {
                present.iter().next()
            } else {
                Some(self.board.turn.seat)
            };
            match finisher.filter(|&seat| winner == Side::Good && !self.board[seat].is_dying()) {
                Some(seat) => {
                    self.board.relics[relic as usize] = RelicState::Held(seat);
                    self.log.push(Entry::RelicWon { seat, relic });
                }
                None => self.lose_relic(relic),
            }
        }
        self.next(&[Step::CheckEnd.into()]);
    }

    pub(super) fn reward(&mut self, place: Place) {
        self.lift(Black::Vivien);
        self.lift(Black::DarkForest);
        let winners = self.board.present(place).except(self.board.dying());
        let squires = winners.except(self.board.knights_where(&|player| player.knight.is_some()));
        match squires.iter().next() {
            Some(seat) if squires.len() == 1 => self.next(&[Chance::Arms { seat }.into()]),
            Some(_) => self.next(&[Prompt::Knighting { squires }.into()]),
            None => {}
        }
        self.draw_to_share(winners, place.stakes().cards);
    }

    fn lift(&mut self, curse: Black) {
        if let Some(card) = cards::remove(&mut self.board.curses, &curse) {
            self.black.discards.push(card);
            self.log.push(Entry::Lifted { card });
        }
    }

    pub(super) fn clear_quest(&mut self, place: Place, winner: Side) {
        for seat in self.board.present(place).iter() {
            self.board[seat].place = Place::Camelot;
        }
        for index in (0..self.board.site(place).black.len()).rev() {
            self.remove_black(place, index);
        }
        let fresh = Site {
            winner: (!place.restarts()).then_some(winner),
            ..Site::default()
        };
        self.white
            .discards
            .extend(std::mem::replace(self.board.site_mut(place), fresh).white);
        let is_here = |attached: &mut Place| *attached == place;
        self.board.last_blow.take_if(is_here);
        self.white
            .discards
            .extend(self.board.heroism.take_if(is_here).map(|_| White::Heroism));
        self.black
            .discards
            .extend(self.board.mordred.take_if(is_here).map(|_| Black::Mordred));
        if place == Place::Grail {
            self.lift(Black::DarkForest);
        }
    }
}
