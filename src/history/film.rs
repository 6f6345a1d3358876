//! A finished game, cut into the steps that a replay shows.

use std::{ops::Range, sync::Arc};

use leptos::prelude::*;
use roundtable_rules::{Awaiting, Play, Seats};

use crate::table::{names::Names, save::Tabled, session::Snapshot};

/// What a game must say for its record to be cut.
pub trait Filmed: Tabled {
    /// How much of the log has something to tell.
    fn told(&self) -> usize;

    /// Whether the event is a step of its own, whatever it adds to the log, or never ends one.
    fn ends_step(event: &Self::Event) -> Option<bool>;

    /// The progress of a table that has been shown everything.
    fn all_shown() -> Self::Progress;
}

pub struct Step {
    /// How many events lead to its end.
    pub events: usize,
    /// What it adds to the log.
    pub log: Range<usize>,
}

pub struct Film<G: Filmed> {
    pub play: Play<G>,
    pub names: Names,
    /// Never empty. The first is the deal.
    pub steps: Vec<Step>,
}

impl<G: Filmed> Film<G> {
    pub fn new(play: Play<G>, names: Names) -> Self {
        let record = play.record();
        let mut steps: Vec<Step> = Vec::new();
        if let Ok(mut state) = G::start(record.players.len(), &record.setup) {
            for (event, events) in record.events.iter().zip(1..) {
                // The whole record has been played once already.
                _ = state.apply(event);
                let (awaiting, ends) = (state.awaiting(), G::ends_step(event));
                if awaiting == Awaiting::Chance || ends == Some(false) {
                    continue;
                }
                let log = steps.last().map_or(0, |step| step.log.end)..state.told();
                if steps.is_empty()
                    || !log.is_empty()
                    || ends.is_some()
                    || awaiting == Awaiting::Nothing
                {
                    steps.push(Step { events, log });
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

    /// What the game's own screens draw from.
    pub fn snapshot(&self, table: G::TableView) -> Arc<Snapshot<G>> {
        Arc::new(Snapshot {
            table,
            progress: G::all_shown(),
            names: self.names.clone(),
            can_undo: false,
            computers: Seats::NONE,
            awaits_computers: false,
            declined: false,
        })
    }
}

/// Where a replay stands.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub step: RwSignal<usize>,
    pub is_revealed: RwSignal<bool>,
}

/// A film of either game, as its page shows it.
pub trait Shown: Send + Sync {
    fn steps(&self) -> &[Step];

    /// The story of the game. `watch` opens the replay at an entry of the log.
    fn review(&self, watch: Callback<usize>) -> AnyView;

    /// The table at the viewer's step, and the words for that step.
    fn replay(self: Arc<Self>, viewer: Viewer) -> (AnyView, AnyView);
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};
    use roundtable_rules::{avalon::Avalon, camelot::Camelot};

    use super::*;

    /// An unfinished record is first played out at random.
    fn covers_its_game<G: Filmed>(text: &str) {
        let mut play = Play::<G>::from_json(text).unwrap();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        while let Some(event) = play.random_event(&mut rng) {
            play.apply(event).unwrap();
        }
        let film = Film::new(play, Names::default());
        let last = film.steps.len() - 1;
        assert_eq!(film.state(last), *film.play.state());
        assert_eq!(film.steps[last].log.end, film.play.state().told());
        assert!(
            film.steps
                .is_sorted_by(|a, b| a.log.end == b.log.start && a.events < b.events)
        );
        assert!(film.state(last - 1).outcome().is_none());
    }

    #[test]
    fn the_steps_tell_the_whole_log_once_and_reach_the_end() {
        let read = |name: &str| {
            let folder = concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/tests/fixtures/format-1/records"
            );
            std::fs::read_to_string(format!("{folder}/{name}.json")).unwrap()
        };
        covers_its_game::<Avalon>(&read("every-module"));
        covers_its_game::<Avalon>(&read("forfeited-quest"));
        covers_its_game::<Camelot>(&read("camelot-late-joiner"));
        covers_its_game::<Camelot>(&read("camelot-hidden-traitor"));
    }
}
