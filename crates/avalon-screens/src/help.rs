//! The rules, as this table plays them.

pub(super) mod modules;
pub(super) mod roles;

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Guess, Lineup, Role, Rule};
use roundtable_table::widgets::{Group, Section, Text, each, paragraphs, when};
use roundtable_text::t;

/// With no line-up, this covers the base game under the usual rules, and folds the rest away.
#[component]
pub fn Help(lineup: Option<Lineup>) -> AnyView {
    let lineup = lineup.as_ref();
    let shots = lineup.map_or(vec![Guess::Merlin], Lineup::shots);
    let merlin = shots.contains(&Guess::Merlin);
    let has = |role| lineup.is_some_and(|lineup| lineup.has(role));
    let exceptions = lineup.is_some_and(Lineup::has_card_roles);
    let good_can_fail =
        has(Role::GoodSorcerer) || lineup.is_some_and(|lineup| lineup.plays(Rule::Excalibur));
    let dagger = lineup.map_or(Some(Role::Assassin), Lineup::dagger);
    let rule = lineup
        .and_then(Lineup::rejection_rule)
        .map_or("usual", Rule::id);
    let unmasks = lineup.is_some_and(|lineup| lineup.plays(Rule::UnmaskEvil));
    let shot = dagger.map(|holder| {
        let text = t!(
            help_shot,
            role = holder.id(),
            unmasks = unmasks,
            merlin = merlin
        );
        let others = shots.iter().filter(|&&shot| shot != Guess::Merlin);
        let instead = each(others, |shot| {
            view! { <Text text=t!(help_other_shot, guess = shot.id(), instead = merlin) /> }
        });
        let first = when(
            has(Role::UntrustworthyServant),
            || view! { <Text text=t!(help_shot_recruit) /> },
        );
        view! { <Section title=t!(help_shot_title)><Text text />{instead}{first}</Section> }
            .into_any()
    });
    let chosen = lineup.is_some();
    let cast = lineup.map_or_else(roles::base, roles::of);
    let further = if chosen { Vec::new() } else { roles::further() };
    // A table that plays modules knows the base game, so they come first.
    let (modules_title, entries) = (
        t!(help_modules_title, chosen = chosen),
        modules::entries(lineup),
    );
    let (in_play, folded_modules) = if chosen {
        (entries, Vec::new())
    } else {
        (Vec::new(), entries)
    };
    let checks = when(
        lineup.is_some_and(Lineup::has_loyalty_check),
        || view! { <Text text=t!(help_loyalty_check) /> },
    );
    let extras = [
        (t!(help_further_title), further),
        (modules_title.clone(), folded_modules),
        (t!(help_rulings_title), modules::rulings(lineup)),
    ];
    let extras = extras.into_iter().filter(|(_, body)| !body.is_empty());
    let extras: Vec<_> = extras
        .map(|(title, body)| chapter(title, body, !chosen))
        .collect();
    view! {
        {when(!in_play.is_empty(), || chapter(modules_title, in_play, false))}
        <Section title=t!(help_goal_title)>{paragraphs(&t!(help_goal, merlin = merlin))}</Section>
        <Section title=t!(help_night_title)>{paragraphs(&t!(help_night))}</Section>
        <Section title=t!(help_round_title)>{paragraphs(&t!(help_round, rule = rule, exceptions = exceptions))}{checks}</Section>
        {shot}
        <Section title=t!(help_roles_title, chosen = chosen)>{cast}</Section>
        {extras}
        <Section title=t!(help_tips_title)>
            {paragraphs(&t!(help_tips, doubt = good_can_fail))}
            {when(merlin, || view! { <Text text=t!(help_tip_merlin) /> })}
        </Section>
        <Section title=t!(help_device_title)>{paragraphs(&t!(help_device))}</Section>
    }
    .into_any()
}

fn chapter(title: String, body: Vec<AnyView>, is_folded: bool) -> AnyView {
    if is_folded {
        view! { <details><summary>{title}</summary>{body}</details> }.into_any()
    } else {
        view! { <Section title>{body}</Section> }.into_any()
    }
}

/// A role, a module or a Plot card. `class` gives its colour.
fn entry(class: &str, picture: AnyView, [name, kind]: [String; 2], body: Vec<AnyView>) -> AnyView {
    view! {
        <div class=format!("role-entry {class}")>
            {picture}
            <Group class=""><h3>{name}" "<small>{kind}</small></h3>{body}</Group>
        </div>
    }
    .into_any()
}

fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <Text class text /> }.into_any()
}
