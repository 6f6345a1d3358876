//! Table talk: its words, and the dialog in which people speak.

use std::ops::Range;

use leptos::prelude::*;
use roundtable_flow::{
    bots::camelot::grounds,
    camelot::{Input, is_talking},
    rules::{
        Seat, Seats,
        camelot::{Place, Remark},
    },
};
use roundtable_table::{
    talk::{self, Floor, Script, Voiced, quote},
    widgets::{Choice, each},
};
use roundtable_text::{prose, t};

use crate::{Now, Session, computers, glossary::Topic};

fn sentence(now: &Now, speaker: Seat, says: Remark) -> String {
    let voice = now.character(speaker);
    let quest = |says: &str, place: Place| t!(talk_quest, says = says, place = place.id());
    match says {
        Remark::Come(place) => quest("come", place),
        Remark::CanFinish(place) => quest("finish", place),
        Remark::LeaveIt(place) => quest("leave", place),
        Remark::Coming(place) => quest("coming", place),
        Remark::Cannot(place) => quest("cannot", place),
        Remark::Suspect(suspect) if voice.is_none() => {
            t!(talk_suspect, name = &now.names.of(suspect))
        }
        Remark::Suspect(suspect) => Voiced::Accuse(&now.names.of(suspect)).by(voice),
        Remark::NotMe => Voiced::Deny.by(voice),
        Remark::Whom(asked) => t!(talk_whom, name = &now.names.of(asked)),
        Remark::NoSuspect => t!(talk_no_suspect),
        Remark::Agreed => Voiced::Believe.by(voice),
        Remark::Doubted => Voiced::Doubt.by(voice),
    }
}

/// These lines of the table's talk. A computer's suspicion comes with its grounds while it is the latest word.
pub fn lines(now: &Now, indices: Range<usize>) -> Vec<AnyView> {
    let all = &now.table.talk;
    each(indices, |index| {
        let (said, voice) = (all[index], now.character(all[index].seat));
        let words = sentence(now, said.seat, said.says);
        let because = match said.says {
            Remark::Suspect(suspect) if voice.is_some() && said.after == now.table.log.len() => {
                grounds(&now.table, said.seat, suspect)
                    .map(|grounds| computers::accusation(&now.names, suspect, grounds))
            }
            _ => None,
        };
        talk::line(
            now,
            said.seat,
            quote(now, said.seat, &prose([words].into_iter().chain(because))),
        )
    })
}

/// The last lines, until the next move.
pub fn latest(now: &Now) -> Range<usize> {
    let all = &now.table.talk;
    let recent = all
        .iter()
        .rev()
        .take(2)
        .take_while(|said| said.after == now.table.log.len());
    all.len() - recent.count()..all.len()
}

pub fn dialog(now: Signal<Now>) -> AnyView {
    let (session, floor, chosen) = (
        Session::current(),
        Floor::provide(),
        RwSignal::new(None::<Place>),
    );
    let script = move |()| {
        let now = now.get();
        let board = &now.table.board;
        Script {
            names: board
                .seats()
                .iter()
                .map(|seat| now.names.of(seat))
                .collect(),
            speakers: if is_talking(&now) {
                board.knights().within(now.people())
            } else {
                Seats::NONE
            },
            subjects: board.knights(),
            heard: lines(&now, 0..now.table.talk.len()),
        }
    };
    let buttons = move |(seat, subject): (Seat, Seat)| {
        let now = now.get();
        let is_offered = |says: &Remark| now.offers(&Input::Say(seat, *says).into());
        let buttons = |all: &[Remark]| {
            each(all.iter().copied().filter(is_offered), |says| {
                floor.button(sentence(&now, seat, says), move || {
                    session.request(Input::Say(seat, says))
                })
            })
        };
        let quests: Vec<Place> = Place::ALL
            .into_iter()
            .filter(|&place| is_offered(&Remark::Come(place)))
            .collect();
        let wanted = chosen.get().unwrap_or(now.table.board[seat].place);
        let at = quests
            .iter()
            .position(|&place| place == wanted)
            .unwrap_or(0);
        let mut on_quests = Vec::new();
        if let Some(&place) = quests.get(at) {
            let options = quests
                .iter()
                .map(|&place| Topic::Place(place).name())
                .collect();
            let on_choose = move |index: usize| chosen.set(Some(quests[index]));
            on_quests.push(
                view! { <Choice label=t!(talk_which_quest) options chosen=at on_choose /> }
                    .into_any(),
            );
            on_quests.extend(buttons(&[
                Remark::Come(place),
                Remark::CanFinish(place),
                Remark::LeaveIt(place),
            ]));
        }
        [
            buttons(&[
                Remark::Suspect(subject),
                Remark::Whom(subject),
                Remark::NotMe,
            ]),
            on_quests,
        ]
    };
    floor.dialog(Callback::new(script), Callback::new(buttons))
}
