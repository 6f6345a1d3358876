//! Finished games: keeping them, telling their stories, and moving them between devices.
//!
//! Only `keeper` runs outside the History page. All the rest is entered through [`HistoryPage`].

mod avalon;
mod camelot;
mod chart;
mod contents;
mod file;
mod film;
mod game;
mod games;
mod import;
mod keeper;
mod kept;
mod library;
mod page;
mod parts;
mod people;
mod players;
mod rename;

pub use self::{
    keeper::{Keeper, story_button},
    page::HistoryPage,
};
