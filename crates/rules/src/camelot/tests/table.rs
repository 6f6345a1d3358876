//! Playing a scenario, and reading the result.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::camelot::Board;

/// A game under test. It reads as its [`Board`].
#[derive(Clone)]
pub struct Table {
    pub game: Camelot,
}

/// Four Loyal knights in Camelot with 4 life and no cards, as Ana's turn begins. They are Arthur,
/// Galahad, Percival and Tristan, whose powers do nothing unless called on.
pub fn table() -> Table {
    Table::of(4, &[])
}

impl std::ops::Deref for Table {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.game.board
    }
}

impl Table {
    /// Applies an event that must be legal, and must lose no card.
    #[track_caller]
    pub fn apply(&mut self, event: Event) -> &mut Self {
        assert_eq!(self.game.apply(&event), Ok(()), "{event:?}");
        let (white, black) = self.game.census();
        assert_eq!((white.len(), black.len()), (84, 76), "after {event:?}");
        self
    }

    #[track_caller]
    pub fn by(&mut self, seat: Seat, does: Action) -> &mut Self {
        self.apply(Event::Act { seat, does })
    }

    /// Answers for whoever is being asked.
    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.by(self.speaker(), action)
    }

    /// The active player draws this card.
    #[track_caller]
    pub fn draw(&mut self, card: Black) -> &mut Self {
        self.stack(&[card]);
        self.act(DrawBlack)
    }

    /// The active player draws this card, and nobody cancels it.
    #[track_caller]
    pub fn suffer(&mut self, card: Black) -> &mut Self {
        if matches!(self.draw(card).prompt(), Prompt::Window { .. }) {
            self.act(Pass);
        }
        self
    }

    /// Ana wins the Saxon War alone, from wherever the game stands.
    #[track_caller]
    pub fn win_a_war(&mut self) -> &mut Self {
        *self = self.clone().turn_of(ANA).about_to_win(Place::Saxons);
        self.finish()
    }

    /// Plays the card that [`Self::about_to_win`] dealt.
    #[track_caller]
    pub fn finish(&mut self) -> &mut Self {
        let is_grail = self[ANA].place == Place::Grail;
        self.act(Play(if is_grail { White::Grail } else { Fight5 }))
    }

    /// Lets chance run until a player is asked.
    pub fn settle(&mut self) -> &mut Self {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        while let Some(event) = self.game.draw(&mut rng) {
            self.apply(event);
        }
        self
    }

    /// The event must be refused for this cause, and must change nothing.
    #[track_caller]
    pub fn rejects(&mut self, event: Event, cause: Refusal) -> &mut Self {
        let before = self.game.clone();
        assert_eq!(self.game.apply(&event), Err(cause), "{event:?}");
        assert!(self.game == before, "{event:?} changed the game");
        self
    }

    #[track_caller]
    pub fn refuses_from(&mut self, seat: Seat, does: Action, cause: Refusal) -> &mut Self {
        self.rejects(Event::Act { seat, does }, cause)
    }

    #[track_caller]
    pub fn refuses(&mut self, action: Action, cause: Refusal) -> &mut Self {
        self.refuses_from(self.speaker(), action, cause)
    }

    pub fn prompt(&self) -> Prompt {
        self.game.prompt()
    }

    pub fn speaker(&self) -> Seat {
        self.prompt().speaker(self)
    }

    /// Whose turn it is, and what is being asked.
    pub fn stage(&self) -> (Seat, Prompt) {
        (self.turn.seat, self.prompt())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.ending
    }

    pub fn held_by(&self, seat: Seat) -> &[White] {
        &self.game.hands[seat.index()]
    }

    pub fn seen_by(&self, seat: Seat) -> Vec<Black> {
        self.game.seat_view(seat).unwrap().seen
    }

    pub fn hand_sizes(&self) -> Vec<usize> {
        self.players.iter().map(|player| player.cards).collect()
    }

    pub fn lives(&self) -> Vec<usize> {
        self.players.iter().map(|player| player.life).collect()
    }

    /// White swords, then black.
    pub fn score(&self) -> (usize, usize) {
        (self.white_swords, self.black_swords)
    }

    /// How many White cards lie on the quest, then how many Black.
    pub fn cards_on(&self, place: Place) -> (usize, usize) {
        (self.site(place).white.len(), self.site(place).black.len())
    }

    pub fn white_discards(&self) -> &[White] {
        &self.game.white.discards
    }

    pub fn black_discards(&self) -> &[Black] {
        &self.game.black.discards
    }

    pub fn logged(&self, entry: Entry) -> bool {
        self.game.log.contains(&entry)
    }
}
