//! The game in progress, as screens see it: snapshots come out and inputs go in. It offers no way
//! to the record, and none to a seat's view but through [`crate::handover`].

use std::sync::Arc;

use leptos::prelude::*;
use roundtable_device::{entropy, storage};
use roundtable_flow::{
    self as flow, GameFlow, Input, Refused, Snapshot, Unreadable, bots::questions::Question,
    roster::Sitter,
};
use roundtable_text::t;
use serde::de::DeserializeOwned;

use crate::{
    reactive::memo,
    save_slot,
    settings::Settings,
    widgets::{Problem, live},
    worker_client::{self, MOVE_MILLIS},
};

/// The table as it stood when a part of the page was drawn.
pub type Now<G> = Arc<Snapshot<G>>;

pub struct Session<G: GameFlow> {
    flow: StoredValue<flow::Session<G>>,
    /// Made at most once for each change.
    snapshot: StoredValue<Option<Now<G>>>,
    changed: Trigger,
    /// Why the table's last input was refused.
    pub(crate) refusal: RwSignal<Option<Refused<G>>>,
    /// Saves that this version cannot open. They stay in storage until the user discards them.
    pub unreadable: Signal<Vec<Unreadable>>,
}

impl<G: GameFlow> Clone for Session<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameFlow> Copy for Session<G> {}

impl<G: GameFlow> Session<G> {
    pub fn provide() -> Self {
        let flow = StoredValue::new(flow::Session::new(
            save_slot::open(G::NAME),
            Box::new(entropy::rng),
        ));
        let changed = Trigger::new();
        let session = Self {
            flow,
            snapshot: StoredValue::new(None),
            changed,
            refusal: RwSignal::new(None),
            unreadable: Signal::derive(move || {
                changed.track();
                flow.read_value().unreadable().to_vec()
            }),
        };
        storage::on_outside_change(move || _ = session.change(flow::Session::catch_up));
        provide_context(session);
        session
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Reads the game, and follows its changes.
    pub(crate) fn read<T>(self, read: impl FnOnce(&flow::Session<G>) -> T) -> T {
        self.changed.track();
        read(&self.flow.read_value())
    }

    pub(crate) fn change<T>(self, change: impl FnOnce(&mut flow::Session<G>) -> T) -> T {
        let outcome = change(&mut self.flow.write_value());
        self.snapshot.set_value(None);
        self.changed.notify();
        outcome
    }

    pub fn snapshot(self) -> Option<Now<G>> {
        self.read(|flow| {
            let mut made = self.snapshot.write_value();
            if made.is_none() {
                *made = flow.snapshot().map(Arc::new);
            }
            made.clone()
        })
    }

    /// The table's view alone, which needs none of a game's screens.
    pub fn table(self) -> Option<G::TableView> {
        self.read(flow::Session::table)
    }

    pub fn has_game(self) -> bool {
        self.table().is_some()
    }

    pub fn is_unfinished(self) -> bool {
        self.table().is_some_and(|table| !G::is_over(&table))
    }

    /// The save of a game whose end the table has been shown.
    pub fn finished_record(self) -> Option<String> {
        self.read(flow::Session::finished_record)
    }

    pub fn discard(self, unreadable: &Unreadable) {
        storage::remove(&unreadable.key);
        self.change(|flow| flow.forget(unreadable));
    }

    /// Removes the save of a game that has ended.
    pub fn clear_finished(self) {
        if let Some(key) = self.change(flow::Session::clear_finished) {
            storage::remove(&key);
        }
    }

    /// Deals a new game in place of the current one.
    pub fn begin(
        self,
        sitters: &[Sitter],
        setup: G::Setup,
        progress: G::Progress,
    ) -> Result<(), G::SetupError> {
        self.refusal.set(None);
        self.change(|flow| flow.begin(sitters, setup, progress))
    }

    /// Answers the screen that was drawn from `now`. If that is refused, [`Self::refusal`] says why.
    pub fn send(self, now: &Snapshot<G>, input: impl Into<Input<G>>) {
        self.send_input(now, input.into());
    }

    fn send_input(self, now: &Snapshot<G>, input: Input<G>) {
        match self.change(|flow| flow.send(now.moment, input)) {
            Err(Refused::Late) => {}
            outcome => self.refusal.set(outcome.err()),
        }
    }

    /// Sends an input from a menu, which answers no one step.
    pub fn request(self, input: impl Into<Input<G>>) {
        if let Some(now) = untrack(|| self.snapshot()) {
            self.send(&now, input);
        }
    }

    /// The reason for the last refusal, to stand beside the controls. `explain` words the rules'.
    pub fn refusal(self, explain: impl Fn(G::Refusal) -> String + Send + 'static) -> AnyView {
        live(move || {
            let text = match self.refusal.get() {
                None => String::new(),
                Some(Refused::Rules(refusal)) => explain(refusal),
                Some(_) => t!(refusal_other),
            };
            view! { <Problem text /> }
        })
    }

    /// Makes the computer players' moves for as long as it is drawn. It shows only if they fail.
    pub fn computer_turns(self) -> AnyView {
        let settings = Settings::current();
        let due = memo(move |_| {
            let question =
                self.read(|flow| flow.question(settings.read(|settings| settings.strength)))?;
            Some((self.snapshot()?.moment, question))
        });
        let asking = move || Some((due.get()?.1, self.flow.read_value().record_for_worker()?));
        let hear = move |answer: String| {
            due.get_untracked().is_none_or(|(moment, _)| {
                self.refusal.set(None);
                matches!(
                    self.change(|flow| flow.hear(moment, &answer)),
                    Ok(()) | Err(Refused::Late)
                )
            })
        };
        worker_client::follow(MOVE_MILLIS, Box::new(asking), Callback::new(hear))
    }

    /// Asks the worker what the table's view proves.
    pub fn deduce<T: DeserializeOwned>(
        self,
        on_answer: impl Fn(T) -> bool + Send + Sync + 'static,
    ) -> AnyView {
        let asking = move || {
            Some((
                Question::Certainties,
                self.flow.read_value().record_for_worker()?,
            ))
        };
        worker_client::consult(0, asking, on_answer)
    }
}
