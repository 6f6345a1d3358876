//! Each role's help. Who sees whom is read from the night's steps.

use leptos::prelude::*;
use roundtable_flow::rules::avalon::{Lineup, NightStep, Role, Rule, Waking, night_among};
use roundtable_text::{prose, t};

use super::{entry, paragraph};
use crate::words;

/// The table at which roles are explained.
struct Seating<'a> {
    roles: &'a [Role],
    night: Vec<NightStep>,
    dagger: Option<Role>,
    /// The options to explain beside the roles that they change.
    options: Vec<Rule>,
}

pub fn of(lineup: &Lineup) -> Vec<AnyView> {
    Seating::of(lineup).entries()
}

/// The entry for one role of the line-up.
pub fn one(lineup: &Lineup, role: Role) -> AnyView {
    let mut alike = lineup.roles().to_vec();
    alike.retain(|&other| other == role);
    Seating::of(lineup).entry(&alike)
}

pub fn base() -> Vec<AnyView> {
    Seating::usual(&Role::base()).entries()
}

pub fn further() -> Vec<AnyView> {
    let mut entries = vec![paragraph("note", t!(help_further_note))];
    for role in Role::ALL.into_iter().filter(|role| !role.is_base()) {
        let (mut roles, own) = (Role::base(), role.with_companions());
        let is_replaced =
            |other: &Role| own.contains(other) || (role.is_merlin() && other.is_merlin());
        roles.retain(|other| !is_replaced(other));
        roles.extend(own);
        roles.sort();
        entries.push(Seating::usual(&roles).entry(&[role]));
    }
    entries
}

impl<'a> Seating<'a> {
    fn of(lineup: &'a Lineup) -> Self {
        let mut options = lineup.rules().to_vec();
        options.extend(lineup.lancelot_mode());
        Self {
            roles: lineup.roles(),
            night: lineup.night(),
            dagger: lineup.dagger(),
            options,
        }
    }

    fn usual(roles: &'a [Role]) -> Self {
        Self {
            roles,
            night: night_among(roles),
            dagger: Some(Role::Assassin),
            options: Rule::ALL.to_vec(),
        }
    }

    fn entries(&self) -> Vec<AnyView> {
        self.roles
            .chunk_by(Role::eq)
            .map(|alike| self.entry(alike))
            .collect()
    }

    fn entry(&self, alike: &[Role]) -> AnyView {
        let role = alike[0];
        let side = words::side_id(role.side());
        let text = if role.is_base() {
            words::advice(role, self.roles)
        } else {
            words::with_origin(role, t!(help_role, role = role.id()))
        };
        let mut body = vec![
            paragraph("", text),
            paragraph("note", sight(role, &self.night)),
        ];
        for option in Rule::options_of(role)
            .iter()
            .filter(|option| self.options.contains(option))
        {
            body.push(paragraph("", t!(help_rule, rule = option.id())));
        }
        let kind = words::allegiance(role.side(), self.dagger == Some(role), self.roles);
        entry(
            side,
            words::portrait(role),
            [words::role_list(alike), kind],
            body,
        )
    }
}

pub fn sight(role: Role, night: &[NightStep]) -> String {
    let sees = |seen: &[Role]| {
        t!(
            help_sees,
            count = seen.len(),
            roles = &words::role_list(seen)
        )
    };
    let (mut sentences, mut watchers) = (Vec::new(), Vec::new());
    for step in night {
        if step.waking == Waking::Cleric && step.awake.contains(&role) {
            sentences.push(t!(help_sees_leader));
        }
        // Open eyes can be told from raised thumbs.
        for has_eyes_open in [true, false] {
            let mut seen = step.seen_by(role);
            seen.retain(|other| step.awake.contains(other) == has_eyes_open);
            sentences.extend(match seen.len() {
                0 => None,
                2.. if !has_eyes_open && step.names_roles() => {
                    Some(t!(help_sees_each, roles = &words::role_list(&seen)))
                }
                _ => Some(sees(&seen)),
            });
        }
        watchers.splice(..0, watching(role, step));
    }
    if sentences.is_empty() {
        sentences.push(sees(&[]));
    }
    sentences.push(t!(
        help_seen,
        count = watchers.len(),
        roles = &words::role_list(&watchers)
    ));
    prose(sentences)
}

/// Those who see a player in `role` during `step`.
fn watching(role: Role, step: &NightStep) -> Vec<Role> {
    if !step.shown.contains(&role) {
        return Vec::new();
    }
    let mut awake = step.awake.clone();
    if let Some(own) = awake.iter().position(|&other| other == role) {
        awake.remove(own);
    }
    awake
}

#[cfg(test)]
mod tests {
    use roundtable_rules::avalon::night_under;

    use super::*;

    #[test]
    fn each_further_role_is_told_whom_it_sees_and_who_sees_it() {
        use Role::*;
        let ordinary = "Sees Assassin. Seen by Merlin and Assassin.";
        let alone = "Sees nobody. Seen by nobody.";
        let (stay, hidden) = (&[Rule::LancelotNoSwitch][..], &[Rule::HiddenSorcerer][..]);
        for (role, with, expected) in [
            (GoodLancelot, &[][..], alone),
            (
                EvilLancelot,
                &[],
                "Sees nobody. Seen by Merlin and Assassin.",
            ),
            (
                GoodLancelot,
                stay,
                "Sees Evil Lancelot. Seen by Evil Lancelot.",
            ),
            (
                EvilLancelot,
                stay,
                "Sees Assassin. Sees Good Lancelot. Seen by Good Lancelot, Merlin and Assassin.",
            ),
            (
                Cleric,
                &[],
                "Sees which side the first leader shows. Seen by nobody.",
            ),
            (Troublemaker, &[], alone),
            (UntrustworthyServant, &[], "Sees Assassin. Seen by Merlin."),
            (GoodSorcerer, hidden, alone),
            (EvilSorcerer, &[], ordinary),
            (EvilSorcerer, hidden, alone),
            (Tristan, &[], "Sees Isolde. Seen by Isolde."),
            (Isolde, &[], "Sees Tristan. Seen by Tristan."),
            (Trickster, &[], ordinary),
            (Lunatic, &[], ordinary),
            (Brute, &[], ordinary),
            (Revealer, &[], ordinary),
            (GoodRogue, &[], alone),
            (EvilRogue, &[], alone),
            (Wraith, &[], alone),
            (Hitberon, &[], "Sees nobody. Seen by Merlin and Assassin."),
            (SeniorMessenger, &[], alone),
            (
                SeniorMessenger,
                &[Rule::SeniorSeesJunior],
                "Sees Junior Messenger. Seen by nobody.",
            ),
            (EvilMessenger, &[], ordinary),
        ] {
            let mut roles = vec![Merlin, Assassin, role];
            roles.extend(role.partners());
            let text = sight(role, &night_under(&roles, with, Some(Assassin)));
            assert_eq!(
                text.replace(['\u{2068}', '\u{2069}'], ""),
                expected,
                "{role}"
            );
        }
    }
}
