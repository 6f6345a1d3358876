//! What a game's screens cannot reach. This crate has their dependencies and no others. Each
//! section has an example that compiles, so that those after it fail for their one change.
//!
//! # The table gets a view that is cut at what it has been shown
//!
//! ```
//! # use roundtable_flow::rules::{Seat, avalon::{Avalon, SeatView}};
//! # use roundtable_table::{handover::Opened, session::Session};
//! fn draw(session: Session<Avalon>) {
//!     session.snapshot().map(|now| now.table.log.len());
//! }
//! ```
//!
//! The snapshot holds no uncut game:
//!
//! ```compile_fail,E0609
//! # use roundtable_flow::rules::{Seat, avalon::{Avalon, SeatView}};
//! # use roundtable_table::{handover::Opened, session::Session};
//! fn draw(session: Session<Avalon>) {
//!     session.snapshot().map(|now| now.play.table_view());
//! }
//! ```
//!
//! The session that does is out of reach:
//!
//! ```compile_fail,E0624
//! # use roundtable_flow::rules::{Seat, avalon::{Avalon, SeatView}};
//! # use roundtable_table::{handover::Opened, session::Session};
//! fn draw(session: Session<Avalon>) {
//!     session.read(|flow| flow.record_for_worker());
//! }
//! ```
//!
//! # A seat's view comes only from an opened cover
//!
//! ```
//! # use roundtable_flow::rules::{Seat, avalon::{Avalon, SeatView}};
//! # use roundtable_table::{handover::Opened, session::Session};
//! fn draw(opened: Opened<Avalon>) -> Option<SeatView> {
//!     opened.view()
//! }
//! ```
//!
//! It cannot be asked for by seat:
//!
//! ```compile_fail,E0599
//! # use roundtable_flow::rules::{Seat, avalon::{Avalon, SeatView}};
//! # use roundtable_table::{handover::Opened, session::Session};
//! fn draw(session: Session<Avalon>) -> Option<SeatView> {
//!     session.seat_view(Seat(0))
//! }
//! ```
//!
//! A screen cannot open a cover without the hold:
//!
//! ```compile_fail,E0624
//! # use roundtable_flow::rules::{Seat, avalon::{Avalon, SeatView}};
//! # use roundtable_table::{handover::Opened, session::Session};
//! fn draw(session: Session<Avalon>) -> Option<SeatView> {
//!     Opened::new(session, &*session.snapshot()?)?.view()
//! }
//! ```
//!
//! Nor can it forge one:
//!
//! ```compile_fail,E0451
//! # use roundtable_flow::rules::{Seat, avalon::{Avalon, SeatView}};
//! # use roundtable_table::{handover::Opened, session::Session};
//! let cover = roundtable_flow::OpenCover { seat: Seat(0), number: 1 };
//! ```
//!
//! # No screen can name the record
//!
//! ```
//! use roundtable_flow::rules::Seat;
//! ```
//!
//! ```compile_fail,E0432
//! use roundtable_flow::rules::Record;
//! ```
//!
//! ```compile_fail,E0432
//! use roundtable_flow::rules::Play;
//! ```
//!
//! ```compile_fail,E0432
//! use roundtable_rules::Record;
//! ```
//!
//! ```compile_fail,E0603
//! use roundtable_flow::save::Save;
//! ```
//!
//! # Nor storage
//!
//! ```
//! use roundtable_table::{device::timer, save_slot::SavingFailed};
//! ```
//!
//! ```compile_fail,E0432
//! use roundtable_table::device::storage;
//! ```
//!
//! ```compile_fail,E0432
//! use roundtable_device::storage;
//! ```
//!
//! ```compile_fail,E0603
//! use roundtable_table::save_slot::open;
//! ```

#[cfg(test)]
mod tests {
    fn dependencies(manifest: &str) -> Vec<&str> {
        let section = manifest
            .lines()
            .skip_while(|line| *line != "[dependencies]");
        section.take_while(|line| !line.is_empty()).collect()
    }

    #[test]
    fn the_screens_have_these_dependencies_and_no_others() {
        let allowed = dependencies(include_str!("../Cargo.toml"));
        assert!(allowed.contains(&"roundtable-table.workspace = true"));
        for screens in [
            include_str!("../../avalon-screens/Cargo.toml"),
            include_str!("../../camelot-screens/Cargo.toml"),
        ] {
            assert_eq!(dependencies(screens), allowed);
        }
    }
}
