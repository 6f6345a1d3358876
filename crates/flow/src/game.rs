//! What a game must say for a [`Session`](crate::Session) to run it.

use std::fmt::Debug;

use rand::Rng;
use roundtable_bots::{Cast, questions::Question};
use roundtable_rules::{Game, Seat};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Refused, Snapshot, save::Save};

/// A game as a table plays it on one device.
///
/// The methods take a `Save`, which no other crate can name or obtain, so only a session calls
/// them. Those that change a save are given a copy, which is dropped if they refuse.
pub trait GameFlow: Game {
    /// What has been shown and half entered. None of it is a move, and none of it is secret.
    type Progress: Clone + Debug + Default + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// The screen that is due, with what it needs beyond the table's view.
    type Stage: Clone + Debug + PartialEq + Send + Sync;
    /// What can be entered in the open.
    type Input: Clone + Debug + PartialEq + Send + Sync;
    /// What can be entered behind a cover. It names no seat: the cover does.
    type Choice: Clone + Debug + PartialEq + Send + Sync;

    /// The stage of a finished game.
    const ENDING: Self::Stage;

    /// Mends what was read from storage. `progress` is that field's JSON, of any released version.
    fn loaded(save: &mut Save<Self>, progress: &str);

    /// The table's view, cut at what it has been shown.
    fn shown(save: &Save<Self>) -> Self::TableView;

    /// The same for one seat.
    fn shown_to(save: &Save<Self>, seat: Seat) -> Option<Self::SeatView>;

    /// The length of a view's log.
    fn logged(table: &Self::TableView) -> usize;

    /// Whether a [`Self::shown`] view is of a game that has ended.
    fn is_over(table: &Self::TableView) -> bool;

    /// The screen for a save whose [`Self::shown`] view is `table`.
    fn stage(save: &Save<Self>, table: &Self::TableView) -> Self::Stage;

    /// The index of the first entry of the log that the screen must tell.
    fn news_from(save: &Save<Self>, table: &Self::TableView) -> usize;

    /// Whose cover the stage shows. Every other stage is the table's.
    fn cover(stage: &Self::Stage) -> Option<Seat>;

    /// Whether players may look at their secrets again now.
    fn allows_looks(now: &Snapshot<Self>) -> bool;

    /// Whether the screen may offer this input.
    fn offers(now: &Snapshot<Self>, input: &Self::Input) -> bool;

    /// Whether the input only edits the step in hand, so that the moment stays.
    fn is_edit(input: &Self::Input) -> bool;

    /// Takes an input that is offered.
    ///
    /// # Errors
    /// If the rules refuse the move that it makes.
    fn take(
        save: &mut Save<Self>,
        now: &Snapshot<Self>,
        input: Self::Input,
    ) -> Result<(), Self::Refusal>;

    /// Tidies up after the rules have refused an input.
    fn refused(_: &mut Self::Progress) {}

    /// Runs as the stage's cover is opened.
    ///
    /// # Errors
    /// If the rules refuse what it logs.
    fn opened(_: &mut Save<Self>, _: &Snapshot<Self>, _: Seat) -> Result<(), Self::Refusal> {
        Ok(())
    }

    /// Leaves the trace of a glance at `seat`'s cards, and says whether the stage allows one.
    fn glanced(_: &mut Self::Progress, _: &Snapshot<Self>, _: Seat) -> bool {
        false
    }

    /// Takes out of a view what a glance must not show.
    fn limit_glance(_: &mut Self::SeatView) {}

    /// Takes the choice of the seat whose cover is open.
    ///
    /// # Errors
    /// If the stage has no such choice, or the rules refuse it.
    fn choose(
        save: &mut Save<Self>,
        now: &Snapshot<Self>,
        seat: Seat,
        choice: Self::Choice,
    ) -> Result<(), Refused<Self>>;

    /// Whether the cover that `seat` has open stays open from one moment to the next.
    fn stays_open(_before: &Snapshot<Self>, _after: &Snapshot<Self>, _: Seat) -> bool {
        false
    }

    /// What the computer players must be asked now.
    fn question(now: &Snapshot<Self>, cast: &Cast, seed: u32) -> Option<Question>;

    /// What asks them to talk, if they may now. It is asked once after each event.
    fn talk_question(now: &Snapshot<Self>, cast: &Cast, seed: u32) -> Option<Question>;

    /// Takes their answer to [`Self::question`], as JSON.
    ///
    /// # Errors
    /// If it cannot be read, or the rules refuse it.
    fn hear(save: &mut Save<Self>, now: &Snapshot<Self>, answer: &str)
    -> Result<(), Refused<Self>>;

    /// Whether [`Self::undo`] would take something back.
    fn can_undo(save: &Save<Self>, stage: &Self::Stage) -> bool;

    /// Takes back the people's last public input.
    fn undo(save: &mut Save<Self>);

    /// Runs when a person has left or come back.
    fn reseated(save: &mut Save<Self>);

    /// Runs last after every change, once chance has been drawn.
    fn settle(save: &mut Save<Self>, before: &Snapshot<Self>, rng: &mut dyn Rng);

    /// The next game at this table.
    fn rematch(save: &Save<Self>) -> Rematch<Self>;
}

/// How the next game at a table begins.
pub struct Rematch<G: GameFlow> {
    /// For each of its seats, the seat that its player has now.
    pub order: Vec<Seat>,
    pub setup: G::Setup,
    pub progress: G::Progress,
}
