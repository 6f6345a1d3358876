//! Swords, and the end of the game.

use super::{Camelot, Entry, Loyalty, Variant, agenda::Step};
use crate::{Side, named::named};

pub const ENGINE_LIMIT: usize = 12;
pub const BLACK_SWORD_LIMIT: usize = 7;
pub const SWORD_LIMIT: usize = 12;

/// Three players look at their Loyalty cards once there are this many swords.
const SWORDS_TO_LOOK: usize = 6;

/// A Traitor who ends the game alive and hidden turns this many swords.
const TRAITORS_SWORDS: usize = 2;

named! {
    Ending {
        /// The Round Table is full, with more white swords than black.
        WhiteSwords = "white-swords",
        /// The Round Table is full, and the swords are level.
        TiedSwords = "tied-swords",
        /// The hidden Traitor's two swords undid a win.
        HiddenTraitor = "hidden-traitor",
        BlackSwords = "black-swords",
        TwelveEngines = "twelve-engines",
        KnightsDead = "knights-dead",
    }
}

impl Ending {
    pub fn winner(self) -> Side {
        if self == Self::WhiteSwords {
            Side::Good
        } else {
            Side::Evil
        }
    }
}

impl Camelot {
    /// Says how many were laid, which under the short rules may be fewer.
    pub(super) fn lay_swords(&mut self, side: Side, count: usize) -> usize {
        let board = &mut self.board;
        let count = if board.is_short() {
            count.min(SWORD_LIMIT.saturating_sub(board.swords()))
        } else {
            count
        };
        match side {
            Side::Good => board.white_swords += count,
            Side::Evil => board.black_swords += count,
        }
        if board.swords() >= SWORDS_TO_LOOK
            && !board.loyalties_known
            && !board.plays(Variant::NoTraitor)
        {
            board.loyalties_known = true;
            self.log.push(Entry::LoyaltiesKnown);
        }
        count
    }

    pub(super) fn turn_swords(&mut self, most: usize) {
        let count = most.min(self.board.white_swords);
        self.board.white_swords -= count;
        self.board.black_swords += count;
        if count > 0 {
            self.log.push(Entry::Turned { count });
        }
    }

    pub(super) fn check_end(&mut self) {
        let board = &self.board;
        let knights = board.knights();
        let loyal = knights
            .iter()
            .filter(|seat| self.loyalties[seat.index()] == Loyalty::Loyal)
            .count();
        let survivors = if board.is_short() {
            knights.len()
        } else {
            loyal
        };
        self.ending = if board.engines >= ENGINE_LIMIT {
            Some(Ending::TwelveEngines)
        } else if board.black_swords >= BLACK_SWORD_LIMIT {
            Some(Ending::BlackSwords)
        } else if survivors == 0 {
            Some(Ending::KnightsDead)
        } else if board.swords() < SWORD_LIMIT {
            None
        } else if board.dying().is_empty() {
            Some(self.count_swords(loyal < knights.len()))
        } else {
            self.next(&[
                Step::OfferGrail.into(),
                Step::Bury.into(),
                Step::CheckEnd.into(),
            ]);
            None
        };
    }

    fn count_swords(&mut self, has_hidden_traitor: bool) -> Ending {
        let was_won = self.board.white_swords > self.board.black_swords;
        if has_hidden_traitor {
            self.turn_swords(TRAITORS_SWORDS);
        }
        match (was_won, self.board.white_swords > self.board.black_swords) {
            (_, true) => Ending::WhiteSwords,
            (true, false) => Ending::HiddenTraitor,
            (false, false) => Ending::TiedSwords,
        }
    }
}
