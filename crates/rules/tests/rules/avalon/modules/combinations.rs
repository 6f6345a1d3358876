//! Random play over every pair of modules, roles and house rules, and with all modules on.

use std::collections::HashSet;

use roundtable_rules::avalon::{Avalon, Role, Rule, Setup};

use crate::{
    avalon::notation::roles,
    harness::{Case, check_every_prefix, check_play},
};

type Feature = (Vec<Role>, Vec<Rule>);

fn features() -> Vec<Feature> {
    let plain = [
        "cleric",
        "troublemaker",
        "trickster",
        "lunatic",
        "brute",
        "revealer",
        "untrustworthy-servant",
        "good-sorcerer evil-sorcerer",
        "tristan isolde",
        "percival morgana",
        "mordred",
        "oberon",
        "good-rogue",
        "evil-rogue",
        "wraith",
        "hitberon",
        "guinevere good-lancelot evil-lancelot",
        "merlin-pure",
    ];
    let mut features: Vec<_> = plain.map(|names| (roles(names), vec![])).into();
    features.push((
        roles("good-sorcerer evil-sorcerer"),
        vec![Rule::HiddenSorcerer],
    ));
    features.push((
        roles("senior-messenger junior-messenger evil-messenger"),
        vec![Rule::SeniorSeesJunior],
    ));
    features.extend(
        Rule::LANCELOT_MODES.map(|mode| (roles("good-lancelot evil-lancelot"), vec![mode])),
    );
    features.extend(
        Rule::MODULES
            .into_iter()
            .chain(Rule::HOUSE)
            .chain(Rule::SETTINGS)
            .map(|rule| (vec![], vec![rule])),
    );
    features
}

fn setup(one: &Feature, other: &Feature, players: usize) -> Option<Setup> {
    let mut characters = [&[Role::Merlin, Role::Assassin], &one.0[..], &other.0].concat();
    characters.sort();
    characters.dedup();
    if characters.contains(&Role::MerlinPure) {
        characters.remove(0);
    }
    let with = [&one.1[..], &other.1].concat();
    let setup = Setup {
        with,
        ..Setup::filled(&characters, players)
    };
    setup.check(players).is_ok().then_some(setup)
}

/// Each pair at the smallest table that holds it, and again with all modules at a larger one.
pub fn cases() -> Vec<Case<Avalon>> {
    let (features, mut setups, mut rivals) = (features(), Vec::new(), 0);
    for (at, one) in features.iter().enumerate() {
        for other in &features[..at] {
            let fitting: Vec<_> = (5..=10)
                .filter_map(|players| setup(one, other, players))
                .collect();
            let Some(smallest) = fitting.first() else {
                rivals += 1;
                continue;
            };
            let mut full = fitting[(setups.len() / 2) % fitting.len()].clone();
            full.with.extend(Rule::MODULES);
            setups.extend([smallest.clone(), full]);
        }
    }
    assert_eq!(
        rivals,
        6 + 3 + 1,
        "only Lancelot modes, rules on rejections, and Merlin Pure with that Servant exclude each other"
    );
    // What a pair beside Merlin and the Assassin never comes to.
    for characters in [
        "tristan isolde assassin",
        "tristan isolde trickster",
        "merlin untrustworthy-servant revealer",
        "merlin untrustworthy-servant tristan isolde oberon",
        "merlin assassin good-sorcerer",
        "merlin evil-sorcerer",
        "senior-messenger junior-messenger evil-messenger",
        "guinevere good-lancelot evil-lancelot wraith",
        "merlin-pure hitberon",
    ] {
        let plain = Setup::filled(&roles(characters), 7);
        let with = Rule::MODULES.to_vec();
        setups.extend([plain.clone(), Setup { with, ..plain }]);
    }
    let case = |(setup, seed): (Setup, u64)| Case {
        players: setup.roles.len(),
        setup,
        seed,
    };
    setups.into_iter().zip(0..).map(case).collect()
}

#[test]
fn every_pair_plays_soundly() {
    let ending = |case| check_play(case).outcome().unwrap().ending;
    let reached: HashSet<_> = cases().iter().map(ending).collect();
    assert!(reached.len() >= 10, "{reached:?}");
}

#[test]
fn every_prefix_saves_and_loads() {
    cases().iter().step_by(25).for_each(check_every_prefix);
}
