//! Choosing the roles.

use leptos::prelude::*;
use roundtable_rules::{
    Side,
    avalon::{Hint, Lineup, Preset, Role, Setup, seats_for},
};
use roundtable_text::t;

use super::{
    plan::{Plan, toggle},
    words,
};
use crate::{
    shell::stored::Stored,
    table::widgets::{Choice, Group, Icon, Problem, Text, Toggle, each, live, when},
};

#[component]
pub fn LineupPicker(plan: Stored<Plan>) -> AnyView {
    live(move || {
        let now = plan.get();
        let setup = now.setup();
        let presets: Vec<Preset> = Preset::ALL
            .into_iter()
            .filter(|p| p.setup(now.size()).is_some())
            .collect();
        let chosen = presets
            .iter()
            .position(|&preset| Some(preset) == now.preset());
        let options = presets.iter().copied().map(preset_name).collect();
        let choose = move |index: usize| plan.update(|plan| plan.use_preset(presets[index]));
        let sides = each([Side::Good, Side::Evil], |side| {
            side_picker(plan, &setup, now.size(), side)
        });
        let (problem, remarks) = match now.lineup() {
            Ok(lineup) => (String::new(), remarks(&lineup)),
            Err(problem) => (problem, Vec::new()),
        };
        view! {
            <Choice label=t!(presets) options chosen on_choose=choose />
            {sides}
            <Problem text=problem />
            {each(remarks, |text| view! { <Text class="note" text /> })}
            {dagger_picker(plan, &setup)}
        }
    })
}

fn preset_name(preset: Preset) -> String {
    match preset {
        Preset::FirstGame => t!(preset_first_game),
        Preset::Classic => t!(preset_classic),
        Preset::WithMordred => t!(preset_mordred),
        Preset::WithOberon => t!(preset_oberon),
        Preset::WithBoth => t!(preset_both),
    }
}

fn side_picker(plan: Stored<Plan>, setup: &Setup, players: usize, side: Side) -> AnyView {
    let copies = |role: Role| setup.roles.iter().filter(|&&other| other == role).count();
    let tiles = each(
        Role::ALL.into_iter().filter(|role| role.side() == side),
        |role| {
            let count = copies(role);
            let label = if role.is_plain() {
                t!(role_times, role = role.id(), count = count)
            } else {
                words::role_name(role)
            };
            let flip = move || plan.update(|plan| toggle(&mut plan.characters, role));
            view! {
                <Toggle class="tile" pressed={count > 0} disabled=role.is_plain() on_press=flip>
                    {words::emblem(role.id())}
                    <span>{label}</span>" "
                    <small>{t!(role_power, role = role.id())}</small>
                </Toggle>
            }
        },
    );
    let chosen = setup
        .roles
        .iter()
        .filter(|role| role.side() == side)
        .count();
    let (seats, side) = (seats_for(side, players).unwrap_or(0), words::side_id(side));
    view! {
        <div class=format!("side-picker {side}")>
            <h3><Icon name=side />{t!(side_count, side = side, chosen = chosen, seats = seats)}</h3>
            <Group class="tiles">{tiles}</Group>
        </div>
    }
    .into_any()
}

fn dagger_picker(plan: Stored<Plan>, setup: &Setup) -> Option<AnyView> {
    let choices = setup.dagger_choices();
    let chosen = choices.iter().position(|&role| Some(role) == setup.dagger);
    when(!choices.is_empty(), || {
        let options = choices.iter().copied().map(words::role_name).collect();
        let choose = move |index: usize| plan.update(|plan| plan.dagger = Some(choices[index]));
        view! { <Choice label=t!(dagger_choice) options chosen note=t!(dagger_note) on_choose=choose /> }
    })
}

fn remarks(lineup: &Lineup) -> Vec<String> {
    let rate = lineup
        .good_win_rate()
        .map(|rate| t!(win_rate, percent = usize::from(rate)));
    let hints = lineup.hints().into_iter().map(|hint| match hint {
        Hint::NoMerlin => t!(hint_no_merlin),
        Hint::MorganaWithoutPercival => t!(hint_morgana_alone),
        Hint::PercivalWithoutMerlin => t!(hint_percival_alone),
        Hint::MordredWithoutMerlin => t!(hint_mordred_alone),
        Hint::PercivalWithoutMorgana => t!(hint_percival_certain),
    });
    rate.into_iter().chain(hints).collect()
}
