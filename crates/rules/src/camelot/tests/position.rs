//! Setting up a position. Every card that is placed comes out of its pile.

use super::*;

/// From the bottom, so as to leave alone what is stacked on top.
fn pull<Card: PartialEq + std::fmt::Debug>(pile: &mut Vec<Card>, card: Card) -> Card {
    let index = pile.iter().rposition(|other| *other == card);
    pile.remove(index.unwrap_or_else(|| panic!("the pile has no {card:?} left")))
}

impl Table {
    pub fn of(players: usize, variants: &[Variant]) -> Self {
        use Knight::{Arthur, Galahad, Gawain, Kay, Palamedes, Percival, Tristan};
        let setup = Setup {
            with: variants.to_vec(),
            ..Setup::default()
        };
        let mut game = Camelot::start(players, &setup).unwrap();
        let knights = [Arthur, Galahad, Percival, Tristan, Gawain, Kay, Palamedes];
        for (seat, knight) in game.board.seats().iter().zip(knights) {
            game.board[seat].knight = Some(knight);
            game.take(seat, &[Merlin]);
        }
        game.white.pile = White::deck();
        game.loyalties = vec![Loyalty::Loyal; players];
        Self { game }.turn_of(ANA)
    }

    /// Drops the turn in progress, and begins this player's.
    pub fn turn_of(mut self, seat: Seat) -> Self {
        self.game.agenda.clear();
        self.game.begin_turn(seat);
        self
    }

    /// Skips the Progression of Evil.
    pub fn heroic(mut self) -> Self {
        assert_eq!(self.prompt(), Prompt::Evil);
        self.game.agenda.pop();
        self
    }

    pub fn knight(mut self, seat: Seat, knight: Knight) -> Self {
        self.game.board[seat].knight = Some(knight);
        self
    }

    pub fn squire(mut self, seat: Seat) -> Self {
        self.game.board[seat].knight = None;
        self
    }

    pub fn traitor(mut self, seat: Seat) -> Self {
        self.game.loyalties[seat.index()] = Loyalty::Traitor;
        self
    }

    pub fn unmasked_traitor(mut self, seat: Seat) -> Self {
        self.game.board[seat].status = Status::Unmasked;
        self.life(seat, 0).traitor(seat)
    }

    pub fn dead(mut self, seats: &[Seat]) -> Self {
        for &seat in seats {
            self.game.board[seat].status = Status::Dead;
            self.game.board[seat].life = 0;
        }
        self
    }

    pub fn life(mut self, seat: Seat, life: usize) -> Self {
        self.game.board[seat].life = life;
        self
    }

    pub fn at(mut self, seat: Seat, place: Place) -> Self {
        self.game.board[seat].place = place;
        self
    }

    pub fn hand(mut self, seat: Seat, cards: &[White]) -> Self {
        for &card in cards {
            let card = pull(&mut self.game.white.pile, card);
            self.game.give(seat, card);
        }
        self
    }

    /// Also closes the relic's quest.
    pub fn owning(mut self, seat: Seat, relic: Relic) -> Self {
        self.game.board.relics[relic as usize] = RelicState::Held(seat);
        self.over(match relic {
            Relic::Excalibur => Place::Excalibur,
            Relic::Grail => Place::Grail,
            Relic::Armor => Place::Lancelot,
        })
    }

    pub fn over(mut self, place: Place) -> Self {
        self.game.board.site_mut(place).winner = Some(Side::Good);
        self
    }

    pub fn engines(mut self, engines: usize) -> Self {
        self.game.board.engines = engines;
        self
    }

    pub fn scored(mut self, white: usize, black: usize) -> Self {
        (self.game.board.white_swords, self.game.board.black_swords) = (white, black);
        self
    }

    pub fn excalibur_at(mut self, position: isize) -> Self {
        self.game.board.sword = position;
        self
    }

    pub fn warriors(mut self, war: Place, warriors: usize) -> Self {
        self.game.board.site_mut(war).warriors = warriors;
        self
    }

    pub fn laid(mut self, place: Place, cards: &[White]) -> Self {
        for &card in cards {
            let card = pull(&mut self.game.white.pile, card);
            self.game.board.site_mut(place).white.push(card);
        }
        self
    }

    /// Black cards, face up.
    pub fn foes(mut self, place: Place, cards: &[Black]) -> Self {
        for &card in cards {
            let card = pull(&mut self.game.black.pile, card);
            self.game.board.site_mut(place).black.push(Some(card));
        }
        self
    }

    /// A Black card that Dev laid face down.
    pub fn hidden_foe(mut self, place: Place, card: Black) -> Self {
        let card = pull(&mut self.game.black.pile, card);
        self.game.board.site_mut(place).black.push(None);
        self.game.face_down.push(crate::camelot::FaceDown {
            place,
            seat: DEV,
            card,
        });
        self
    }

    pub fn grail_track(self, grails: usize, despairs: usize) -> Self {
        self.laid(Place::Grail, &vec![White::Grail; grails])
            .foes(Place::Grail, &vec![Black::Despair; despairs])
    }

    pub fn cursed(mut self, curse: Black) -> Self {
        let curse = pull(&mut self.game.black.pile, curse);
        self.game.board.curses.push(curse);
        self
    }

    pub fn heroism_on(mut self, place: Place) -> Self {
        pull(&mut self.game.white.pile, White::Heroism);
        self.game.board.heroism = Some(place);
        self
    }

    /// Ana is on the quest, with the heroic action and the card that [`Self::finish`] it.
    pub fn about_to_win(self, place: Place) -> Self {
        let ready = self.at(ANA, place).heroic();
        match place {
            Place::Grail => return ready.grail_track(6, 0).hand(ANA, &[White::Grail]),
            Place::Excalibur => ready.excalibur_at(4),
            Place::BlackKnight => ready.laid(place, &[Fight1, Fight1, Fight5]),
            Place::Lancelot => ready.laid(place, &[Fight1, Fight1, Fight1, Fight5]),
            Place::Dragon => ready.over(Place::Lancelot).laid(
                place,
                &[
                    Fight1, Fight1, Fight1, Fight2, Fight2, Fight2, Fight5, Fight5,
                ],
            ),
            _ => ready.laid(place, &[Fight1, Fight2, Fight3, Fight4]),
        }
        .hand(ANA, &[Fight5])
    }

    /// The top of the Black pile, top first.
    pub fn next_black(mut self, cards: &[Black]) -> Self {
        self.stack(cards);
        self
    }

    pub fn stack(&mut self, cards: &[Black]) {
        let pile = &mut self.game.black.pile;
        let top: Vec<Black> = cards.iter().map(|&card| pull(pile, card)).collect();
        pile.splice(..0, top);
    }

    /// Discards all but the top of the White pile.
    pub fn white_left(mut self, count: usize) -> Self {
        let deck = &mut self.game.white;
        deck.discards.extend(deck.pile.drain(count..));
        self
    }

    /// Discards all but the top of the Black pile.
    pub fn black_left(mut self, count: usize) -> Self {
        let deck = &mut self.game.black;
        deck.discards.extend(deck.pile.drain(count..));
        self
    }
}
