//! The voice of the table. It plays any game's [`Script`], and knows no game.

mod player;
#[cfg(test)]
pub mod recordings;
mod script;
mod views;
mod voice;

pub(crate) use self::script::spoken;
pub use self::{
    player::{Narrator, Options, Status},
    script::{Line, Script, Step, Wait},
    views::{NarratorSettings, Performance, Reading},
};
