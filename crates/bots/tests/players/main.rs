//! Whole games of Avalon among computer players.

mod games;
mod secrecy;
mod sense;
mod words;
