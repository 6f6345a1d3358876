//! The screens of the modules and further roles. They join the game at three stages: a prompt from
//! the rules, a stop at an entry of the log, and the open vote.

pub mod announcement;
pub mod charge;
pub mod cleric;
mod excalibur;
mod finding;
mod lancelot;
mod loyalty;
pub mod news;
mod plot;
mod question;
pub mod targeting;
pub mod tokens;
mod trapper;

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Entry, Prompt, Role};
use roundtable_table::clock::Discussion;
use roundtable_text::t;

use crate::{Now, assassination::Assassination, computers, words};

pub use self::question::chip;

/// The screen that answers a prompt.
pub fn ask(now: Now, prompt: Prompt, discussion: Discussion) -> AnyView {
    let names = &now.names;
    let question = match prompt {
        Prompt::Give { seat, cards, among } => plot::give(names, seat, &cards, among),
        Prompt::Take { seat, from } => plot::take(names, seat, &from),
        Prompt::Offer { card, claims } => {
            let rivals = computers::earlier_claims(&now, &claims);
            return (plot::offer(&now, card, &claims).view(now), rivals).into_any();
        }
        Prompt::Arm { seat, among } => excalibur::arm(names, seat, among),
        Prompt::Excalibur { seat, among } => excalibur::wield(names, seat, among),
        Prompt::Trap { seat, among } => trapper::trap(names, seat, among),
        Prompt::Check {
            source,
            seat,
            among,
        } => loyalty::check(names, source, seat, among),
        Prompt::Show { seat, viewer, .. } => return loyalty::show(&now, seat, viewer),
        Prompt::ChooseQuest { seat, open } => return targeting::choose(now, seat, &open),
        Prompt::Recruit { unmasked } => {
            return view! { <Assassination now unmasked discussion recruiting=true /> }.into_any();
        }
        // The session draws before it shows anything.
        Prompt::DrawAllegiance | Prompt::DrawPlots => return ().into_any(),
    };
    question.view(now)
}

/// The screen for the stop at this index of the log.
pub fn stop(now: Now, index: usize) -> AnyView {
    let role_card =
        |role: Role| announcement::card("", words::emblem(role.id()), words::role_name(role));
    let (text, note, face) = match now.table.log[index] {
        Entry::Learned {
            source,
            viewer: Some(viewer),
            ..
        } if now.computers.contains(viewer) => {
            return computers::report(&now, index, source, viewer);
        }
        Entry::Learned {
            source,
            viewer: Some(viewer),
            subject,
        } => {
            return finding::look(&now, index, source, viewer, subject);
        }
        Entry::Allegiance { switch } => lancelot::draw(&now.table, switch),
        Entry::FaceUp { seat, card } => (
            t!(face_up_title, card = card.id(), name = &now.names.of(seat)),
            t!(face_up_note),
            announcement::card(card.id(), words::emblem(card.id()), words::card_name(card)),
        ),
        Entry::Revealed { seat } => (
            t!(revealed_title, name = &now.names.of(seat)),
            t!(revealed_note),
            role_card(Role::Revealer),
        ),
        Entry::Recruitment { target, recruited } => (
            t!(
                recruitment_title,
                recruited = recruited,
                name = &now.names.of(target)
            ),
            t!(recruitment_note, recruited = recruited),
            if recruited {
                role_card(Role::UntrustworthyServant)
            } else {
                // A role's card would read as the named player's.
                announcement::card("", words::emblem("dagger"), t!(recruitment_missed))
            },
        ),
        _ => return ().into_any(),
    };
    announcement::announce(&now, text, note, face)
}
