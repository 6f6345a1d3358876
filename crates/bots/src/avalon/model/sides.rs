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

pub struct SidesModel<'a> {
    acts: Vec<(&'a Act, [f32; SITUATIONS])>,
    merlins: Seats,
}

impl<'a> SidesModel<'a> {
    /// `merlins` are the seats that may be Merlin.
    pub fn new(acts: impl Iterator<Item = &'a Act>, merlins: Seats) -> Self {
        let acts = acts.map(|act| (act, NET.scores(&input(act)))).collect();
        Self { acts, merlins }
    }

    /// One good seat knows more than the rest, so the score is averaged over who that is.
    pub fn score(&self, evil: Seats) -> f32 {
        let (mut score, mut as_merlin) = (0.0, [0.0; MOST_SEATS]);
        for (act, scores) in &self.acts {
            let [plain, knowing] = [false, true].map(|knows| scores[situation(act, evil, knows)]);
            score += plain;
            as_merlin[act.actor.index()] += knowing - plain;
        }
        let merlins = self.merlins.except(evil);
        let gains = merlins.iter().map(|seat| as_merlin[seat.index()]);
        let Some(best) = gains.clone().reduce(f32::max) else {
            return score;
        };
        let total: f32 = gains.map(|gain| (gain - best).exp()).sum();
        score + best + (total / merlins.len() as f32).ln()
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
