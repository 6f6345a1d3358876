//! Storage that fails and is killed, and finished games on their way to the history.

mod archive;
mod browser;
mod kills;
mod mirror;
