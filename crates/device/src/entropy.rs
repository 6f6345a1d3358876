//! The system's randomness.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// A generator seeded afresh, so that no earlier draw tells anything of the next.
pub fn rng() -> ChaCha8Rng {
    let mut seed = [0; 32];
    // Every browser that runs WebAssembly has `crypto.getRandomValues`, on plain http too. A deal
    // that could be guessed would be worse than the crash notice.
    assert!(getrandom::fill(&mut seed).is_ok(), "no system entropy");
    ChaCha8Rng::from_seed(seed)
}

/// An id that no other device will draw.
pub fn id() -> String {
    format!("{:016x}", rng().next_u64())
}
