//! Cuts a file that is held whole: one record, several in a row as in JSON Lines, or a list.

use serde::de::IgnoredAny;

use crate::{Cut, Flaw, RECORD_LIMIT, encoding, line_breaks, within_limits};

/// Gives the records one at a time, so that the first flaw ends the work.
pub struct Whole {
    text: String,
    read: usize,
    line: usize,
    is_in_list: bool,
    has_record: bool,
}

impl Whole {
    /// # Errors
    /// If the bytes are not text.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Flaw> {
        encoding::decode(bytes).map(|text| Self::from_line(1, text))
    }

    pub(crate) fn from_line(line: usize, text: String) -> Self {
        Self {
            text,
            read: 0,
            line,
            is_in_list: false,
            has_record: false,
        }
    }

    pub fn percent_read(&self) -> usize {
        self.read / self.text.len().div_ceil(100).max(1)
    }

    fn rest(&self) -> &str {
        &self.text[self.read..]
    }

    fn pass(&mut self, length: usize) {
        self.line += line_breaks(&self.rest().as_bytes()[..length]);
        self.read += length;
    }

    /// Moves to the start of the next record, and says whether there is one.
    fn seek(&mut self) -> Result<bool, Flaw> {
        loop {
            // Files that were joined have a byte-order mark at each seam.
            let blanks = [' ', '\t', '\r', '\n', '\u{feff}'];
            self.pass(self.rest().len() - self.rest().trim_start_matches(blanks).len());
            self.is_in_list = match (self.rest().as_bytes(), self.is_in_list) {
                ([b'{', ..], _) => return Ok(true),
                ([b'[', ..], false) | ([b',', ..], true) => true,
                ([b']', ..], true) => false,
                ([], true) => return Err(Flaw::Truncated),
                ([], false) => return Ok(false),
                _ if !self.has_record => return Err(Flaw::Foreign),
                _ => return Err(Flaw::Broken { line: self.line }),
            };
            self.pass(1);
        }
    }

    fn cut(&mut self) -> Result<String, Flaw> {
        let rest = self.rest();
        let window = &rest[..rest.floor_char_boundary(RECORD_LIMIT)];
        let mut values = serde_json::Deserializer::from_str(window).into_iter::<IgnoredAny>();
        let record = match values.next() {
            Some(Ok(_)) => rest[..values.byte_offset()].to_owned(),
            Some(Err(error)) if !error.is_eof() && !is_cut_short(window) => {
                let line = self.line + error.line() - 1;
                return Err(Flaw::Broken { line });
            }
            _ if window.len() < rest.len() => return Err(Flaw::LongRecord),
            _ => return Err(Flaw::Truncated),
        };
        within_limits(record.as_bytes())?;
        self.pass(record.len());
        self.has_record = true;
        Ok(record)
    }
}

impl Iterator for Whole {
    type Item = Cut;

    fn next(&mut self) -> Option<Cut> {
        let (found, line) = (self.seek(), self.line);
        let text = match found {
            Ok(false) => return None,
            Ok(true) => self.cut(),
            Err(flaw) => Err(flaw),
        };
        if text.is_err() {
            *self = Self::from_line(line, String::new());
        }
        Some(Cut { line, text })
    }
}

/// Whether the fault is only the line end that an editor put after the cut.
fn is_cut_short(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text.trim_end()).is_err_and(|error| error.is_eof())
}
