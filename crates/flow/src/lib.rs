//! What lies between the rules and the screens: saves, whose move it is, covers, undo, computer
//! players' turns, and what the table has yet to be told. It has no Leptos and no browser.
//!
//! A [`Session`] holds a game. The table is drawn from its [`Snapshot`] and answers with an
//! [`Input`]. A seat's secrets come only through an [`OpenCover`].
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use roundtable_flow::{
//!     Session,
//!     avalon::{Choice, Progress, Stage},
//!     roster::Sitter,
//!     rules::{Seat, avalon::{Avalon, Preset}},
//!     storage::{SaveSlot, Storage, Unavailable},
//! };
//!
//! struct Nowhere;
//! impl Storage for Nowhere {
//!     fn read(&self, _: &str) -> Result<Option<String>, Unavailable> { Err(Unavailable) }
//!     fn write(&self, _: &str, _: &str) -> Result<(), Unavailable> { Err(Unavailable) }
//! }
//!
//! let slot = SaveSlot::new(Box::new(Nowhere), "avalon");
//! let mut session = Session::<Avalon>::new(slot, Box::new(|| ChaCha8Rng::seed_from_u64(1)));
//! let guest = |name: &str| Sitter { name: name.into(), ..Sitter::default() };
//! let sitters = ["Ana", "Ben", "Cho", "Dev", "Eli"].map(guest);
//! let setup = Preset::FirstGame.setup(5).unwrap();
//! session.begin(&sitters, setup, Progress::default()).unwrap();
//!
//! let now = session.snapshot().unwrap();
//! assert_eq!(now.stage, Stage::Deal(Seat(0)));
//! let cover = session.open(now.moment).unwrap();
//! assert!(session.secret(cover).unwrap().role.is_some());
//!
//! session.choose(now.moment, cover, Choice::Seen).unwrap();
//! assert_eq!(session.secret(cover), None);
//! assert_eq!(session.snapshot().unwrap().stage, Stage::Deal(Seat(1)));
//! ```

pub mod avalon;
pub mod camelot;
pub mod characters;
pub mod double_tap;
mod game;
pub mod history;
pub mod hold;
mod input;
pub mod name_list;
pub mod names;
mod ranking;
pub mod replay;
pub mod roster;
mod save;
mod session;
mod snapshot;
mod sound;
pub mod storage;

pub use roundtable_bots as bots;

pub use self::{
    game::GameFlow,
    input::{Input, Moment, Refused},
    ranking::highest_first,
    session::{Entropy, OpenCover, Session, Unreadable},
    snapshot::{Interlude, SeatChange, Snapshot},
    sound::Sound,
};

/// The rules' views and events. A game's record is left out, so that screens cannot name it.
pub mod rules {
    pub use roundtable_rules::{Awaiting, Game, Seat, Seats, Side, avalon, camelot};
}
