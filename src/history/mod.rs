//! The History page, and the storage behind it. The logic is in [`roundtable_flow::history`].
//!
//! Only `archiver` runs outside the History page. All the rest is entered through [`HistoryPage`].

mod archiver;
mod database;
mod export;
mod game;
mod games;
mod import;
mod library;
mod page;
mod parts;
mod place;
mod players;
mod rename;

pub use self::{archiver::Archiver, page::HistoryPage, place::forget_place};
