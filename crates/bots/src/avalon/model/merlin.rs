//! How well a Merlin and a Percival explain what was done, once evil is known.

use std::sync::LazyLock;

use roundtable_rules::{Seat, Seats};

use super::{
    acts::Act,
    net::{Input, Net, SITUATIONS},
};

static NET: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("merlin.weights")));

/// What evil knows of one seat, as chances.
#[derive(Clone, Copy, Debug)]
pub struct Insight {
    pub evil: f32,
    pub mordred: f32,
    pub morgana: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspects {
    pub merlin: Seat,
    pub percival: Option<Seat>,
}

pub struct MerlinModel<'a>(Vec<(&'a Act, [f32; SITUATIONS])>);

impl<'a> MerlinModel<'a> {
    pub fn new(acts: &'a [Act], insight: &[Insight]) -> Self {
        let scored = |act| (act, NET.scores(&input(act, insight)));
        Self(acts.iter().map(scored).collect())
    }

    pub fn score(&self, suspects: Suspects) -> f32 {
        let acts = self.0.iter();
        acts.map(|(act, scores)| scores[situation(act, suspects)])
            .sum()
    }
}

pub(super) fn input(act: &Act, insight: &[Insight]) -> Input {
    let sum = |seats: Seats, of: fn(&Insight) -> f32| -> f32 {
        seats.iter().map(|seat| of(&insight[seat.index()])).sum()
    };
    let seen = sum(act.team, |seat| seat.evil - seat.mordred);
    let (actor, leader) = (insight[act.actor.index()], insight[act.leader.index()]);
    act.input([
        seen.min(1.0),
        (1.0 - seen).max(0.0),
        (seen - 1.0).clamp(0.0, 1.0),
        sum(act.team, |seat| seat.mordred),
        sum(act.team, |seat| seat.morgana),
        leader.evil - leader.mordred,
        leader.mordred,
        leader.morgana,
        actor.evil,
        sum(act.approvals, |seat| seat.morgana),
    ])
}

/// Whether the actor is Merlin, Percival or another; where Merlin stands; and whether they voted alike.
pub(super) fn situation(act: &Act, Suspects { merlin, percival }: Suspects) -> usize {
    if act.actor == merlin {
        return 0;
    }
    let place = if act.leader == merlin {
        2
    } else {
        usize::from(act.team.contains(merlin))
    };
    let alike = act.approvals.contains(merlin) == act.approvals.contains(act.actor);
    1 + place * 4 + usize::from(percival == Some(act.actor)) * 2 + usize::from(alike)
}
