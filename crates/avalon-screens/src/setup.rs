//! The page on which a game is put together.

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{PLAYERS, Rule};
use roundtable_flow::{avalon::Progress, names::seated};
use roundtable_table::{
    game_pages::SetupFrame,
    reactive::memo,
    router::Router,
    settings::TableSettings,
    setup::{more::MoreOptions, players::Players},
    stored::Stored,
    widgets::{Choice, Section, Switch, Text, live, when},
};
use roundtable_text::t;

use crate::{
    Session,
    experience::Experience,
    extras, lesson,
    lineup::LineupPicker,
    plan::{Plan, Plans, company, toggle},
};

pub fn page() -> AnyView {
    let (session, router, plan) = (Session::current(), Router::current(), Plans::current().game);
    let company = company(plan, true);
    let (experience, was_taught) = (Experience::open(), StoredValue::new(false));
    let newcomers = move |plan: &Plan| experience.get().newcomers(&seated(&plan.players));
    let deal = move || {
        let plan = plan.peek();
        let computers = plan.seating().computer_seats();
        let tips = was_taught.get_value() || untrack(|| newcomers(&plan)) == plan.players.len();
        if session
            .begin(
                &company.sit_down(),
                plan.setup(),
                Progress {
                    tips,
                    ..Progress::new(plan.narrated, computers)
                },
            )
            .is_ok()
        {
            router.go(crate::GAME_PAGE);
        }
    };
    let action = Signal::derive(move || {
        let plan = plan.get();
        let blocker = plan.seating().blocker(&PLAYERS).or(plan.lineup().err());
        (t!(deal_roles, count = plan.players.len()), blocker)
    });
    let table = Signal::derive(move || plan.get().table());
    let lesson = move || lesson::offer(table, move || was_taught.set_value(true));
    let has_newcomers = memo(move |_| newcomers(&plan.get()) > 0);
    let beside = live(move || when(has_newcomers.get(), lesson));
    let help = move || view! { {lesson()}{extras::help(plan.peek().lineup().ok())} };
    let hides_voting = Signal::derive(move || plan.get().with.contains(&Rule::AnonymousVotes));
    let replaces = Signal::derive(move || session.is_unfinished());
    view! {
        <SetupFrame game=t!(avalon) heading=t!(setup_title) action replaces on_deal=deal help beside>
            <Players company />
            <Section title=t!(lineup_title)><LineupPicker plan dealt=true /></Section>
            <Section title=t!(options_title)><NightChoice plan /><TableSettings hides_voting /></Section>
            <MoreOptions title=t!(house_rules) on=Signal::derive(move || plan.get().house_rules())><HouseRules plan /></MoreOptions>
        </SetupFrame>
    }
    .into_any()
}

#[component]
fn NightChoice(plan: Stored<Plan>) -> AnyView {
    live(move || {
        if !plan.get().seating().computers.is_empty() {
            return view! { <Text class="note" text=t!(night_with_computers) /> }.into_any();
        }
        let narrated = plan.get().narrated;
        view! {
            <Choice
                label=t!(night_choice)
                options=vec![t!(night_narrated), t!(night_by_cards)]
                chosen=usize::from(!narrated)
                note=t!(night_choice_note, narrated = narrated)
                on_choose=move |index: usize| plan.update(|plan| plan.narrated = index == 0)
            />
        }
        .into_any()
    })
}

#[component]
fn HouseRules(plan: Stored<Plan>) -> AnyView {
    let rules: Vec<Option<Rule>> = std::iter::once(None)
        .chain(Rule::ON_REJECTIONS.map(Some))
        .collect();
    live(move || {
        let with = plan.get().with;
        let current = Rule::ON_REJECTIONS
            .into_iter()
            .find(|rule| with.contains(rule));
        let id = |rule: Option<Rule>| rule.map_or("usual", Rule::id);
        let options = rules
            .iter()
            .map(|&rule| t!(rejection_rule_name, rule = id(rule)))
            .collect();
        let chosen = rules.iter().position(|&rule| rule == current);
        let rules = rules.clone();
        let choose = move |index: usize| {
            plan.update(|plan| {
                plan.with.retain(|rule| !Rule::ON_REJECTIONS.contains(rule));
                plan.with.extend(rules[index]);
            });
        };
        view! {
            <Choice label=t!(rejection_rule_choice) options chosen note=t!(rejection_rule, rule = id(current)) on_choose=choose />
            <Switch
                label=t!(unmask_evil)
                note=t!(unmask_evil_note)
                on=with.contains(&Rule::UnmaskEvil)
                on_toggle=move || plan.update(|plan| toggle(&mut plan.with, Rule::UnmaskEvil))
            />
        }
    })
}
