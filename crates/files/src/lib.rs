//! Cuts a file into the texts of its records, for the app and the command line alike. See
//! `docs/records.md`.
//!
//! ```
//! use roundtable_files::Stream;
//!
//! let file = "{\"format\":1}\nnot a record\n{\"format\":2}\n";
//! let mut records = Stream::new(file.as_bytes());
//! let mut lines = Vec::new();
//! while let Some(cut) = records.next_record()? {
//!     lines.push((cut.line, cut.text.is_ok()));
//! }
//! assert_eq!(lines, [(1, true), (2, false), (3, true)]);
//! # Ok::<(), std::io::Error>(())
//! ```

mod outline;
mod stream;
#[cfg(test)]
mod tests;

pub use outline::within_limits;
pub use stream::Stream;

pub const MEGABYTE: usize = 1_000_000;
/// For a file that the app imports. A browser holds its text as one string, of 2²⁹ units at most.
pub const FILE_LIMIT: usize = 500 * MEGABYTE;
/// Not counting the fields that the history adds. A long game, pretty-printed, takes about a
/// hundredth of this.
pub const RECORD_LIMIT: usize = 4 * MEGABYTE;
/// Of lists and objects within one another. A record's own fields need fewer than ten.
pub const DEPTH_LIMIT: usize = 64;

/// A record with the history's fields, which may repeat its names.
const TEXT_LIMIT: usize = 2 * RECORD_LIMIT + MEGABYTE;

/// A record, not yet read, or what stands in its place.
#[derive(Debug, PartialEq)]
pub struct Cut {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// It may be broken JSON, which the record's reader will place and name.
    pub text: Result<String, Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("not a game record: a record is an object in JSON text")]
    Foreign,
    #[error("the record is not valid UTF-8; save the file as UTF-8")]
    Encoding,
    #[error("the record is cut short")]
    Truncated,
    #[error("the record is longer than {} MB", RECORD_LIMIT / MEGABYTE)]
    LongRecord,
    #[error("the record is nested more than {DEPTH_LIMIT} deep")]
    DeepRecord,
}

/// Turns a file's bytes into UTF-8, by its byte-order mark if it has one.
#[cfg(feature = "decode")]
pub fn decode(bytes: impl std::io::Read) -> impl std::io::Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(bytes)
}
