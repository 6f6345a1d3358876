//! What one player learns in private: a side, or a quest card.

use leptos::prelude::*;
use roundtable_flow::{
    avalon::Choice,
    rules::avalon::{Fact, Role, SeatView, Source},
};
use roundtable_table::{
    handover::{GlanceWords, glance},
    widgets::{Group, Icon, Text},
};
use roundtable_text::{prose, t};

use super::news;
use crate::{Now, grid::notes, words};

/// For the finding of the log's last entry.
pub fn cover(now: Now) -> AnyView {
    let names = now.names.clone();
    let may_lie = [Role::Trickster, Role::Troublemaker]
        .iter()
        .any(|&role| now.table.lineup.has(role));
    let secret = move |own: &SeatView| {
        let found = own.findings.last()?;
        let (source, subject) = (found.source, names.of(found.subject));
        let (emblem, lead, word, advice) = match found.fact {
            Fact::Side(side) => {
                let side = words::side_id(side);
                (
                    view! { <Icon name=side /> }.into_any(),
                    t!(finding_side, name = &subject),
                    t!(side_name, side = side),
                    t!(finding_side_note, doubt = may_lie),
                )
            }
            Fact::Card(card) => (
                words::emblem(card.id()),
                t!(
                    finding_card,
                    name = &subject,
                    first = source == Source::Excalibur
                ),
                words::card_name(card),
                t!(
                    finding_card_note,
                    source = notes::source_id(source),
                    card = card.flipped().id()
                ),
            ),
        };
        let card = view! {
            <Group class="role-card finding">
                <Group class="role-emblem">{emblem}</Group>
                <Text text=lead />
                <h1>{word}</h1>
                <Text class="advice" text=advice />
            </Group>
        };
        Some(card.into_any())
    };
    let mut lines = news::unread(&now);
    // An Ambush by a computer has been announced, and has no line of its own.
    lines.extend(lines.is_empty().then(|| news::last_line(&now)).flatten());
    let words = GlanceWords {
        note: prose(lines),
        hold: t!(finding_hold),
        then: t!(finding_then),
    };
    glance(now, words, Choice::Seen, secret)
}
