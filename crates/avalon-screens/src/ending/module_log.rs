//! What the modules did in secret, told in order between the quests' results.

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Entry, Fact, Finale, Finding, Role, Source};
use roundtable_table::widgets::{Group, Section, when};
use roundtable_text::t;

use crate::{
    Now,
    grid::notes::{self, Note},
    words,
};

/// `None` if there is nothing to tell but the results, as in a base game.
pub fn view(now: &Now, finale: &Finale) -> Option<AnyView> {
    let (mut lines, mut is_news) = (Vec::new(), false);
    for (index, entry) in now.table.log.iter().enumerate() {
        let note = match *entry {
            Entry::Quest(report) => {
                let emblem = report.result.id();
                let text = t!(
                    story_quest,
                    number = report.quest + 1,
                    result = emblem,
                    fails = report.fails,
                    magic = report.magic
                );
                lines.push(Note { emblem, text }.view(emblem));
                notes::of(now, entry)
            }
            Entry::QuestForfeited { quest } => {
                let (emblem, text) = ("fail", t!(news_forfeited, number = quest + 1));
                lines.push(Note { emblem, text }.view(emblem));
                None
            }
            Entry::Learned { .. } => {
                let finding = finale.findings.iter().find(|found| found.entry == index);
                // A Cleric who led first learned nothing.
                let finding = finding.filter(|found| {
                    found.viewer != found.subject || found.source != Source::Cleric
                });
                finding.map(|found| told(now, finale, found))
            }
            Entry::Allegiance { switch: true }
            | Entry::Watched { .. }
            | Entry::Recruitment { .. } => notes::of(now, entry),
            _ => None,
        };
        is_news |= note.is_some();
        lines.extend(note.map(|note| note.view("")));
    }
    when(
        is_news,
        || view! { <Group class="story"><Section title=t!(story_title)>{lines}</Section></Group> },
    )
}

pub fn told(now: &Now, finale: &Finale, found: &Finding) -> Note {
    let source = notes::source_id(found.source);
    let (viewer, subject) = (now.names.of(found.viewer), now.names.of(found.subject));
    let text = match found.fact {
        Fact::Side(side) => {
            // A Lancelot who shows another side than his card's has really switched.
            let role = finale.roles[found.subject.index()];
            let lie =
                side != role.side() && !matches!(role, Role::GoodLancelot | Role::EvilLancelot);
            t!(
                story_side,
                source = source,
                viewer = &viewer,
                subject = &subject,
                side = words::side_id(side),
                lie = lie
            )
        }
        Fact::Card(card) => t!(
            story_card,
            source = source,
            viewer = &viewer,
            subject = &subject,
            before = &words::card_name(card),
            after = &words::card_name(card.flipped())
        ),
    };
    Note {
        emblem: source,
        text,
    }
}
