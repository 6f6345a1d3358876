//! The rules, as this table plays them.

use leptos::prelude::*;
use roundtable_rules::avalon::{Lineup, NightStep, Role, Rule, night_among};
use roundtable_text::t;

use super::words;
use crate::table::widgets::{Group, Section, Text, each, paragraphs, when};

/// With no line-up, this covers every role under the usual rules.
#[component]
pub fn Help(lineup: Option<Lineup>) -> AnyView {
    let roles = lineup.as_ref().map_or(&Role::ALL[..], Lineup::roles);
    let night = night_among(roles);
    let dagger = lineup.as_ref().map_or(Some(Role::Assassin), Lineup::dagger);
    let rule = lineup
        .as_ref()
        .and_then(Lineup::rejection_rule)
        .map_or("usual", Rule::id);
    let unmasks = lineup
        .as_ref()
        .is_some_and(|lineup| lineup.plays(Rule::UnmaskEvil));
    let cast = each(roles.chunk_by(Role::eq), |alike| {
        role_entry(alike, roles, &night, dagger)
    });
    let cast_title = t!(help_roles_title, chosen = lineup.is_some());
    let shot = dagger.map(|holder| t!(help_shot, role = holder.id(), unmasks = unmasks));
    view! {
        <Section title=t!(help_goal_title)>{paragraphs(&t!(help_goal, merlin = dagger.is_some()))}</Section>
        <Section title=t!(help_night_title)>{paragraphs(&t!(help_night))}</Section>
        <Section title=t!(help_round_title)>{paragraphs(&t!(help_round, rule = rule))}</Section>
        {shot.map(|text| view! { <Section title=t!(help_shot_title)><Text text /></Section> }.into_any())}
        <Section title=cast_title>{cast}</Section>
        <Section title=t!(help_tips_title)>
            {paragraphs(&t!(help_tips))}
            {when(dagger.is_some(), || view! { <Text text=t!(help_tip_merlin) /> })}
        </Section>
        <Section title=t!(help_device_title)>{paragraphs(&t!(help_device))}</Section>
    }
    .into_any()
}

fn role_entry(alike: &[Role], cast: &[Role], night: &[NightStep], dagger: Option<Role>) -> AnyView {
    let role = alike[0];
    let advice = words::advice(role, cast);
    let (name, side) = (words::role_list(alike), words::side_id(role.side()));
    let sees: Vec<Role> = night.iter().flat_map(|step| step.seen_by(role)).collect();
    let mut seen_by = Vec::new();
    for step in night.iter().filter(|step| step.shown.contains(&role)) {
        let mut watchers = step.awake.clone();
        if let Some(own) = watchers.iter().position(|&awake| awake == role) {
            watchers.remove(own);
        }
        seen_by.splice(..0, watchers);
    }
    let sight = t!(
        help_sight,
        sees = sees.len(),
        seen = &words::role_list(&sees),
        watchers = seen_by.len(),
        by = &words::role_list(&seen_by),
    );
    view! {
        <div class=format!("role-entry {side}")>
            {words::emblem(role.id())}
            <Group class="">
                <h3>{name}" "<small>{t!(card_side, side = side, dagger = dagger == Some(role))}</small></h3>
                <Text text=advice />
                <Text class="note" text=sight />
            </Group>
        </div>
    }
    .into_any()
}
