//! What one player learns in private: a side, or a quest card.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    avalon::{Fact, Role, Source},
};
use roundtable_table::{
    handover::Glance,
    widgets::{Group, Icon, Text},
};
use roundtable_text::t;

use super::{announcement, news};
use crate::{Now, Session, grid::notes, words};

/// `entry` is the finding's index in the log.
pub fn look(now: &Now, entry: usize, source: Source, viewer: Seat, subject: Seat) -> AnyView {
    let session = Session::current();
    let subject = now.names.of(subject);
    let may_lie = [Role::Trickster, Role::Troublemaker]
        .iter()
        .any(|&role| now.table.lineup.has(role));
    let secret = move || {
        let own = session.seat_view(viewer)?;
        let found = own.findings.iter().find(|found| found.entry == entry)?;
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
    view! {
        <Glance
            name=now.names.of(viewer)
            note=news::last_line(now, &now.table.log[..=entry]).unwrap_or_default()
            hold_label=t!(finding_hold)
            done_label=t!(done)
            then=t!(finding_then)
            on_done=announcement::pass_stop(now)
        >
            {secret()}
        </Glance>
    }
    .into_any()
}
