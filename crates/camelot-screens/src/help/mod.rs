//! The rules, as this table plays them.

mod basics;

use leptos::prelude::*;
use roundtable_flow::rules::camelot::{Black, Knight, Place, Relic, Variant, White};
use roundtable_table::widgets::{Group, Section, each, paragraphs};
use roundtable_text::t;

use self::basics::Page;
use crate::{
    art,
    glossary::{self, Topic},
};

#[component]
pub fn Help(variants: Vec<Variant>) -> AnyView {
    let short = variants.contains(&Variant::ShortRules);
    let traitor = !variants.contains(&Variant::NoTraitor);
    let likelier = variants.contains(&Variant::TraitorAmongUs);
    let basics = each(Page::all(&variants), |page| {
        let body = page.body();
        view! { <Section title=page.title>{body}</Section> }
    });

    let mut chapters = vec![
        (
            t!(tome_setup_title),
            t!(tome_setup, traitor = traitor, likelier = likelier),
        ),
        (t!(tome_actions_title), t!(tome_actions, short = short)),
        (t!(tome_quests_title), t!(tome_quests, short = short)),
        (t!(tome_life_title), t!(tome_life)),
    ];
    chapters.extend(traitor.then(|| (t!(tome_traitor_title), t!(tome_traitor))));
    chapters.extend([
        (t!(tome_variants_title), t!(tome_variants, short = short)),
        (t!(tome_rulings_title), t!(tome_rulings, short = short)),
        (t!(tome_device_title), t!(tome_device)),
    ]);
    let chapters = each(chapters, |(title, text)| fold(title, paragraphs(&text)));

    let slot = |title, topics: &[Topic]| fold(title, each(topics, |&topic| entry(topic, short)));
    let shelves = vec![
        slot(t!(tome_places), &Place::ALL.map(Topic::Place)),
        slot(t!(tome_white), &White::ALL.map(Topic::White)),
        slot(
            t!(tome_black),
            &Black::ALL.map(|card| Topic::Black(card, None)),
        ),
        slot(
            t!(tome_knights),
            &Knight::ALL.map(|knight| Topic::Knight(Some(knight))),
        ),
        slot(t!(tome_relics), &Relic::ALL.map(Topic::Relic)),
    ];
    view! {
        <Group class="rulebook">
            <Section title=t!(tome_reference)><Group class="">{shelves}</Group></Section>
            {basics}
            <Section title=t!(tome_more)><Group class="">{chapters}</Group></Section>
        </Group>
    }
    .into_any()
}

/// A heading that opens on a tap.
pub fn fold(title: String, body: Vec<AnyView>) -> AnyView {
    view! { <details class="rulebook-section"><summary>{title}</summary>{body}</details> }
        .into_any()
}

fn entry(topic: Topic, short_rules: bool) -> AnyView {
    view! {
        <details class="rulebook-entry">
            <summary>{art::emblem(topic)}<span>{topic.name()}<small>{topic.gist(short_rules)}</small></span></summary>
            {glossary::small_print(topic, short_rules)}
        </details>
    }
    .into_any()
}
