//! Making a move: how it is worded, why it may be refused, and when it is asked about first.

mod describe;
mod refusal;

use leptos::prelude::*;
use roundtable_flow::{
    Refused,
    camelot::{Choice, Input},
    rules::{
        Seat,
        camelot::{Action, Danger, Prompt, Relic, Special},
    },
};
use roundtable_table::{
    device::focus,
    dialog::Asker,
    reactive::{memo, side_effect},
    widgets::{Button, Look, live},
};
use roundtable_text::{prose, t};

pub use self::{
    describe::{Wording, describe, effect, needs},
    refusal::explain,
};
use crate::{Hand, Now, Session};

/// Sends one screen's moves to the game: the board's, or an open hand's.
#[derive(Clone, Copy)]
pub struct Mover {
    session: Session,
    hand: Option<Hand>,
    asker: Asker,
    /// Why a move from the hand was refused.
    refusal: RwSignal<String>,
}

impl Mover {
    pub fn new(now: Signal<Now>, hand: Option<Hand>) -> Self {
        let mover = Self {
            session: Session::current(),
            hand,
            asker: Asker::new(),
            refusal: RwSignal::new(String::new()),
        };
        // A computer's move may end the question that is being confirmed.
        let moment = memo(move |_| now.read().moment);
        side_effect(move |_| {
            moment.get();
            mover.asker.dismiss();
        });
        mover
    }

    /// Makes the move that the screen of `now` offered, asking first if it is dangerous or cannot be taken back.
    pub fn attempt(self, now: &Now, seat: Seat, action: &Action) {
        let (asked, does) = (now.clone(), action.clone());
        self.confirm(now, seat, action, move || {
            self.make(&asked, seat, does.clone())
        });
    }

    /// Runs `go_ahead` once any warning about `action` has been accepted.
    pub fn confirm(
        self,
        now: &Now,
        seat: Seat,
        action: &Action,
        go_ahead: impl Fn() + Send + Sync + 'static,
    ) {
        match warning(now, seat, action) {
            warning if warning.is_empty() => go_ahead(),
            warning => {
                let title = describe(now, seat, action).label;
                self.asker.ask(title, warning, t!(danger_yes), go_ahead);
            }
        }
    }

    /// The move as a plain button.
    pub fn button(self, now: &Now, seat: Seat, action: Action, look: Look) -> AnyView {
        let (label, now) = (describe(now, seat, &action).label, now.clone());
        view! { <Button look label on_press=move || self.attempt(&now, seat, &action) /> }
            .into_any()
    }

    /// The move with a picture, and with what it will do or why it cannot be made.
    pub fn row(
        self,
        now: &Now,
        seat: Seat,
        action: Action,
        picture: Option<AnyView>,
        refusal: Option<String>,
    ) -> AnyView {
        let (wording, now) = (describe(now, seat, &action), now.clone());
        let grave = refusal.is_none() && is_grave(&now, seat, &action);
        let attempt = Callback::new(move |()| self.attempt(&now, seat, &action));
        row(picture, wording, refusal, grave, attempt)
    }

    fn make(self, now: &Now, seat: Seat, does: Action) {
        match self
            .hand
            .map(|hand| hand.choose(now, Choice::Act(does.clone())))
        {
            None => self.session.send(now, Input::Act { seat, does }),
            Some(Ok(()) | Err(Refused::Late)) => {}
            Some(Err(Refused::Rules(refusal))) => self.refusal.set(explain(refusal, &now.names)),
            Some(Err(_)) => self.refusal.set(t!(refusal_other)),
        }
    }

    pub fn forget_refusal(self) {
        self.refusal.set(String::new());
    }

    /// The screen draws this once, beside its controls. A refusal in a hand can tell a loyalty, so
    /// it is not announced.
    pub fn view(self, now: Signal<Now>) -> AnyView {
        let refusal = match self.hand {
            None => self
                .session
                .refusal(move |refusal| explain(refusal, &now.get_untracked().names)),
            Some(_) => live(move || {
                let text = self.refusal.get();
                if !text.is_empty() {
                    focus::again(".private .problem");
                }
                view! { <p class="problem" tabindex="-1">{text}</p> }
            }),
        };
        (refusal, self.asker.view()).into_any()
    }
}

pub fn row(
    picture: Option<AnyView>,
    wording: Wording,
    refusal: Option<String>,
    grave: bool,
    on_press: Callback<()>,
) -> AnyView {
    let disabled = refusal.is_some();
    view! {
        <button type="button" class=if grave { "move risky" } else { "move" } disabled=disabled on:click=move |_| _ = on_press.try_run(())>
            {picture}
            <span><strong>{wording.label}</strong>" "<small>{refusal.unwrap_or(wording.note)}</small></span>
        </button>
    }
    .into_any()
}

/// Whether the move could kill its maker or end the game.
fn is_grave(now: &Now, seat: Seat, action: &Action) -> bool {
    now.table.board.danger(now.table.prompt, seat, action) != Danger::default()
}

/// Empty for a move that needs no second thought. It draws on nothing but the board.
fn warning(now: &Now, seat: Seat, action: &Action) -> String {
    let Danger {
        kills,
        may_kill,
        may_end_game,
        forfeits,
    } = now.table.board.danger(now.table.prompt, seat, action);
    let name = now.names.of(seat);
    let grave = match action {
        Action::Pass => match now.table.prompt {
            Prompt::Kay { white, black, .. } if white <= black => Some(t!(danger_kay_loses)),
            Prompt::Rescue { .. } => Some(t!(
                danger_keep_grail,
                names = &now.names.list(now.table.board.dying())
            )),
            _ => None,
        },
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
        forfeits.map(|place| {
            let (stakes, name) = (place.stakes(), &name);
            let relic = stakes.relic.map_or("none", Relic::id);
            let has_grail = now.table.prompt.early_rescuer(&now.table.board).is_some();
            t!(
                danger_forfeits,
                name = name,
                cards = stakes.cards,
                relic = relic,
                grail = has_grail
            )
        }),
        may_end_game.then(|| match action {
            Action::AddEngine => describe(now, seat, action).note,
            _ => t!(danger_may_end),
        }),
    ];
    prose(warnings.into_iter().flatten())
}
