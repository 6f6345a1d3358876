//! Who sees whom. Role cards, the narrator's script and the help pages all derive from here.

use serde::Serialize;

use super::{Avalon, Lineup, Role, Rule};
use crate::{Seat, Seats};

/// One step of the eyes-closed start, named for those who open their eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Waking {
    /// The first leader raises a thumb to show evil. This is a loyalty check, so the step shows no
    /// role, and what the Cleric learns is a [`super::Finding`].
    Cleric,
    Evil,
    Merlin,
    Percival,
    Guinevere,
    Lancelots,
    Messengers,
    UntrustworthyServant,
    Lovers,
}

impl Waking {
    const IN_ORDER: [Self; 9] = [
        Self::Cleric,
        Self::Evil,
        Self::Merlin,
        Self::Percival,
        Self::Guinevere,
        Self::Lancelots,
        Self::Messengers,
        Self::UntrustworthyServant,
        Self::Lovers,
    ];
}

/// What the night depends on, besides the roles.
struct Night<'a> {
    with: &'a [Rule],
    dagger: Option<Role>,
}

impl Night<'_> {
    /// Whether the options leave `role` its usual part in the step.
    fn takes_part(&self, waking: Waking, role: Role) -> bool {
        let plays = |rule| self.with.contains(&rule);
        match waking {
            Waking::Lancelots => plays(Rule::LancelotNoSwitch),
            Waking::Messengers => plays(Rule::SeniorSeesJunior),
            _ => role != Role::EvilSorcerer || !plays(Rule::HiddenSorcerer),
        }
    }

    fn wakes(&self, waking: Waking, role: Role) -> bool {
        let may_switch = role == Role::EvilLancelot && !self.with.contains(&Rule::LancelotNoSwitch);
        role.row().wakes.contains(&waking) && self.takes_part(waking, role) && !may_switch
    }

    fn shows(&self, waking: Waking, role: Role) -> bool {
        match waking {
            Waking::UntrustworthyServant => Some(role) == self.dagger,
            _ => role.row().shown.contains(&waking) && self.takes_part(waking, role),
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
    /// Those who raise a thumb, with their eyes shut.
    pub fn thumbs(&self) -> Vec<Role> {
        let shown = self.shown.iter().copied();
        shown.filter(|role| !self.awake.contains(role)).collect()
    }

    /// Whether the thumbs are called role by role, so that those awake learn which is which.
    pub fn names_roles(&self) -> bool {
        self.waking == Waking::Evil || self.awake.contains(&Role::MerlinPure)
    }

    /// The roles that a waking player in `role` sees.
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
    /// The one of `seats` whom evil knows for Lancelot, by his thumb.
    pub lancelot: Option<Seat>,
    /// Any others of `seats` whose role was told.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<(Seat, Role)>,
}

impl Sighting {
    /// Each of `seats` whose role was told, Lancelot included.
    pub fn identified(&self) -> impl Iterator<Item = (Seat, Role)> {
        let lancelot = self.lancelot.map(|seat| (seat, Role::EvilLancelot));
        lancelot.into_iter().chain(self.known.iter().copied())
    }
}

/// The night among these roles under the usual rules, with the dagger on the Assassin.
pub fn night_among(roles: &[Role]) -> Vec<NightStep> {
    night_under(roles, &[], Some(Role::Assassin))
}

/// The steps of a night, without those in which nobody would see anyone.
pub fn night_under(roles: &[Role], with: &[Rule], dagger: Option<Role>) -> Vec<NightStep> {
    let night = Night { with, dagger };
    let step = |waking: Waking| {
        let roles = roles.iter().copied();
        NightStep {
            waking,
            awake: roles
                .clone()
                .filter(|&role| night.wakes(waking, role))
                .collect(),
            shown: roles.filter(|&role| night.shows(waking, role)).collect(),
        }
    };
    let matters = |step: &NightStep| {
        let learns = |&role: &Role| role == Role::Cleric || !step.seen_by(role).is_empty();
        step.awake.iter().any(learns)
    };
    let steps = Waking::IN_ORDER.into_iter().map(step);
    steps.filter(matters).collect()
}

impl Lineup {
    pub fn night(&self) -> Vec<NightStep> {
        night_under(self.roles(), self.rules(), self.dagger())
    }
}

impl Avalon {
    pub(super) fn sightings(&self, seat: Seat, role: Role) -> Vec<Sighting> {
        let steps = self.lineup.night().into_iter();
        steps
            .filter(|step| !step.seen_by(role).is_empty())
            .map(|step| {
                let named = if step.names_roles() {
                    step.thumbs()
                } else {
                    Vec::new()
                };
                let seated = self.seats().iter().zip(self.roles.iter().copied());
                let mut known: Vec<_> = seated.filter(|(_, role)| named.contains(role)).collect();
                let is_evils_lancelot = |&mut (_, role): &mut (Seat, Role)| {
                    step.waking == Waking::Evil && role == Role::EvilLancelot
                };
                let lancelot = known.extract_if(.., is_evils_lancelot).next();
                Sighting {
                    waking: step.waking,
                    seats: self.seats_where(|r| step.shown.contains(&r)).without(seat),
                    among: step.seen_by(role),
                    lancelot: lancelot.map(|(seat, _)| seat),
                    known,
                }
            })
            .collect()
    }
}
