//! Shadows over Camelot at the table: a turn is played on the open board, and only cards behind a cover.

mod computers;
mod cues;
mod input;
mod progress;
mod replay;
mod split;
mod stage;

use rand::Rng;
use roundtable_bots::{Cast, questions::Question};
use roundtable_rules::{
    Seat,
    camelot::{Action, Camelot, Event, Prompt, Refusal, SeatView, TableView, Variant},
};

pub use self::{
    cues::{Cue, Fact, cues, swords_betrayed},
    input::{Choice, Input, has_room, is_talking},
    progress::{Draft, Progress, Remark},
    split::Split,
    stage::{Asked, Stage, last_played_turn, turn_start},
};
use crate::{GameFlow, Refused, Snapshot, game::Rematch, save::Save};

impl GameFlow for Camelot {
    type Progress = Progress;
    type Stage = Stage;
    type Input = Input;
    type Choice = Choice;

    const ENDING: Stage = Stage::Ending;

    fn loaded(_: &mut Save<Self>, _: &str) {}

    /// Its rules ask a question before each reveal, so they never run ahead of the table.
    fn shown(save: &Save<Self>) -> TableView {
        save.play.table_view()
    }

    fn shown_to(save: &Save<Self>, seat: Seat) -> Option<SeatView> {
        save.play.seat_view(seat)
    }

    fn logged(table: &TableView) -> usize {
        table.log.len()
    }

    fn is_over(table: &TableView) -> bool {
        table.finale.is_some()
    }

    fn stage(save: &Save<Self>, table: &TableView) -> Stage {
        Stage::of(save, table)
    }

    /// All of the last turn is told, and any earlier one that has not been read.
    fn news_from(save: &Save<Self>, table: &TableView) -> usize {
        let last_turn = last_played_turn(&table.log);
        save.progress
            .told
            .map_or(last_turn, |told| told.min(last_turn))
    }

    fn cover(stage: &Stage) -> Option<Seat> {
        stage.cover()
    }

    fn allows_looks(_: &Snapshot<Self>) -> bool {
        true
    }

    fn offers(now: &Snapshot<Self>, input: &Input) -> bool {
        input::offers(now, input)
    }

    fn is_edit(input: &Input) -> bool {
        input::is_edit(input)
    }

    fn take(save: &mut Save<Self>, now: &Snapshot<Self>, input: Input) -> Result<(), Refusal> {
        input::take(save, now, input)
    }

    /// The board is a hand's cover, so its news has been read. Percival opens his to peek.
    fn opened(save: &mut Save<Self>, now: &Snapshot<Self>, seat: Seat) -> Result<(), Refusal> {
        if let Stage::Board(_) = now.stage {
            save.progress.told = Some(now.news.end);
            if now.table.prompt == Prompt::Evil && !now.table.board.turn.power_used {
                let does = Action::Peek;
                save.play.apply(Event::Act { seat, does })?;
            }
        }
        Ok(())
    }

    fn glanced(progress: &mut Progress, now: &Snapshot<Self>, seat: Seat) -> bool {
        if now.needs_covers() {
            progress.glanced = progress.glanced.with(seat);
        }
        matches!(now.stage, Stage::Board(_)) && now.table.board.knights().contains(seat)
    }

    fn limit_glance(own: &mut SeatView) {
        own.loyalty = None;
    }

    fn choose(
        save: &mut Save<Self>,
        now: &Snapshot<Self>,
        seat: Seat,
        choice: Choice,
    ) -> Result<(), Refused<Self>> {
        input::choose(save, now, seat, choice)
    }

    /// A hand closes as its card is played, unless a private choice follows at once. After a trade
    /// with Arthur it shows the card that came.
    fn stays_open(before: &Snapshot<Self>, after: &Snapshot<Self>, seat: Seat) -> bool {
        let goes_on = match (before.table.prompt, after.table.prompt) {
            (Prompt::TradeBack { .. }, _) => true,
            (_, Prompt::Armor | Prompt::Place { .. } | Prompt::Order) => {
                after.table.board.turn.seat == seat
            }
            _ => false,
        };
        goes_on
            && matches!(
                (before.stage, after.stage),
                (Stage::Board(_), Stage::Board(_))
            )
    }

    fn question(now: &Snapshot<Self>, cast: &Cast, _: u32) -> Option<Question> {
        computers::question(now, cast)
    }

    fn talk_question(now: &Snapshot<Self>, cast: &Cast, _: u32) -> Option<Question> {
        computers::talk_question(now, cast)
    }

    fn hear(
        save: &mut Save<Self>,
        now: &Snapshot<Self>,
        answer: &str,
    ) -> Result<(), Refused<Self>> {
        computers::hear(save, now, answer)
    }

    fn can_undo(save: &Save<Self>, stage: &Stage) -> bool {
        matches!(stage, Stage::Board(_))
            && save
                .play
                .undo_point()
                .is_some_and(|kept| kept >= save.sealed)
    }

    fn undo(save: &mut Save<Self>) {
        for _ in 0..std::mem::take(&mut save.progress.grouped).max(1) {
            let Some(kept) = save.play.undo_point().filter(|&kept| kept >= save.sealed) else {
                break;
            };
            save.undone = Some(save.play.record().events[kept].clone());
            save.play.undo();
        }
        save.progress.draft = Draft::default();
        save.progress.told = Some(save.play.state().log().len());
    }

    fn reseated(save: &mut Save<Self>) {
        save.progress.draft = Draft::default();
    }

    fn settle(save: &mut Save<Self>, before: &Snapshot<Self>, rng: &mut dyn Rng) {
        end_spent_turn(save, before, rng);
        while let Some(name) = save.progress.joining.first().cloned()
            && save.play.apply(Event::Join { name }).is_ok()
        {
            save.progress.joining.remove(0);
            // A game accepts its own draws.
            _ = save.play.settle_chance(rng);
        }
    }

    /// A late joiner has the last seat's number, but sits between two others.
    fn rematch(save: &Save<Self>) -> Rematch<Self> {
        let mut order = save.play.table_view().board.order;
        let first = order.iter().position(|&seat| seat == Seat(0));
        order.rotate_left(first.unwrap_or(0));
        let follow = |seat: &mut Seat| {
            let place = order.iter().zip(0..).find(|(other, _)| *other == seat);
            *seat = place.map_or(*seat, |(_, index)| Seat(index));
        };
        let mut setup = save.play.record().setup.clone();
        setup
            .squires
            .iter_mut()
            .chain(&mut setup.youngest)
            .for_each(follow);
        if !setup.with.contains(&Variant::DiscardUnclaimed) {
            setup.with.push(Variant::DiscardUnclaimed);
        }
        let progress = Progress {
            // They were for a first game, which a new deal in mid-game is still.
            tips: save.progress.tips && save.play.outcome().is_none(),
            joining: save.progress.joining.clone(),
            ..Progress::new(false)
        };
        Rematch {
            order,
            setup,
            progress,
        }
    }
}

/// After a person's second action, a tap on "End turn" would decide nothing. Undo takes the end back
/// with the move before it, or not at all.
fn end_spent_turn(save: &mut Save<Camelot>, before: &Snapshot<Camelot>, rng: &mut dyn Rng) {
    if save.undone.is_some() || save.play.state().log().len() <= before.table.log.len() {
        return;
    }
    let table = save.play.table_view();
    let seat = table.board.turn.seat;
    if !stage::is_turn_spent(&table) || save.computers.contains(seat) {
        return;
    }
    let could_undo = save
        .play
        .undo_point()
        .is_some_and(|kept| kept >= save.sealed);
    let does = Action::EndTurn;
    // A spent turn can be ended, and a game accepts its own draws.
    _ = save.play.apply(Event::Act { seat, does });
    _ = save.play.settle_chance(rng);
    match could_undo {
        true => save.progress.grouped += 1,
        false => save.seal(),
    }
}
