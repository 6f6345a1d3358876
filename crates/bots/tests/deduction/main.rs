//! Avalon's deduction: its logic under random play, and its judgement in stated positions.

mod certainties;
mod judgement;
mod script;
mod soundness;
mod story;
mod tables;
