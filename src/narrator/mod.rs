//! The voice of the table. It plays any game's [`Script`] or announces its news, and knows no game.

pub mod announcer;
mod player;
#[cfg(test)]
pub mod recordings;
mod script;
mod task;
mod tongue;
mod views;
mod voice;

pub(crate) use self::script::spoken;
pub use self::{
    player::{Narrator, Options, Status},
    script::{Line, Script, Step, Wait},
    tongue::{ENGLISH, speak},
    views::{NarratorSettings, Performance, Reading},
};
