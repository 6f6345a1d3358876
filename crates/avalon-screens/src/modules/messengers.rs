//! The Messengers' tally, and their backup.

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Card, Messages, QuestReport, Role, TableView};
use roundtable_table::widgets::{each, when};
use roundtable_text::t;

use crate::words;

pub fn tally(table: &TableView) -> Option<AnyView> {
    when(table.lineup.has(Role::EvilMessenger), || {
        let Messages { good, evil } = Messages::in_log(&table.log);
        let counts = each(
            [(Card::GoodMessage, good), (Card::EvilMessage, evil)],
            |(card, count)| {
                view! { <span class=words::card_class(card)>{words::emblem(card.id())}{count.to_string()}</span> }
            },
        );
        view! { <div class="messages" role="img" aria-label=t!(messages_tally, good = good, evil = evil)>{counts}</div> }
    })
}

/// What the backup did, if any came.
pub fn backup(report: &QuestReport) -> Option<String> {
    report
        .backup
        .map(|side| t!(backup_note, side = words::side_id(side)))
}
