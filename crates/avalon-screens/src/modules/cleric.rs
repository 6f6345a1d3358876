//! The Cleric, who learns the first leader's side before play begins.

use leptos::prelude::*;
pub use roundtable_flow::avalon::first_dealt;
use roundtable_flow::rules::avalon::Role;
use roundtable_table::widgets::{Text, when};
use roundtable_text::t;

use crate::Now;

/// The narrator calls on "the first leader", so the table must know who that is.
pub fn notice(now: &Now) -> Option<AnyView> {
    when(now.table.lineup.has(Role::Cleric), || {
        let text = t!(cleric_notice, name = &now.names.of(first_dealt(&now.table)));
        view! { <Text class="first-leader" text /> }
    })
}
