use std::collections::HashSet;

use super::every_line_up::{all_cases, one_case_a_line_up};
use crate::harness::{check_every_prefix, check_play};

#[test]
fn every_line_up_plays_soundly_under_all_house_rules() {
    let ending = |case| check_play(case).outcome().unwrap().ending;
    let cases = all_cases();
    let reached: HashSet<_> = cases
        .iter()
        .map(|case| (case.players, ending(case)))
        .collect();
    assert_eq!(reached.len(), 6 * 5, "each table size reaches each ending");
}

#[test]
fn every_prefix_saves_and_loads_to_the_same_game() {
    one_case_a_line_up().iter().for_each(check_every_prefix);
}
