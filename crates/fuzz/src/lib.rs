//! Checks that take any bytes, and panic if the product does or breaks a promise. libFuzzer drives
//! them in `cargo xtask fuzz`, and a seeded generator in the tests. See `docs/faults.md`.
//!
//! Each returns how many of its damaged inputs were accepted, so that a test can tell that they get
//! past the parser.

mod events;
mod files;
mod forgery;
mod samples;
mod setups;
mod tape;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use roundtable_rules::{avalon::Avalon, camelot::Camelot};

use crate::{samples::Samples, tape::Tape};

pub use crate::files::files;

pub fn avalon(bytes: &[u8]) -> usize {
    static SAMPLES: LazyLock<Samples<Avalon>> = LazyLock::new(Samples::read);
    events::check(&SAMPLES, setups::avalon, &mut Tape(bytes))
}

pub fn camelot(bytes: &[u8]) -> usize {
    static SAMPLES: LazyLock<Samples<Camelot>> = LazyLock::new(Samples::read);
    events::check(&SAMPLES, setups::camelot, &mut Tape(bytes))
}
