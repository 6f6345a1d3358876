//! A first game's tips. Each has one moment, which the table's view alone decides.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::{Cue, due},
    rules::avalon::{Card, Entry, PhaseView},
};
use roundtable_table::widgets::{Group, Icon, Text};
use roundtable_text::t;

use crate::{Now, board};

pub fn view(now: &Now) -> Option<AnyView> {
    let text = text(now)?;
    Some(view! { <Group class="tip"><Icon name="info" /><Text text /></Group> }.into_any())
}

pub fn text(now: &Now) -> Option<String> {
    if !now.progress.tips {
        return None;
    }
    let first_use = due(now).into_iter().find_map(|cue| match cue {
        Cue::Module {
            rule,
            is_first_use: true,
        } => Some(t!(module_gist, rule = rule.id())),
        _ => None,
    });
    first_use.or_else(|| moment(now).map(|moment| t!(tip, moment = moment)))
}

fn moment(now: &Now) -> Option<&'static str> {
    let table = &now.table;
    let count = |result| {
        table
            .quests
            .iter()
            .filter(|quest| quest.result == Some(result))
            .count()
    };
    let rejected = |entry: &&Entry| matches!(entry, Entry::Proposal(team) if team.ayes() * 2 <= table.lineup.players());
    match (&table.phase, board::last_move(table)) {
        (PhaseView::Proposing, None) => Some("team"),
        (PhaseView::Proposing, Some(Entry::Quest(report))) => {
            match (report.result, count(report.result)) {
                (Card::Fail, 1) => Some("failed"),
                (Card::Fail, _) => Some("two-failed"),
                (_, 1) => Some("succeeded"),
                _ => table.lineup.merlin().map(|_| "merlin"),
            }
        }
        (PhaseView::Proposing, Some(Entry::Proposal(_))) => {
            (table.log.iter().filter(rejected).count() == 1).then_some("rejected")
        }
        (PhaseView::Voting { .. }, None) => Some("vote"),
        (PhaseView::Assassination { .. }, _) => table.lineup.merlin().map(|_| "shot"),
        _ => None,
    }
}
