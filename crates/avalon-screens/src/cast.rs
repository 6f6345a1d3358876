//! Tonight's roles and modules, each explained at a touch.

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Lineup, Role, Rule};
use roundtable_table::{
    dialog::Dialog,
    widgets::{Group, each, fresh, when},
};
use roundtable_text::t;

use crate::{extras::EXTRAS, help, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Role(Role),
    Module(Rule),
}

/// The dialog that explains whatever is put in `touched`.
pub fn explanation(lineup: Lineup, touched: RwSignal<Option<Piece>>) -> AnyView {
    fresh(move || {
        touched.get().map(|piece| {
            let lineup = lineup.clone();
            let entry = EXTRAS.view(move |extras| (extras.explanation)(&lineup, piece));
            view! {
                <Dialog title=t!(cast_title) on_close=move || touched.set(None)>{entry}</Dialog>
            }
        })
    })
}

pub fn entry(lineup: &Lineup, piece: Piece) -> AnyView {
    let entry = match piece {
        Piece::Role(role) => vec![help::roles::one(lineup, role)],
        Piece::Module(rule) => help::modules::one(Some(lineup), rule),
    };
    view! { <Group class="explained">{entry}</Group> }.into_any()
}

/// A row for the table's screen.
pub fn row(lineup: &Lineup) -> AnyView {
    let touched = RwSignal::new(None);
    let button = |piece, label: String, picture: AnyView, copies: usize| {
        let copies = when(copies > 1, || view! { <b>{copies.to_string()}</b> });
        view! { <button type="button" aria-label=label on:click=move |_| touched.set(Some(piece))>{picture}{copies}</button> }
    };
    let modules = Rule::MODULES
        .into_iter()
        .chain(Rule::SETTINGS)
        .filter(|&rule| lineup.plays(rule));
    let modules = each(modules, |rule| {
        button(
            Piece::Module(rule),
            t!(module_name, rule = rule.id()),
            words::emblem(rule.id()),
            1,
        )
    });
    let roles = each(lineup.roles().chunk_by(Role::eq), |alike| {
        button(
            Piece::Role(alike[0]),
            words::role_list(alike),
            words::portrait(alike[0]),
            alike.len(),
        )
    });
    view! {
        <div class="tonight" role="group" aria-label=t!(cast_title)>{modules}{roles}</div>
        {explanation(lineup.clone(), touched)}
    }
    .into_any()
}
