//! The rules of Round Table's games.
//!
//! Nothing here touches a browser, a clock or a source of randomness, and no input panics. A game
//! is its setup and its events ([`Record`]); a [`Play`] keeps the two in step and hands out views.
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use roundtable_rules::{Play, avalon::{Avalon, Preset}};
//!
//! let names = ["Ana", "Ben", "Cho", "Dev", "Eli"].map(String::from).to_vec();
//! let mut play = Play::<Avalon>::start(names, Preset::FirstGame.setup(5).unwrap()).unwrap();
//! let mut rng = ChaCha8Rng::seed_from_u64(1);
//! while let Some(event) = play.random_event(&mut rng) {
//!     play.apply(event).unwrap();
//! }
//! assert!(play.outcome().is_some());
//! ```

pub mod avalon;
pub mod camelot;
mod game;
mod named;
mod play;
mod record;
mod seat;

pub use game::{Awaiting, Game, Outcome, Side};
pub use play::Play;
pub use record::{FORMAT, Record, RecordError, game_of};
pub use seat::{Seat, Seats};
