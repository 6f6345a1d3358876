//! A game in progress, together with the record that reproduces it.

use rand::{Rng, seq::IndexedRandom};

use crate::{Awaiting, Game, Outcome, Record, RecordError, Seat};

/// A record whose every event was legal, and the state that it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Play<G: Game> {
    record: Record<G>,
    state: G,
}

impl<G: Game> Play<G> {
    /// # Errors
    /// If the setup cannot be played by these players.
    pub fn start(players: Vec<String>, setup: G::Setup) -> Result<Self, G::SetupError> {
        let state = G::start(players.len(), &setup)?;
        let record = Record {
            players,
            setup,
            events: Vec::new(),
        };
        Ok(Self { record, state })
    }

    /// # Errors
    /// Names the faulty setup, or the first event that the rules refuse.
    pub fn replay(record: Record<G>) -> Result<Self, RecordError> {
        let state = state_after(&record, &record.events)?;
        Ok(Self { record, state })
    }

    /// # Errors
    /// If the text is no record of this game, or the rules refuse a part of it.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        Self::replay(Record::from_json(text)?)
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The truth, for tests and tools. Whatever shows or plays the game takes a view.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// # Errors
    /// If the rules forbid the event now. Nothing is then changed or recorded.
    pub fn apply(&mut self, event: G::Event) -> Result<(), G::Refusal> {
        self.state.apply(&event)?;
        self.record.events.push(event);
        Ok(())
    }

    /// Draws and records chance until the game waits for a player or ends.
    ///
    /// # Errors
    /// Only if a game refuses its own draw, which the test harness rules out.
    pub fn settle_chance(&mut self, rng: &mut dyn Rng) -> Result<(), G::Refusal> {
        while let Some(event) = self.state.draw(rng) {
            self.apply(event)?;
        }
        Ok(())
    }

    /// The awaited chance, or any legal move of the first awaited seat. `None` once the game ends.
    pub fn random_event(&self, rng: &mut dyn Rng) -> Option<G::Event> {
        match self.state.awaiting() {
            Awaiting::Chance => self.state.draw(rng),
            Awaiting::Seats(seats) => {
                let seat = seats.iter().next()?;
                self.state.legal_events(seat).choose(rng).cloned()
            }
            Awaiting::Nothing => None,
        }
    }

    /// The index of the first event that [`Self::undo`] would take back, if there is one.
    pub fn undo_point(&self) -> Option<usize> {
        let events = &self.record.events;
        let moves = &events[..=events.iter().rposition(|event| !G::is_aside(event))?];
        match self.state.undoable(moves) {
            0 => None,
            count => moves.len().checked_sub(count),
        }
    }

    /// Takes back the last public input, and says whether there was one. Asides since then stay
    /// in the record.
    pub fn undo(&mut self) -> bool {
        let Some(point) = self.undo_point() else {
            return false;
        };
        let (before, after) = self.record.events.split_at(point);
        let asides = after.iter().filter(|event| G::is_aside(event));
        let kept: Vec<G::Event> = before.iter().chain(asides).cloned().collect();
        let Ok(state) = state_after(&self.record, &kept) else {
            return false;
        };
        (self.state, self.record.events) = (state, kept);
        true
    }

    pub fn outcome(&self) -> Option<Outcome<G::Ending>> {
        self.state.outcome()
    }

    pub fn table_view(&self) -> G::TableView {
        self.state.table_view()
    }

    pub fn seat_view(&self, seat: Seat) -> Option<G::SeatView> {
        self.state.seat_view(seat)
    }
}

fn state_after<G: Game>(record: &Record<G>, events: &[G::Event]) -> Result<G, RecordError> {
    let mut state = G::start(record.players.len(), &record.setup)
        .map_err(|cause| RecordError::Setup(cause.to_string()))?;
    for (event, number) in events.iter().zip(1..) {
        state.apply(event).map_err(|cause| RecordError::Event {
            number,
            cause: cause.to_string(),
        })?;
    }
    Ok(state)
}
