//! The rules' nouns in the players' words and emblems.

use leptos::prelude::*;
use roundtable_flow::rules::{
    Side,
    avalon::{Card, Guess, Lineup, Origin, Refusal, Role, Waking},
};
use roundtable_table::widgets::Icon;
use roundtable_text::t;

use crate::SPRITE;

pub fn emblem(name: &'static str) -> AnyView {
    view! { <Icon sprite=&SPRITE name /> }.into_any()
}

pub fn portrait_url(role: Role) -> String {
    ["art/roles/", role.id(), ".svg"].concat()
}

/// A role's card. It is decoration: the name stands beside it.
pub fn portrait(role: Role) -> AnyView {
    view! { <img class="portrait" src=portrait_url(role) alt="" draggable="false" /> }.into_any()
}

pub fn role_name(role: Role) -> String {
    t!(role_name, role = role.id())
}

/// `text` about a role, marked if the role is not the publisher's.
pub fn with_origin(role: Role, text: String) -> String {
    let mark = (role.origin() == Origin::Community).then(|| t!(role_unofficial));
    roundtable_text::prose(mark.into_iter().chain([text]))
}

/// How to play `role` at a table of `cast`.
pub fn advice(role: Role, cast: &[Role]) -> String {
    let shots = Guess::shots_among(cast);
    let is_further = |shot: &Guess| !matches!(shot, Guess::Merlin | Guess::Lovers);
    if role == Role::Assassin && shots.iter().any(is_further) {
        return t!(advice_any_shot);
    }
    t!(
        role_advice,
        role = role.id(),
        merlin = shots.contains(&Guess::Merlin),
        percival = cast.contains(&Role::Percival),
        lovers = shots.contains(&Guess::Lovers),
        untrustworthy = cast.contains(&Role::UntrustworthyServant)
    )
}

/// "Evil · names Merlin". The dagger goes by its own name where it has other work too.
pub fn allegiance(side: Side, holds_dagger: bool, cast: &[Role]) -> String {
    let other_work =
        Guess::shots_among(cast) != [Guess::Merlin] || cast.contains(&Role::UntrustworthyServant);
    let dagger = match (holds_dagger, other_work) {
        (false, _) => "no",
        (true, false) => "yes",
        (true, true) => "held",
    };
    t!(card_side, side = side_id(side), dagger = dagger)
}

/// What `role` must listen for in this line-up's night.
pub fn at_night(role: Role, lineup: &Lineup) -> String {
    let night = lineup.night();
    let has_own_step = night.iter().any(|step| {
        let is_shown = step.shown.contains(&role) && step.waking != Waking::Merlin;
        step.awake.contains(&role) || is_shown
    });
    let is_set_apart = night.iter().any(|step| {
        let calls_evil = matches!(step.waking, Waking::Evil | Waking::Merlin)
            && step.shown.iter().any(|role| role.side() == Side::Evil);
        let is_named = step.names_roles() && step.thumbs().contains(&role);
        is_named || (calls_evil && !step.shown.contains(&role))
    });
    let is_seen = night.iter().any(|step| step.shown.contains(&role));
    let part = match role {
        _ if role.is_merlin() => Role::Merlin.id(),
        Role::Percival | Role::UntrustworthyServant => role.id(),
        Role::Morgana | Role::Mordred | Role::Oberon => role.id(),
        Role::Assassin if lineup.has(Role::UntrustworthyServant) => role.id(),
        Role::Troublemaker if lineup.has(Role::Cleric) => "called",
        Role::Trickster if lineup.has(Role::Cleric) => "excepted",
        Role::EvilLancelot if is_seen => "excepted",
        _ if role.side() == Side::Evil && is_set_apart => "excepted",
        _ if role.side() == Side::Evil => "agent",
        _ if has_own_step => "called",
        _ => "asleep",
    };
    t!(role_at_night, part = part, role = role.id())
}

/// "Merlin, Assassin and Servant × 3". Copies of a role must stand together.
pub fn role_list(roles: &[Role]) -> String {
    let counted = |alike: &[Role]| t!(role_counted, count = alike.len(), role = alike[0].id());
    roundtable_text::list(&roles.chunk_by(Role::eq).map(counted).collect::<Vec<_>>())
}

/// The id of a side's message variant, emblem and style.
pub fn side_id(side: Side) -> &'static str {
    match side {
        Side::Good => "good",
        Side::Evil => "evil",
    }
}

pub fn card_name(card: Card) -> String {
    t!(card_name, card = card.id())
}

/// The class that gives a card its colour.
pub fn card_class(card: Card) -> &'static str {
    card.counts_as().id()
}

/// "Is Ana Merlin?"
pub fn guess_title(guess: Guess, names: &str) -> String {
    t!(guess_title, guess = guess.id(), names = names)
}

/// The screens offer only legal moves, but for one that would betray a secret to leave out.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OwnTarget => t!(refusal_own_target),
        _ => t!(refusal_other),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use roundtable_rules::avalon::Rule;

    use super::*;

    /// A select falls back to its default silently, so a forgotten role shows as a repeat.
    #[test]
    fn every_role_has_its_own_name_and_advice() {
        let names: HashSet<_> = Role::ALL.map(role_name).into();
        let advice: HashSet<_> = Role::ALL.map(|role| advice(role, &Role::ALL)).into();
        assert_eq!(
            (names.len(), advice.len()),
            (Role::ALL.len(), Role::ALL.len())
        );
    }

    #[test]
    fn advice_names_only_roles_in_play_and_is_alike_in_length() {
        let groups = [
            &[Role::Merlin, Role::MerlinPure, Role::UntrustworthyServant][..],
            &[
                Role::SeniorMessenger,
                Role::JuniorMessenger,
                Role::EvilMessenger,
                Role::Guinevere,
            ],
            &[Role::Percival],
            &[Role::Tristan, Role::Isolde],
            &[Role::UntrustworthyServant],
        ];
        for left_out in 0..1 << groups.len() {
            let picked = (0..groups.len()).filter(|bit| left_out >> bit & 1 == 1);
            let absent: Vec<Role> = picked.flat_map(|bit| groups[bit]).copied().collect();
            let mut cast = Role::ALL.to_vec();
            cast.retain(|role| !absent.contains(role));
            for &role in &cast {
                let text = advice(role, &cast);
                assert!((72..=82).contains(&text.chars().count()), "{text}");
                for &missing in &absent {
                    assert!(!text.contains(&role_name(missing)), "{text}");
                }
            }
        }
    }

    #[test]
    fn every_further_role_and_rule_has_its_own_line() {
        let further = Role::ALL.into_iter().filter(|role| !role.is_base());
        let rules = || {
            Rule::ALL
                .into_iter()
                .filter(|rule| !Rule::HOUSE.contains(rule))
        };
        let lines: Vec<String> = further
            .map(|role| t!(role_gist, role = role.id()))
            .chain(rules().map(|rule| t!(module_name, rule = rule.id())))
            .chain(rules().map(|rule| t!(module_gist, rule = rule.id())))
            .chain([t!(role_gist, role = Role::Servant.id())])
            .collect();
        assert_eq!(lines.iter().collect::<HashSet<_>>().len(), lines.len());
    }

    #[test]
    fn copies_are_counted() {
        let roles = [Role::Merlin, Role::Servant, Role::Servant];
        assert_eq!(role_list(&roles), "Merlin and Loyal Servant\u{a0}×\u{a0}2");
    }
}
