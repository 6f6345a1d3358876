//! The setup that the table is putting together, remembered for next time.

use leptos::prelude::*;
use roundtable_flow::names::{Names, seated};
use roundtable_flow::rules::{
    Seat, Side,
    avalon::{Lineup, PLAYERS, Preset, Role, Rule, Setup, SetupError, seats_for},
};
use roundtable_table::{
    setup::{company::Company, seating::Seating},
    stored::Stored,
};
use roundtable_text::{prose, t};
use serde::{Deserialize, Serialize};

use crate::words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// As typed, blanks included.
    pub players: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub computers: Vec<Seat>,
    /// The roles with a power. Servants and Minions fill the other seats.
    pub characters: Vec<Role>,
    /// The preferred holder of the dagger, should one be needed.
    pub dagger: Option<Role>,
    pub with: Vec<Rule>,
    pub narrated: bool,
    /// The modules that the last preset switched on, which the next one may switch off.
    #[serde(skip)]
    pub from_preset: Vec<Rule>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            players: vec![String::new(); *PLAYERS.start()],
            computers: Vec::new(),
            characters: vec![Role::Merlin, Role::Assassin],
            dagger: None,
            with: Vec::new(),
            narrated: true,
            from_preset: Vec::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Plans {
    pub game: Stored<Plan>,
}

impl Plans {
    pub fn provide() {
        let game = Stored::setup("avalon", Plan::default());
        provide_context(Self { game });
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Narrator only's own plan. Until that is first changed, it is the game's as it stands now.
    pub fn open_narrators(self) -> Stored<Plan> {
        let mut plan = self.game.peek();
        plan.computers.clear();
        plan.with.retain(|rule| {
            matches!(
                rule,
                Rule::LancelotNoSwitch | Rule::HiddenSorcerer | Rule::SeniorSeesJunior
            )
        });
        Stored::setup("narrator", plan)
    }
}

/// Keeps a plan in step with who is at the table.
pub fn company(plan: Stored<Plan>, takes_computers: bool) -> Company {
    let reseat = move |seating: Seating| {
        plan.update(|plan| {
            plan.computers = seating.computers;
            plan.seat(seating.names);
        });
    };
    let planned = Signal::derive(move || plan.get().seating());
    Company::open(planned, PLAYERS, takes_computers, reseat.into())
}

impl Plan {
    /// The size of table that the line-up is for, even while the list of names is too long.
    pub fn size(&self) -> usize {
        self.players.len().clamp(*PLAYERS.start(), *PLAYERS.end())
    }

    pub fn seating(&self) -> Seating {
        Seating::new(&self.players, &self.computers)
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::filled(&self.characters, self.size());
        let preferred = self
            .dagger
            .filter(|role| setup.dagger_choices().contains(role));
        setup.dagger = preferred.or(setup.dagger);
        setup.with.clone_from(&self.with);
        setup.with.retain(|&rule| self.has_use_for(rule));
        setup
    }

    /// A role's options are remembered while it sits out.
    fn has_use_for(&self, rule: Rule) -> bool {
        rule.option_of()
            .is_none_or(|role| self.characters.contains(&role))
    }

    /// Partners come and go together, and Merlin Pure changes places with Merlin.
    pub fn toggle_role(&mut self, role: Role) {
        let was_in = self.characters.contains(&role);
        let group: Vec<Role> = [role].into_iter().chain(role.partners()).collect();
        let goes = |other: &Role| group.contains(other) || (role.is_merlin() && other.is_merlin());
        self.characters.retain(|other| !goes(other));
        if was_in {
            self.characters
                .extend((role == Role::MerlinPure).then_some(Role::Merlin));
            return;
        }
        if group.contains(&Role::SeniorMessenger) && !self.with.contains(&Rule::SeniorSeesJunior) {
            self.with.push(Rule::SeniorSeesJunior);
        }
        self.characters.extend(group);
    }

    pub fn use_lancelot_mode(&mut self, mode: Rule) {
        self.with
            .retain(|rule| !Rule::LANCELOT_MODES.contains(rule));
        self.with.push(mode);
    }

    /// The names of the house rules that are on.
    pub fn house_rules(&self) -> Vec<String> {
        let name = |&rule: &Rule| match rule {
            Rule::UnmaskEvil => Some(t!(unmask_evil)),
            _ => Rule::ON_REJECTIONS.contains(&rule).then(|| {
                let value = t!(rejection_rule_name, rule = rule.id());
                t!(
                    setup_option_for,
                    option = &t!(rejection_rule_choice),
                    value = &value
                )
            }),
        };
        self.with.iter().filter_map(name).collect()
    }

    /// The line-up and who sits where, if they can play.
    pub fn table(&self) -> Option<(Lineup, Names)> {
        let lineup = self
            .lineup()
            .ok()
            .filter(|lineup| lineup.players() == self.players.len())?;
        Some((lineup, Names::new(&seated(&self.players))))
    }

    /// The line-up, or why it cannot start.
    pub fn lineup(&self) -> Result<Lineup, String> {
        let (setup, players) = (self.setup(), self.size());
        setup.check(players).map_err(|error| {
            let crowded = [Side::Good, Side::Evil].into_iter().filter_map(|side| {
                let chosen = setup
                    .roles
                    .iter()
                    .filter(|role| role.side() == side)
                    .count();
                let seats = seats_for(side, players).filter(|&seats| chosen > seats)?;
                let side = words::side_id(side);
                Some(t!(
                    lineup_crowded,
                    players = players,
                    side = side,
                    seats = seats,
                    extra = chosen - seats
                ))
            });
            let crowded = crowded.reduce(|good, evil| prose([good, evil]));
            crowded.unwrap_or_else(|| match error {
                SetupError::NoDagger | SetupError::NoDaggerForLovers => t!(
                    lineup_no_dagger,
                    merlin = error == SetupError::NoDagger,
                    lancelot = setup.roles.contains(&Role::EvilLancelot)
                ),
                SetupError::NoDaggerFor(_) | SetupError::RogueDagger => t!(lineup_no_holder),
                SetupError::Rivals { role, other } => t!(
                    lineup_rivals,
                    role = &words::role_name(role),
                    other = &words::role_name(other)
                ),
                SetupError::Missing { role, needs } => t!(
                    lineup_missing,
                    role = &words::role_name(role),
                    needs = &words::role_name(needs)
                ),
                _ => t!(lineup_unplayable),
            })
        })
    }

    /// Those of `presets` that a table of this size can play.
    pub fn presets(&self, presets: &[Preset]) -> Vec<Preset> {
        let fits = |preset: &Preset| preset.setup(self.size()).is_some();
        presets.iter().copied().filter(fits).collect()
    }

    /// Whether choosing `preset` would change nothing.
    pub fn is(&self, preset: Preset) -> bool {
        let mut chosen = self.clone();
        chosen.use_preset(preset);
        let same = |rule: &Rule| chosen.with.contains(rule) == self.with.contains(rule);
        self.has_roles_of(preset) && Rule::MODULES.iter().all(same)
    }

    fn has_roles_of(&self, preset: Preset) -> bool {
        let roles = preset.setup(self.size()).map(|setup| setup.roles);
        roles == Some(self.setup().roles)
    }

    /// Modules that the players ticked stay, except in a first game, which has none.
    pub fn use_preset(&mut self, preset: Preset) {
        let Some(setup) = preset.setup(self.size()) else {
            return;
        };
        self.use_roles(setup.roles);
        if preset == Preset::FirstGame {
            self.with.retain(|rule| !Rule::MODULES.contains(rule));
            self.from_preset.clear();
        } else if Preset::ADVANCED.contains(&preset) {
            self.with.retain(|rule| !self.from_preset.contains(rule));
            self.from_preset = setup.with;
            self.from_preset.retain(|rule| !self.with.contains(rule));
            self.with.extend(&self.from_preset);
        }
    }

    pub fn toggle_rule(&mut self, rule: Rule) {
        toggle(&mut self.with, rule);
        self.from_preset.retain(|&other| other != rule);
    }

    fn use_roles(&mut self, roles: Vec<Role>) {
        self.characters = roles;
        self.characters.retain(|role| !role.is_plain());
    }

    /// A preset's roles follow the table as it grows or shrinks.
    pub fn seat(&mut self, players: Vec<String>) {
        let mut presets = Preset::ALL.into_iter().chain(Preset::ADVANCED);
        let preset = presets.find(|&preset| self.has_roles_of(preset));
        self.players = players;
        if let Some(setup) = preset.and_then(|preset| preset.setup(self.size())) {
            self.use_roles(setup.roles);
        }
    }
}

/// Adds `item`, or takes it out if it is there.
pub fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(index) => _ = items.remove(index),
        None => items.push(item),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preset_gains_the_assassin_when_the_table_grows() {
        let mut plan = Plan::default();
        plan.use_preset(Preset::WithMordred);
        assert_eq!(plan.lineup().unwrap().dagger(), Some(Role::Mordred));
        plan.seat(vec![String::new(); 7]);
        assert!(plan.is(Preset::WithMordred));
        assert_eq!(plan.lineup().unwrap().dagger(), Some(Role::Assassin));
    }

    #[test]
    fn a_crowded_side_says_how_many_must_go() {
        let mut plan = Plan::default();
        plan.characters.extend([Role::Morgana, Role::Mordred]);
        assert_eq!(
            plan.lineup().unwrap_err(),
            "5 players have only 2 evil roles. Take out 1."
        );
    }

    #[test]
    fn modules_outlast_a_new_player_and_a_base_line_up_but_not_a_first_game() {
        let mut plan = Plan::default();
        plan.with.push(Rule::UnmaskEvil);
        plan.use_preset(Preset::Intrigue);
        plan.seat(vec![String::new(); 8]);
        assert!(plan.is(Preset::Intrigue) && !plan.is(Preset::Lake));
        plan.use_preset(Preset::WithOberon);
        assert_eq!(plan.with, [Rule::UnmaskEvil, Rule::Plot]);
        plan.use_preset(Preset::FirstGame);
        assert_eq!(plan.with, [Rule::UnmaskEvil]);
    }

    #[test]
    fn ticked_modules_outlast_every_preset_and_a_presets_own_give_way() {
        let mut plan = Plan::default();
        plan.seat(vec![String::new(); 8]);
        plan.toggle_rule(Rule::Lady);
        plan.toggle_rule(Rule::Excalibur);
        for preset in Preset::ADVANCED.into_iter().chain([Preset::Lancelots]) {
            plan.use_preset(preset);
            assert!(plan.is(preset));
            assert_eq!(plan.with[..2], [Rule::Lady, Rule::Excalibur]);
        }
        assert_eq!(plan.with.len(), 2);
    }

    #[test]
    fn a_pair_comes_and_goes_together_and_takes_its_option_along() {
        let mut plan = Plan::default();
        plan.toggle_role(Role::EvilLancelot);
        plan.use_lancelot_mode(Rule::LancelotEarlySwitch);
        plan.use_lancelot_mode(Rule::LancelotForetold);
        assert_eq!(plan.lineup().unwrap().rules(), [Rule::LancelotForetold]);
        plan.toggle_role(Role::GoodLancelot);
        assert_eq!(plan.setup(), Plan::default().setup());
    }

    #[test]
    fn the_messengers_come_together_with_their_option_and_one_merlin_replaces_the_other() {
        let mut plan = Plan::default();
        plan.toggle_role(Role::EvilMessenger);
        plan.toggle_role(Role::MerlinPure);
        let lineup = plan.lineup().unwrap();
        assert_eq!(
            words::role_list(lineup.roles()),
            "Merlin Pure, Senior Messenger, Junior Messenger, Assassin and Evil Messenger"
        );
        assert_eq!(lineup.rules(), [Rule::SeniorSeesJunior]);
        plan.toggle_role(Role::JuniorMessenger);
        plan.toggle_role(Role::MerlinPure);
        assert_eq!(plan.setup(), Plan::default().setup());
    }

    #[test]
    fn a_refusal_names_its_cause() {
        use Role::*;
        let refusal = |characters: &[Role]| {
            let characters = characters.to_vec();
            let plan = Plan {
                characters,
                ..Plan::default()
            };
            plan.lineup().unwrap_err()
        };
        assert_eq!(
            refusal(&[Tristan, Assassin]),
            "Tristan cannot be played without Isolde."
        );
        assert_eq!(
            refusal(&[UntrustworthyServant]),
            "Untrustworthy Servant cannot be played without Merlin."
        );
        assert_eq!(
            refusal(&[MerlinPure, UntrustworthyServant, Assassin]),
            "Merlin Pure cannot be played with Untrustworthy Servant."
        );
        assert!(refusal(&[Merlin, EvilRogue]).contains("a Rogue"));
        assert!(
            refusal(&[Tristan, Isolde]).starts_with("Someone must be able to name the lovers. Add")
        );
        assert!(
            refusal(&[Merlin, GoodLancelot, EvilLancelot])
                .contains("Merlin, and a Lancelot cannot.")
        );
    }
}
