//! What Undo took back, and who waits to join.

use roundtable_flow::rules::camelot::{Action, Event};
use roundtable_text::t;

use crate::{Now, glossary::Topic};

pub fn lines(now: &Now) -> Vec<String> {
    let waiting = now
        .progress
        .joining
        .iter()
        .map(|name| t!(join_waiting, name = name));
    undone(now).into_iter().chain(waiting).collect()
}

pub fn undone(now: &Now) -> Option<String> {
    let Some(Event::Act { seat, does }) = &now.undone else {
        return None;
    };
    let (what, name, object) = match *does {
        Action::AddEngine => ("engine", *seat, String::new()),
        Action::LoseLife => ("life", *seat, String::new()),
        Action::Go(place) | Action::FreeGo(place) => ("ride", *seat, Topic::Place(place).name()),
        Action::EndTurn => ("end", *seat, String::new()),
        Action::Give { card, to } => ("gift", to, Topic::White(card).name()),
        _ => ("choice", *seat, String::new()),
    };
    Some(t!(
        undone_camelot,
        what = what,
        name = &now.names.of(name),
        object = &object
    ))
}
