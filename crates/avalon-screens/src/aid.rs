//! The beginners' aid: what the quests prove, and nothing that is only likely.

use leptos::prelude::*;
use roundtable_flow::{
    bots::avalon::Certainty,
    names::Names,
    rules::{
        Seat,
        avalon::{Entry, PhaseView},
    },
};
use roundtable_table::{settings::Settings, widgets::live};
use roundtable_text::t;

use crate::{Now, Session, aside::aside};

/// It shows while a team is talked over, by when the table has seen all that the rules have.
pub fn view(now: &Now) -> Option<AnyView> {
    let is_talking = matches!(
        now.table.phase,
        PhaseView::Proposing | PhaseView::Voting { .. }
    );
    let has_quests = now
        .table
        .log
        .iter()
        .any(|entry| matches!(entry, Entry::Quest(_)));
    if !is_talking || !has_quests || now.table.hides_history() || !Settings::current().peek().aid {
        return None;
    }
    let (session, names) = (Session::current(), now.names.clone());
    // The line keeps its place while the worker starts, so that no seat moves under a finger.
    let lines = RwSignal::new(vec![t!(computer_thinking)]);
    let on_answer = move |certain: Vec<Certainty>| {
        let mut told: Vec<String> = certain.iter().map(|fact| line(&names, fact)).collect();
        if told.is_empty() {
            told.push(t!(aid_nothing));
        }
        lines.set(told);
        true
    };
    let failure = session.deduce(on_answer);
    Some(
        (
            live(move || aside("info", t!(aid_title), lines.get())),
            failure,
        )
            .into_any(),
    )
}

fn line(names: &Names, fact: &Certainty) -> String {
    let list = |seats: &[Seat]| names.list(seats.iter().copied().collect());
    match fact {
        Certainty::Evil { seats } => t!(
            aid_side,
            count = seats.len(),
            names = &list(seats),
            side = "evil"
        ),
        Certainty::Good { seats } => t!(
            aid_side,
            count = seats.len(),
            names = &list(seats),
            side = "good"
        ),
        Certainty::AtLeast { evil, among } => t!(aid_at_least, count = *evil, names = &list(among)),
        Certainty::WereEvil { quest, evil, among } => {
            t!(
                aid_were_evil,
                quest = quest + 1,
                count = *evil,
                names = &list(among)
            )
        }
    }
}
