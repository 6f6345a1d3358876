//! What the app is and is not, and whose work it uses.

use leptos::prelude::*;
use roundtable_table::widgets::{Group, Section, Text, each, paragraphs};
use roundtable_text::t;

const EMBLEM_AUTHORS: &str = include_str!("../../assets/emblems/authors.txt");

#[component]
pub fn About() -> AnyView {
    let authors: Vec<String> = EMBLEM_AUTHORS.lines().map(String::from).collect();
    let credits = t!(about_credits, authors = &roundtable_text::list(&authors));
    let links = [
        ("game-icons.net", "https://game-icons.net"),
        ("CC BY 3.0", "https://creativecommons.org/licenses/by/3.0/"),
        ("SIL OFL 1.1", "fonts/OFL.txt"),
    ];
    let link = |(name, href): (&'static str, &'static str)| {
        view! { <a class="button quiet" href=href target="_blank" rel="noreferrer">{name}</a> }
    };
    view! {
        <Section title=t!(about_unofficial_title)>{paragraphs(&t!(about_unofficial))}</Section>
        <Section title=t!(about_data_title)>{paragraphs(&t!(about_data))}</Section>
        <Section title=t!(about_credits_title)>
            {paragraphs(&credits)}
            <Group class="links">{each(links, link)}<a class="button quiet" href="licences.txt" target="_blank">{t!(about_notices)}</a></Group>
            <Text class="note" text=t!(about_version, version = env!("CARGO_PKG_VERSION")) />
        </Section>
    }
    .into_any()
}
