//! The step at which computer players move.

use roundtable_flow::{
    avalon::Input,
    rules::{
        Seat, Seats,
        avalon::{PhaseView, Plot, Prompt},
    },
};
use roundtable_text::t;

use super::{Centre, Control, TableStep, last_chance, team::lead_up};
use crate::{Now, board::Marks, modules::charge};

/// What the table is waiting for, and whose move it is if the table may know.
fn pending_action(now: &Now) -> (&'static str, Option<Seat>) {
    match now.table.phase {
        PhaseView::Proposing => ("propose", now.table.leader),
        PhaseView::Voting { .. } => ("vote", None),
        PhaseView::Questing { .. } => ("quest", None),
        PhaseView::Assassination { .. } => ("shot", None),
        PhaseView::Prompt(Prompt::Recruit { .. }) => ("recruit", None),
        PhaseView::Prompt(Prompt::Give { seat, .. }) => ("give", Some(seat)),
        PhaseView::Prompt(Prompt::Take { seat, .. }) => ("take", Some(seat)),
        PhaseView::Prompt(Prompt::ChooseQuest { seat, .. }) => ("choose", Some(seat)),
        PhaseView::Prompt(Prompt::Excalibur { seat, .. }) => ("wield", Some(seat)),
        PhaseView::Prompt(Prompt::Watch { seat, .. }) => ("watch", Some(seat)),
        PhaseView::Prompt(Prompt::Trap { seat, .. }) => ("trap", Some(seat)),
        PhaseView::Prompt(Prompt::Check { seat, .. }) => ("check", Some(seat)),
        _ => ("other", None),
    }
}

/// If it `waits`, the table can first read and talk over what led to the move.
pub fn step(now: &Now, waits: bool) -> TableStep {
    let (action, seat) = pending_action(now);
    let is_last_guess = matches!(action, "shot" | "recruit");
    let name = seat.map_or_else(String::new, |seat| now.names.of(seat));
    let (marks, note, verdict) = match now.table.phase {
        PhaseView::Proposing => {
            let (marks, news, outcome) = lead_up(&now.table);
            let advice = (!now.is_solo()).then(|| t!(computer_propose_note));
            (marks, news.or(advice).unwrap_or_default(), outcome)
        }
        PhaseView::Voting { .. } => (charge::marks(&now.table), String::new(), None),
        PhaseView::Assassination { unmasked } | PhaseView::Prompt(Prompt::Recruit { unmasked }) => {
            (
                Marks {
                    unmasked,
                    ..Marks::default()
                },
                t!(computer_shot_note),
                None,
            )
        }
        PhaseView::Prompt(Prompt::Offer {
            card: Plot::KingReturns,
            ..
        }) => (
            Marks::standing_votes(&now.table),
            last_chance(&now.table).unwrap_or_default(),
            None,
        ),
        _ => (Marks::standing_votes(&now.table), String::new(), None),
    };
    let text = match now.table.phase {
        PhaseView::Prompt(Prompt::Offer { card, .. }) => t!(computer_offer, card = card.id()),
        _ => t!(
            computer_pending,
            action = action,
            name = &name,
            count = now.computers.len()
        ),
    };
    let label = if waits {
        t!(computer_go, action = action)
    } else {
        t!(computer_thinking)
    };
    TableStep {
        text,
        note,
        marks: Marks {
            team: now.table.tokens.team,
            pressed: Seats::from_iter(seat),
            crownless: is_last_guess,
            ..marks
        },
        verdict,
        centre: if is_last_guess {
            Centre::Dagger
        } else {
            Centre::Rejections
        },
        has_timer: seat.is_some() || is_last_guess,
        controls: vec![Control::main(Input::GoOn, label)],
        ..TableStep::default()
    }
}
