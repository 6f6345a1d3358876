//! The lines above the prompt: what the table has yet to read, and what still stands.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::Stage,
    rules::{
        Seats,
        avalon::{Entry, PhaseView, Plot, Prompt, Verdict},
    },
};
use roundtable_table::widgets::{Group, Text, each, when};
use roundtable_text::t;

use super::charge;
use crate::{Now, aid, board, grid::notes, talk, tips};

/// The line for the latest entry of the log that has one of a module's.
pub fn last_line(now: &Now) -> Option<String> {
    let mut entries = now.table.log.iter().rev();
    entries
        .find_map(|entry| notes::of(now, entry))
        .map(|note| note.text)
}

/// `None` for a quest, which has a screen of its own, and for a look.
fn line(now: &Now, entry: &Entry) -> Option<String> {
    let table = &now.table;
    Some(match *entry {
        Entry::Proposal(ref proposal) => {
            let tally = board::tally(proposal, table);
            match proposal.verdict {
                Verdict::Approved => t!(approved_prompt, tally = &tally),
                Verdict::Unopposed => t!(unopposed_prompt),
                Verdict::Rejected => t!(
                    news_rejected,
                    tally = &tally,
                    tied = board::is_tied(proposal, table)
                ),
            }
        }
        Entry::QuestForfeited { quest } => t!(news_forfeited, number = quest + 1),
        Entry::PlotUsed {
            seat,
            card: Plot::KingReturns,
            ..
        } => t!(news_king, name = &now.names.of(seat)),
        Entry::Quest(_) => return None,
        _ => notes::of(now, entry)?.text,
    })
}

/// A line for each of `entries`, and one for all who looked at their role.
fn lines(now: &Now, entries: &[Entry]) -> Vec<String> {
    // These steps tell the last vote in their own words, or follow a cover that did.
    let tells_vote = matches!(now.stage, Stage::Approved | Stage::Reveal(_))
        || (now.table.phase == PhaseView::Proposing && !now.stage.is_stop());
    let told = board::last_move(&now.table).filter(|_| tells_vote);
    let (mut lines, mut lookers) = (Vec::new(), Seats::NONE);
    for entry in entries.iter().filter(|&&entry| Some(entry) != told) {
        match *entry {
            Entry::Look { seat } => lookers = lookers.with(seat),
            _ => lines.extend(line(now, entry)),
        }
    }
    if !lookers.is_empty() {
        lines.push(t!(
            news_looked,
            count = lookers.len(),
            names = &now.names.list(lookers)
        ));
    }
    lines
}

/// What the table has yet to read.
pub fn unread(now: &Now) -> Vec<String> {
    lines(now, &now.table.log[now.news.clone()])
}

/// What led to the step in hand, even if it has been read.
fn standing(now: &Now) -> Option<String> {
    let table = &now.table;
    let last = table
        .log
        .iter()
        .rposition(|entry| !matches!(entry, Entry::Look { .. }));
    match table.phase {
        PhaseView::Voting { .. } => {
            let armed = |seat| t!(news_armed, name = &now.names.of(seat));
            charge::told(now).or_else(|| table.tokens.excalibur.map(armed))
        }
        PhaseView::Prompt(Prompt::Arm { .. }) => None,
        _ => match table.log[last.filter(|&last| last < now.news.start)?] {
            Entry::Learned { .. } => last_line(now),
            Entry::Proposal(_) | Entry::QuestForfeited { .. }
                if !matches!(table.phase, PhaseView::Prompt(_)) =>
            {
                None
            }
            ref entry => line(now, entry),
        },
    }
}

/// For a step of the round table. A tip gives way to news.
pub fn at_table(now: &Now) -> Option<AnyView> {
    shown(
        standing(now).into_iter().chain(unread(now)).collect(),
        [talk::at_table(now), aid::view(now)],
    )
    .or_else(|| tips::view(now))
}

/// For the announcement of the log's last entry.
pub fn before_stop(now: &Now) -> Option<AnyView> {
    let earlier = now.table.log[now.news.clone()]
        .split_last()
        .map_or(&[][..], |(_, earlier)| earlier);
    shown(lines(now, earlier), [talk::remarks(now), None])
}

/// All that befell the cards which are about to be turned.
pub fn of_cards(now: &Now) -> Option<AnyView> {
    let log = &now.table.log;
    let voted = log
        .iter()
        .rposition(|entry| matches!(entry, Entry::Proposal(_)));
    let read = log.get(voted? + 1..now.news.start).unwrap_or_default();
    let read = read.iter().filter_map(|entry| line(now, entry));
    shown(
        read.chain(unread(now)).collect(),
        [talk::remarks(now), None],
    )
}

fn shown(lines: Vec<String>, asides: [Option<AnyView>; 2]) -> Option<AnyView> {
    let asides: Vec<AnyView> = asides.into_iter().flatten().collect();
    when(!lines.is_empty() || !asides.is_empty(), || {
        let lines = each(lines, |text| view! { <Text text /> });
        let asides = when(
            !asides.is_empty(),
            || view! { <Group class="asides">{asides}</Group> },
        );
        view! { <Group class="step-news">{lines}{asides}</Group> }
    })
}
