//! Who sees whom. Role cards, the narrator's script and the help pages all derive from here.

use serde::Serialize;

use super::{Avalon, Lineup, Role};
use crate::{Seat, Seats, Side};

/// One step of the eyes-closed start, named for those who open their eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Waking {
    Evil,
    Merlin,
    Percival,
}

impl Waking {
    const IN_ORDER: [Self; 3] = [Self::Evil, Self::Merlin, Self::Percival];

    fn wakes(self, role: Role) -> bool {
        match self {
            Self::Evil => role.side() == Side::Evil && role != Role::Oberon,
            Self::Merlin => role == Role::Merlin,
            Self::Percival => role == Role::Percival,
        }
    }

    fn shows(self, role: Role) -> bool {
        match self {
            Self::Evil => self.wakes(role),
            Self::Merlin => role.side() == Side::Evil && role != Role::Mordred,
            Self::Percival => matches!(role, Role::Merlin | Role::Morgana),
        }
    }
}

/// A step as one line-up plays it. Roles are listed once for each seat that holds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NightStep {
    pub waking: Waking,
    /// Those who open their eyes.
    pub awake: Vec<Role>,
    /// Those who are seen: by their open eyes if awake, and otherwise by a raised thumb.
    pub shown: Vec<Role>,
}

impl NightStep {
    /// The roles that a waking player in `role` sees, without learning which is which.
    pub fn seen_by(&self, role: Role) -> Vec<Role> {
        if !self.awake.contains(&role) {
            return Vec::new();
        }
        let mut seen = self.shown.clone();
        if let Some(own) = seen.iter().position(|&shown| shown == role) {
            seen.remove(own);
        }
        seen
    }
}

/// What one player saw in one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sighting {
    pub waking: Waking,
    pub seats: Seats,
    /// The roles that those seats hold between them, which follows from the public line-up.
    pub among: Vec<Role>,
}

/// The steps of a night among these roles, without those in which nobody would see anyone.
pub fn night_among(roles: &[Role]) -> Vec<NightStep> {
    let step = |waking: Waking| {
        let roles = roles.iter().copied();
        NightStep {
            waking,
            awake: roles.clone().filter(|&role| waking.wakes(role)).collect(),
            shown: roles.filter(|&role| waking.shows(role)).collect(),
        }
    };
    let matters = |step: &NightStep| step.awake.iter().any(|&r| !step.seen_by(r).is_empty());
    let steps = Waking::IN_ORDER.into_iter().map(step);
    steps.filter(matters).collect()
}

impl Lineup {
    pub fn night(&self) -> Vec<NightStep> {
        night_among(self.roles())
    }
}

impl Avalon {
    pub(super) fn sightings(&self, seat: Seat, role: Role) -> Vec<Sighting> {
        let steps = self.lineup.night().into_iter();
        steps
            .filter(|step| step.awake.contains(&role))
            .map(|step| Sighting {
                waking: step.waking,
                seats: self.seats_where(|r| step.shown.contains(&r)).without(seat),
                among: step.seen_by(role),
            })
            .collect()
    }
}
