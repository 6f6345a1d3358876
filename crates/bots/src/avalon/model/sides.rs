//! How well a set of evil seats explains what was done.

use std::sync::LazyLock;

use roundtable_rules::Seats;

use super::{
    acts::{Act, Kind},
    hunch::common,
    net::{Input, Net, SITUATIONS},
};
use crate::avalon::belief::MOST_SEATS;

static NET: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("sides.weights")));

#[derive(Default)]
pub struct SidesModel<'a> {
    acts: Vec<(&'a Act, [f32; SITUATIONS])>,
}

/// The scores of the acts so far for one set of evil seats, to which later acts can be added.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    acts: usize,
    score: f32,
    /// By seat: what the score gains if that seat is Merlin.
    as_merlin: [f32; MOST_SEATS],
}

impl<'a> SidesModel<'a> {
    pub fn add(&mut self, act: &'a Act) {
        self.acts.push((act, NET.scores(&input(act))));
    }

    /// Brings the set's `tally` up to date, and gives its score. One good seat of `merlins` knows
    /// more than the rest, so the score is averaged over who that is.
    pub fn score(&self, evil: Seats, merlins: Seats, tally: &mut Tally) -> f32 {
        for (act, scores) in &self.acts[tally.acts..] {
            let [plain, knowing] = [false, true].map(|knows| scores[situation(act, evil, knows)]);
            tally.score += plain;
            tally.as_merlin[act.actor.index()] += knowing - plain;
        }
        tally.acts = self.acts.len();
        let merlins = merlins.except(evil);
        let gains = merlins.iter().map(|seat| tally.as_merlin[seat.index()]);
        let Some(best) = gains.clone().reduce(f32::max) else {
            return tally.score;
        };
        let total: f32 = gains.map(|gain| (gain - best).exp()).sum();
        tally.score + best + (total / merlins.len() as f32).ln()
    }
}

pub(super) fn input(act: &Act) -> Input {
    act.input([0.0; _])
}

/// Whether the actor is good, Merlin or evil; the leader's side; and the evil among the other
/// members, or for a quest those who held back their Fail.
pub(super) fn situation(act: &Act, evil: Seats, is_merlin: bool) -> usize {
    let members = match act.kind {
        Kind::Quest => common(act.team, evil).saturating_sub(act.fails),
        _ => common(act.team.without(act.actor), evil),
    };
    let actor = if evil.contains(act.actor) {
        2
    } else {
        usize::from(is_merlin)
    };
    members.min(2) * 6 + actor * 2 + usize::from(evil.contains(act.leader))
}
