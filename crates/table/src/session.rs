//! The game in progress. This is the only holder of its secrets: screens ask it for views and give
//! it events, and every change is saved before any screen can show it.

use leptos::prelude::*;
use rand::Rng;
use roundtable_device::{entropy, storage};
pub use roundtable_flow::snapshot::Snapshot;
use roundtable_flow::storage::SaveSlot;
use roundtable_flow::{
    bots::questions::Question,
    names::Names,
    rules::{Awaiting, Seat, Seats},
    save::{GameFlow, Save},
};
use roundtable_rules::{Play, RecordError};

use crate::{save_slot::Unreadable, worker_client::Asking};

/// Who saw an input being made, which decides whether it can be undone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputVisibility {
    Openly,
    InPrivate,
    /// Computers' votes. They can be undone with the people's, but not the proposal that they judged.
    InAnswer,
}

pub struct Session<G: GameFlow> {
    save: RwSignal<Option<Save<G>>>,
    slot: StoredValue<SaveSlot>,
    /// Counts the deals, so that the same screen of a new game is a new screen.
    deals: RwSignal<usize>,
    declined: RwSignal<bool>,
    /// Saves that this version cannot open. They stay in storage until the user discards them.
    pub unreadable: RwSignal<Vec<Unreadable>>,
    /// Whether another tab has moved the game on since this one last showed it.
    pub moved_elsewhere: RwSignal<bool>,
}

impl<G: GameFlow> Clone for Session<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameFlow> Copy for Session<G> {}

impl<G: GameFlow> Session<G> {
    pub fn provide() -> Self {
        let session = Self {
            save: RwSignal::new(None),
            slot: StoredValue::new(crate::save_slot::open(G::NAME)),
            deals: RwSignal::new(0),
            declined: RwSignal::new(false),
            unreadable: RwSignal::new(Vec::new()),
            moved_elsewhere: RwSignal::new(false),
        };
        session.load();
        storage::on_outside_change(move || _ = session.catch_up());
        provide_context(session);
        session
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Says whether storage held a game. If it did not, the one in memory plays on.
    fn load(self) -> bool {
        let (mut found, mut unreadable) = (None, Vec::new());
        self.slot
            .write_value()
            .scan(&mut |key, text| match Save::from_json(text) {
                Ok(save) => {
                    found = Some(save);
                    true
                }
                Err(error) => {
                    unreadable.push(Unreadable {
                        key: key.into(),
                        cause: error.to_string(),
                        newer: matches!(error, RecordError::Newer(_)),
                    });
                    false
                }
            });
        self.unreadable.set(unreadable);
        let Some(mut save): Option<Save<G>> = found else {
            return false;
        };
        // A plain record may stop where chance is due.
        _ = save.play.settle_chance(&mut entropy::rng());
        self.show(save);
        true
    }

    /// Takes up another tab's changes, and says whether there were any.
    fn catch_up(self) -> bool {
        let is_stale = self.slot.read_value().is_stale();
        let moved = is_stale && self.load();
        if moved {
            self.moved_elsewhere.set(true);
        }
        moved
    }

    /// Saves and then shows `save`, unless it was built on a game that another tab has changed.
    fn commit(self, save: Save<G>) {
        if self.catch_up() {
            return;
        }
        if let Ok(text) = serde_json::to_string(&save) {
            _ = self.slot.write_value().write(text);
        }
        self.show(save);
    }

    fn show(self, save: Save<G>) {
        self.declined.set(false);
        self.save.set(Some(save));
    }

    pub fn snapshot(self) -> Option<Snapshot<G>> {
        self.save.read().as_ref().map(|save| Snapshot {
            table: save.play.table_view(),
            progress: save.progress.clone(),
            names: Names::new(&save.play.record().names()),
            can_undo: save.can_undo(),
            computers: save.computers,
            awaits_computers: matches!(save.play.state().awaiting(),
                Awaiting::Seats(seats) if seats.except(save.computers).is_empty()),
            declined: self.declined.get(),
        })
    }

    pub fn deals(self) -> usize {
        self.deals.get()
    }

    pub fn has_game(self) -> bool {
        self.save.read().is_some()
    }

    pub fn is_unfinished(self) -> bool {
        self.snapshot()
            .is_some_and(|now| !G::is_finished(&now.table, &now.progress))
    }

    /// For a private screen only.
    pub fn seat_view(self, seat: Seat) -> Option<G::SeatView> {
        self.save.read_untracked().as_ref()?.play.seat_view(seat)
    }

    /// Deals a new game in place of the current one.
    pub fn begin(
        self,
        players: Vec<String>,
        computers: Seats,
        setup: G::Setup,
        progress: G::Progress,
    ) -> Result<(), G::SetupError> {
        let mut play = Play::start(players, setup)?;
        // A game accepts its own draws.
        _ = play.settle_chance(&mut entropy::rng());
        self.commit(Save {
            play,
            progress,
            sealed: 0,
            computers,
            seed: entropy::rng().next_u32(),
        });
        *self.deals.write() += 1;
        Ok(())
    }

    /// Deals again, to the same players with the same setup.
    pub fn redeal(self, progress: G::Progress) {
        if let Some(save) = self.save.get_untracked() {
            let record = save.play.record();
            // This setup has started a game before.
            _ = self.begin(
                record.names(),
                save.computers,
                record.setup.clone(),
                progress,
            );
        }
    }

    /// Applies all of `events` or none, and saves them together with what `show` makes of the
    /// table's progress.
    pub fn play(
        self,
        events: Vec<G::Event>,
        made: InputVisibility,
        show: &dyn Fn(&mut G::Progress),
    ) -> Result<(), G::Refusal> {
        let Some(mut save) = self.save.get_untracked() else {
            return Ok(());
        };
        for event in events {
            save.play.apply(event)?;
            save.play.settle_chance(&mut entropy::rng())?;
        }
        save.sealed = match made {
            InputVisibility::Openly => save.sealed,
            InputVisibility::InPrivate => save.play.record().events.len(),
            InputVisibility::InAnswer => save.sealed.max(save.play.undo_point().unwrap_or(0)),
        };
        show(&mut save.progress);
        self.commit(save);
        Ok(())
    }

    /// Makes a move for the awaited player, when the table must not be told who that is.
    pub fn play_unnamed(self, event: &dyn Fn(Seat) -> G::Event) -> Result<(), G::Refusal> {
        let awaiting = self
            .save
            .read_untracked()
            .as_ref()
            .map(|save| save.play.state().awaiting());
        let Some(Awaiting::Seats(seats)) = awaiting else {
            return Ok(());
        };
        self.play(
            seats.iter().take(1).map(event).collect(),
            InputVisibility::InPrivate,
            &|_| (),
        )
    }

    /// Logs a second look at a secret, and says whether the look may go ahead.
    pub fn log_look(self, look: G::Event) -> bool {
        let logged = self.play(vec![look], InputVisibility::InPrivate, &|_| ());
        logged.is_ok() && !self.moved_elsewhere.get_untracked()
    }

    /// Leaves the open question to the computer players.
    pub fn decline(self) {
        self.declined.set(true);
    }

    /// Gives a person's seat to a computer player, for good.
    pub fn take_over(self, seat: Seat, show: &dyn Fn(&mut G::Progress)) {
        if let Some(mut save) = self.save.get_untracked() {
            if save.computers.is_empty() {
                save.seed = entropy::rng().next_u32();
            }
            save.computers = save.computers.with(seat);
            save.sealed = save.play.record().events.len();
            show(&mut save.progress);
            self.commit(save);
        }
    }

    pub fn seed(self) -> u32 {
        self.save
            .read_untracked()
            .as_ref()
            .map_or(0, |save| save.seed)
    }

    /// A question for the worker, with the record that it needs.
    pub fn asking(self, question: Question) -> Asking {
        let record = serde_json::to_string(self.save.read().as_ref()?.play.record());
        Some((question, record.ok()?))
    }

    /// Records that the table has been shown something.
    pub fn advance(self, show: &dyn Fn(&mut G::Progress)) {
        // With no event there is nothing to refuse.
        _ = self.play(Vec::new(), InputVisibility::Openly, show);
    }

    pub fn undo(self, show: &dyn Fn(&mut G::Progress)) {
        if let Some(mut save) = self.save.get_untracked().filter(Save::can_undo) {
            save.play.undo();
            show(&mut save.progress);
            self.commit(save);
        }
    }

    /// The record of a finished game. An unfinished one's would give away its secrets.
    pub fn finished_record(self) -> Option<String> {
        let save = self.save.get_untracked()?;
        save.play.outcome()?;
        serde_json::to_string(&save).ok()
    }

    pub fn discard(self, unreadable: &Unreadable) {
        storage::remove(&unreadable.key);
        self.unreadable.write().retain(|kept| kept != unreadable);
    }
}
