//! Seating the players, for any game's set-up page.

mod bench;
pub mod company;
mod list;
pub mod more;
mod paste;
pub mod players;
mod round;
pub mod seating;
