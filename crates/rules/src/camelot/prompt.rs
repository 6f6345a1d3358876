//! The question that the game is asking. Whether it is asked never depends on a secret.

use serde::Serialize;

use super::{Action, Black, Board, Face, Place, Relic};
use crate::{Seat, Seats};

/// A variant that names no seat is put to the active player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    Chance,
    Over,

    /// Lay one card on the Round Table, before the first turn.
    Lay {
        seat: Seat,
    },
    /// Share out the pool.
    Share {
        among: Seats,
    },

    /// Choose a Progression of Evil.
    Evil,
    /// Choose one of the top two Black cards.
    Armor,
    /// A Black card may be cancelled: by Excalibur, and if `merlins` by three of those.
    Window {
        face: Face,
        merlins: bool,
    },
    /// Choose three of the offered Merlins.
    Spend,
    /// Lay a combat card face up or face down.
    Place {
        place: Place,
    },
    /// Choose a war for this card.
    War {
        card: Black,
    },
    /// One of these knights may pay for this Morgan.
    Volunteer {
        card: Black,
        able: Seats,
    },
    Discard {
        seat: Seat,
        count: usize,
    },
    Taunt,

    Heroic,
    /// Put the top Black cards in order.
    Order,
    /// Knights who are away may ride home.
    Convocation,
    /// Give Arthur a card.
    TradeBack {
        seat: Seat,
    },
    /// Kay may add a card to `white`, against `black`: a combat's total, or in Camelot the die.
    Kay {
        seat: Seat,
        place: Place,
        white: usize,
        black: usize,
    },
    /// The Grail's owner may save one of the dying.
    Rescue {
        seat: Seat,
    },
    /// Choose which of these squires is knighted.
    Knighting {
        squires: Seats,
    },
}

impl Prompt {
    /// The seat that settles the question. For one put to the whole table, it speaks for them all.
    pub fn speaker(self, board: &Board) -> Seat {
        match self {
            Self::Lay { seat }
            | Self::Discard { seat, .. }
            | Self::TradeBack { seat }
            | Self::Kay { seat, .. }
            | Self::Rescue { seat } => seat,
            Self::Share { among: seats } | Self::Knighting { squires: seats } => board
                .clockwise(seats)
                .first()
                .copied()
                .unwrap_or(board.turn.seat),
            _ => board.turn.seat,
        }
    }

    /// Those who may step forward before the speaker settles the question.
    pub fn bystanders(self, board: &Board) -> Seats {
        match self {
            Self::Window { merlins: true, .. } => board
                .knights()
                .except(board.pledges.iter().map(|&(seat, _)| seat).collect()),
            Self::Volunteer { able, .. } => able,
            Self::Convocation => board.knights().except(board.present(Place::Camelot)),
            _ => Seats::NONE,
        }
    }

    /// Those who may offer Merlins, or change their offer.
    pub fn pledgers(self, board: &Board) -> Seats {
        match self {
            Self::Window { merlins: true, .. } => board.knights(),
            _ => Seats::NONE,
        }
    }

    /// The Grail's owner, while they could save a dying knight without waiting to be asked.
    pub fn early_rescuer(self, board: &Board) -> Option<Seat> {
        let is_open = !matches!(self, Self::Chance | Self::Over | Self::Rescue { .. });
        board
            .owner(Relic::Grail)
            .filter(|_| is_open && !board.dying().is_empty())
    }

    /// Whether this is a move that `seat` may make though nobody waits for it: a changed offer of
    /// Merlins, or an early use of the Grail. Such moves are accepted, but not listed.
    pub fn allows_unasked(self, board: &Board, seat: Seat, action: &Action) -> bool {
        match *action {
            Action::Pledge(_) => self
                .pledgers(board)
                .except(self.bystanders(board))
                .contains(seat),
            Action::Choose(saved) => {
                self.early_rescuer(board) == Some(seat) && board.dying().contains(saved)
            }
            _ => false,
        }
    }

    /// Excalibur's owner, while it could cancel the card just drawn.
    pub fn sword_bearer(self, board: &Board) -> Option<Seat> {
        let is_open = matches!(self, Self::Window { .. });
        board.owner(Relic::Excalibur).filter(|_| is_open)
    }

    /// Whether the question is open to the whole table, until someone steps forward or all decline.
    pub fn is_put_to_all(self) -> bool {
        matches!(
            self,
            Self::Window { .. } | Self::Volunteer { .. } | Self::Convocation
        )
    }

    /// The bystanders and the sword's bearer.
    pub fn stepping_forward(self, board: &Board) -> Seats {
        let others = self.bystanders(board);
        self.sword_bearer(board)
            .map_or(others, |seat| others.with(seat))
    }

    /// Every seat that has a move.
    pub(super) fn seats(self, board: &Board) -> Seats {
        if matches!(self, Self::Chance | Self::Over) {
            return Seats::NONE;
        }
        self.stepping_forward(board).with(self.speaker(board))
    }

    /// What is awaited, for a refusal.
    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Chance | Self::Over => "no player",
            Self::Lay { .. } => "an opening card",
            Self::Share { .. } => "cards to be shared",
            Self::Evil => "a Progression of Evil",
            Self::Armor => "the Armor's choice",
            Self::Window { .. } | Self::Spend => "a card to be cancelled or let pass",
            Self::Place { .. } => "a card to be laid face up or down",
            Self::War { .. } => "the choice of a war",
            Self::Volunteer { .. } | Self::Convocation => "volunteers",
            Self::Discard { .. } => "a discard",
            Self::Taunt => "the Traitor's taunt",
            Self::Heroic => "a heroic action",
            Self::Order => "Clairvoyance's order",
            Self::TradeBack { .. } => "a card for Arthur",
            Self::Kay { .. } => "Kay's extra card",
            Self::Rescue { .. } => "the Grail's owner",
            Self::Knighting { .. } => "a squire to be chosen",
        }
    }
}
