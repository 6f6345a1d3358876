//! The game in a few pages, which open the rules.

use leptos::prelude::*;
use roundtable_flow::rules::camelot::Variant;
use roundtable_table::widgets::{Group, Icon, Text, each};
use roundtable_text::t;

use crate::art;

/// One idea of the game: a lead, and a few points that each have an emblem.
pub struct Page {
    pub title: String,
    emblem: &'static str,
    text: String,
    /// One for each line of the text after the first. A side before a space colours it.
    marks: &'static [&'static str],
}

impl Page {
    pub fn all(variants: &[Variant]) -> Vec<Self> {
        let page = |id: &str, emblem, text, marks| Self {
            title: t!(guide_title, page = id),
            emblem,
            text,
            marks,
        };
        let short = variants.contains(&Variant::ShortRules);
        let mut pages = vec![
            page(
                "goal",
                "camelot",
                t!(guide_goal),
                &["grail", "sword", "loyal"],
            ),
            page(
                "defeat",
                "engine",
                t!(guide_defeat, short = short),
                &["evil engine", "evil sword", "evil dead"],
            ),
            page(
                "evil",
                "morgan",
                t!(guide_evil),
                &["evil black-deck", "evil engine", "evil life"],
            ),
            page(
                "heroic",
                "excalibur",
                t!(guide_heroic),
                &["move", "fight", "merlin", "life"],
            ),
            page(
                "quests",
                "grail",
                t!(guide_quests),
                &["black-knight", "saxons", "excalibur", "grail"],
            ),
            page(
                "traitor",
                "traitor",
                t!(guide_traitor),
                &["evil traitor", "accuse", "sword"],
            ),
            page(
                "talk",
                "convocation",
                t!(guide_talk),
                &["good check", "evil cross", "evil eye-closed"],
            ),
            page(
                "tips",
                "merlin",
                t!(guide_tips),
                &["move", "life", "engine", "info"],
            ),
        ];
        pages.retain(|page| page.emblem != "traitor" || !variants.contains(&Variant::NoTraitor));
        pages
    }

    pub fn body(&self) -> AnyView {
        let mut lines = self.text.split('\n').map(String::from);
        let lead = lines.next().unwrap_or_default();
        let points = each(self.marks.iter().zip(lines), |(&mark, text)| {
            let (class, name) = mark.split_once(' ').unwrap_or(("", mark));
            let icon = match name {
                "check" | "cross" | "eye-closed" | "info" => view! { <Icon name /> }.into_any(),
                _ => art::icon(name),
            };
            view! { <Group class>{icon}<Text text /></Group> }
        });
        view! { <Text class="guide-lead" text=lead /><Group class="guide-points">{points}</Group> }
            .into_any()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_has_an_emblem() {
        for variants in [&[][..], &[Variant::ShortRules]] {
            for page in Page::all(variants) {
                assert_eq!(
                    page.text.lines().count(),
                    page.marks.len() + 1,
                    "{}",
                    page.title
                );
            }
        }
    }

    #[test]
    fn the_traitor_is_mentioned_only_where_there_may_be_one() {
        let mentions = |variants| {
            Page::all(variants)
                .iter()
                .any(|page| page.text.contains("Traitor"))
        };
        assert!(mentions(&[]));
        assert!(!mentions(&[Variant::NoTraitor]));
    }
}
