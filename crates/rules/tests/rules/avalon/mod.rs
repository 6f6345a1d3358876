//! Avalon: a file for each rule, then the checks that run over every line-up.

mod assassination;
mod dealing;
mod five_rejections;
mod house_rules;
mod line_ups;
mod looking_again;
mod modules;
mod night;
mod proposing;
mod quests;
mod undo;
mod voting;

mod every_line_up;
mod golden;
mod hooks;
mod notation;
mod random_play;
mod secrecy;

pub use notation::track;
