//! How well a set of evil seats explains what was done.

use std::sync::LazyLock;

use roundtable_rules::Seats;

use super::{
    acts::{Act, Kind},
    hunch::common,
    net::{Input, Net, SITUATIONS},
};

static NET: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("sides.weights")));

pub struct SidesModel<'a>(Vec<(&'a Act, [f32; SITUATIONS])>);

impl<'a> SidesModel<'a> {
    pub fn new(acts: impl Iterator<Item = &'a Act>) -> Self {
        Self(acts.map(|act| (act, NET.scores(&input(act)))).collect())
    }

    pub fn score(&self, evil: Seats) -> f32 {
        let acts = self.0.iter();
        acts.map(|(act, scores)| scores[situation(act, evil)]).sum()
    }
}

pub(super) fn input(act: &Act) -> Input {
    act.input([0.0; _])
}

/// The actor's side, the leader's, and the evil among the other members. For a quest, the evil
/// members who held back their Fail.
pub(super) fn situation(act: &Act, evil: Seats) -> usize {
    let members = match act.kind {
        Kind::Quest => common(act.team, evil).saturating_sub(act.fails),
        _ => common(act.team.without(act.actor), evil),
    };
    let [actor, leader] = [act.actor, act.leader].map(|seat| usize::from(evil.contains(seat)));
    members.min(2) * 4 + actor * 2 + leader
}
