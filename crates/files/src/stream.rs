//! Cuts a stream of text into records, holding about one at a time.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

use crate::{
    Cut, FILE_LIMIT, Flaw, RECORD_LIMIT, Whole,
    encoding::{Encoding, utf8},
    line_breaks, within_limits,
    wreck::{Wreck, indent, opens_record},
};

/// Files joined with `cat` have one of these at each seam.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A line or a record. One over [`RECORD_LIMIT`] is cut off soon after it.
#[derive(Clone)]
struct Text {
    line: usize,
    bytes: Vec<u8>,
}

pub struct Stream<'a> {
    reader: Box<dyn BufRead + 'a>,
    lines_read: usize,
    /// Text that was read too early, from `unread_at` on. Its first line follows `lines_read`.
    unread: Vec<u8>,
    unread_at: usize,
    /// How much may yet be given back. Some layouts would have the same text read without end.
    patience: usize,
    /// The rest of the input, from where it cannot be cut line by line.
    held: Option<Whole>,
}

impl<'a> Stream<'a> {
    /// # Errors
    /// If the source cannot be read.
    pub fn open(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(2).read_to_end(&mut start)?;
        let encoding = match Encoding::of(&start) {
            Encoding::Utf8 => None,
            Encoding::Utf16Le => Some(UTF_16LE),
            Encoding::Utf16Be => Some(UTF_16BE),
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .utf8_passthru(true)
            .build(Cursor::new(start).chain(source));
        Ok(Self {
            reader: Box::new(BufReader::new(decoded)),
            lines_read: 0,
            unread: Vec::new(),
            unread_at: 0,
            patience: 4 * RECORD_LIMIT,
            held: None,
        })
    }

    /// # Errors
    /// If the source cannot be read.
    pub fn next_record(&mut self) -> io::Result<Option<Cut>> {
        while self.held.is_none()
            && let Some(first) = self.next_line()?
        {
            let line = first.line;
            if holds_many(&first.bytes) || self.patience == 0 {
                let rest = self.all_from(first)?;
                self.held = Some(Whole::from_line(line, String::new()));
                match rest {
                    Ok(text) => self.held = Some(Whole::from_line(line, text)),
                    text => return Ok(Some(Cut { line, text })),
                }
            } else if !first.bytes.trim_ascii().is_empty() {
                let record = match self.valid_json(&first)? {
                    Some(record) => record,
                    None => self.broken_json(first)?,
                };
                let text = text_of(&record.bytes);
                return Ok(Some(Cut { line, text }));
            }
        }
        Ok(self.held.as_mut().and_then(Whole::next))
    }

    fn all_from(&mut self, first: Text) -> io::Result<Result<String, Flaw>> {
        let mut bytes = first.bytes;
        bytes.extend(&self.unread[self.unread_at..]);
        let room = (FILE_LIMIT + 1).saturating_sub(bytes.len());
        let mut bounded = self.reader.by_ref().take(room as u64);
        bounded.read_to_end(&mut bytes)?;
        Ok(match bytes.len() {
            0..=FILE_LIMIT => utf8(bytes),
            _ => Err(Flaw::LongList),
        })
    }

    /// The value that starts at `first`. If there is none, the lines after `first` stay unread.
    fn valid_json(&mut self, first: &Text) -> io::Result<Option<Text>> {
        let mut text = first.clone();
        loop {
            let mut values = serde_json::Deserializer::from_slice(&text.bytes).into_iter();
            let parsed: Option<Result<IgnoredAny, _>> = values.next();
            let end = values.byte_offset();
            let spans_lines = end > first.bytes.len();
            let is_last = text.bytes[end..].trim_ascii().is_empty();
            match parsed {
                // Only the next line shows whether a brace too many closed the record early.
                Some(Ok(_)) if spans_lines && is_last && self.extend(&mut text.bytes)? => {}
                Some(Ok(_)) if ends_record(&text.bytes[end..], spans_lines) => {
                    self.give_back(&text, end);
                    text.bytes.truncate(end);
                    return Ok(Some(text));
                }
                Some(Err(error)) if error.is_eof() && self.extend(&mut text.bytes)? => {}
                _ => {
                    self.give_back(&text, first.bytes.len());
                    return Ok(None);
                }
            }
        }
    }

    /// Doubles the text, so that parsing it afresh each time stays linear. Says whether it grew.
    fn extend(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        let before = text.len();
        while text.len() <= RECORD_LIMIT.min(2 * before) {
            let Some(line) = self.next_line()? else { break };
            if indent(&line.bytes) == 0 && opens_record(&line.bytes) {
                self.give_back(&line, 0);
                break;
            }
            text.extend(line.bytes);
        }
        Ok(text.len() > before)
    }

    fn broken_json(&mut self, mut text: Text) -> io::Result<Text> {
        let mut wreck = Wreck::starting_with(&text.bytes);
        while let Some(line) = self.next_line()? {
            if !wreck.takes(&line.bytes) {
                self.give_back(&line, 0);
                break;
            }
            if text.bytes.len() <= RECORD_LIMIT {
                text.bytes.extend(line.bytes);
            }
        }
        Ok(text)
    }

    /// `text` must be what was read last.
    fn give_back(&mut self, text: &Text, from: usize) {
        let (kept, rest) = text.bytes.split_at(from);
        self.lines_read = text.line - 1 + line_breaks(kept);
        self.patience = self.patience.saturating_sub(rest.len());
        // Where it came from here, it fits back in without moving what follows.
        let start = self.unread_at.saturating_sub(rest.len());
        self.unread
            .splice(start..self.unread_at, rest.iter().copied());
        self.unread_at = start;
    }

    fn next_line(&mut self) -> io::Result<Option<Text>> {
        let mut bytes = Vec::new();
        self.unread_at += (&self.unread[self.unread_at..]).read_until(b'\n', &mut bytes)?;
        if bytes.is_empty() {
            let mut bounded = self.reader.by_ref().take(2 * RECORD_LIMIT as u64);
            if bounded.read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            if bounded.limit() == 0 && !bytes.ends_with(b"\n") && !holds_many(&bytes) {
                self.reader.skip_until(b'\n')?;
                bytes.push(b'\n');
            }
            self.patience = self.patience.saturating_add(8 * bytes.len());
        }
        bytes.drain(..bytes.len() - unmarked(&bytes).len());
        self.lines_read += 1;
        let line = self.lines_read;
        Ok(Some(Text { line, bytes }))
    }
}

fn text_of(record: &[u8]) -> Result<String, Flaw> {
    // Without its line break, or the half of a character that UTF-16 leaves, a record that stops
    // inside a string or a word is seen to be cut short.
    let record = record.trim_ascii();
    let record = record.strip_suffix("\u{fffd}".as_bytes()).unwrap_or(record);
    if !record.starts_with(b"{") {
        return Err(Flaw::Foreign);
    }
    within_limits(record)?;
    utf8(record.into())
}

fn unmarked(line: &[u8]) -> &[u8] {
    line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line)
}

/// Whether a line opens a list of records, or is a long row of them.
fn holds_many(line: &[u8]) -> bool {
    match unmarked(line).trim_ascii_start() {
        [b'[', items @ ..] => matches!(items.trim_ascii_start(), [] | [b'{' | b']', ..]),
        row @ [b'{', ..] if row.len() > RECORD_LIMIT + 2 => {
            let mut values = serde_json::Deserializer::from_slice(&row[..RECORD_LIMIT]).into_iter();
            matches!(values.next(), Some(Ok(IgnoredAny)))
        }
        _ => false,
    }
}

/// Whether a value with `rest` after it is a whole record, and not the start of a broken one.
fn ends_record(rest: &[u8], spans_lines: bool) -> bool {
    let on_its_line = unmarked(rest).iter().find(|byte| !b" \t\r".contains(byte));
    let goes_on = matches!(rest.trim_ascii_start(), [b'}' | b']' | b',', ..]);
    matches!(on_its_line, None | Some(b'\n' | b'{')) && !(spans_lines && goes_on)
}
