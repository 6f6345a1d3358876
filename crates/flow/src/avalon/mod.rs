//! Avalon at the table: the deal, the night, and then whose screen it is.

mod computers;
mod cues;
mod input;
mod migration;
mod pick;
mod progress;
mod replay;
pub mod scoreboard;
mod shown;
mod stage;
mod talk;
mod undo;
mod unmasking;

use std::mem::discriminant;

use rand::Rng;
use roundtable_bots::{Cast, questions::Question};
use roundtable_rules::{
    Seat, Seats,
    avalon::{Avalon, PhaseView, Prompt, Refusal, SeatView, TableView},
};

pub use self::{
    cues::{Cue, cues_between, due},
    input::{Choice, Input, votes_at_once},
    pick::{Pick, Way, recruit},
    progress::{Draft, Hour, Notice, Progress, Remark},
    shown::quest_at_stake,
    stage::{Reveal, Stage},
    talk::{is_talking, report_due},
    unmasking::{Beat, unmasking},
};
use crate::{GameFlow, Refused, Snapshot, game::Rematch, save::Save};

impl GameFlow for Avalon {
    type Progress = Progress;
    type Stage = Stage;
    type Input = Input;
    type Choice = Choice;

    const ENDING: Stage = Stage::Ending;

    fn loaded(save: &mut Save<Self>, progress: &str) {
        migration::migrate(save, progress);
        save.progress.told = save.progress.told.min(save.play.state().log().len());
    }

    fn shown(save: &Save<Self>) -> TableView {
        shown::table(save)
    }

    fn shown_to(save: &Save<Self>, seat: Seat) -> Option<SeatView> {
        shown::seat(save, seat)
    }

    fn logged(table: &TableView) -> usize {
        table.log.len()
    }

    fn is_over(table: &TableView) -> bool {
        matches!(table.phase, PhaseView::Over(_))
    }

    fn stage(save: &Save<Self>, table: &TableView) -> Stage {
        Stage::of(save, table)
    }

    fn news_from(save: &Save<Self>, _: &TableView) -> usize {
        save.progress.told
    }

    fn cover(stage: &Stage) -> Option<Seat> {
        stage.cover()
    }

    /// At a stop the rules may have ended the game, and a look would end a night in the dark.
    fn allows_looks(now: &Snapshot<Self>) -> bool {
        let is_dark = now.stage == Stage::Night && now.progress.hour == Hour::Dark;
        !now.stage.is_stop() && !is_dark
    }

    fn offers(now: &Snapshot<Self>, input: &Input) -> bool {
        input::offers(now, *input)
    }

    fn is_edit(input: &Input) -> bool {
        matches!(
            input,
            Input::Tap(_)
                | Input::LastTeam
                | Input::TurnAll
                | Input::Way(_)
                | Input::Turn(_)
                | Input::Hour(_)
                | Input::StartTimer(_)
                | Input::Say(..)
        )
    }

    fn take(save: &mut Save<Self>, now: &Snapshot<Self>, input: Input) -> Result<(), Refusal> {
        input::take(save, now, input)
    }

    /// A refused guess was aimed at the guesser, whom the marked seat would go on showing.
    fn refused(progress: &mut Progress) {
        progress.draft.tapped.clear();
    }

    fn choose(
        save: &mut Save<Self>,
        now: &Snapshot<Self>,
        seat: Seat,
        choice: Choice,
    ) -> Result<(), Refused<Self>> {
        input::choose(save, now, seat, choice)
    }

    fn question(now: &Snapshot<Self>, cast: &Cast, seed: u32) -> Option<Question> {
        computers::question(now, cast, seed)
    }

    fn talk_question(now: &Snapshot<Self>, cast: &Cast, seed: u32) -> Option<Question> {
        let (cast, said) = (cast.to_vec(), now.table.talk.len());
        is_talking(now).then_some(Question::AvalonTalk { cast, seed, said })
    }

    fn hear(
        save: &mut Save<Self>,
        now: &Snapshot<Self>,
        answer: &str,
    ) -> Result<(), Refused<Self>> {
        computers::hear(save, now, answer)
    }

    fn can_undo(save: &Save<Self>, _: &Stage) -> bool {
        undo::can_undo(save)
    }

    fn undo(save: &mut Save<Self>) {
        undo::undo(save);
    }

    fn reseated(save: &mut Save<Self>) {
        let progress = &mut save.progress;
        let Draft {
            tapped,
            counted_down,
            hands_up,
            turned,
            ..
        } = progress.draft.clone();
        progress.draft = Draft {
            tapped,
            counted_down,
            hands_up,
            turned,
            ..Draft::default()
        };
        if progress.night_done {
            progress.notice = None;
            return;
        }
        let narrated = progress.wants_narrator && save.computers.is_empty();
        if progress.narrated && !narrated {
            // The cards that were seen did not say whom their roles know.
            (progress.briefed, progress.hour) = (Seats::NONE, Hour::Dusk);
            progress.notice = Some(Notice::NightOnCards);
        }
        if progress.briefed.is_empty() {
            progress.narrated = narrated;
            progress.notice = progress.notice.filter(|_| !narrated);
        }
    }

    fn settle(save: &mut Save<Self>, before: &Snapshot<Self>, _: &mut dyn Rng) {
        let phase = save.play.table_view().phase;
        let has_moved_on = discriminant(&phase) != discriminant(&before.table.phase);
        if before.progress.passing && save.progress.passing && has_moved_on {
            save.progress.passing = false;
            save.seal();
        }
        // Secret votes and computers' moves must first be shown. All else the table saw for itself.
        let is_known = save.computers.is_empty()
            && matches!(before.stage, Stage::Count { .. } | Stage::Pick(_));
        save.progress.passing |=
            has_moved_on && is_known && matches!(phase, PhaseView::Questing { .. });
        let is_dealt = save.persons().except(save.progress.briefed).is_empty();
        let awaits_cleric = matches!(phase, PhaseView::Prompt(Prompt::Show { viewer: None, .. }));
        save.progress.night_done |= is_dealt && !awaits_cleric && !save.progress.narrated;
    }

    fn rematch(save: &Save<Self>) -> Rematch<Self> {
        Rematch {
            order: save.seats().iter().collect(),
            setup: save.play.record().setup.clone(),
            progress: Progress {
                tips: save.progress.tips && !Self::is_over(&Self::shown(save)),
                ..Progress::new(save.progress.wants_narrator, save.computers)
            },
        }
    }
}
