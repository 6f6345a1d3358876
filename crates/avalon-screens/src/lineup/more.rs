//! The sheet of further roles, modules and the presets that use them.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    avalon::{Hint, Origin, Preset, Role, Rule},
};
use roundtable_table::{
    dialog::Dialog,
    stored::Stored,
    widgets::{Button, Group, Look, Problem, Text, each, live, when},
};
use roundtable_text::t;

use super::{Tile, flip_role, flip_rule, neutral_group, preset_name, side_group};
use crate::{plan::Plan, words};

const ROW: &str = "tile row";
const PRESET: &str = "tile row preset";
/// An option, under the role that it belongs to.
const OPTION: &str = "tile row option";

pub fn sheet(plan: Stored<Plan>, dealt: bool, open: RwSignal<bool>) -> AnyView {
    let close = Callback::new(move |()| open.set(false));
    let groups = live(move || {
        let now = plan.get();
        let setup = now.setup();
        let sides = each([Side::Good, Side::Evil], |side| {
            side_group(&setup, now.size(), side, roles(plan, &now, side, dealt))
        });
        let beyond_the_night = when(dealt, || {
            vec![
                neutral_group(t!(more_modules), switches(plan, &now, &Rule::MODULES)),
                neutral_group(t!(more_settings), switches(plan, &now, &Rule::SETTINGS)),
                presets(plan, &now),
            ]
        });
        (beyond_the_night, sides)
    });
    let verdict = live(move || match plan.get().lineup() {
        Ok(lineup) => {
            let first = lineup
                .hints()
                .into_iter()
                .find_map(|hint| warning(hint, dealt));
            view! { <Text class="note" text=first.unwrap_or_default() /> }.into_any()
        }
        Err(text) => view! { <Problem text /> }.into_any(),
    });
    view! {
        <Dialog class="sheet more" title=t!(more_title, dealt = dealt) on_close=close>
            {groups}
            <Group class="more-verdict">{verdict}<Button look=Look::Primary label=t!(done) on_press=close /></Group>
        </Dialog>
    }
    .into_any()
}

fn switches(plan: Stored<Plan>, now: &Plan, rules: &[Rule]) -> Vec<AnyView> {
    each(rules, |&rule| {
        rule_tile(rule, now.with.contains(&rule)).view(Some(flip_rule(plan, rule)))
    })
}

/// Each is described by what it adds to the base game, and wears the emblem of the first such thing.
fn presets(plan: Stored<Plan>, now: &Plan) -> AnyView {
    let tiles = each(now.presets(&Preset::ADVANCED), |preset| {
        let (roles, modules) = preset
            .setup(now.size())
            .map(|setup| (setup.roles, setup.with))
            .unwrap_or_default();
        let further = roles.into_iter().filter(|role| !role.is_base());
        let (emblems, names): (Vec<_>, Vec<_>) = further
            .map(|role| (role.id(), words::role_name(role)))
            .chain(
                modules
                    .iter()
                    .map(|rule| (rule.id(), t!(module_name, rule = rule.id()))),
            )
            .unzip();
        let tile = Tile {
            class: PRESET,
            emblem: emblems.first().copied().unwrap_or_default(),
            name: preset_name(preset),
            note: roundtable_text::list(&names),
            pressed: now.is(preset),
        };
        tile.view(Some(Callback::new(move |()| {
            plan.update(|plan| plan.use_preset(preset));
        })))
    });
    neutral_group(t!(more_presets, count = now.size()), tiles)
}

fn roles(plan: Stored<Plan>, now: &Plan, side: Side, dealt: bool) -> Vec<AnyView> {
    let is_further = |role: &Role| role.side() == side && !role.is_base();
    let mut tiles = Vec::new();
    let further = Role::ALL.into_iter().filter(is_further);
    let (community, official): (Vec<_>, Vec<_>) =
        further.partition(|role| role.origin() == Origin::Community);
    for role in official.into_iter().chain(community) {
        let pressed = now.characters.contains(&role);
        let tile = Tile {
            class: ROW,
            emblem: role.id(),
            name: words::role_name(role),
            note: words::with_origin(role, t!(role_gist, role = role.id())),
            pressed,
        };
        tiles.push(tile.view(Some(flip_role(plan, role))));
        // One view whether or not it has options, so that the rows below keep their elements.
        let options = match role {
            Role::GoodLancelot if pressed => lancelot_modes(plan, now, dealt),
            _ if pressed => switches(plan, now, &Rule::options_of(role)),
            _ => Vec::new(),
        };
        tiles.push(options.into_any());
    }
    tiles
}

/// The three modes that switch share one night, so Narrator only offers them as one.
fn lancelot_modes(plan: Stored<Plan>, now: &Plan, dealt: bool) -> Vec<AnyView> {
    let [usual, .., staying] = Rule::LANCELOT_MODES;
    let chosen = Rule::LANCELOT_MODES
        .into_iter()
        .find(|mode| now.with.contains(mode));
    let offered = |mode: &Rule| dealt || [usual, staying].contains(mode);
    each(Rule::LANCELOT_MODES.into_iter().filter(offered), |mode| {
        let mut tile = rule_tile(mode, mode == chosen.unwrap_or(usual));
        if !dealt && mode == usual {
            (tile.name, tile.note) = (t!(lancelots_switching), t!(lancelots_switching_gist));
        }
        tile.view(Some(Callback::new(move |()| {
            plan.update(|plan| plan.use_lancelot_mode(mode));
        })))
    })
}

pub(super) fn rule_tile(rule: Rule, pressed: bool) -> Tile {
    let (class, emblem) = match rule {
        Rule::LancelotNoSwitch => (OPTION, Role::GoodLancelot.id()),
        _ if Rule::LANCELOT_MODES.contains(&rule) => (OPTION, Role::EvilLancelot.id()),
        _ => rule
            .option_of()
            .map_or((ROW, rule.id()), |role| (OPTION, role.id())),
    };
    Tile {
        class,
        emblem,
        name: t!(module_name, rule = rule.id()),
        note: t!(module_gist, rule = rule.id()),
        pressed,
    }
}

/// The hints about what this sheet offers. A table with its own cards may run checks that the app
/// does not know of.
pub fn warning(hint: Hint, dealt: bool) -> Option<String> {
    let unchecked = |role: Role| dealt.then(|| t!(hint_no_check, role = role.id()));
    let too_few =
        |rule: Rule, count: usize| Some(t!(hint_small_table, rule = rule.id(), count = count));
    match hint {
        Hint::TricksterWithoutCheck => unchecked(Role::Trickster),
        Hint::TroublemakerWithoutCheck => unchecked(Role::Troublemaker),
        Hint::GuinevereWithoutSwitch => Some(t!(hint_guinevere_no_switch)),
        Hint::LoneSorcerer => Some(t!(hint_lone_sorcerer)),
        Hint::LadyAtSmallTable => too_few(Rule::Lady, 7),
        Hint::TrapperAtSmallTable => too_few(Rule::Trapper, 8),
        Hint::RolesAtSmallTable => Some(t!(hint_roles_small_table)),
        // A plan leaves out the options of roles that are not in play.
        Hint::ModeWithoutLancelots | Hint::HiddenWithoutSorcerer => None,
        Hint::NoMerlin
        | Hint::MorganaWithoutPercival
        | Hint::PercivalWithoutMerlin
        | Hint::MordredWithoutMerlin
        | Hint::PercivalWithoutMorgana => None,
    }
}
