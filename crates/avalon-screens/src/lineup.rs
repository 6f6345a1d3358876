//! Choosing the roles. The base game's are on the page, and the rest are in [`more`].

pub mod more;

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    avalon::{Guess, Hint, Lineup, Preset, Role, Rule, Setup, seats_for},
};
use roundtable_table::{
    stored::Stored,
    widgets::{Button, Choice, Group, Icon, Problem, Text, Toggle, each, fresh, live, when},
};
use roundtable_text::t;

use crate::{extras::EXTRAS, plan::Plan, words};

/// `dealt` is false in Narrator only, which offers only what changes the night.
#[component]
pub fn LineupPicker(plan: Stored<Plan>, dealt: bool) -> AnyView {
    let picker = live(move || {
        let now = plan.get();
        let setup = now.setup();
        let presets = now.presets(&Preset::ALL);
        let chosen = presets.iter().position(|&preset| now.is(preset));
        let options = presets.iter().copied().map(preset_name).collect();
        let choose = move |index: usize| plan.update(|plan| plan.use_preset(presets[index]));
        let sides = each([Side::Good, Side::Evil], |side| {
            side_picker(plan, &setup, now.size(), side)
        });
        let (problem, remarks) = match now.lineup() {
            Ok(lineup) => (String::new(), remarks(&lineup, dealt)),
            Err(problem) => (problem, Vec::new()),
        };
        view! {
            <Choice label=t!(presets) options chosen on_choose=choose />
            {sides}
            {chosen_modules(plan, &setup)}
            <Problem text=problem />
            {each(remarks, |text| view! { <Text class="note" text /> })}
            {dagger_picker(plan, &setup)}
        }
    });
    let open = RwSignal::new(false);
    let sheet = fresh(move || {
        when(open.get(), || {
            EXTRAS.view(move |extras| (extras.more_roles)(plan, dealt, open))
        })
    });
    view! { {picker}<Button label=t!(more_title, dealt = dealt) on_press=move || open.set(true) />{sheet} }
        .into_any()
}

fn preset_name(preset: Preset) -> String {
    let id = match preset {
        Preset::FirstGame => "first-game",
        Preset::Classic => "classic",
        Preset::WithMordred => "mordred",
        Preset::WithOberon => "oberon",
        Preset::WithBoth => "both",
        Preset::Lake => "lake",
        Preset::Sword => "sword",
        Preset::Intrigue => "intrigue",
        Preset::Lovers => "lovers",
        Preset::Sorcery => "sorcery",
        Preset::Lancelots => "lancelots",
        Preset::Deceit => "deceit",
        Preset::Ruffians => "ruffians",
    };
    t!(preset_name, preset = id)
}

/// Something to pick, with its emblem and a word on what it does.
struct Tile {
    class: &'static str,
    emblem: &'static str,
    name: String,
    note: String,
    pressed: bool,
}

impl Tile {
    /// With no `on_press`, the tile only informs.
    fn view(self, on_press: Option<Callback<()>>) -> AnyView {
        let disabled = on_press.is_none();
        let on_press = on_press.unwrap_or_else(|| Callback::new(|()| ()));
        view! {
            <Toggle class=self.class pressed=self.pressed disabled on_press>
                {words::emblem(self.emblem)}
                <span>{self.name}</span>" "
                <small>{self.note}</small>
            </Toggle>
        }
        .into_any()
    }
}

fn flip_role(plan: Stored<Plan>, role: Role) -> Callback<()> {
    Callback::new(move |()| plan.update(|plan| plan.toggle_role(role)))
}

fn flip_rule(plan: Stored<Plan>, rule: Rule) -> Callback<()> {
    Callback::new(move |()| plan.update(|plan| plan.toggle_rule(rule)))
}

fn side_picker(plan: Stored<Plan>, setup: &Setup, players: usize, side: Side) -> AnyView {
    let copies = |role: Role| setup.roles.iter().filter(|&&other| other == role).count();
    let offered = |role: &Role| role.side() == side && (role.is_base() || copies(*role) > 0);
    let tiles = each(Role::ALL.into_iter().filter(offered), |role| {
        let count = copies(role);
        let tile = Tile {
            class: "tile",
            emblem: role.id(),
            name: if role.is_plain() {
                t!(role_times, role = role.id(), count = count)
            } else {
                words::role_name(role)
            },
            note: t!(role_power, role = role.id()),
            pressed: count > 0,
        };
        tile.view((!role.is_plain()).then(|| flip_role(plan, role)))
    });
    side_group(setup, players, side, tiles)
}

/// `tiles`, under a count of the side's seats.
fn side_group(setup: &Setup, players: usize, side: Side, tiles: Vec<AnyView>) -> AnyView {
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

fn neutral_group(title: String, tiles: Vec<AnyView>) -> AnyView {
    view! { <Group class="side-picker neutral"><h3>{title}</h3><Group class="tiles">{tiles}</Group></Group> }
        .into_any()
}

/// What was picked in the sheet stays in sight, since it is remembered for the next game.
fn chosen_modules(plan: Stored<Plan>, setup: &Setup) -> Option<AnyView> {
    let is_on = |rule: &Rule| setup.with.contains(rule) && !Rule::HOUSE.contains(rule);
    let tiles = each(Rule::ALL.into_iter().filter(is_on), |rule| {
        let tile = Tile {
            class: "tile",
            note: String::new(),
            ..more::rule_tile(rule, true)
        };
        tile.view(Some(flip_rule(plan, rule)))
    });
    when(!tiles.is_empty(), || neutral_group(t!(more_in_play), tiles))
}

fn dagger_picker(plan: Stored<Plan>, setup: &Setup) -> Option<AnyView> {
    let choices = setup.dagger_choices();
    let chosen = choices.iter().position(|&role| Some(role) == setup.dagger);
    when(!choices.is_empty(), || {
        let label = t!(
            dagger_choice,
            merlin = Guess::shots_among(&setup.roles) == [Guess::Merlin]
        );
        let options = choices.iter().copied().map(words::role_name).collect();
        let choose = move |index: usize| plan.update(|plan| plan.dagger = Some(choices[index]));
        view! { <Choice label options chosen note=t!(dagger_note) on_choose=choose /> }
    })
}

fn remarks(lineup: &Lineup, dealt: bool) -> Vec<String> {
    let rate = lineup
        .good_win_rate()
        .map(|rate| t!(win_rate, percent = usize::from(rate)));
    let mut awake = lineup.night().into_iter().flat_map(|step| step.awake);
    let good_wakes = awake.any(|role| role.side() == Side::Good);
    let hints = lineup.hints().into_iter().filter_map(|hint| match hint {
        Hint::NoMerlin if !matches!(lineup.shots()[..], [] | [Guess::Lovers]) => None,
        Hint::NoMerlin => Some(t!(
            hint_no_merlin,
            lovers = lineup.has(Role::Tristan),
            informed = lineup.has_loyalty_check() || good_wakes
        )),
        Hint::MorganaWithoutPercival => Some(t!(hint_morgana_alone)),
        Hint::PercivalWithoutMerlin => Some(t!(hint_percival_alone)),
        Hint::MordredWithoutMerlin => Some(t!(hint_mordred_alone)),
        Hint::PercivalWithoutMorgana => Some(t!(hint_percival_certain)),
        _ => more::warning(hint, dealt),
    });
    rate.into_iter().chain(hints).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_preset_has_its_own_name() {
        let presets = [&Preset::ALL[..], &Preset::ADVANCED].concat();
        let names: HashSet<_> = presets.iter().copied().map(preset_name).collect();
        assert_eq!(names.len(), presets.len());
    }

    #[test]
    fn an_unchecked_trickster_is_warned_of_unless_the_table_runs_its_own_checks() {
        let mut plan = Plan::default();
        plan.toggle_role(Role::Trickster);
        let warning = t!(hint_no_check, role = "trickster");
        assert_eq!(remarks(&plan.lineup().unwrap(), true), [warning]);
        assert!(remarks(&plan.lineup().unwrap(), false).is_empty());
    }
}
