//! The modules' public steps, each in a line.

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Entry, PhaseView, Plot, Prompt, Verdict};
use roundtable_table::widgets::{Group, Text, each, when};
use roundtable_text::t;

use super::charge;
use crate::{Now, aid, board, grid::notes, talk};

/// The line for the latest of `entries` that has one of its own.
pub fn last_line(now: &Now, entries: &[Entry]) -> Option<String> {
    entries
        .iter()
        .rev()
        .find_map(|entry| notes::of(now, entry))
        .map(|note| note.text)
}

/// What led to the screen in hand. The base game's screens tell their own news.
pub fn latest(now: &Now) -> Option<AnyView> {
    let asides: Vec<AnyView> = [talk::view(now), aid::view(now)]
        .into_iter()
        .flatten()
        .collect();
    let asides = when(
        !asides.is_empty(),
        || view! { <Group class="asides">{asides}</Group> },
    );
    shown(latest_line(now).into_iter().collect(), asides)
}

fn latest_line(now: &Now) -> Option<String> {
    let table = &now.table;
    let is_prompt = match table.phase {
        PhaseView::Voting { .. } => {
            let armed = |seat| t!(news_armed, name = &now.names.of(seat));
            return charge::told(now).or_else(|| table.tokens.excalibur.map(armed));
        }
        PhaseView::Prompt(Prompt::Arm { .. }) => return None,
        PhaseView::Prompt(_) => true,
        _ => false,
    };
    match table
        .log
        .iter()
        .rfind(|entry| !matches!(entry, Entry::Look { .. }))?
    {
        Entry::Proposal(proposal) if is_prompt => {
            let tally = board::tally(proposal, table);
            Some(match proposal.verdict {
                Verdict::Approved => t!(approved_prompt, tally = &tally),
                Verdict::Unopposed => t!(unopposed_prompt),
                Verdict::Rejected => t!(
                    news_rejected,
                    tally = &tally,
                    tied = board::is_tied(proposal, table)
                ),
            })
        }
        Entry::QuestForfeited { quest } if is_prompt => {
            Some(t!(news_forfeited, number = quest + 1))
        }
        Entry::Proposal(_) | Entry::Quest(_) | Entry::QuestForfeited { .. } => None,
        &Entry::PlotUsed {
            seat,
            card: Plot::KingReturns,
            ..
        } => Some(t!(news_king, name = &now.names.of(seat))),
        _ => last_line(now, &table.log),
    }
}

/// All that befell the cards which are about to be turned.
pub fn of_cards(now: &Now) -> Option<AnyView> {
    let mut rounds = now
        .progress
        .shown(&now.table)
        .rsplit(|entry| matches!(entry, Entry::Proposal(_)));
    let notes = rounds
        .next()?
        .iter()
        .filter_map(|entry| notes::of(now, entry));
    shown(notes.map(|note| note.text).collect(), None)
}

fn shown(lines: Vec<String>, asides: Option<AnyView>) -> Option<AnyView> {
    when(!lines.is_empty() || asides.is_some(), || {
        let lines = each(lines, |text| view! { <Text text /> });
        view! { <Group class="step-news">{lines}{asides}</Group> }
    })
}
