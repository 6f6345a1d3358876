//! Whole games of Shadows over Camelot among computer players.

mod cover;
mod coverage;
mod mixed;
mod secrecy;
mod strength;
mod sweep;
