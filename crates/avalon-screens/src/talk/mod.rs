//! Table talk: the latest lines above the table, the dialog, and the story's account of it.

pub mod words;

use leptos::prelude::*;
use roundtable_flow::{
    avalon::{Input, is_talking, report_due},
    bots::avalon::this_round,
    rules::{
        Seat, Seats, Side,
        avalon::{Remark, Words},
    },
};
use roundtable_table::{
    reactive::memo,
    talk::{self, Floor, Script},
    widgets::{Button, Group, Icon, Section, Text, each, live, when},
};
use roundtable_text::t;

use crate::{Now, Session, aside::aside, tips, words::side_id};

/// How many lines stand above the table.
const ON_SHOW: usize = 2;
/// How many the story lists.
const IN_STORY: usize = 300;

fn heard(now: &Now, from: usize) -> Vec<AnyView> {
    let lines = from..now.table.talk.len();
    each(lines, |index| {
        talk::line(now, now.table.talk[index].seat, words::line(now, index))
    })
}

/// What computers said of their powers, for a screen that is not the round table.
pub fn remarks(now: &Now) -> Option<AnyView> {
    let lines = now
        .progress
        .remarks
        .iter()
        .filter_map(|said| words::remark(now, said));
    aside("computer", t!(talk_title), lines.collect())
}

/// With computers at the table it is always there and of one height, so that no seat moves as they speak.
pub fn at_table(now: &Now) -> Option<AnyView> {
    let session = Session::current();
    let is_needed = !now.computers.is_empty()
        || report_due(now).is_some()
        || !this_round(&now.table).is_empty();
    let opening = now.clone();
    when(is_needed, || {
        let said = memo(move |_| session.snapshot().map(|now| now.table.talk.len()));
        let row = live(move || {
            said.get();
            let now = untrack(|| session.snapshot()).unwrap_or_else(|| opening.clone());
            report_due(&now).map_or_else(|| latest(&now), |check| ask_report(&now, check))
        });
        view! { <div class="talk-row" aria-live="polite">{row}</div> }
    })
}

fn latest(now: &Now) -> AnyView {
    let (floor, count) = (Floor::current(), this_round(&now.table).len().min(ON_SHOW));
    let mut lines = heard(now, now.table.talk.len() - count);
    let remark = |said: &roundtable_flow::avalon::Remark| {
        Some(talk::line(now, said.seat, words::remark(now, said)?))
    };
    lines.extend(now.progress.remarks.iter().filter_map(remark));
    lines.drain(..lines.len().saturating_sub(ON_SHOW));
    if lines.is_empty() {
        let hint = || {
            view! { <span class="note">{t!(talk_hint, open = is_talking(now))}</span> }.into_any()
        };
        lines
            .push(tips::text(now).map_or_else(hint, |tip| view! { <span>{tip}</span> }.into_any()));
    }
    // The talk opens on the computer that spoke last, since only computers answer questions.
    let speakers = now.table.talk.iter().rev().map(|said| said.seat);
    let subject = speakers
        .chain(now.computers.iter())
        .find(|&seat| now.computers.contains(seat));
    view! {
        <button type="button" class="aside" on:click=move |_| floor.open(subject)>
            <span class="unseen">{t!(talk_title)}</span>
            <span class="talk-lines">{lines}</span>
            <Icon name="talk" />
        </button>
    }
    .into_any()
}

/// One tap, which nobody has to make.
fn ask_report(now: &Now, (seat, target): (Seat, Seat)) -> AnyView {
    let session = Session::current();
    let sides = each([Side::Good, Side::Evil], |side| {
        let (now, label) = (now.clone(), t!(side_name, side = side_id(side)));
        view! { <Button label on_press=move || session.send(&now, Input::Say(seat, Words::Report { target, side })) /> }
    });
    let text = t!(
        talk_ask_report,
        name = &now.names.of(seat),
        target = &now.names.of(target)
    );
    view! { <Group class="ask-report"><Text text />{sides}</Group> }.into_any()
}

pub fn dialog(now: Signal<Now>) -> AnyView {
    let (session, floor) = (Session::current(), Floor::provide());
    let script = move |()| {
        let now = now.get();
        let is_heard = is_talking(&now) && !now.computers.is_empty();
        let earlier = now.table.talk.len() - this_round(&now.table).len();
        let mut heard = heard(
            &now,
            if now.table.hides_history() {
                earlier
            } else {
                0
            },
        );
        let remarks = now.progress.remarks.iter();
        heard.extend(
            remarks
                .filter_map(|said| Some(talk::line(&now, said.seat, words::remark(&now, said)?))),
        );
        Script {
            names: now
                .table
                .seats()
                .iter()
                .map(|seat| now.names.of(seat))
                .collect(),
            speakers: if is_heard { now.people() } else { Seats::NONE },
            subjects: now.table.seats(),
            heard,
        }
    };
    let buttons = move |(seat, target): (Seat, Seat)| {
        let now = now.get();
        let claim = |side| match report_due(&now) == Some((seat, target)) {
            true => Words::Report { target, side },
            false => Words::Opinion { target, side },
        };
        let about = [
            claim(Side::Good),
            claim(Side::Evil),
            Words::Remark(Remark::Why(target)),
            Words::Remark(Remark::Whom(target)),
        ];
        let besides = [Remark::NotMe, Remark::TakeMe, Remark::Percival].map(Words::Remark);
        [&about[..], &besides[..]].map(|all| {
            let offered = all
                .iter()
                .filter(|&&words| now.offers(&Input::Say(seat, words).into()));
            each(offered, |&words| {
                floor.button(words::sentence(&now, seat, words, 0), move || {
                    session.request(Input::Say(seat, words))
                })
            })
        })
    };
    floor.dialog(Callback::new(script), Callback::new(buttons))
}

/// For the story. A stance on a team is left to the replay, where the team is in sight.
pub fn section(now: &Now) -> Option<AnyView> {
    let is_of_a_team = |index: &usize| {
        matches!(
            now.table.talk[*index].words,
            Words::Remark(
                Remark::Backs(_) | Remark::Opposes(_) | Remark::Voted(_) | Remark::Why(_)
            )
        )
    };
    let (mut rows, mut quest) = (Vec::new(), None);
    for index in (0..now.table.talk.len())
        .filter(|index| !is_of_a_team(index))
        .take(IN_STORY)
    {
        let said = now.table.talk[index];
        if quest.replace(said.quest) != Some(said.quest) {
            rows.push(view! { <h3>{t!(quest_title, number = said.quest + 1)}</h3> }.into_any());
        }
        rows.push(talk::line(now, said.seat, words::line(now, index)));
    }
    when(
        !rows.is_empty(),
        || view! { <Section title=t!(talk_heard)>{rows}</Section> },
    )
}
