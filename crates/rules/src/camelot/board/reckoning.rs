//! What the board implies for each quest and action: totals, stakes, and which cards fit.

use super::{Board, Knight, Player, Relic};
use crate::{
    Seat, Side,
    camelot::{Black, Face, MAX_LIFE, Place, White, cards, chance::DIE_FACES},
};

impl Board {
    /// Whether `place` is a quest that can be joined now.
    pub fn is_in_play(&self, place: Place) -> bool {
        match place {
            Place::Camelot => false,
            Place::Dragon if self.site(Place::Lancelot).winner.is_none() => false,
            _ => self.site(place).winner.is_none(),
        }
    }

    /// Lancelot until his quest ends, and the Dragon from then on.
    pub fn lancelot_or_dragon(&self) -> Place {
        if self.is_in_play(Place::Lancelot) {
            Place::Lancelot
        } else {
            Place::Dragon
        }
    }

    /// How many White cards complete the quest. Zero where none are laid.
    pub fn white_spots(&self, place: Place) -> usize {
        match place {
            Place::Camelot | Place::Excalibur => 0,
            Place::BlackKnight => 4,
            Place::Lancelot => 5,
            Place::Dragon => 9,
            Place::Grail => 7,
            Place::Saxons | Place::Picts => 5 + usize::from(self.mordred == Some(place)),
        }
    }

    /// The card for spot `index` of a war.
    pub fn war_card(index: usize) -> White {
        White::ALL[index.min(White::Fight5 as usize)]
    }

    /// The knights' total in a combat, before any card of Kay's.
    pub fn white_total(&self, place: Place) -> usize {
        let wielded = self
            .owner(Relic::Excalibur)
            .is_some_and(|seat| self.present(place).contains(seat));
        White::total(&self.site(place).white) + usize::from(wielded)
    }

    /// `seat`'s total against an engine with these cards, before any card of Kay's.
    pub fn siege_total(&self, seat: Seat, cards: &[White]) -> usize {
        White::total(cards) + usize::from(self.owner(Relic::Excalibur) == Some(seat))
    }

    /// How many of the die's eight faces that total beats.
    pub fn siege_odds(&self, seat: Seat, cards: &[White]) -> usize {
        self.siege_total(seat, cards)
            .saturating_sub(1)
            .min(DIE_FACES)
    }

    /// How many cards `seat` draws in Camelot.
    pub fn draw_size(&self, seat: Seat) -> usize {
        2 + usize::from(self.bearer(Knight::Gawain) == Some(seat))
    }

    /// Whether the active player could still use a card by Arthur's or Galahad's power.
    pub fn has_unused_card_power(&self) -> bool {
        let knight = self[self.turn.seat].knight;
        matches!(knight, Some(Knight::Arthur | Knight::Galahad)) && !self.turn.power_used
    }

    /// How much of `amount` a knight with this much `life` would really gain.
    pub fn life_gain(life: usize, amount: usize) -> usize {
        match life {
            0 => 0,
            _ => amount.min(MAX_LIFE - life),
        }
    }

    /// The swords that the quest would give to `winner` now.
    pub fn swords_at_stake(&self, place: Place, winner: Side) -> usize {
        let misted = winner == Side::Evil && self.is_cursed(Black::MistsOfAvalon);
        place.stakes().swords + usize::from(self.heroism == Some(place)) + usize::from(misted)
    }

    /// How many White cards would be discarded if `seat` left its place.
    pub fn cards_abandoned(&self, seat: Seat) -> usize {
        let Some(&Player { place, .. }) = self.player(seat) else {
            return 0;
        };
        let is_last = self.present(place) == seat.into();
        if is_last && (place.is_solo() || self.is_short()) {
            self.site(place).white.len()
        } else {
            0
        }
    }

    /// Where in the quest's row the card is that one Merlin would remove.
    pub(in crate::camelot) fn newest_standard(&self, place: Place) -> Option<usize> {
        self.site(place)
            .black
            .iter()
            .rposition(|card| !card.is_some_and(Black::is_special))
    }

    /// The quest that a card would strike, unless it strikes a war or none.
    pub(in crate::camelot) fn target_of(&self, face: Face) -> Option<Place> {
        match face {
            Face::Combat(place) => Some(place),
            Face::Open(Black::Excalibur) => Some(Place::Excalibur),
            Face::Open(Black::Despair | Black::Desolation | Black::DarkForest) => {
                Some(Place::Grail)
            }
            Face::Open(_) => None,
        }
    }

    /// Whether the card's quest is over, so that it adds an engine instead.
    pub fn is_late(&self, face: Face) -> bool {
        self.target_of(face)
            .is_some_and(|place| !self.is_in_play(place))
    }

    pub fn face_of(&self, card: Black) -> Face {
        match card {
            _ if !card.is_combat() => Face::Open(card),
            _ if card <= Black::BlackKnight7 => Face::Combat(Place::BlackKnight),
            _ => Face::Combat(self.lancelot_or_dragon()),
        }
    }

    /// Whether `card` may join the sets on a combat quest.
    pub(in crate::camelot) fn fits_pattern(&self, place: Place, card: White) -> bool {
        let (laid, Some((values, set_size))) = (&self.site(place).white, place.pattern()) else {
            return false;
        };
        match cards::count(laid, &card) {
            0 => {
                White::ALL
                    .iter()
                    .filter(|value| laid.contains(value))
                    .count()
                    < values
            }
            copies => copies < set_size,
        }
    }
}
