//! Whole games of Shadows over Camelot among computer players.

mod coverage;
mod strength;
mod sweep;
