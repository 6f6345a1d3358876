//! Everything that lies in plain view.

use serde::Serialize;

use super::{Black, Face, Place, Setup, Variant, White, cards, life::STARTING_LIFE};
use crate::{Seat, Seats, Side, named::named};

named! {
    Knight {
        Arthur = "arthur",
        Galahad = "galahad",
        Gawain = "gawain",
        Kay = "kay",
        Palamedes = "palamedes",
        Percival = "percival",
        Tristan = "tristan",
    }
}

named! {
    Relic {
        Excalibur = "excalibur",
        Grail = "grail",
        Armor = "armor",
    }
}

named! {
    Status {
        /// In play as a knight, which a hidden Traitor and a dying knight both are.
        Active = "active",
        Unmasked = "unmasked",
        Dead = "dead",
    }
}

named! {
    /// No two actions of a turn share a type.
    ActionType {
        Move = "move",
        /// A play on a quest, and by the published rules a draw or an engine fight too.
        Quest = "quest",
        Special = "special",
        Heal = "heal",
        Accuse = "accuse",
        // Types of their own under the short rules.
        Draw = "draw",
        Siege = "siege",
        Merlin = "merlin",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RelicState {
    OnQuest,
    Held(Seat),
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    /// `None` for a squire.
    pub knight: Option<Knight>,
    pub status: Status,
    pub life: usize,
    /// Camelot for a player who has left the board.
    pub place: Place,
    pub cards: usize,
    pub has_accused: bool,
    pub shown_loyal: bool,
}

impl Player {
    pub(super) const NEW: Self = Self {
        knight: None,
        status: Status::Active,
        life: STARTING_LIFE,
        place: Place::Camelot,
        cards: 0,
        has_accused: false,
        shown_loyal: false,
    };

    pub fn is_dying(&self) -> bool {
        self.status == Status::Active && self.life == 0
    }
}

/// What lies on one quest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Site {
    pub white: Vec<White>,
    /// Oldest first. `None` is a card that lies face down.
    pub black: Vec<Option<Black>>,
    pub warriors: usize,
    /// Who won it, once it is over for good.
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    pub seat: Seat,
    /// From 1; 0 during the opening.
    pub number: usize,
    /// Heroic actions taken, free ones aside.
    pub actions: usize,
    pub power_used: bool,
    pub(super) types: Vec<ActionType>,
}

impl Turn {
    pub(super) fn new(seat: Seat, number: usize) -> Self {
        Self {
            seat,
            number,
            actions: 0,
            power_used: false,
            types: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Board {
    pub variants: Vec<Variant>,
    /// By seat.
    pub players: Vec<Player>,
    /// Clockwise from the starting player. A late joiner's seat is out of sequence.
    pub order: Vec<Seat>,
    pub turn: Turn,
    /// In the order of [`Place::ALL`].
    pub(super) sites: [Site; Place::ALL.len()],
    /// Steps from midstream, towards the knights.
    pub sword: isize,
    pub engines: usize,
    pub white_swords: usize,
    pub black_swords: usize,
    /// In the order of [`Relic::ALL`].
    pub(super) relics: [RelicState; Relic::ALL.len()],
    /// Those of the Dark Forest, the Mists and Vivien that are in force.
    pub curses: Vec<Black>,
    pub mordred: Option<Place>,
    pub heroism: Option<Place>,
    /// Face-up cards waiting to be shared.
    pub pool: Vec<White>,
    /// Merlins offered against the card just drawn.
    pub pledges: Vec<(Seat, usize)>,
    /// Where the last Black card landed, while the short rules' Merlin could still cancel it.
    pub last_blow: Option<Place>,
    /// False while three players have yet to see six swords, and always without a Traitor card.
    pub loyalties_known: bool,
}

impl Board {
    pub(super) fn new(players: usize, setup: &Setup) -> Self {
        Self {
            variants: setup.with.clone(),
            players: vec![Player::NEW; players],
            order: Seats::all(players).iter().collect(),
            turn: Turn::new(Seat(0), 0),
            sites: Default::default(),
            sword: 0,
            engines: 0,
            white_swords: 0,
            black_swords: 0,
            relics: [RelicState::OnQuest; Relic::ALL.len()],
            curses: Vec::new(),
            mordred: None,
            heroism: None,
            pool: Vec::new(),
            pledges: Vec::new(),
            last_blow: None,
            loyalties_known: players > 3 && !setup.with.contains(&Variant::NoTraitor),
        }
    }

    pub fn plays(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    pub(super) fn is_short(&self) -> bool {
        self.plays(Variant::ShortRules)
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())
    }

    pub fn site(&self, place: Place) -> &Site {
        &self.sites[place as usize]
    }

    pub(super) fn site_mut(&mut self, place: Place) -> &mut Site {
        &mut self.sites[place as usize]
    }

    pub fn relic(&self, relic: Relic) -> RelicState {
        self.relics[relic as usize]
    }

    pub fn owner(&self, relic: Relic) -> Option<Seat> {
        match self.relic(relic) {
            RelicState::Held(seat) => Some(seat),
            RelicState::OnQuest | RelicState::Gone => None,
        }
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    /// The active knights of whom `wanted` holds.
    pub fn knights_where(&self, wanted: &dyn Fn(&Player) -> bool) -> Seats {
        let seated = self.seats().iter().zip(&self.players);
        let chosen = seated.filter(|(_, player)| player.status == Status::Active && wanted(player));
        chosen.map(|(seat, _)| seat).collect()
    }

    pub fn knights(&self) -> Seats {
        self.knights_where(&|_| true)
    }

    pub fn present(&self, place: Place) -> Seats {
        self.knights_where(&|player| player.place == place)
    }

    pub fn dying(&self) -> Seats {
        self.knights_where(&Player::is_dying)
    }

    /// The active player with this knight's power.
    pub fn bearer(&self, knight: Knight) -> Option<Seat> {
        self.knights_where(&|player| player.knight == Some(knight))
            .iter()
            .next()
    }

    pub fn unmasked(&self) -> Option<Seat> {
        self.seats()
            .iter()
            .find(|&seat| self[seat].status == Status::Unmasked)
    }

    /// Whether, for all that the table knows, a Traitor could be hiding.
    pub fn may_hide_traitor(&self) -> bool {
        !self.plays(Variant::NoTraitor) && self.unmasked().is_none()
    }

    /// `seats` in turn order, starting with the active player.
    pub fn clockwise(&self, seats: Seats) -> Vec<Seat> {
        let mut order = self.order.clone();
        let active = order.iter().position(|&seat| seat == self.turn.seat);
        let earlier: Vec<Seat> = order.drain(..active.unwrap_or(0)).collect();
        order.extend(earlier);
        order.retain(|&seat| seats.contains(seat));
        order
    }

    pub fn swords(&self) -> usize {
        self.white_swords + self.black_swords
    }

    pub fn is_cursed(&self, curse: Black) -> bool {
        self.curses.contains(&curse)
    }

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
            .min(super::chance::DIE_FACES)
    }

    /// How many cards `seat` draws in Camelot.
    pub fn draw_size(&self, seat: Seat) -> usize {
        2 + usize::from(self.bearer(Knight::Gawain) == Some(seat))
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
    pub(super) fn newest_standard(&self, place: Place) -> Option<usize> {
        self.site(place)
            .black
            .iter()
            .rposition(|card| !card.is_some_and(Black::is_special))
    }

    pub fn face_of(&self, card: Black) -> Face {
        match card {
            _ if !card.is_combat() => Face::Open(card),
            _ if card <= Black::BlackKnight7 => Face::Combat(Place::BlackKnight),
            _ => Face::Combat(self.lancelot_or_dragon()),
        }
    }

    /// Whether `card` may join the sets on a combat quest.
    pub(super) fn fits_pattern(&self, place: Place, card: White) -> bool {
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

/// For seats that are known to exist: see [`Board::player`] for the rest.
impl std::ops::Index<Seat> for Board {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }
}

impl std::ops::IndexMut<Seat> for Board {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}
