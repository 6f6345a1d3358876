//! What lies openly on the table: the tokens at each seat, and a list that explains them.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    avalon::{Plot, Role, Rule, TableView},
};
use roundtable_table::widgets::{Group, Section, Text, each, when};
use roundtable_text::t;

use super::{lancelot, messengers};
use crate::{Now, words};

/// The emblem of the Rogues' token.
pub const WATCH: &str = "watch";

/// What lies in the middle of the table.
pub fn in_the_middle(table: &TableView) -> AnyView {
    (lancelot::row(table), messengers::tally(table)).into_any()
}

#[derive(Clone, PartialEq)]
pub struct Token {
    pub seat: Seat,
    emblem: &'static str,
    name: String,
    gist: String,
}

pub fn all(table: &TableView) -> Vec<Token> {
    let tokens = &table.tokens;
    let module = |seat, rule: Rule| Token {
        seat,
        emblem: rule.id(),
        name: t!(module_name, rule = rule.id()),
        gist: t!(module_gist, rule = rule.id()),
    };
    let plot = |seat, card: Plot| Token {
        seat,
        emblem: card.id(),
        name: t!(plot_name, card = card.id()),
        gist: t!(plot_gist, card = card.id()),
    };
    let single = [
        tokens.revealer.map(|seat| Token {
            seat,
            emblem: Role::Revealer.id(),
            name: words::role_name(Role::Revealer),
            gist: t!(revealed_note),
        }),
        tokens.lady.map(|lady| module(lady.holder, Rule::Lady)),
        tokens.excalibur.map(|seat| module(seat, Rule::Excalibur)),
        tokens.watch.map(|seat| Token {
            seat,
            emblem: WATCH,
            name: t!(watch_name),
            gist: t!(watch_gist),
        }),
        tokens.face_up.map(|seat| Token {
            name: t!(face_up_token),
            gist: t!(face_up_note),
            ..plot(seat, Plot::WeFoundYou)
        }),
    ];
    let held = tokens.plots.iter().map(|held| plot(held.seat, held.card));
    single.into_iter().flatten().chain(held).collect()
}

pub fn at_seat(own: Vec<Token>) -> Option<AnyView> {
    let badges = each(own, |Token { emblem, name, .. }| {
        view! { <span class=format!("seat-token of-{emblem}") role="img" aria-label=name>{words::emblem(emblem)}</span> }
    });
    when(
        !badges.is_empty(),
        || view! { <span class="seat-tokens">{badges}</span> },
    )
}

pub fn list(now: &Now) -> Option<AnyView> {
    let rows = each(all(&now.table), |token| {
        let text = t!(
            token_held,
            token = &token.name,
            name = &now.names.of(token.seat)
        );
        view! { <Group class="token-row">{words::emblem(token.emblem)}<Text text /><Text class="note" text=token.gist /></Group> }
    });
    when(
        !rows.is_empty(),
        || view! { <Section title=t!(tokens_title)>{rows}</Section> },
    )
}
