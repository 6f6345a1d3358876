//! The History page, and the storage behind it. The logic is in [`roundtable_flow::history`].
//!
//! Only `archiver` is in the first load. All the rest is entered through [`HistoryPage`], [`tonight`]
//! and [`adopt_players`].

mod archiver;
mod database;
mod evening;
mod export;
mod game;
mod games;
mod import;
mod library;
mod page;
mod parts;
mod place;
mod players;
mod poster;
mod proposals;
mod rename;
mod seats;

pub use self::{
    archiver::Archiver, database::adopt_players, evening::tonight, page::HistoryPage,
    place::forget_place,
};
