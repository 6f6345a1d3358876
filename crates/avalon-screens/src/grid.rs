//! Every proposal and vote so far, a row for each and a column for each player.

pub mod notes;

use leptos::prelude::*;
use roundtable_flow::{
    replay::count_looks,
    rules::avalon::{Entry, Plot, Proposal, Rule, Verdict},
};
use roundtable_table::{
    interlude::seat_change,
    widgets::{Group, Icon, Text, each, fitted_name, when},
};
use roundtable_text::t;

use self::notes::Note;
use crate::{Now, board::Marks, words};

#[component]
pub fn Grid(now: Now) -> AnyView {
    if now.table.hides_history() {
        return view! { <Text class="note" text=t!(grid_hidden) /> }.into_any();
    }
    let rows = rows(&now);
    if rows.is_empty() {
        return view! { <Text class="note" text=t!(grid_empty) /> }.into_any();
    }
    let names = each(
        now.table.seats().iter(),
        |seat| view! { <th scope="col">{fitted_name(&now.names, seat)}</th> },
    );
    let key = [
        ("key", "crown", t!(badge_leader)),
        ("key on-team", "sword", t!(badge_member)),
        ("key aye", "check", t!(badge_approved)),
        ("key no", "cross", t!(badge_rejected)),
    ];
    let key = each(
        key,
        |(class, icon, text)| view! { <Group class><Icon name=icon /><Text text /></Group> },
    );
    let badges = [
        (Rule::Excalibur, Rule::Excalibur.id(), t!(grid_armed)),
        (Rule::Plot, Plot::Charge.id(), t!(grid_open)),
    ];
    let badges = each(
        badges
            .into_iter()
            .filter(|&(rule, ..)| now.table.lineup.plays(rule)),
        |(_, emblem, text)| view! { <Group class="key">{words::emblem(emblem)}<Text text /></Group> },
    );
    view! {
        <table class="grid">
            <thead><tr>{names}<th scope="col"><bdi>{t!(grid_votes)}</bdi></th></tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <Group class="legend">{key}{badges}</Group>
    }
    .into_any()
}

fn rows(now: &Now) -> Vec<AnyView> {
    let (log, targeting) = (&now.table.log, now.table.lineup.plays(Rule::Targeting));
    let width = (now.table.lineup.players() + 1).to_string();
    let row = |class: &'static str, content: AnyView| {
        view! { <tr class=class><td colspan=width.clone()>{content}</td></tr> }.into_any()
    };
    let line = |class, text: String| row(class, text.into_any());
    let noted = |note: Note| row("", note.view(""));
    let mut rows: Vec<_> = notes::foretold(&now.table).map(noted).into_iter().collect();
    let (mut round, mut is_headed) = (1_usize, false);
    let mut changes = now.seat_changes.iter().peekable();
    let change_row = |change| line("table-note", seat_change(&now.names, change));
    for (index, entry) in log.iter().enumerate() {
        while let Some(change) = changes.next_if(|change| change.after <= index) {
            rows.push(change_row(change));
        }
        if !is_headed && can_open_round(entry) {
            is_headed = true;
            let title = if targeting {
                t!(grid_round, number = round)
            } else {
                t!(quest_title, number = round)
            };
            rows.push(line("quest-heading", title));
        }
        match *entry {
            Entry::Proposal(proposal) => {
                rows.extend(targeting.then(|| noted(notes::target(now, &proposal))));
                rows.push(proposal_row(
                    now,
                    &proposal,
                    is_cancelled(&log[index + 1..]),
                ));
            }
            Entry::Quest(report) => {
                let result = report.result.id();
                rows.push(line(
                    result,
                    t!(quest_result, result = result, fails = report.fails),
                ));
            }
            Entry::QuestForfeited { quest } => {
                rows.push(line("fail", t!(news_forfeited, number = quest + 1)))
            }
            Entry::Look { .. } => {
                rows.extend(
                    looks(now, log, index)
                        .into_iter()
                        .map(|text| line("table-note", text)),
                );
            }
            _ => {}
        }
        rows.extend(notes::of(now, entry).map(noted));
        if matches!(entry, Entry::Quest(_) | Entry::QuestForfeited { .. }) {
            (round, is_headed) = (round + 1, false);
        }
    }
    rows.extend(changes.map(change_row));
    rows
}

/// A line for each player in the run of looks that starts at `index`. None in mid-run.
pub fn looks(now: &Now, log: &[Entry], index: usize) -> Vec<String> {
    let looker = |entry: &Entry| match *entry {
        Entry::Look { seat } => Some(seat),
        _ => None,
    };
    if log[..index].last().and_then(looker).is_some() {
        return Vec::new();
    }
    let counts = count_looks(&mut log[index..].iter().map_while(looker));
    let line = |(seat, count)| t!(grid_look, name = &now.names.of(seat), count = count);
    counts.into_iter().map(line).collect()
}

fn can_open_round(entry: &Entry) -> bool {
    matches!(
        entry,
        Entry::Proposal(_)
            | Entry::Allegiance { .. }
            | Entry::PlotGiven { .. }
            | Entry::PlotUsed { .. }
    )
}

/// Whether The King Returns was played on the proposal that `later` follows.
fn is_cancelled(later: &[Entry]) -> bool {
    let next = later
        .iter()
        .find(|entry| !matches!(entry, Entry::Look { .. }));
    matches!(
        next,
        Some(Entry::PlotUsed {
            card: Plot::KingReturns,
            ..
        })
    )
}

fn proposal_row(now: &Now, proposal: &Proposal, is_cancelled: bool) -> AnyView {
    let votes = Marks::votes(proposal, &now.table);
    let cells = each(now.table.seats().iter(), |seat| {
        let (leads, goes) = (proposal.leader == seat, proposal.team.contains(seat));
        let (vote, icon) = match (votes.approved.contains(seat), votes.rejected.contains(seat)) {
            (true, _) => ("aye", "check"),
            (_, true) => ("no", "cross"),
            _ if proposal.unnamed_approvals.is_some() => ("hidden", "minus"),
            _ => ("none", "minus"),
        };
        let (armed, open) = (
            proposal.excalibur == Some(seat),
            proposal.open_voters.contains(seat),
        );
        let badges = [(open, Plot::Charge.id()), (armed, Rule::Excalibur.id())];
        let badges = each(badges.into_iter().filter(|&(worn, _)| worn), |(_, id)| {
            notes::badge(id)
        });
        let class = format!("mark {vote}{}", if goes { " on-team" } else { "" });
        view! {
            <td>
                <span class=class role="img" aria-label=t!(grid_cell, vote = vote, goes = goes, leads = leads, armed = armed, open = open)>
                    <Icon name=icon />
                    {when(leads, || view! { <Icon name="crown" /> })}
                    {badges}
                </span>
            </td>
        }
    });
    let (class, total) = match proposal.verdict {
        Verdict::Unopposed => ("aye", String::new()),
        verdict => (
            if is_cancelled {
                "no cancelled"
            } else if verdict == Verdict::Approved {
                "aye"
            } else {
                "no"
            },
            t!(
                grid_total,
                ayes = proposal.ayes(),
                noes = now.table.lineup.players() - proposal.ayes()
            ),
        ),
    };
    view! { <tr>{cells}<td class=class>{total}</td></tr> }.into_any()
}
