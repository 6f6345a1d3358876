//! The Lancelots' allegiance cards.

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Entry, Rule, TableView};
use roundtable_table::widgets::{Group, Icon, each, when};
use roundtable_text::t;

use super::announcement;

fn face(switch: bool) -> AnyView {
    view! { <Icon name=if switch { "repeat" } else { "minus" } /> }.into_any()
}

/// The heading, note and cards that announce a draw.
pub fn draw(table: &TableView, switch: bool) -> (String, String, AnyView) {
    let note = t!(
        allegiance_note,
        switched = table.tokens.allegiances.switched,
        foretold = table.lineup.lancelot_mode() == Some(Rule::LancelotForetold)
    );
    let card = announcement::face("", face(switch), t!(allegiance_name, switch = switch));
    (
        t!(allegiance_title, switch = switch),
        note,
        (card, row(table)).into_any(),
    )
}

/// The cards turned up so far, or all five if they are foretold. The latest to act is ringed.
pub fn row(table: &TableView) -> Option<AnyView> {
    let cards = &table.tokens.allegiances.cards;
    let acted = table
        .log
        .iter()
        .filter(|entry| matches!(entry, Entry::Allegiance { .. }))
        .count();
    when(!cards.is_empty(), || {
        let cards = each(cards.iter().zip(1..), |(&switch, number)| {
            let label = t!(
                allegiance_card,
                number = number,
                switch = switch,
                current = number == acted
            );
            let class = if number == acted {
                "allegiance-card current"
            } else {
                "allegiance-card"
            };
            view! { <span class=class role="img" aria-label=label>{face(switch)}</span> }
        });
        view! { <Group class="allegiances">{cards}</Group> }
    })
}
