//! What the table saw the modules and further roles do, a line for each.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Seat,
    avalon::{
        Card, Entry, PhaseView, Plot, Prompt, Proposal, QuestReport, Role, Rule, Source, TableView,
    },
};
use roundtable_table::widgets::Text;
use roundtable_text::t;

use crate::{
    Now,
    modules::{messengers, tokens},
    words,
};

pub struct Note {
    pub emblem: &'static str,
    pub text: String,
}

impl Note {
    pub fn view(self, class: &str) -> AnyView {
        let Self { emblem, text } = self;
        view! { <div class=format!("noted {class}")>{words::emblem(emblem)}<Text text /></div> }
            .into_any()
    }
}

/// A small emblem on the corner of a vote or a card.
pub fn badge(emblem: &'static str) -> AnyView {
    view! { <i class=format!("corner corner-{emblem}")>{words::emblem(emblem)}</i> }.into_any()
}

/// The id of a source's message variant and emblem.
pub fn source_id(source: Source) -> &'static str {
    match source {
        Source::Cleric => Role::Cleric.id(),
        Source::Lady => Rule::Lady.id(),
        Source::AreYouTheOne => Plot::AreYouTheOne.id(),
        Source::ShowYourTrueNature => Plot::ShowYourTrueNature.id(),
        Source::ShowYourStrength => Plot::ShowYourStrength.id(),
        Source::Excalibur => Rule::Excalibur.id(),
        Source::Ambush => Plot::Ambush.id(),
        Source::Trapper => Rule::Trapper.id(),
    }
}

pub fn foretold(table: &TableView) -> Option<Note> {
    let cards = (1..).zip(&table.tokens.allegiances.cards);
    let rounds: Vec<_> = cards
        .filter(|&(_, &switch)| switch)
        .map(|(round, _): (usize, _)| round.to_string())
        .collect();
    (table.lineup.lancelot_mode() == Some(Rule::LancelotForetold)).then(|| Note {
        emblem: Role::GoodLancelot.id(),
        text: t!(
            note_foretold,
            count = rounds.len(),
            rounds = &roundtable_text::list(&rounds)
        ),
    })
}

pub fn target(now: &Now, proposal: &Proposal) -> Note {
    Note {
        emblem: Rule::Targeting.id(),
        text: t!(
            note_target,
            name = &now.names.of(proposal.leader),
            number = proposal.quest + 1
        ),
    }
}

/// Whether Restore Your Honor, of which the deck has one, took no card.
fn nothing_to_take(table: &TableView) -> bool {
    let is_taken = |entry: &Entry| matches!(entry, Entry::PlotTaken { .. });
    !table.log.iter().any(is_taken)
        && !matches!(table.phase, PhaseView::Prompt(Prompt::Take { .. }))
}

/// What a quest's cards did, beyond Success and Fail.
fn of_cards(report: &QuestReport) -> Option<Note> {
    let mut cards = report.cards();
    cards.retain(|card| !matches!(card, Card::Success | Card::Fail));
    let emblem = cards.first().map(|card| card.id());
    cards.retain(|&card| card != Card::Magic);
    let counted = |alike: &[Card]| match alike.len() {
        1 => words::card_name(alike[0]),
        count => format!("{}\u{a0}×\u{a0}{count}", words::card_name(alike[0])),
    };
    let names: Vec<String> = cards.chunk_by(Card::eq).map(counted).collect();
    let sentences = [
        (!names.is_empty()).then(|| t!(note_marked, cards = &roundtable_text::list(&names))),
        messengers::backup(report),
        (report.magic > 0).then(|| t!(note_magic, count = report.magic)),
    ];
    Some(Note {
        emblem: emblem.or(report.backup.map(|_| Role::SeniorMessenger.id()))?,
        text: roundtable_text::prose(sentences.into_iter().flatten()),
    })
}

pub fn of(now: &Now, entry: &Entry) -> Option<Note> {
    let name = |seat: Seat| now.names.of(seat);
    let named = |seat: Option<Seat>| seat.map(name).unwrap_or_default();
    let (emblem, text) = match *entry {
        Entry::Quest(report) => return of_cards(&report),
        Entry::Proposal(_) | Entry::QuestForfeited { .. } | Entry::Look { .. } => return None,
        // The card's own line says who looked at whom.
        Entry::Learned {
            source: Source::Ambush,
            ..
        } => return None,
        Entry::Allegiance { switch } => (
            Role::GoodLancelot.id(),
            t!(note_allegiance, switch = switch),
        ),
        Entry::PlotGiven {
            seat,
            card: card @ Plot::RestoreYourHonor,
            target,
        } if nothing_to_take(&now.table) => (
            card.id(),
            t!(
                note_nothing_to_take,
                name = &name(seat),
                card = card.id(),
                target = &name(target)
            ),
        ),
        Entry::PlotGiven { seat, card, target } => (
            card.id(),
            t!(
                note_given,
                name = &name(seat),
                card = card.id(),
                target = &name(target)
            ),
        ),
        Entry::PlotTaken { seat, card, target } => (
            card.id(),
            t!(
                note_taken,
                name = &name(seat),
                card = card.id(),
                target = &name(target)
            ),
        ),
        Entry::PlotUsed { seat, card, target } => (
            card.id(),
            t!(
                note_used,
                name = &name(seat),
                card = card.id(),
                target = &named(target)
            ),
        ),
        Entry::FaceUp { seat, card } => (
            card.id(),
            t!(note_face_up, name = &name(seat), card = card.id()),
        ),
        Entry::Learned {
            source,
            viewer,
            subject,
        } => {
            let source = source_id(source);
            (
                source,
                t!(
                    note_learned,
                    source = source,
                    viewer = &named(viewer),
                    subject = &name(subject)
                ),
            )
        }
        Entry::ExcaliburUnused { seat } => {
            (Rule::Excalibur.id(), t!(note_sheathed, name = &name(seat)))
        }
        Entry::Watched { seat, target } => (
            tokens::WATCH,
            t!(
                note_watched,
                name = &name(seat),
                target = &name(target),
                own = seat == target
            ),
        ),
        Entry::Revealed { seat } => (Role::Revealer.id(), t!(note_revealed, name = &name(seat))),
        Entry::Recruitment { target, recruited } => (
            Role::UntrustworthyServant.id(),
            t!(
                note_recruitment,
                name = &name(target),
                recruited = recruited
            ),
        ),
    };
    Some(Note { emblem, text })
}
