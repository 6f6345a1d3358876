//! Finished games: keeping them, telling their stories, and moving them between devices.
//!
//! Only `archiver` runs outside the History page. All the rest is entered through [`HistoryPage`].

mod archived_game;
mod archiver;
mod contents;
mod file;
mod game;
mod games;
mod import;
mod library;
mod page;
mod parts;
mod people;
mod players;
mod rename;

pub use self::{archiver::Archiver, page::HistoryPage};
