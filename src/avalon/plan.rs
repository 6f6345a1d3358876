//! The setup that the table is putting together, remembered for next time.

use leptos::prelude::*;
use roundtable_rules::{
    Side,
    avalon::{Lineup, PLAYERS, Preset, Role, Rule, Setup, SetupError, seats_for},
};
use roundtable_text::t;
use serde::{Deserialize, Serialize};

use crate::shell::stored::Stored;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// As typed, blanks included. Narrator only uses just their number.
    pub players: Vec<String>,
    /// The roles with a power. Servants and Minions fill the other seats.
    pub characters: Vec<Role>,
    /// The preferred holder of the dagger, should one be needed.
    pub dagger: Option<Role>,
    pub with: Vec<Rule>,
    pub narrated: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            players: vec![String::new(); *PLAYERS.start()],
            characters: vec![Role::Merlin, Role::Assassin],
            dagger: None,
            with: Vec::new(),
            narrated: true,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Plans {
    pub game: Stored<Plan>,
}

impl Plans {
    pub fn provide() {
        let game = Stored::open("avalon-setup", Plan::default());
        provide_context(Self { game });
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Narrator only's own plan. Until that is first changed, it is the game's as it stands now.
    pub fn open_narrators(self) -> Stored<Plan> {
        Stored::open("narrator-setup", self.game.peek())
    }
}

impl Plan {
    /// The size of table that the line-up is for, even while the list of names is too long.
    pub fn size(&self) -> usize {
        self.players.len().clamp(*PLAYERS.start(), *PLAYERS.end())
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::filled(&self.characters, self.size());
        let preferred = self
            .dagger
            .filter(|role| setup.dagger_choices().contains(role));
        setup.dagger = preferred.or(setup.dagger);
        setup.with.clone_from(&self.with);
        setup
    }

    /// The line-up, or why it cannot start.
    pub fn lineup(&self) -> Result<Lineup, String> {
        let (setup, players) = (self.setup(), self.size());
        setup.check(players).map_err(|error| {
            let crowded = [Side::Good, Side::Evil].into_iter().find_map(|side| {
                let chosen = setup
                    .roles
                    .iter()
                    .filter(|role| role.side() == side)
                    .count();
                let seats = seats_for(side, players).filter(|&seats| chosen > seats)?;
                let side = super::words::side_id(side);
                Some(t!(
                    lineup_crowded,
                    players = players,
                    side = side,
                    seats = seats,
                    extra = chosen - seats
                ))
            });
            crowded.unwrap_or_else(|| match error {
                SetupError::NoDagger => t!(lineup_no_dagger),
                _ => t!(lineup_unplayable),
            })
        })
    }

    pub fn preset(&self) -> Option<Preset> {
        let roles = self.setup().roles;
        Preset::ALL.into_iter().find(|preset| {
            preset
                .setup(self.size())
                .is_some_and(|setup| setup.roles == roles)
        })
    }

    pub fn use_preset(&mut self, preset: Preset) {
        if let Some(setup) = preset.setup(self.size()) {
            self.characters = setup
                .roles
                .into_iter()
                .filter(|role| !role.is_plain())
                .collect();
        }
    }

    /// A preset follows the table as it grows or shrinks.
    pub fn seat(&mut self, players: Vec<String>) {
        let preset = self.preset();
        self.players = players;
        if let Some(preset) = preset {
            self.use_preset(preset);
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
        assert_eq!(plan.preset(), Some(Preset::WithMordred));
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
}
