//! The same checks on seeded bytes, quick enough for every run of the tests.

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::samples;

fn accepted(cases: u64, check: impl Fn(&mut ChaCha8Rng) -> usize) -> usize {
    let run = |seed| {
        println!("seed {seed}");
        check(&mut ChaCha8Rng::seed_from_u64(seed))
    };
    (0..cases).map(run).sum()
}

fn tape(rng: &mut ChaCha8Rng) -> [u8; 1_000] {
    let mut bytes = [0; _];
    rng.fill_bytes(&mut bytes);
    bytes
}

#[test]
fn forged_events_leave_avalon_sound() {
    assert!(accepted(400, |rng| crate::avalon(&tape(rng))) > 100);
}

#[test]
fn forged_events_leave_camelot_sound() {
    assert!(accepted(200, |rng| crate::camelot(&tape(rng))) > 50);
}

#[test]
fn damaged_files_are_read_or_refused() {
    let texts = samples::texts();
    let damaged = |rng: &mut ChaCha8Rng| {
        let mut bytes = texts.choose(rng).unwrap().clone().into_bytes();
        for _ in 0..rng.random_range(1..3) {
            let at = rng.random_range(0..bytes.len());
            match rng.random_range(0..8) {
                0 => bytes.truncate(at + 1),
                1 => bytes.extend_from_within(at..),
                2 => bytes[at] = rng.random(),
                _ => bytes.insert(at, *b"019 \t\r\n\n[]{},\"".choose(rng).unwrap()),
            }
        }
        crate::files(&bytes)
    };
    assert!(accepted(500, damaged) > 15);
}
