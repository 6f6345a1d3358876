//! The rules' nouns in the players' words and emblems.

use leptos::prelude::*;
use roundtable_rules::{
    Side,
    avalon::{Card, Refusal, Role},
};
use roundtable_text::t;

use crate::table::widgets::Icon;

pub fn emblem(name: &'static str) -> AnyView {
    view! { <Icon sprite="avalon" name /> }.into_any()
}

pub fn role_name(role: Role) -> String {
    t!(role_name, role = role.id())
}

/// How to play `role` at a table of `cast`.
pub fn advice(role: Role, cast: &[Role]) -> String {
    t!(
        role_advice,
        role = role.id(),
        merlin = cast.contains(&Role::Merlin),
        percival = cast.contains(&Role::Percival)
    )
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
        let (merlin, percival) = (Role::Merlin, Role::Percival);
        for absent in [&[][..], &[merlin], &[percival], &[merlin, percival]] {
            let mut cast = Role::ALL.to_vec();
            cast.retain(|role| !absent.contains(role));
            for &role in &cast {
                let text = advice(role, &cast);
                assert!((72..=82).contains(&text.chars().count()), "{text}");
                for &missing in absent {
                    assert!(!text.contains(&role_name(missing)), "{text}");
                }
            }
        }
    }

    #[test]
    fn every_role_is_told_what_to_answer_to_at_night_in_like_length() {
        for role in Role::ALL {
            let text = t!(role_at_night, role = role.id());
            assert!((82..=90).contains(&text.chars().count()), "{text}");
            assert_eq!(text.contains("of evil”"), role.side() == Side::Evil);
            let is_called = !role.is_plain() && role != Role::Assassin;
            assert_eq!(text.contains(&role_name(role)), is_called, "{text}");
        }
    }

    #[test]
    fn copies_are_counted() {
        let roles = [Role::Merlin, Role::Servant, Role::Servant];
        assert_eq!(role_list(&roles), "Merlin and Loyal Servant\u{a0}×\u{a0}2");
    }
}
