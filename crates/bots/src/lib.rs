//! Computer players. Each is given one seat's view and nothing else, so none can cheat.

pub mod avalon;
pub mod camelot;
mod manner;
pub mod questions;
pub mod table;

pub use manner::{Cast, Character, Manner, Strength};
