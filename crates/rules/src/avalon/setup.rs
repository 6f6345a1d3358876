//! What the table agrees before the deal, and the check that it can be played.

use serde::{Deserialize, Serialize};

use super::{Guess, Role, Rule, seats_for};
use crate::Side;

/// A setup as it is written, which may not be playable: see [`Setup::check`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `roles`")]
pub struct Setup {
    /// One for each player, in any order.
    pub roles: Vec<Role>,
    /// Who makes the shot when there is no Assassin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dagger: Option<Role>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("Avalon takes 5 to 10 players, not {0}")]
    PlayerCount(usize),
    #[error("there are {roles} roles for {players} players")]
    RoleCount { players: usize, roles: usize },
    #[error("this table takes {needed} evil roles, not {found}")]
    EvilCount { needed: usize, found: usize },
    #[error("there can be only one {0}")]
    RepeatedRole(Role),
    #[error(
        "merlin needs an assassin, or a dagger on another evil role that is not a minion or a lancelot"
    )]
    NoDagger,
    #[error(
        "the dagger goes to an evil role in the line-up that is not a minion or a lancelot, so not to {0}"
    )]
    BadDagger(Role),
    #[error("a dagger is named only when the line-up has a role to shoot at, and no assassin")]
    NeedlessDagger,
    #[error("only one house rule on rejections can be played")]
    RivalRejectionRules,
    #[error("only one mode of the lancelots can be played")]
    RivalLancelotModes,
    #[error("{role} cannot be played without {needs}")]
    Missing { role: Role, needs: Role },
    #[error(
        "tristan and isolde need an assassin, or a dagger on another evil role that is not a minion or a lancelot"
    )]
    NoDaggerForLovers,
    #[error(
        "the shot at {0} needs an assassin, or a dagger on another evil role that can carry it"
    )]
    NoDaggerFor(Role),
    #[error("the evil-rogue carries no dagger, so another evil role must")]
    RogueDagger,
    #[error("{role} cannot be played with {other}")]
    Rivals { role: Role, other: Role },
}

impl Setup {
    /// These roles under the usual rules, with the dagger where tables most often put it.
    pub fn new(roles: Vec<Role>) -> Self {
        let mut setup = Self {
            roles,
            dagger: None,
            with: Vec::new(),
        };
        let choices = setup.dagger_choices();
        let mordred = choices.iter().find(|&&role| role == Role::Mordred);
        setup.dagger = mordred.or(choices.first()).copied();
        setup
    }

    /// The roles that `dagger` may name. Empty when it must be left out.
    pub fn dagger_choices(&self) -> Vec<Role> {
        let needed = self.needs_dagger() && !self.has(Role::Assassin);
        let fits = |role: &Role| needed && role.can_carry_dagger() && self.has(*role);
        Role::ALL.into_iter().filter(fits).collect()
    }

    /// # Errors
    /// The first reason why `players` cannot play this.
    pub fn check(&self, players: usize) -> Result<Lineup, SetupError> {
        let needed = seats_for(Side::Evil, players).ok_or(SetupError::PlayerCount(players))?;
        if self.roles.len() != players {
            let roles = self.roles.len();
            return Err(SetupError::RoleCount { players, roles });
        }
        let roles = in_order(&self.roles);
        let repeats = |pair: &&[Role]| pair[0] == pair[1] && !pair[0].is_plain();
        if let Some(pair) = roles.windows(2).find(repeats) {
            return Err(SetupError::RepeatedRole(pair[0]));
        }
        let found = roles
            .iter()
            .filter(|role| role.side() == Side::Evil)
            .count();
        if found != needed {
            return Err(SetupError::EvilCount { needed, found });
        }
        self.check_companions()?;
        let chosen = |rule: &Rule| self.with.contains(rule);
        if Rule::ON_REJECTIONS.into_iter().filter(chosen).count() > 1 {
            return Err(SetupError::RivalRejectionRules);
        }
        if Rule::LANCELOT_MODES.into_iter().filter(chosen).count() > 1 {
            return Err(SetupError::RivalLancelotModes);
        }
        Ok(Lineup {
            roles,
            dagger: self.dagger_role()?,
            with: Rule::ALL.into_iter().filter(chosen).collect(),
        })
    }

    fn check_companions(&self) -> Result<(), SetupError> {
        for &role in &self.roles {
            if let Some(&other) = role.row().excludes.iter().find(|&&other| self.has(other)) {
                return Err(SetupError::Rivals { role, other });
            }
        }
        for &role in &self.roles {
            let mut wanted = role.partners().chain(role.row().needs);
            if let Some(needs) = wanted.find(|&other| !self.has(other)) {
                return Err(SetupError::Missing { role, needs });
            }
        }
        Ok(())
    }

    fn needs_dagger(&self) -> bool {
        !Guess::shots_among(&self.roles).is_empty()
    }

    fn dagger_role(&self) -> Result<Option<Role>, SetupError> {
        match (self.needs_dagger(), self.has(Role::Assassin), self.dagger) {
            (false, _, None) => Ok(None),
            (true, true, None | Some(Role::Assassin)) => Ok(Some(Role::Assassin)),
            (false, _, Some(_)) | (true, true, Some(_)) => Err(SetupError::NeedlessDagger),
            (true, false, None) => Err(self.lack_of_dagger()),
            (true, false, Some(Role::EvilRogue)) => Err(SetupError::RogueDagger),
            (true, false, Some(role)) if self.dagger_choices().contains(&role) => Ok(Some(role)),
            (true, false, Some(role)) => Err(SetupError::BadDagger(role)),
        }
    }

    fn lack_of_dagger(&self) -> SetupError {
        match Guess::shots_among(&self.roles).first() {
            _ if self.has(Role::EvilRogue) && self.dagger_choices().is_empty() => {
                SetupError::RogueDagger
            }
            Some(Guess::Merlin) | None => SetupError::NoDagger,
            Some(Guess::Lovers) => SetupError::NoDaggerForLovers,
            Some(shot) => SetupError::NoDaggerFor(shot.roles()[0]),
        }
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }
}

/// The same roles in the order of [`Role::ALL`].
pub(super) fn in_order(roles: &[Role]) -> Vec<Role> {
    let copies = |role| roles.iter().copied().filter(move |&other| other == role);
    Role::ALL.into_iter().flat_map(copies).collect()
}

/// A setup that can be played. All of it is public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Lineup {
    /// In a fixed order, so that the order in which they were written tells nothing.
    roles: Vec<Role>,
    dagger: Option<Role>,
    with: Vec<Rule>,
}

impl Lineup {
    pub fn players(&self) -> usize {
        self.roles.len()
    }

    /// One for each player, good before evil.
    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// The role that makes the shot, the Assassin included. `None` with nobody to shoot at.
    pub fn dagger(&self) -> Option<Role> {
        self.dagger
    }

    /// In the order of [`Rule::ALL`].
    pub fn rules(&self) -> &[Rule] {
        &self.with
    }

    pub fn plays(&self, rule: Rule) -> bool {
        self.with.contains(&rule)
    }

    /// What replaces the usual fifth rejection, if anything.
    pub fn rejection_rule(&self) -> Option<Rule> {
        Rule::ON_REJECTIONS
            .into_iter()
            .find(|&rule| self.plays(rule))
    }
}
