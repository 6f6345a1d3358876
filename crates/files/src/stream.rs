//! One stream of JSON values. After a broken one, it goes on at the next line that opens a record.

use std::io::{self, ErrorKind, Read};

use serde::de::IgnoredAny;

use crate::{
    Cut, Flaw, TEXT_LIMIT,
    outline::{REQUIRED, required_fields, within_limits},
};

/// Files joined with `cat` have one of these at each seam.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Chat apps and Markdown put a line that starts with this above and below a file.
const FENCE: u8 = b'`';
/// How much is read at once.
const CHUNK: usize = 1 << 16;
/// How far to look ahead for what follows a record, or for the fields of the next.
const LOOKAHEAD: usize = 1 << 12;

/// Gives the records of UTF-8 text, in a row or in a list, and holds about one at a time.
pub struct Stream<R> {
    source: R,
    chunk: Vec<u8>,
    /// What has been read. The first `passed` bytes are done with.
    buffer: Vec<u8>,
    passed: usize,
    has_ended: bool,
    line: usize,
    is_in_list: bool,
    /// How many bytes may yet be parsed in vain. Each byte passed earns more, so that time stays
    /// linear even if every line opens a value around all the rest.
    patience: i64,
}

impl<R: Read> Stream<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            chunk: vec![0; CHUNK],
            buffer: Vec::new(),
            passed: 0,
            has_ended: false,
            line: 1,
            is_in_list: false,
            patience: TEXT_LIMIT as i64,
        }
    }

    pub fn source(&self) -> &R {
        &self.source
    }

    /// # Errors
    /// If the source cannot be read.
    pub fn next_record(&mut self) -> io::Result<Option<Cut>> {
        let (first, line) = (self.pass_separators()?, self.line);
        let length = match first {
            None if std::mem::take(&mut self.is_in_list) => {
                let text = Err(Flaw::Truncated);
                return Ok(Some(Cut { line, text }));
            }
            None => return Ok(None),
            Some(b'{') if self.patience > 0 => self.sound_length()?,
            Some(_) => None,
        };
        let mut bytes = Vec::new();
        match length {
            Some(length) => self.take(length, &mut bytes),
            None => self.take_broken(&mut bytes)?,
        }
        let text = text_of(&bytes);
        Ok(Some(Cut { line, text }))
    }

    /// Moves past all that may stand between records, and gives the next byte.
    fn pass_separators(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.peek(0)? {
                Some(b' ' | b'\t' | b'\r' | b'\n' | b',') => self.pass(1),
                Some(bracket @ (b'[' | b']')) => {
                    self.is_in_list = bracket == b'[';
                    self.pass(1);
                }
                Some(FENCE) => self.take_line(&mut Vec::new())?,
                Some(0xef) if self.ahead(3)? == BYTE_ORDER_MARK => self.pass(3),
                next => return Ok(next),
            }
        }
    }

    /// The length of the value that starts here, if it is valid JSON and is not part of more.
    fn sound_length(&mut self) -> io::Result<Option<usize>> {
        loop {
            let text = without_cut_number(self.rest());
            let mut values = serde_json::Deserializer::from_slice(text).into_iter();
            let parsed = match values.next() {
                Some(Ok(IgnoredAny)) => {
                    let length = values.byte_offset();
                    if self.ends_record(length)? {
                        return Ok(Some(length));
                    }
                    length
                }
                Some(Err(error)) if !error.is_eof() => {
                    let lines = text.split_inclusive(|&byte| byte == b'\n');
                    let before = lines.take(error.line().saturating_sub(1));
                    before.map(<[u8]>::len).sum::<usize>() + error.column()
                }
                _ if self.read_on()? => continue,
                _ => self.rest().len(),
            };
            self.patience -= parsed as i64;
            return Ok(None);
        }
    }

    /// Doubles the text in hand, so that parsing it afresh stays linear, and says whether it grew.
    /// It stops at the end of a first line, so that a pipe's line is answered at once.
    fn read_on(&mut self) -> io::Result<bool> {
        let (before, is_first_line) = (self.rest().len(), !self.rest().contains(&b'\n'));
        while self.rest().len() <= TEXT_LIMIT.min(2 * before) && self.fill()? {
            if is_first_line && self.buffer.ends_with(b"\n") {
                break;
            }
        }
        Ok(self.rest().len() > before)
    }

    /// False if other text follows the value on its line, or a brace too many closed it early.
    fn ends_record(&mut self, length: usize) -> io::Result<bool> {
        let (value, mut is_on_its_line) = (&self.rest()[..length], true);
        let may_go_on = value.contains(&b'\n') && required_fields(value) < REQUIRED.len();
        for at in length..length + LOOKAHEAD {
            match self.peek(at)? {
                Some(b' ' | b'\t' | b'\r' | b',' | b']') => {}
                Some(b'\n') if may_go_on => is_on_its_line = false,
                None | Some(b'\n' | b'{' | b'[' | 0xef | FENCE) => break,
                Some(byte) => return Ok(!is_on_its_line && !matches!(byte, b'"' | b'}')),
            }
        }
        Ok(true)
    }

    /// Takes one broken line. If the next is plainly more of it, takes all up to the next record.
    fn take_broken(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        self.is_in_list = false;
        self.take_line(bytes)?;
        while matches!(self.peek(0)?, Some(b'\r' | b'\n')) {
            self.take(1, bytes);
        }
        let next = self.line_ahead()?;
        let is_more = matches!(next, [b' ' | b'\t' | b'"' | b'}' | b']' | b',', ..])
            || next.trim_ascii_end().ends_with(b",");
        while is_more && !self.is_at_next_record()? {
            self.take_line(bytes)?;
        }
        Ok(())
    }

    /// Whether this line opens an object with a field of a record, or there is no more to come.
    fn is_at_next_record(&mut self) -> io::Result<bool> {
        let line = self.line_ahead()?;
        if line.is_empty() || line[0] == FENCE {
            return Ok(true);
        }
        let text = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
        let text = text.strip_prefix(b"[").unwrap_or(text).trim_ascii_start();
        if !text.starts_with(b"{") {
            return Ok(false);
        }
        if required_fields(text) > 0 {
            return Ok(true);
        }
        // Its fields may follow on lines of their own. Stopping at the next object keeps this linear.
        let (start, first_line) = (line.len() - text.len(), line.len());
        let text = self.ahead(LOOKAHEAD)?;
        let later = text[first_line..].split_inclusive(|&byte| byte == b'\n');
        let fields = later.take_while(|line| !line.contains(&b'{'));
        let end = first_line + fields.map(<[u8]>::len).sum::<usize>();
        let brace = text[end..].iter().position(|&byte| byte == b'{');
        Ok(required_fields(&text[start..end + brace.unwrap_or(0)]) > 0)
    }

    fn rest(&self) -> &[u8] {
        &self.buffer[self.passed..]
    }

    fn peek(&mut self, at: usize) -> io::Result<Option<u8>> {
        Ok(self.ahead(at + 1)?.get(at).copied())
    }

    /// The next `length` bytes, or all that are left.
    fn ahead(&mut self, length: usize) -> io::Result<&[u8]> {
        while self.rest().len() < length && self.fill()? {}
        Ok(&self.rest()[..length.min(self.rest().len())])
    }

    /// The rest of the line with its line break, up to [`LOOKAHEAD`] bytes.
    fn line_ahead(&mut self) -> io::Result<&[u8]> {
        let mut length = 1;
        while length < LOOKAHEAD && self.peek(length - 1)?.is_some_and(|byte| byte != b'\n') {
            length += 1;
        }
        self.ahead(length)
    }

    fn take_line(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        loop {
            let end = self.rest().iter().position(|&byte| byte == b'\n');
            self.take(end.map_or(self.rest().len(), |end| end + 1), bytes);
            if end.is_some() || !self.fill()? {
                return Ok(());
            }
        }
    }

    /// Text that is over the limit already grows no further.
    fn take(&mut self, length: usize, bytes: &mut Vec<u8>) {
        if bytes.len() <= TEXT_LIMIT {
            bytes.extend(&self.rest()[..length]);
        }
        self.pass(length);
    }

    fn pass(&mut self, length: usize) {
        let passed = self.rest()[..length].iter();
        self.line += passed.filter(|&&byte| byte == b'\n').count();
        self.passed += length;
        self.patience += 4 * length as i64;
    }

    /// Reads once more, and says whether anything came.
    fn fill(&mut self) -> io::Result<bool> {
        if self.passed > self.buffer.len() / 2 {
            self.buffer.drain(..std::mem::take(&mut self.passed));
        }
        while !self.has_ended {
            match self.source.read(&mut self.chunk) {
                Ok(0) => self.has_ended = true,
                Ok(length) => {
                    self.buffer.extend(&self.chunk[..length]);
                    return Ok(true);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }
}

/// Serde takes a text that stops at `-`, `1.` or `1e+` for broken, and not for cut short.
fn without_cut_number(text: &[u8]) -> &[u8] {
    let last = text.iter().rev().take(2);
    let cut = last.take_while(|byte| b"-+.eE".contains(byte)).count();
    &text[..text.len() - cut]
}

fn text_of(bytes: &[u8]) -> Result<String, Flaw> {
    // Without its line break, or the half of a character that decoding leaves, a record that stops
    // inside a string or a word is seen to be cut short.
    let record = bytes.trim_ascii_end();
    let record = record.strip_suffix("\u{fffd}".as_bytes()).unwrap_or(record);
    if !record.starts_with(b"{") {
        return Err(Flaw::Foreign);
    }
    within_limits(record)?;
    match str::from_utf8(record) {
        Ok(text) if !text.contains('\0') => Ok(text.into()),
        Err(error) if error.error_len().is_none() => Err(Flaw::Truncated),
        _ => Err(Flaw::Encoding),
    }
}
