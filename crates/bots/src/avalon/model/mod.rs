//! How people propose, vote and play, as two small networks fitted to human games.
//!
//! Each scores one act at a time, and a guess at the hidden roles scores the sum over all acts.
//! What is public here serves the `avalon_model` example, which does the fitting.

mod acts;
mod hunch;
mod lesson;
mod merlin;
mod net;
mod sides;

pub(super) use self::{
    acts::{Act, acts_by_entry, acts_of},
    hunch::common,
    merlin::{Insight, MerlinModel, Suspects},
    sides::{SidesModel, Tally},
};
pub use self::{
    lesson::Lesson,
    net::{HIDDEN, INPUTS, Input, KINDS, Net, SITUATIONS},
};

/// The share of belief that is spread evenly, since a table may play unlike any in the fit.
pub(super) const DOUBT: f32 = 0.002;

/// Turns scores into chances that sum to 1, of which the share `doubt` is spread evenly.
pub fn chances(mut scores: Vec<f32>, doubt: f32) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in &mut scores {
        *score = (*score - best).exp();
    }
    let (total, even) = (scores.iter().sum::<f32>(), doubt / scores.len() as f32);
    for score in &mut scores {
        *score = (1.0 - doubt) * *score / total + even;
    }
    scores
}
