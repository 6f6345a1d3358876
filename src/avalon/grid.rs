//! Every proposal and vote so far, a row for each and a column for each player.

use leptos::prelude::*;
use roundtable_rules::avalon::{Entry, Proposal, Verdict};
use roundtable_text::t;

use super::{Now, board::Marks};
use crate::table::widgets::{Group, Icon, Text, each, when};

#[component]
pub fn Grid(now: Now) -> AnyView {
    // Cards that are still face down must not be given away here.
    let face_down = now.progress.unrevealed(&now.table).map(Entry::Quest);
    let entries = now
        .table
        .log
        .iter()
        .take_while(|&&entry| Some(entry) != face_down);
    let width = (now.table.lineup.players() + 1).to_string();
    let line = |class: &'static str, text: String| {
        view! { <tr class=class><td colspan=width.clone()>{text}</td></tr> }.into_any()
    };
    let (mut rows, mut quest) = (Vec::new(), None);
    for entry in entries {
        let row = match *entry {
            Entry::Proposal(proposal) => {
                if quest.replace(proposal.quest) != Some(proposal.quest) {
                    rows.push(line(
                        "quest-heading",
                        t!(quest_title, number = proposal.quest + 1),
                    ));
                }
                proposal_row(&now, &proposal)
            }
            Entry::Quest(report) => line(
                report.result.id(),
                t!(
                    quest_result,
                    result = report.result.id(),
                    fails = report.fails
                ),
            ),
            Entry::QuestForfeited { quest } => line("fail", t!(news_forfeited, number = quest + 1)),
            Entry::Look { seat } => line("aside", t!(grid_look, name = &now.names.of(seat))),
        };
        rows.push(row);
    }
    if rows.is_empty() {
        return view! { <Text class="note" text=t!(grid_empty) /> }.into_any();
    }
    let names = each(
        now.table.seats().iter(),
        |seat| view! { <th scope="col"><bdi>{now.names.of(seat)}</bdi></th> },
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
    view! {
        <table class="grid">
            <thead><tr>{names}<th scope="col"><bdi>{t!(grid_votes)}</bdi></th></tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <Group class="legend">{key}</Group>
    }
    .into_any()
}

fn proposal_row(now: &Now, proposal: &Proposal) -> AnyView {
    let votes = Marks::votes(proposal, &now.table);
    let cells = each(now.table.seats().iter(), |seat| {
        let (leads, goes) = (proposal.leader == seat, proposal.team.contains(seat));
        let (vote, icon) = match (votes.approved.contains(seat), votes.rejected.contains(seat)) {
            (true, _) => ("aye", "check"),
            (_, true) => ("no", "cross"),
            _ => ("none", "minus"),
        };
        let class = format!("mark {vote}{}", if goes { " on-team" } else { "" });
        view! {
            <td>
                <span class=class role="img" aria-label=t!(grid_cell, vote = vote, goes = goes, leads = leads)>
                    <Icon name=icon />
                    {when(leads, || view! { <Icon name="crown" /> })}
                </span>
            </td>
        }
    });
    let (class, total) = match proposal.verdict {
        Verdict::Unopposed => ("aye", String::new()),
        verdict => (
            if verdict == Verdict::Approved {
                "aye"
            } else {
                "no"
            },
            t!(
                grid_total,
                ayes = votes.approved.len(),
                noes = votes.rejected.len()
            ),
        ),
    };
    view! { <tr>{cells}<td class=class>{total}</td></tr> }.into_any()
}
