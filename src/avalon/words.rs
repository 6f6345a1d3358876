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
        let advice: HashSet<_> = Role::ALL
            .map(|role| t!(role_advice, role = role.id()))
            .into();
        assert_eq!(
            (names.len(), advice.len()),
            (Role::ALL.len(), Role::ALL.len())
        );
    }

    #[test]
    fn copies_are_counted() {
        let roles = [Role::Merlin, Role::Servant, Role::Servant];
        assert_eq!(role_list(&roles), "Merlin and Loyal Servant\u{a0}×\u{a0}2");
    }
}
