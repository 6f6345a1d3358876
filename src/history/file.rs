//! Cuts an imported file into records, and says why one is refused.

use roundtable_rules::RecordError;
use roundtable_text::t;
use serde::de::IgnoredAny;

use super::kept::Fault;

pub const MEGABYTE: usize = 1_000_000;
pub const FILE_LIMIT: usize = 100 * MEGABYTE;

/// Many times a long game, pretty-printed.
const RECORD_LIMIT: usize = 4 * MEGABYTE;

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Unreadable,
    TooLarge { bytes: usize },
    Empty,
    Foreign,
    Encoding,
    Truncated,
    Broken { line: usize },
    // Games are numbered from 1.
    LongGame { number: usize },
    Newer { number: usize },
    Unfinished { number: usize },
    Invalid { number: usize, cause: String },
}

impl Refusal {
    pub fn of_game(number: usize, fault: Fault) -> Self {
        match fault {
            Fault::Unfinished => Self::Unfinished { number },
            Fault::Record(RecordError::Newer(_)) => Self::Newer { number },
            Fault::Record(RecordError::Malformed(cause))
                if number == 1 && cause.starts_with("missing field `format`") =>
            {
                Self::Foreign
            }
            Fault::Record(error) => Self::Invalid {
                number,
                cause: error.to_string(),
            },
        }
    }

    pub fn message(&self) -> String {
        let cause = match *self {
            Self::Unreadable => t!(import_unreadable),
            Self::TooLarge { bytes } => t!(
                import_too_large,
                size = bytes.div_ceil(MEGABYTE),
                limit = FILE_LIMIT / MEGABYTE
            ),
            Self::Empty => t!(import_empty),
            Self::Foreign => t!(import_foreign),
            Self::Encoding => t!(import_encoding),
            Self::Truncated => t!(import_truncated),
            Self::Broken { line } => t!(import_broken, line = line),
            Self::LongGame { number } => t!(
                import_long_game,
                number = number,
                limit = RECORD_LIMIT / MEGABYTE
            ),
            Self::Newer { number } => t!(import_newer, number = number),
            Self::Unfinished { number } => t!(import_unfinished, number = number),
            Self::Invalid { number, ref cause } => {
                t!(import_invalid, number = number, cause = cause)
            }
        };
        t!(import_refused, cause = &cause)
    }
}

/// UTF-8 or UTF-16.
pub fn decode(bytes: Vec<u8>) -> Result<String, Refusal> {
    match bytes[..] {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|error| {
            let start = error.as_bytes().trim_ascii_start();
            match (start, error.utf8_error().error_len()) {
                ([b'{' | b'[' | 0xef, ..], None) => Refusal::Truncated,
                ([b'{' | b'[' | 0xef, ..], _) => Refusal::Encoding,
                _ => Refusal::Foreign,
            }
        }),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Refusal> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let text: Result<String, _> = char::decode_utf16(units).collect();
    text.map_err(
        |_| match bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]) {
            true => Refusal::Encoding,
            false => Refusal::Foreign,
        },
    )
}

/// One record, several in a row as in JSON Lines, or a list of them. They are cut one at a time,
/// so that the first fault ends the work.
pub struct Records<'a> {
    text: &'a str,
    rest: &'a str,
    is_in_list: bool,
    /// How many have been cut.
    pub count: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            rest: text,
            is_in_list: false,
            count: 0,
        }
    }

    pub fn next_record(&mut self) -> Result<Option<&'a str>, Refusal> {
        loop {
            // Files that were joined have a byte-order mark at each seam.
            self.rest = self
                .rest
                .trim_start_matches([' ', '\t', '\r', '\n', '\u{feff}']);
            self.is_in_list = match (self.rest.as_bytes(), self.is_in_list) {
                ([b'{', ..], _) => return self.cut().map(Some),
                ([b'[', ..], false) | ([b',', ..], true) => true,
                ([b']', ..], true) => false,
                ([], true) => return Err(Refusal::Truncated),
                ([], false) if self.count == 0 => return Err(Refusal::Empty),
                ([], false) => return Ok(None),
                _ if self.count == 0 => return Err(Refusal::Foreign),
                _ => return Err(self.broken(1)),
            };
            self.rest = &self.rest[1..];
        }
    }

    pub fn percent_read(&self) -> usize {
        (self.text.len() - self.rest.len()) / self.text.len().div_ceil(100).max(1)
    }

    fn cut(&mut self) -> Result<&'a str, Refusal> {
        self.count += 1;
        let window = &self.rest[..self.rest.floor_char_boundary(RECORD_LIMIT)];
        let mut values = serde_json::Deserializer::from_str(window).into_iter::<IgnoredAny>();
        match values.next() {
            Some(Ok(_)) => {
                let (record, rest) = self.rest.split_at(values.byte_offset());
                self.rest = rest;
                Ok(record)
            }
            Some(Err(error)) if !error.is_eof() && !is_cut_short(window) => {
                Err(self.broken(error.line()))
            }
            _ if window.len() < self.rest.len() => Err(Refusal::LongGame { number: self.count }),
            _ => Err(Refusal::Truncated),
        }
    }

    /// `line` counts from the unread text's first.
    fn broken(&self, line: usize) -> Refusal {
        let read = &self.text[..self.text.len() - self.rest.len()];
        let line = line + read.bytes().filter(|&byte| byte == b'\n').count();
        Refusal::Broken { line }
    }
}

/// Whether the fault is only the line end that an editor put after the cut.
fn is_cut_short(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text.trim_end()).is_err_and(|error| error.is_eof())
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: &str = r#"{"format":1,"players":["Zoë 🦊"]}"#;

    fn read(bytes: &[u8]) -> Result<Vec<String>, Refusal> {
        let text = decode(bytes.into())?;
        let (mut records, mut all) = (Records::new(&text), Vec::new());
        while let Some(record) = records.next_record()? {
            all.push(record.into());
        }
        Ok(all)
    }

    #[test]
    fn every_usual_encoding_and_layout_reads_the_same() {
        for text in [
            format!("{GAME}\n{GAME}"),
            format!("\u{feff}{GAME}\r\n\r\n\u{feff}{GAME}\r\n"),
            format!(" [{GAME},\n {GAME}]"),
        ] {
            let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            let forms: [Vec<u8>; 3] = [
                text.clone().into(),
                wide(u16::to_le_bytes),
                wide(u16::to_be_bytes),
            ];
            for bytes in forms {
                assert_eq!(read(&bytes).unwrap(), [GAME, GAME], "{text}");
            }
        }
    }

    #[test]
    fn a_record_cut_at_any_byte_is_called_truncated() {
        for end in 1..GAME.len() {
            assert_eq!(read(&GAME.as_bytes()[..end]), Err(Refusal::Truncated));
        }
    }

    #[test]
    fn other_faults_are_told_apart() {
        assert_eq!(read(b" \r\n"), Err(Refusal::Empty));
        assert_eq!(read(b"\x89PNG\r\n"), Err(Refusal::Foreign));
        assert_eq!(read(b"name,score"), Err(Refusal::Foreign));
        assert_eq!(read(b"[1,2]"), Err(Refusal::Foreign));
        assert_eq!(read(b"[{},{}"), Err(Refusal::Truncated));
        assert_eq!(read(b"{\"cut\r\n"), Err(Refusal::Truncated));
        assert_eq!(read(b"{\"Zo\xeb\":1}"), Err(Refusal::Encoding));
        assert_eq!(read(b"{}\n{,}"), Err(Refusal::Broken { line: 2 }));
    }

    #[test]
    fn endless_nesting_is_refused_at_the_limit_of_a_record() {
        let text = format!("{GAME}{{\"a\":{}", "[".repeat(RECORD_LIMIT));
        assert_eq!(read(text.as_bytes()), Err(Refusal::LongGame { number: 2 }));
    }
}
