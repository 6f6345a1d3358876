//! The Cleric, who learns the first leader's side before play begins.

use leptos::prelude::*;
use roundtable_rules::{
    Seat,
    avalon::{Role, TableView},
};
use roundtable_text::t;

use crate::{
    avalon::Now,
    table::widgets::{Text, when},
};

/// Whose card comes first. A leader must show a side before the Cleric's card can tell it.
pub fn first_dealt(table: &TableView) -> Seat {
    let leader = table.leader.filter(|_| table.lineup.has(Role::Cleric));
    leader.unwrap_or(Seat(0))
}

/// The narrator calls on "the first leader", so the table must know who that is.
pub fn notice(now: &Now) -> Option<AnyView> {
    when(now.table.lineup.has(Role::Cleric), || {
        let text = t!(cleric_notice, name = &now.names.of(first_dealt(&now.table)));
        view! { <Text class="first-leader" text /> }
    })
}
