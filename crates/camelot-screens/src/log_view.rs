//! The public log, in words.

mod shape;
mod telling;
#[cfg(test)]
mod tests;

use std::ops::Range;

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{Entry, Variant};
use roundtable_table::interlude::seat_change;
use roundtable_table::widgets::{Group, Text, each};
use roundtable_text::{prose, t};

use self::telling::{Line, Teller};
use crate::Now;

/// What this part of the log tells, if anything: its outcomes, and then the rest in order.
pub fn report(now: &Now, entries: Range<usize>) -> Option<AnyView> {
    let (mut headlines, mut rest) = (Vec::new(), Vec::new());
    for Line { text, class } in teller(now).lines(entries) {
        match class {
            "" => rest.push(text),
            _ => headlines.push(view! { <Text text class /> }.into_any()),
        }
    }
    let is_silent = headlines.is_empty() && rest.is_empty();
    (!is_silent).then(|| view! { <div>{headlines}<Text text=prose(rest) /></div> }.into_any())
}

/// The words for the latest such entry.
pub fn sentence(now: &Now, entry: Entry) -> String {
    let index = now.table.log.iter().rposition(|&other| other == entry);
    let lines = index.map(|index| teller(now).lines(index..index + 1));
    prose(lines.into_iter().flatten().map(|line| line.text))
}

fn teller(now: &Now) -> Teller<'_> {
    Teller {
        log: &now.table.log,
        names: &now.names,
        short_rules: now.table.board.plays(Variant::ShortRules),
    }
}

/// The whole log by turn, newest first.
#[component]
pub fn LogView(now: Now) -> AnyView {
    let teller = teller(&now);
    let (mut turns, mut start, mut number) = (Vec::new(), 0, 0_usize);
    let mut changes = now.seat_changes.iter().peekable();
    for turn in teller.log.chunk_by(|_, next| !is_turn(next)) {
        let title = if let Entry::Turn { seat } = turn[0] {
            number += 1;
            t!(log_turn, number = number, name = &now.names.of(seat))
        } else {
            t!(log_opening)
        };
        let mut lines = teller.lines(start..start + turn.len());
        start += turn.len();
        while let Some(change) = changes.next_if(|change| change.after <= start) {
            lines.push(Line {
                text: seat_change(&now.names, change),
                class: "",
            });
        }
        if !lines.is_empty() {
            let lines = each(lines, |Line { text, class }| view! { <Text text class /> });
            turns.insert(0, view! { <div><h3>{title}</h3>{lines}</div> }.into_any());
        }
    }
    if turns.is_empty() {
        return view! { <Text class="note" text=t!(log_empty) /> }.into_any();
    }
    view! { <Group class="log-view">{turns}</Group> }.into_any()
}

fn is_turn(entry: &Entry) -> bool {
    matches!(entry, Entry::Turn { .. })
}
