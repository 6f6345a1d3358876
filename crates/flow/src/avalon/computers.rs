//! What computer players are asked in Avalon, and what their answers do.

use roundtable_bots::{
    Cast,
    avalon::Report,
    questions::{AvalonMove, Question},
};
use roundtable_rules::avalon::{Avalon, Event, PhaseView, Prompt, Reason, Words};

use super::{Remark, Stage, input::play, talk};
use crate::{Refused, Snapshot, save::Save};

pub(super) fn question(now: &Snapshot<Avalon>, cast: &Cast, seed: u32) -> Option<Question> {
    match now.stage {
        Stage::Computers {
            seats,
            waits: false,
        } => Some(Question::AvalonMoves {
            cast: cast
                .iter()
                .copied()
                .filter(|&(seat, _)| seats.contains(seat))
                .collect(),
            seed,
        }),
        Stage::Report { seat, .. } if !now.progress.draft.has_reported => {
            Some(Question::Report { seat })
        }
        _ => None,
    }
}

pub(super) fn hear(
    save: &mut Save<Avalon>,
    now: &Snapshot<Avalon>,
    answer: &str,
) -> Result<(), Refused<Avalon>> {
    if let Stage::Report { seat, .. } = now.stage {
        let draft = &mut save.progress.draft;
        draft.report = serde_json::from_str(answer).map_err(|_| Refused::Unreadable)?;
        draft.has_reported = true;
        if let Some(Report::Side { subject, side }) = draft.report {
            // The rules refuse it only if the game is over, which the table has yet to be shown.
            _ = save.play.apply(talk::event(
                seat,
                Words::Report {
                    target: subject,
                    side,
                },
            ));
        }
        return Ok(());
    }
    let moves: Vec<AvalonMove> = serde_json::from_str(answer).map_err(|_| Refused::Unreadable)?;
    let (first, _) = moves.first().ok_or(Refused::Unreadable)?;
    remember_remarks(save, now, &moves);
    if let (Event::Pass { .. }, PhaseView::Prompt(offer)) = (first, &now.table.phase)
        && !offer.named_seats().except(now.computers).is_empty()
        && !now.progress.draft.declined
    {
        let draft = &mut save.progress.draft;
        (draft.first_claims_passed, draft.released) = (true, false);
        return Ok(());
    }
    play(save, moves.iter().map(|(event, _)| event.clone())).map_err(Refused::Rules)?;
    match first {
        Event::Vote { .. } => seal_votes(save, now),
        Event::Pass { .. } => {}
        _ => save.seal(),
    }
    Ok(())
}

/// Computers' votes may be undone with a show of hands, which several people witnessed. One person
/// alone would vote again knowing theirs, and a leader would propose again knowing them.
fn seal_votes(save: &mut Save<Avalon>, before: &Snapshot<Avalon>) {
    let tokens = &before.table.tokens;
    let were_open = !tokens.open_voters.is_empty() && tokens.open_approvals.is_none();
    let people_voted = !were_open || !tokens.open_voters.except(before.computers).is_empty();
    if before.is_solo() && people_voted {
        save.seal();
    } else if !were_open {
        save.sealed = save.sealed.max(save.play.undo_point().unwrap_or(0));
    }
}

fn remember_remarks(save: &mut Save<Avalon>, now: &Snapshot<Avalon>, moves: &[AvalonMove]) {
    for (event, reason) in moves {
        let is_idle = matches!(reason, Some(Reason::EarlyDays | Reason::Hunch));
        let (reason, kept) = match (event, &now.table.phase) {
            (Event::Pass { .. }, &PhaseView::Prompt(Prompt::Offer { card, .. })) => {
                (None, Some(card))
            }
            // These are secret, or made by a seat that the table cannot name.
            (Event::Play { .. } | Event::Show { .. } | Event::Recruit { .. }, _) => continue,
            _ => (reason.filter(|_| !is_idle), None),
        };
        if let Some(seat) = event.seat().filter(|_| reason.is_some() || kept.is_some()) {
            save.progress.remarks.push(Remark { seat, reason, kept });
        }
    }
}
