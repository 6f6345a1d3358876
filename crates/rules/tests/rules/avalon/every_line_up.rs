//! Every setup that the rules allow, listed without asking the code under test.

use roundtable_rules::avalon::{Avalon, Role, Rule, Setup};

use crate::harness::Case;

/// Good and evil seats, from five players to ten.
const SIDES: [(usize, usize); 6] = [(3, 2), (4, 2), (4, 3), (5, 3), (6, 3), (6, 4)];
const EVIL_CHARACTERS: [Role; 4] = [Role::Assassin, Role::Morgana, Role::Mordred, Role::Oberon];

/// Every way to fill one side's seats.
fn sides(characters: &[Role], plain: Role, seats: usize) -> Vec<Vec<Role>> {
    let mut sets = vec![Vec::new()];
    for &role in characters {
        let larger: Vec<_> = sets.iter().map(|set| [set, &[role][..]].concat()).collect();
        sets.extend(larger);
    }
    sets.retain(|set| set.len() <= seats);
    sets.iter_mut().for_each(|set| set.resize(seats, plain));
    sets
}

fn line_ups() -> Vec<Setup> {
    let mut setups = Vec::new();
    for (good_seats, evil_seats) in SIDES {
        for good in sides(&[Role::Merlin, Role::Percival], Role::Servant, good_seats) {
            for evil in sides(&EVIL_CHARACTERS, Role::Minion, evil_seats) {
                let mut daggers = vec![None];
                if good.contains(&Role::Merlin) && !evil.contains(&Role::Assassin) {
                    let named = evil.iter().filter(|&&role| role != Role::Minion);
                    daggers = named.copied().map(Some).collect();
                }
                setups.extend(daggers.into_iter().map(|dagger| Setup {
                    roles: [good.as_slice(), &evil].concat(),
                    dagger,
                    with: Vec::new(),
                }));
            }
        }
    }
    setups
}

fn house_rules() -> Vec<Vec<Rule>> {
    use Rule::{FifthTeamGoes, FiveRejectionsFailQuest, NoRejectionLimit, UnmaskEvil};
    let on_rejections = [
        None,
        Some(FifthTeamGoes),
        Some(FiveRejectionsFailQuest),
        Some(NoRejectionLimit),
    ];
    let both = |rule: Option<Rule>| {
        [None, Some(UnmaskEvil)].map(|other| rule.into_iter().chain(other).collect())
    };
    on_rejections.into_iter().flat_map(both).collect()
}

/// Every line-up under every set of house rules, each with a seed of its own.
pub fn all_cases() -> Vec<Case<Avalon>> {
    let mut cases = Vec::new();
    for line_up in line_ups() {
        for with in house_rules() {
            cases.push(Case {
                players: line_up.roles.len(),
                setup: Setup {
                    with,
                    ..line_up.clone()
                },
                seed: cases.len() as u64,
            });
        }
    }
    cases
}

/// Every line-up once, with the sets of house rules taking turns: for the costlier checks.
pub fn one_case_a_line_up() -> Vec<Case<Avalon>> {
    let (cases, sets) = (all_cases(), house_rules().len());
    let by_line_up = cases.chunks(sets).enumerate();
    by_line_up
        .map(|(n, cases)| cases[n % sets].clone())
        .collect()
}

#[test]
fn the_list_is_complete() {
    // 48 line-ups with two evil seats, 68 with three and 72 with four.
    assert_eq!(one_case_a_line_up().len(), 2 * 48 + 3 * 68 + 72);
    assert_eq!(all_cases().len(), 372 * 8);
}
