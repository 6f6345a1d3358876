//! Everything that lies in plain view.

mod reckoning;

use serde::Serialize;

use super::{Black, Place, Setup, Variant, White, life::STARTING_LIFE};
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
    /// Merlins offered against the card just drawn, by each knight who has answered.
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
            loyalties_known: (players > 3 || setup.with.contains(&Variant::LookAtOnce))
                && !setup.with.contains(&Variant::NoTraitor),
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
