//! Players of Avalon: [`knight`], which plays to win, and [`logic`], a baseline to measure it by.

mod cards;
pub mod habits;
mod heard;
mod logic;
mod mind;
mod outlook;
mod powers;
mod reasons;
mod report;
mod shot;
mod speech;
mod talk;
mod teams;
mod tuning;
mod words;

use rand::Rng;
use roundtable_rules::{
    Awaiting, Game,
    avalon::{Avalon, Event, PhaseView, Prompt, Reason, SeatView},
};

use self::mind::Mind;
pub use self::{
    heard::this_round,
    logic::logic,
    reasons::reason,
    report::report,
    talk::{conversation, is_time_to_talk},
    words::Report,
};
use crate::Manner;

/// A move, and if it is the use of a power, what its maker says of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub event: Event,
    pub reason: Option<Reason>,
}

/// The move of a player who means to win, in any role. `None` if the seat is not awaited.
///
/// A `Pass` on a plot card speaks for every claimant, so ask the others before applying it.
pub fn knight(view: &SeatView, rng: &mut dyn Rng) -> Option<Decision> {
    knight_as(view, Manner::default(), rng)
}

/// The same, of any strength and character.
pub fn knight_as(view: &SeatView, manner: Manner, rng: &mut dyn Rng) -> Option<Decision> {
    if !is_awaited(view) {
        return None;
    }
    let (mind, seat) = (Mind::new(view, manner)?, view.seat);
    let event = match view.table.phase {
        PhaseView::Proposing => Event::Propose {
            seat,
            team: mind.pick_team(rng)?.iter().collect(),
        },
        PhaseView::Voting { team, .. } => Event::Vote {
            seat,
            approve: mind.approves(team, rng),
        },
        PhaseView::Questing { team, .. } => Event::Play {
            seat,
            card: mind.pick_card(team, rng),
        },
        PhaseView::Assassination { unmasked } => mind.shoot(unmasked, rng)?,
        PhaseView::Prompt(ref prompt) => mind.answer(prompt, rng)?,
        PhaseView::Dealing | PhaseView::Over(_) => return None,
    };
    let reason = reasons::reason_by(&view.table, &mind.servant, &event);
    Some(Decision { event, reason })
}

/// How the seats of a simulated table choose, as [`knight`] and [`logic`] do.
pub type Players<'a> = &'a dyn Fn(&SeatView, &mut dyn Rng) -> Option<Event>;

/// The awaited chance, or the next move of `players`. `None` once the game is over.
pub fn next_event(game: &Avalon, rng: &mut dyn Rng, players: Players) -> Option<Event> {
    let Awaiting::Seats(awaited) = game.awaiting() else {
        return game.draw(rng);
    };
    let view = game.seat_view(awaited.iter().next()?)?;
    let PhaseView::Prompt(Prompt::Offer { claims, .. }) = &view.table.phase else {
        return players(&view, rng);
    };
    let mut answer = None;
    for claim in claims {
        answer = players(&game.seat_view(claim.seat)?, rng);
        if matches!(answer, Some(Event::Use { .. })) {
            break;
        }
    }
    answer
}

fn is_awaited(view: &SeatView) -> bool {
    match &view.table.phase {
        PhaseView::Dealing | PhaseView::Over(_) => false,
        PhaseView::Proposing => view.table.leader == Some(view.seat),
        PhaseView::Voting { waiting, .. } | PhaseView::Questing { waiting, .. } => {
            waiting.contains(view.seat)
        }
        PhaseView::Assassination { .. } | PhaseView::Prompt(Prompt::Recruit { .. }) => {
            view.holds_dagger
        }
        PhaseView::Prompt(prompt) => prompt.named_seats().contains(view.seat),
    }
}
