//! Cuts a file into the texts of its records. See `docs/records.md`.
//!
//! [`Whole`] holds the file and stops at its first flaw, as an import must. `Stream` holds one
//! record at a time and goes on past a broken one.

mod encoding;
#[cfg(feature = "stream")]
mod stream;
#[cfg(test)]
mod tests;
mod whole;
#[cfg(feature = "stream")]
mod wreck;

#[cfg(feature = "stream")]
pub use stream::Stream;
pub use whole::Whole;

pub const MEGABYTE: usize = 1_000_000;
/// For a file that is held whole.
pub const FILE_LIMIT: usize = 100 * MEGABYTE;
/// A long game, pretty-printed, takes about a hundredth of this.
pub const RECORD_LIMIT: usize = 4 * MEGABYTE;
/// Of lists and objects within one another. A record's own fields need fewer than ten.
pub const DEPTH_LIMIT: usize = 64;

/// A record, not yet read, or what stands in its place.
#[derive(Debug, PartialEq)]
pub struct Cut {
    /// Where it starts, counted from 1.
    pub line: usize,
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
    #[error("the file is damaged at line {line}")]
    Broken { line: usize },
    #[error("the record is longer than {} MB", RECORD_LIMIT / MEGABYTE)]
    LongRecord,
    #[error("the record is nested more than {DEPTH_LIMIT} deep")]
    DeepRecord,
    #[error("the list is longer than {} MB; write one record to a line", FILE_LIMIT / MEGABYTE)]
    LongList,
}

fn within_limits(record: &[u8]) -> Result<(), Flaw> {
    if record.len() > RECORD_LIMIT {
        return Err(Flaw::LongRecord);
    }
    let (mut bytes, mut depth, mut is_quoted) = (record.iter(), 0, false);
    while let Some(byte) = bytes.next() {
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == DEPTH_LIMIT => return Err(Flaw::DeepRecord),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn line_breaks(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}
