//! Whole games of Shadows over Camelot. The test of each rule is beside the rules.

mod golden;
mod hooks;
mod random_play;
mod rulings;
mod secrecy;

use roundtable_rules::{
    Seat,
    camelot::{Camelot, PLAYERS, Setup, Variant},
};

use crate::harness::Case;

/// Every table size, under the published rules and under each variant.
fn cases() -> Vec<Case<Camelot>> {
    let variants = Variant::ALL.map(Some).into_iter().chain([None]);
    let tables = variants.flat_map(|variant| PLAYERS.map(move |players| (players, variant)));
    let case = |((players, variant), seed)| {
        let mut setup = Setup {
            with: Vec::from_iter(variant),
            ..Setup::default()
        };
        if variant == Some(Variant::Squires) {
            setup.squires = vec![Seat(0), Seat(2)];
        }
        Case {
            players,
            setup,
            seed,
        }
    };
    tables.zip(0..).map(case).collect()
}
