//! The split of shared cards that the table is putting together.

use roundtable_bots::camelot::accepts_share;
use roundtable_rules::{
    Seat, Seats,
    camelot::{Action, Camelot, Prompt, White},
};

use super::Draft;
use crate::Snapshot;

/// Who is to take which card of the pool. Nothing is given until all of it is agreed.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    pub among: Seats,
    /// One for each card of the pool.
    pub takers: Vec<Option<Seat>>,
    /// The index of the card that is being decided.
    pub picked: usize,
    /// The computer players who find the whole split unfair.
    pub refusers: Seats,
}

impl Split {
    /// `None` unless cards are being shared.
    pub fn of(now: &Snapshot<Camelot>) -> Option<Self> {
        let Prompt::Share { among } = now.table.prompt else {
            return None;
        };
        let (pool, draft) = (&now.table.board.pool, &now.progress.draft);
        let taker = |index: usize| (*draft.takers.get(index)?).filter(|&seat| among.contains(seat));
        let mut split = Self {
            among,
            takers: (0..pool.len()).map(taker).collect(),
            picked: (*draft.picked.first().unwrap_or(&0)).min(pool.len().checked_sub(1)?),
            refusers: Seats::NONE,
        };
        if split.is_whole() {
            let refuses = |&seat: &Seat| {
                let marked = pool.iter().zip(&split.takers);
                let share = marked.filter_map(|(&card, &to)| (to == Some(seat)).then_some(card));
                !accepts_share(&share.collect::<Vec<_>>(), pool, among.len())
            };
            split.refusers = among.within(now.computers).iter().filter(refuses).collect();
        }
        Some(split)
    }

    /// Whether every card has a taker.
    pub fn is_whole(&self) -> bool {
        self.takers.iter().all(Option::is_some)
    }

    /// Marks the picked card, and picks the next that has no taker.
    pub(super) fn allot(mut self, draft: &mut Draft, seat: Seat) {
        self.takers[self.picked] = Some(seat);
        let next = self.takers.iter().position(Option::is_none);
        (draft.picked, draft.takers) = (vec![next.unwrap_or(self.picked)], self.takers);
    }

    pub(super) fn gifts(&self, pool: &[White]) -> Vec<Action> {
        let gift = |(&card, &to): (&White, &Option<Seat>)| Some(Action::Give { card, to: to? });
        pool.iter().zip(&self.takers).filter_map(gift).collect()
    }
}
