//! Making a move: how it is worded, why it may be refused, and when it is asked about first.

mod describe;
mod refusal;

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    camelot::{Action, Danger, Event, Prompt, Special},
};
use roundtable_table::{
    device::focus,
    dialog::Asker,
    session::InputVisibility,
    widgets::{Problem, live},
};
use roundtable_text::{prose, t};

use crate::{Now, Session, computers};

pub use self::{
    describe::{Wording, describe, effect, needs},
    refusal::explain,
};

/// Sends one screen's moves to the game.
#[derive(Clone, Copy)]
pub struct Mover {
    session: Session,
    now: Memo<Now>,
    asker: Asker,
    refusal: RwSignal<String>,
    /// Runs once a move is made, with the prompt that it answered.
    on_moved: Callback<Prompt>,
}

impl Mover {
    pub fn new(now: Memo<Now>, on_moved: impl Fn(Prompt) + Send + Sync + 'static) -> Self {
        Self {
            session: Session::current(),
            now,
            asker: Asker::new(),
            refusal: RwSignal::new(String::new()),
            on_moved: Callback::new(on_moved),
        }
    }

    /// Makes the move, asking first if it is dangerous or cannot be taken back.
    pub fn attempt(self, seat: Seat, action: &Action) {
        let now = self.now.get_untracked();
        let warning = warning(&now, seat, action);
        if warning.is_empty() {
            return self.make(seat, action.clone());
        }
        let (title, action) = (describe(&now, seat, action).label, action.clone());
        let go_ahead = move || self.make(seat, action.clone());
        self.asker.ask(title, warning, t!(danger_yes), go_ahead);
    }

    fn make(self, seat: Seat, does: Action) {
        let now = self.now.get_untracked();
        if does == Action::Pass && computers::may_join_in(&now) {
            self.session.decline();
            return self.on_moved.run(now.table.prompt);
        }
        // The rules know which moves showed nothing, and let only those be undone.
        match self.session.play(
            vec![Event::Act { seat, does }],
            InputVisibility::Openly,
            &|_| (),
        ) {
            Ok(()) => {
                self.forget_refusal();
                self.on_moved.run(now.table.prompt);
            }
            Err(refusal) => self.refusal.set(explain(refusal, &now.names)),
        }
    }

    pub fn forget_refusal(self) {
        self.refusal.set(String::new());
    }

    /// The screen draws this once, beside its controls.
    pub fn view(self) -> AnyView {
        let refusal = live(move || view! { <Problem text=self.refusal.get() /> });
        (refusal, self.asker.view()).into_any()
    }

    /// The same for a private screen. A refusal there can tell a loyalty, so it is not announced.
    pub fn private_view(self) -> AnyView {
        let refusal = live(move || {
            let text = self.refusal.get();
            if !text.is_empty() {
                focus::again(".private .problem");
            }
            view! { <p class="problem" tabindex="-1">{text}</p> }
        });
        (refusal, self.asker.view()).into_any()
    }
}

/// Whether the move could kill its maker or end the game.
pub fn is_grave(now: &Now, seat: Seat, action: &Action) -> bool {
    now.table.board.danger(now.table.prompt, seat, action) != Danger::default()
}

/// Empty for a move that needs no second thought. It draws on nothing but the board.
fn warning(now: &Now, seat: Seat, action: &Action) -> String {
    let Danger {
        kills,
        may_kill,
        may_end_game,
    } = now.table.board.danger(now.table.prompt, seat, action);
    let name = now.names.of(seat);
    let grave = match action {
        Action::Accuse(_) => Some(t!(danger_accuse)),
        Action::Sacrifice => Some(t!(danger_sacrifice)),
        Action::Special(Special::Unmask) | Action::FreeSpecial(Special::Unmask) => {
            Some(t!(danger_unmask))
        }
        _ => None,
    };
    let warnings = [
        grave,
        kills.then(|| t!(danger_kills, name = &name)),
        may_kill.then(|| t!(danger_may_kill, name = &name)),
        may_end_game.then(|| t!(danger_may_end)),
    ];
    prose(warnings.into_iter().flatten())
}
