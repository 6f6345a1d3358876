//! The screens and lines of the modules and further roles. Their questions at the round table are
//! in [`crate::steps`].

pub mod announcement;
pub mod charge;
pub mod finding;
mod lancelot;
pub mod loyalty;
pub mod news;
pub mod report;
pub mod tokens;
