//! Cuts a stream of text into records, holding about one at a time.
//!
//! Valid JSON ends where the parser says. Broken JSON has no end of its own, so its layout decides
//! how many lines belong to it: see [`Wreck`].

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

/// Bounds memory on any input. A long game, pretty-printed, takes about a hundredth of this.
pub const RECORD_LIMIT: usize = 4 << 20;

/// Files joined with `cat` have one of these at each seam.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A line or a record. One over [`RECORD_LIMIT`] is cut off soon after it.
#[derive(Clone)]
pub struct Text {
    /// Where it starts, counted from 1.
    pub line: u64,
    pub bytes: Vec<u8>,
}

pub struct Records {
    reader: Box<dyn BufRead>,
    lines_read: u64,
    /// Lines that were read too early, the next one last.
    unread: Vec<Text>,
}

pub fn name(file: &Path) -> String {
    if file == "-" {
        "standard input".into()
    } else {
        file.display().to_string()
    }
}

pub fn open(file: &Path) -> io::Result<Records> {
    let source: Box<dyn Read> = if file == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file)?)
    };
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(source);
    Ok(Records {
        reader: Box::new(BufReader::new(decoded)),
        lines_read: 0,
        unread: Vec::new(),
    })
}

impl Records {
    pub fn next_record(&mut self) -> io::Result<Option<Text>> {
        while let Some(first) = self.next_line()? {
            if !first.bytes.trim_ascii().is_empty() {
                return match self.valid_json(&first)? {
                    Some(record) => Ok(Some(record)),
                    None => self.broken_json(first).map(Some),
                };
            }
        }
        Ok(None)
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
        let is_list = text.trim_ascii_start().starts_with(b"[");
        while text.len() <= RECORD_LIMIT.min(2 * before) {
            let Some(line) = self.next_line()? else { break };
            if !is_list && indent(&line.bytes) == 0 && opens_record(&line.bytes) {
                self.unread.push(line);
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
                self.unread.push(line);
                break;
            }
            if text.bytes.len() <= RECORD_LIMIT {
                text.bytes.extend(line.bytes);
            }
        }
        Ok(text)
    }

    fn give_back(&mut self, text: &Text, from: usize) {
        let (kept, rest) = text.bytes.split_at(from);
        let is_break = |byte: &u8| *byte == b'\n';
        let first = text.line + kept.iter().copied().filter(is_break).count() as u64;
        let start = self.unread.len();
        for (bytes, line) in rest.split_inclusive(is_break).zip(first..) {
            let bytes = bytes.to_vec();
            self.unread.push(Text { line, bytes });
        }
        self.unread[start..].reverse();
    }

    fn next_line(&mut self) -> io::Result<Option<Text>> {
        if let Some(line) = self.unread.pop() {
            return Ok(Some(line));
        }
        let mut bytes = Vec::new();
        let mut bounded = self.reader.by_ref().take(2 * RECORD_LIMIT as u64);
        if bounded.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bounded.limit() == 0 && !bytes.ends_with(b"\n") {
            self.reader.skip_until(b'\n')?;
            bytes.push(b'\n');
        }
        if bytes.starts_with(BYTE_ORDER_MARK) {
            bytes.drain(..BYTE_ORDER_MARK.len());
        }
        self.lines_read += 1;
        let line = self.lines_read;
        Ok(Some(Text { line, bytes }))
    }
}

/// Whether a value with `rest` after it is a whole record, and not the start of a broken one.
fn ends_record(rest: &[u8], spans_lines: bool) -> bool {
    let on_its_line = rest.iter().find(|byte| !b" \t\r".contains(byte));
    let goes_on = matches!(rest.trim_ascii_start(), [b'}' | b']' | b',', ..]);
    matches!(on_its_line, None | Some(b'\n' | b'{')) && !(spans_lines && goes_on)
}

/// Whether a line is plainly the first of a record: it opens an object that has a `format`.
fn opens_record(line: &[u8]) -> bool {
    let Some(fields) = line.trim_ascii_start().strip_prefix(b"{") else {
        return false;
    };
    let mut depth = 0;
    for (at, byte) in fields.iter().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 0 => return false,
            b'}' => depth -= 1,
            b'"' if fields[at..].starts_with(b"\"format\"") => return true,
            _ => {}
        }
    }
    false
}

fn closes_its_braces(line: &[u8]) -> bool {
    let count = |brace| line.iter().filter(|&&byte| byte == brace).count();
    count(b'{') <= count(b'}')
}

fn indent(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}

/// The layout of a broken record so far, by which its further lines are told from the next record.
struct Wreck {
    margin: usize,
    opened: bool,
    /// Its fields stand at the margin, so an opening brace there may be its own.
    unindented: bool,
    /// The last line stopped where a list's item would follow.
    expects_item: bool,
}

impl Wreck {
    fn starting_with(line: &[u8]) -> Self {
        Self {
            margin: indent(line),
            opened: line.trim_ascii_start().starts_with(b"{"),
            unindented: false,
            expects_item: Self::expects_item_after(line),
        }
    }

    fn takes(&mut self, line: &[u8]) -> bool {
        let belongs = match line.trim_ascii() {
            [] => return true,
            _ if opens_record(line) => false,
            _ if indent(line) > self.margin => true,
            [b'}' | b']' | b',', ..] => true,
            [b'"', ..] => {
                self.unindented = self.opened;
                true
            }
            [b'{'] => self.unindented && self.expects_item,
            [b'{', .., b','] if closes_its_braces(line) => true,
            [b'{', ..] => self.expects_item,
            _ => self.unindented,
        };
        self.expects_item = Self::expects_item_after(line);
        belongs
    }

    fn expects_item_after(line: &[u8]) -> bool {
        matches!(line.trim_ascii_end(), [.., b',' | b'['])
    }
}
