//! Drawing the outcomes of chance, and checking those that a record holds.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    Camelot, Entry, Event, Knight, Loyalty, Refusal,
    agenda::Chance,
    cards::{are_among, count, is_permutation},
    piles::Deck,
};
use crate::Seat;

pub(super) const DIE_FACES: usize = 8;

fn shuffled<T>(mut cards: Vec<T>, rng: &mut dyn Rng) -> Vec<T> {
    cards.shuffle(rng);
    cards
}

impl Camelot {
    pub(super) fn random_outcome(&self, chance: Chance, rng: &mut dyn Rng) -> Option<Event> {
        Some(match chance {
            Chance::Deal => self.random_deal(rng),
            Chance::ShuffleWhite => Event::ShuffleWhite(shuffled(self.white.gathered(), rng)),
            Chance::ShuffleBlack => Event::ShuffleBlack(shuffled(self.black.gathered(), rng)),
            Chance::ShufflePool { .. } => {
                Event::ShufflePool(shuffled(self.board.pool.clone(), rng))
            }
            Chance::Roll { .. } => Event::Roll(rng.random_range(1..=DIE_FACES)),
            Chance::Steal { victim } => Event::Steal(*self.hands[victim.index()].choose(rng)?),
            Chance::Arms { .. } => Event::Arms(*self.spare_knights().choose(rng)?),
            Chance::Allegiance => Event::Allegiance(*self.spare_loyalties().choose(rng)?),
        })
    }

    fn random_deal(&self, rng: &mut dyn Rng) -> Event {
        let seats = self.board.seats();
        let mut spare = shuffled(self.spare_knights(), rng);
        let knight = |seat| spare.pop().filter(|_| !self.setup.squires.contains(&seat));
        let knights: Vec<_> = seats.iter().map(knight).collect();
        let mut loyalties = shuffled(self.spare_loyalties(), rng);
        loyalties.truncate(seats.len());
        let anyone = Seat(rng.random_range(0..seats.len() as u8));
        let first = self.due_to_start(&knights).unwrap_or(anyone);
        Event::Deal {
            knights,
            loyalties,
            first,
        }
    }

    pub(super) fn accept_chance(&mut self, outcome: &Event) -> Result<(), Refusal> {
        let chance = self
            .awaited_chance()
            .ok_or(Refusal::Awaiting(self.prompt().describe()))?;
        self.check_outcome(chance, outcome)?;
        self.agenda.pop();
        match (chance, outcome) {
            (
                _,
                Event::Deal {
                    knights,
                    loyalties,
                    first,
                },
            ) => self.begin_game(knights, loyalties, *first),
            (_, Event::ShuffleWhite(cards)) => self.white = Deck::new(cards.clone()),
            (_, Event::ShuffleBlack(cards)) => self.black = Deck::new(cards.clone()),
            (Chance::ShufflePool { among }, Event::ShufflePool(cards)) => {
                self.deal_round(among, cards)
            }
            (Chance::Roll { total }, &Event::Roll(roll)) => self.face_the_die(total, roll),
            (Chance::Steal { victim }, &Event::Steal(card)) => {
                self.discard(victim, &[card]);
                self.log.push(Entry::Taunted { seat: victim });
            }
            (Chance::Arms { seat }, &Event::Arms(knight)) => {
                self.board[seat].knight = Some(knight);
                self.log.push(Entry::Knighted { seat, knight });
            }
            (_, &Event::Allegiance(loyalty)) => self.loyalties.push(loyalty),
            _ => {}
        }
        Ok(())
    }

    fn check_outcome(&self, chance: Chance, outcome: &Event) -> Result<(), Refusal> {
        let (is_possible, refusal) = match (chance, outcome) {
            (
                Chance::Deal,
                Event::Deal {
                    knights,
                    loyalties,
                    first,
                },
            ) => return self.check_deal(knights, loyalties, *first),
            (Chance::ShuffleWhite, Event::ShuffleWhite(cards)) => (
                is_permutation(cards, &self.white.gathered()),
                Refusal::NotAPermutation,
            ),
            (Chance::ShuffleBlack, Event::ShuffleBlack(cards)) => (
                is_permutation(cards, &self.black.gathered()),
                Refusal::NotAPermutation,
            ),
            (Chance::ShufflePool { .. }, Event::ShufflePool(cards)) => (
                is_permutation(cards, &self.board.pool),
                Refusal::NotAPermutation,
            ),
            (Chance::Roll { .. }, &Event::Roll(roll)) => {
                ((1..=DIE_FACES).contains(&roll), Refusal::BadRoll(roll))
            }
            (Chance::Steal { victim }, Event::Steal(card)) => (
                self.hands[victim.index()].contains(card),
                Refusal::NotInHand,
            ),
            (Chance::Arms { .. }, Event::Arms(knight)) => {
                (self.spare_knights().contains(knight), Refusal::BadKnights)
            }
            (Chance::Allegiance, Event::Allegiance(loyalty)) => (
                self.spare_loyalties().contains(loyalty),
                Refusal::BadLoyalties,
            ),
            _ => (false, Refusal::Awaiting(chance.describe())),
        };
        if is_possible { Ok(()) } else { Err(refusal) }
    }

    fn check_deal(
        &self,
        knights: &[Option<Knight>],
        loyalties: &[Loyalty],
        first: Seat,
    ) -> Result<(), Refusal> {
        let seats = self.board.seats();
        let suits = |(seat, knight): (Seat, &Option<Knight>)| match knight {
            None => self.setup.squires.contains(&seat),
            Some(_) => !self.setup.squires.contains(&seat) && count(knights, knight) == 1,
        };
        if knights.len() != seats.len() || !seats.iter().zip(knights).all(suits) {
            Err(Refusal::BadKnights)
        } else if loyalties.len() != seats.len() || !are_among(loyalties, &self.spare_loyalties()) {
            Err(Refusal::BadLoyalties)
        } else if !seats.contains(first) {
            Err(Refusal::NoSuchSeat(first))
        } else if self.due_to_start(knights).is_some_and(|due| due != first) {
            Err(Refusal::BadFirstPlayer)
        } else {
            Ok(())
        }
    }

    fn due_to_start(&self, knights: &[Option<Knight>]) -> Option<Seat> {
        let mut dealt = self.board.seats().iter().zip(knights);
        let arthur = dealt.find(|&(_, &knight)| knight == Some(Knight::Arthur));
        arthur.map(|(seat, _)| seat).or(self.setup.youngest)
    }

    fn spare_knights(&self) -> Vec<Knight> {
        let is_spare = |knight: &Knight| {
            self.board
                .players
                .iter()
                .all(|player| player.knight != Some(*knight))
        };
        Knight::ALL.into_iter().filter(is_spare).collect()
    }

    /// When the deck has run out, a late joiner takes a Loyal card from the box.
    fn spare_loyalties(&self) -> Vec<Loyalty> {
        let joined = self
            .log
            .iter()
            .filter(|entry| matches!(entry, Entry::Joined { .. }))
            .count();
        let (loyal, traitors) = self.setup.loyalty_deck(self.board.players.len() - joined);
        let spare = |loyalty, copies: usize| {
            vec![loyalty; copies.saturating_sub(count(&self.loyalties, &loyalty))]
        };
        let cards = [
            spare(Loyalty::Loyal, loyal),
            spare(Loyalty::Traitor, traitors),
        ]
        .concat();
        if cards.is_empty() {
            vec![Loyalty::Loyal]
        } else {
            cards
        }
    }
}

impl Chance {
    fn describe(self) -> &'static str {
        match self {
            Self::Deal => "the deal",
            Self::ShuffleWhite => "a shuffle of the White deck",
            Self::ShuffleBlack => "a shuffle of the Black deck",
            Self::ShufflePool { .. } => "a shuffle of the shared cards",
            Self::Roll { .. } => "a roll of the die",
            Self::Steal { .. } => "the card that the taunt takes",
            Self::Arms { .. } => "a knight to be dealt",
            Self::Allegiance => "a Loyalty card to be dealt",
        }
    }
}
