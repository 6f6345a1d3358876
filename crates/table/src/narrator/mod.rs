//! The voice of the table. It plays any game's [`Script`] or announces its news, and knows no game.

pub mod announcer;
mod player;
#[cfg(feature = "recordings")]
pub mod recordings;
mod script;
pub mod switch;
mod synth;
mod task;
mod views;
mod voice;
mod voice_language;

pub use self::{
    player::{Narrator, Options, Status},
    script::{Line, Script, Step, Wait},
    views::{NarratorSettings, Performance, Reading},
    voice_language::{ENGLISH, speak},
};
pub use crate::spoken;
