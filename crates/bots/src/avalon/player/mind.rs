//! What a knight knows, and what it would have the table think that it knows.

use rand::{Rng, RngExt};
use roundtable_rules::{
    Seat, Side,
    avalon::{Card, Messages, PLAYERS, Quest, Role, SeatView, TableView},
};

use super::{outlook::Outlook, report::reports, tuning as t};
use crate::Manner;

/// With this many results of a kind, one more decides the quests.
pub(super) const MATCH_POINT: usize = 2;

pub(super) struct Mind<'a> {
    pub view: &'a SeatView,
    pub table: &'a TableView,
    pub seat: Seat,
    pub manner: Manner,
    pub role: Role,
    pub is_evil: bool,
    pub quest: Quest,
    pub truth: Outlook,
    /// A Servant's outlook from this seat, from public facts alone.
    pub servant: Outlook,
    /// The same, with what this seat claims to have seen. Merlin and evil hide by acting on it.
    pub cover: Outlook,
}

impl<'a> Mind<'a> {
    pub fn new(view: &'a SeatView, manner: Manner) -> Option<Self> {
        let servant = Outlook::of_servant(&view.table, view.seat);
        let mut quest = view.table.current_quest();
        let backup = Messages::in_log(&view.table.log).backup(view.table.quest);
        quest.fails_needed += usize::from(backup == Some(Side::Good));
        Some(Self {
            view,
            table: &view.table,
            seat: view.seat,
            manner,
            role: view.role?,
            is_evil: view.side? == Side::Evil,
            quest,
            truth: Outlook::of_seat(view),
            cover: reports(view).fold(servant.clone(), Outlook::believing),
            servant,
        })
    }

    pub fn count(&self, result: Card) -> usize {
        self.table
            .quests
            .iter()
            .filter(|quest| quest.result == Some(result))
            .count()
    }

    /// How many play beyond the fewest.
    pub fn crowd(&self) -> f32 {
        (self.table.lineup.players() - PLAYERS.start()) as f32
    }

    pub fn is_match_point(&self, result: Card) -> bool {
        self.count(result) == MATCH_POINT
    }

    pub fn is_decisive(&self) -> bool {
        self.is_match_point(Card::Success) || self.is_match_point(Card::Fail)
    }

    fn has_secret(&self) -> bool {
        self.is_evil || self.role.is_merlin()
    }

    /// The outlook that this seat can act on in the open without giving itself away.
    pub fn open(&self) -> &Outlook {
        if self.has_secret() {
            &self.cover
        } else {
            &self.truth
        }
    }

    /// The chance that `seat` is on the other side.
    pub fn foe(&self, seat: Seat) -> f32 {
        let evil = self.truth.evil(seat);
        if self.is_evil { 1.0 - evil } else { evil }
    }

    /// From 0 to 1: how far this seat both does and can be seen to distrust `seat`.
    pub fn distrust(&self, seat: Seat) -> f32 {
        t::FAVOUR * self.foe(seat) + (1.0 - t::FAVOUR) * self.open().evil(seat)
    }
}

/// The choice with the highest score, or one close to it. Scores must not be negative.
pub(super) fn pick<T: Copy>(
    choices: impl IntoIterator<Item = T>,
    rng: &mut dyn Rng,
    score: impl Fn(T) -> f32,
) -> Option<T> {
    let scored = choices.into_iter().map(|choice| {
        // The floor lets chance decide among choices that are all worthless.
        (
            choice,
            (score(choice) + 1e-6) * (1.0 + t::WHIM * rng.random::<f32>()),
        )
    });
    scored
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(choice, _)| choice)
}
