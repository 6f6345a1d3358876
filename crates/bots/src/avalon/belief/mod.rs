//! Every set of seats that may be evil, with its weight. Logic picks the sets, and the model weighs them.

mod cards;
mod facts;
mod hearsay;
mod merlin;
mod slots;
mod timeline;

use roundtable_rules::{
    Seat, Seats,
    avalon::{SeatView, TableView},
};

use self::facts::Deal;
pub use self::merlin::{evil_roles, merlin_chances};
pub(super) use self::{
    cards::Moment, facts::Facts, hearsay::Hearsay, merlin::MerlinHunt, slots::MOST_SEATS,
    timeline::Timeline,
};
use super::model::{Act, DOUBT, SidesModel, Tally, acts_of, chances};

/// The weights of each list sum to 1, and a set that logic allows never weighs 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Belief {
    dealt: Vec<(Seats, f32)>,
    now: Vec<(Seats, f32)>,
}

impl Belief {
    /// From public facts and talk alone. The final reveal, evil's unmasking and the shot are not used.
    pub fn of_table(table: &TableView) -> Self {
        Self::weigh(
            &Facts::of_log(&table.lineup, &table.log),
            &acts_of(table),
            &Hearsay::of(table),
        )
    }

    /// Adds the seat's role, sightings, findings and cards.
    pub fn of_seat(view: &SeatView) -> Self {
        // A player's own choices tell them nothing new.
        let mut acts = acts_of(&view.table);
        acts.retain(|act| !act.is_choice_of(view.seat));
        Self::weigh(
            &Facts::of_seat(view),
            &acts,
            &Hearsay::of(&view.table).without(view.seat),
        )
    }

    /// From public facts, with no model: every deal that logic allows is as likely as any other.
    pub fn by_logic(table: &TableView) -> Self {
        Self::weigh(
            &Facts::of_log(&table.lineup, &table.log),
            &[],
            &Hearsay::new(table),
        )
    }

    fn weigh(facts: &Facts, acts: &[Act], hearsay: &Hearsay) -> Self {
        let merlins = facts.merlins();
        let mut models: [SidesModel; 2] = Default::default();
        for act in acts {
            models[usize::from(act.switched)].add(act);
        }
        Self::of_deals(&facts.deals(), hearsay, &mut |switched, evil| {
            models[usize::from(switched)].score(evil, merlins, &mut Tally::default())
        })
    }

    /// `score` says how well a set of evil seats explains the acts made while the Lancelots were
    /// switched, or while they were not.
    fn of_deals(
        deals: &[Deal],
        hearsay: &Hearsay,
        score: &mut dyn FnMut(bool, Seats) -> f32,
    ) -> Self {
        let mut known = [BySet::new(), BySet::new()];
        let mut score =
            |switched, evil| *known[usize::from(switched)].entry(evil, || score(switched, evil));
        let mut talk = BySet::new();
        let scores = deals.iter().map(|deal| {
            let said = *talk.entry(deal.now, || hearsay.score(deal.now));
            (deal.ways as f32).ln() + said + score(false, deal.dealt) + score(true, deal.switched)
        });
        let (mut dealt, mut now) = (BySet::new(), BySet::new());
        for (deal, chance) in deals.iter().zip(chances(scores.collect(), DOUBT)) {
            *dealt.entry(deal.dealt, || 0.0) += chance;
            *now.entry(deal.now, || 0.0) += chance;
        }
        Self {
            dealt: dealt.values,
            now: now.values,
        }
    }

    /// Each set of seats that may have been dealt the evil roles, with its weight.
    pub fn worlds(&self) -> &[(Seats, f32)] {
        &self.dealt
    }

    /// Each set of seats that may now play for evil. It differs from [`Self::worlds`] only while
    /// the Lancelots are switched, and after a recruitment.
    pub fn worlds_now(&self) -> &[(Seats, f32)] {
        &self.now
    }

    /// The chance that `seat` was dealt an evil role.
    pub fn evil(&self, seat: Seat) -> f32 {
        share(&self.dealt, seat)
    }

    /// The chance that `seat` now plays for evil.
    pub fn evil_now(&self, seat: Seat) -> f32 {
        share(&self.now, seat)
    }
}

/// Divides by the total, so that a certainty is exactly 0 or 1.
fn share(worlds: &[(Seats, f32)], seat: Seat) -> f32 {
    let (mut with, mut total) = (0.0, 0.0);
    for &(evil, weight) in worlds {
        with += if evil.contains(seat) { weight } else { 0.0 };
        total += weight;
    }
    with / f32::max(total, f32::MIN_POSITIVE)
}

/// Less than `1 << MOST_SEATS`, and different for each set.
fn key(set: Seats) -> usize {
    set.iter().map(|seat| 1 << seat.0).sum()
}

/// A number for each set of seats, in the order of first use.
struct BySet {
    places: [Option<u8>; 1 << MOST_SEATS],
    values: Vec<(Seats, f32)>,
}

impl BySet {
    fn new() -> Self {
        Self {
            places: [None; _],
            values: Vec::new(),
        }
    }

    /// All sets have one size, so there are 252 at most.
    fn entry(&mut self, set: Seats, first: impl FnOnce() -> f32) -> &mut f32 {
        let place = self.places[key(set)].get_or_insert_with(|| {
            self.values.push((set, first()));
            (self.values.len() - 1) as u8
        });
        &mut self.values[usize::from(*place)].1
    }
}
