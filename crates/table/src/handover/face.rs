//! What a cover shows: whose it is.

use leptos::prelude::*;
use roundtable_flow::{names::shortest_line, roster::Arms};
use roundtable_text::t;

use crate::{
    arms::shield,
    widgets::{Group, Icon, Text},
};

#[component]
pub(super) fn CoverFace(
    name: String,
    arms: Option<Arms>,
    note: String,
    warning: String,
    #[prop(optional)] seen: bool,
) -> AnyView {
    // A cover that still said "Pass to" would invite the next player to hold it.
    let style = format!("--line:{}", shortest_line(&name));
    let heading = if seen {
        view! { <h1 class="seen" style=style>{t!(tap_done, name = &name)}</h1> }.into_any()
    } else {
        view! { <h1 style=style><small>{t!(pass_to)}</small>" "<bdi>{name}</bdi></h1> }.into_any()
    };
    let emblem = arms.map_or_else(|| view! { <Icon name="round-table" /> }.into_any(), shield);
    view! {
        <Group class="cover-face">
            {emblem}
            {heading}
            <Text class="note" text=note />
            <Text class="opened-before" text=warning />
        </Group>
    }
    .into_any()
}
