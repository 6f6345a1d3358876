//! Computer players at the board: when they move, and what they say of it.

use leptos::prelude::*;
use roundtable_flow::{
    bots::{
        camelot::{Grounds, Intent},
        questions::{CamelotMove, Question},
    },
    names::Names,
    rules::{
        Seat,
        camelot::{Event, Place, Prompt, Status},
    },
};
use roundtable_table::{
    session::InputVisibility,
    widgets::{Button, Group, Look, Text, each, live},
    worker_client::{self, MOVE_MILLIS},
};
use roundtable_text::t;

use crate::{Now, Session, action_bar, stage};

#[derive(Clone, Copy)]
pub struct Computers {
    now: Memo<Now>,
    /// The turn that the table has let begin. A computer's turn waits for a tap, so that the one
    /// before it can be read, unless every person is out of the game.
    begun: RwSignal<Option<usize>>,
    /// Each speaker's latest remark, and where in the log it was made. It is table talk, so it is
    /// not saved.
    said: RwSignal<Vec<(Seat, usize, String)>>,
}

/// Whether the question stays open to the computers until the people decline it.
pub fn may_join_in(now: &Now) -> bool {
    now.table.prompt.is_put_to_all() && !now.computers.is_empty()
}

pub fn have_the_move(now: &Now) -> bool {
    roundtable_flow::bots::camelot::have_the_move(&now.table, now.computers, now.declined)
}

impl Computers {
    pub fn new(now: Memo<Now>) -> Self {
        Self {
            now,
            begun: RwSignal::new(None),
            said: RwSignal::new(Vec::new()),
        }
    }

    fn is_held(self, now: &Now) -> bool {
        let is_alive = |seat| now.table.board[seat].status != Status::Dead;
        matches!(now.table.prompt, Prompt::Evil | Prompt::Taunt)
            && now.people().iter().any(is_alive)
            && self.begun.get() != Some(now.table.board.turn.number)
    }

    /// Makes their moves for as long as it is drawn.
    pub fn play(self) -> AnyView {
        let session = Session::current();
        let asking = move || {
            let now = self.now.get();
            let question = Question::CamelotMove {
                computers: now.computers.iter().collect(),
                humans_declined: now.declined,
            };
            (may_join_in(&now) || (have_the_move(&now) && !self.is_held(&now)))
                .then(|| session.asking(question))?
        };
        let on_answer = move |made: Option<CamelotMove>| {
            let now = self.now.get_untracked();
            let Some((event, intent)) = made else {
                return !have_the_move(&now);
            };
            if let (Event::Act { seat, .. }, Some(intent)) = (&event, intent) {
                self.say(&now, *seat, remark(&now.names, *seat, intent));
            }
            session
                .play(vec![event], InputVisibility::InPrivate, &|_| ())
                .is_ok()
        };
        worker_client::consult(MOVE_MILLIS, asking, on_answer)
    }

    fn say(self, now: &Now, speaker: Seat, line: String) {
        let start = stage::turn_start(&now.table.log);
        self.said.update(|said| {
            said.retain(|&(seat, entry, _)| entry >= start && seat != speaker);
            said.push((speaker, now.table.log.len(), line));
        });
    }

    /// What they have said since that point of the log.
    pub fn remarks(self, from: usize) -> Vec<AnyView> {
        let lines = self
            .said
            .get()
            .into_iter()
            .filter(|(_, entry, _)| *entry >= from);
        each(lines, |(.., text)| view! { <Text class="remark" text /> })
    }

    /// In place of a question to the people.
    pub fn waiting(self, now: &Now) -> AnyView {
        let (prompt, board) = (now.table.prompt, &now.table.board);
        let (seat, turn) = (prompt.speaker(board), board.turn.number);
        let name = now.names.of(seat);
        let heading = match prompt.is_put_to_all() {
            true => view! { <Group class="next-player"><h1>{t!(computers_deciding)}</h1></Group> }
                .into_any(),
            false => action_bar::next_player(now, seat, t!(computer_task)),
        };
        let now = now.clone();
        let action = live(move || {
            let (label, disabled) = match self.is_held(&now) {
                true => (t!(computer_let_play, name = &name), false),
                false => (t!(computer_thinking), true),
            };
            view! { <Button look=Look::Primary label disabled on_press=move || self.begun.set(Some(turn)) /> }
        });
        view! { {heading}<Group class="actions">{action}</Group> }.into_any()
    }
}

fn remark(names: &Names, speaker: Seat, intent: Intent) -> String {
    let aim = |aim: &str, place: Place| t!(intent_quest, aim = aim, place = place.id());
    let plain = |aim: &str| t!(intent_plain, aim = aim);
    let words = match intent {
        Intent::Undertake { place } => aim("undertake", place),
        Intent::Save { place } => aim("save", place),
        Intent::PressOn { place } => aim("press-on", place),
        Intent::Finish { place } => aim("finish", place),
        Intent::Join { place, seat } => t!(intent_join, name = &names.of(seat), place = place.id()),
        Intent::Gather => plain("gather"),
        Intent::Defend => plain("defend"),
        Intent::Recover => plain("recover"),
        Intent::AvoidBlackCard => plain("avoid"),
        Intent::SpareOthers => plain("spare"),
        Intent::Cancel { lacking } => t!(intent_cancel, lacking = lacking),
        Intent::Accuse { seat, grounds } => {
            let grounds = match grounds {
                Grounds::HidStrongCard => "hid",
                Grounds::FalseAccusation => "accused",
                Grounds::RecklessEngine => "engine",
                Grounds::FeebleAttack => "feeble",
                Grounds::Idleness => "idle",
            };
            t!(intent_accuse, name = &names.of(seat), grounds = grounds)
        }
    };
    t!(
        talk_line,
        stance = "other",
        name = &names.of(speaker),
        reason = &words
    )
}
