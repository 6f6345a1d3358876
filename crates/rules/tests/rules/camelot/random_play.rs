use roundtable_rules::camelot::Event;

use super::cases;
use crate::harness::{check_every_prefix, check_play};

#[test]
fn every_size_and_variant_plays_soundly_with_late_joiners_and_looks() {
    let plays: Vec<_> = cases().iter().map(check_play).collect();
    let events = || plays.iter().flat_map(|play| &play.record().events);
    assert!(events().any(|event| matches!(event, Event::Join { .. })));
    assert!(events().any(|event| matches!(event, Event::Look { .. })));
}

#[test]
fn every_prefix_saves_and_loads_to_the_same_game() {
    // One table of each size, each under different rules.
    cases().iter().step_by(6).for_each(check_every_prefix);
}
