//! Seating the players, for any game's set-up page.

pub mod more;
pub mod players;
pub mod roster;
pub mod seating;
