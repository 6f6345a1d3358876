//! The table's belief as a game goes on. Each act is scored once, so a whole game takes linear time.

use roundtable_rules::{
    Seats,
    avalon::{Entry, TableView},
};

use super::{Belief, Deal, Facts, Hearsay, MOST_SEATS, key};
use crate::avalon::model::{Act, SidesModel, Tally};

pub struct Timeline<'a> {
    table: &'a TableView,
    acts: &'a [Act],
    /// For each length of the log, how many acts it held.
    counts: &'a [usize],
    /// How much of the log has been read.
    entries: usize,
    deals: Vec<Deal>,
    merlins: Seats,
    hearsay: Hearsay,
    /// For the acts made while the Lancelots were not switched, and while they were.
    models: [SidesModel<'a>; 2],
    /// For each model, by the key of a set of evil seats.
    tallies: [Vec<Tally>; 2],
}

impl<'a> Timeline<'a> {
    /// Takes what `acts_by_entry` gives for the table.
    pub fn new(table: &'a TableView, acts: &'a [Act], counts: &'a [usize]) -> Self {
        Self {
            table,
            acts,
            counts,
            entries: 0,
            deals: Vec::new(),
            merlins: Seats::NONE,
            hearsay: Hearsay::new(table),
            models: Default::default(),
            tallies: [(); 2].map(|()| vec![Tally::default(); 1 << MOST_SEATS]),
        }
    }

    /// The belief when the log had this many entries, which is no fewer than at the last call.
    pub fn after(&mut self, entries: usize) -> Belief {
        // Only these can come in any number, and they prove nothing.
        let proves_nothing =
            |entry: &Entry| matches!(entry, Entry::Proposal(_) | Entry::Look { .. });
        let log = &self.table.log[..entries];
        if self.deals.is_empty() || !log[self.entries..].iter().all(proves_nothing) {
            let facts = Facts::of_log(&self.table.lineup, log);
            (self.deals, self.merlins) = (facts.deals(), facts.merlins());
        }
        for act in &self.acts[self.counts[self.entries]..self.counts[entries]] {
            self.models[usize::from(act.switched)].add(act);
        }
        self.entries = entries;
        self.hearsay.catch_up(&self.table.talk, entries);
        Belief::of_deals(&self.deals, &self.hearsay, &mut |switched, evil| {
            let model = usize::from(switched);
            self.models[model].score(evil, self.merlins, &mut self.tallies[model][key(evil)])
        })
    }
}
