//! Computer players. Each is given one seat's view and nothing else, so none can cheat.

pub mod avalon;
pub mod camelot;
pub mod questions;
