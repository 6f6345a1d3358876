//! A finished game, cut into the steps that a replay shows.

use std::{ops::Range, sync::Arc};

use roundtable_rules::{Awaiting, Play, Seat};

use crate::{GameFlow, Snapshot, names::Names};

/// What a game must say for its record to be cut.
pub trait Replayable: GameFlow {
    /// How much of the log has something to tell.
    fn told(&self) -> usize;

    /// Whether a move has been begun, and its step must go on until another event finishes it.
    fn is_in_mid_move(&self) -> bool {
        false
    }

    /// Whether the event is a step of its own, whatever it adds to the log, or never ends one.
    fn ends_step(event: &Self::Event) -> Option<bool>;
}

pub struct ReplayStep {
    /// How many events lead to its end.
    pub events: usize,
    /// What it adds to the log.
    pub log: Range<usize>,
}

pub struct Replay<G: Replayable> {
    pub play: Play<G>,
    pub names: Names,
    /// Never empty. The first is the deal.
    pub steps: Vec<ReplayStep>,
}

impl<G: Replayable> Replay<G> {
    pub fn new(play: Play<G>, names: Names) -> Self {
        let record = play.record();
        let mut steps: Vec<ReplayStep> = Vec::new();
        if let Ok(mut state) = G::start(record.players.len(), &record.setup) {
            for (event, events) in record.events.iter().zip(1..) {
                // The whole record has been played once already.
                _ = state.apply(event);
                let (awaiting, ends) = (state.awaiting(), G::ends_step(event));
                if awaiting == Awaiting::Chance || ends == Some(false) || state.is_in_mid_move() {
                    continue;
                }
                let log = steps.last().map_or(0, |step| step.log.end)..state.told();
                if steps.is_empty()
                    || !log.is_empty()
                    || ends.is_some()
                    || awaiting == Awaiting::Nothing
                {
                    steps.push(ReplayStep { events, log });
                }
            }
        }
        Self { play, names, steps }
    }

    /// The game at the end of a step.
    pub fn state(&self, step: usize) -> G {
        let record = self.play.record();
        let Ok(mut state) = G::start(record.players.len(), &record.setup) else {
            return self.play.state().clone();
        };
        for event in &record.events[..self.steps[step].events] {
            _ = state.apply(event);
        }
        state
    }

    /// The indices of the talk that led up to the end of a step.
    pub fn talk_in(&self, step: usize) -> Range<usize> {
        let said = |step: usize| {
            let events = self.play.record().events[..self.steps[step].events].iter();
            events.filter(|event| G::is_talk(event)).count()
        };
        step.checked_sub(1).map_or(0, said)..said(step)
    }

    /// The record, for the worker.
    pub fn record_text(&self) -> String {
        serde_json::to_string(self.play.record()).unwrap_or_default()
    }

    /// What the game's own screens draw from.
    pub fn snapshot(&self, table: G::TableView) -> Arc<Snapshot<G>> {
        Arc::new(Snapshot::for_display(table, self.names.clone()))
    }
}

/// Who looked in a run of looks, and how often, in the order of their first looks. A log tells a
/// run in these few lines, however long it is.
pub fn count_looks(looks: &mut dyn Iterator<Item = Seat>) -> Vec<(Seat, usize)> {
    let mut counts: Vec<(Seat, usize)> = Vec::new();
    for seat in looks {
        match counts.iter_mut().find(|(known, _)| *known == seat) {
            Some((_, count)) => *count += 1,
            None => counts.push((seat, 1)),
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};
    use roundtable_rules::{
        Game,
        avalon::Avalon,
        camelot::{Camelot, Entry, Prompt, Setup},
    };

    use super::*;

    /// An unfinished record is first played out at random.
    fn covers_its_game<G: Replayable>(text: &str) {
        let mut play = Play::<G>::from_json(text).unwrap();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        while let Some(event) = play.random_event(&mut rng) {
            play.apply(event).unwrap();
        }
        let replay = Replay::new(play, Names::default());
        let last = replay.steps.len() - 1;
        assert_eq!(replay.state(last), *replay.play.state());
        assert_eq!(replay.steps[last].log.end, replay.play.state().told());
        assert!(
            replay
                .steps
                .is_sorted_by(|a, b| a.log.end == b.log.start && a.events < b.events)
        );
        assert!(replay.state(last - 1).outcome().is_none());
    }

    #[test]
    fn both_halves_of_arthurs_swap_are_one_step() {
        let mut swaps = 0;
        for seed in 0..12 {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let mut play =
                Play::<Camelot>::start(vec![String::new(); 7], Setup::default()).unwrap();
            while let Some(event) = play.random_event(&mut rng) {
                play.apply(event).unwrap();
            }
            let replay = Replay::new(play, Names::default());
            for (index, step) in replay.steps.iter().enumerate() {
                let told = &replay.play.state().log()[step.log.clone()];
                if told
                    .iter()
                    .any(|entry| matches!(entry, Entry::Traded { .. }))
                {
                    swaps += 1;
                    assert!(!matches!(
                        replay.state(index).table_view().prompt,
                        Prompt::TradeBack { .. }
                    ));
                }
            }
        }
        assert!(swaps > 0);
    }

    #[test]
    fn a_run_of_looks_is_one_count_for_each_player() {
        let mut looks = [3, 1, 3].map(Seat).into_iter().cycle().take(195_000);
        assert_eq!(
            count_looks(&mut looks),
            [(Seat(3), 130_000), (Seat(1), 65_000)]
        );
    }

    #[test]
    fn the_steps_tell_the_whole_log_once_and_reach_the_end() {
        let read = |name: &str| {
            let folder = concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../../tests/fixtures/format-1/records"
            );
            std::fs::read_to_string(format!("{folder}/{name}.json")).unwrap()
        };
        covers_its_game::<Avalon>(&read("every-module"));
        covers_its_game::<Avalon>(&read("forfeited-quest"));
        covers_its_game::<Camelot>(&read("camelot-late-joiner"));
        covers_its_game::<Camelot>(&read("camelot-hidden-traitor"));
    }
}
