//! Bytes into text.

use crate::Flaw;

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// JSON starts with an ASCII character, so two bytes tell even without a byte-order mark.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }
}

pub fn decode(bytes: Vec<u8>) -> Result<String, Flaw> {
    match Encoding::of(&bytes) {
        Encoding::Utf8 => utf8(bytes),
        Encoding::Utf16Le => Ok(utf16(&bytes, u16::from_le_bytes)),
        Encoding::Utf16Be => Ok(utf16(&bytes, u16::from_be_bytes)),
    }
}

pub fn utf8(bytes: Vec<u8>) -> Result<String, Flaw> {
    String::from_utf8(bytes).map_err(|error| {
        let start = error.as_bytes().trim_ascii_start();
        match (start, error.utf8_error().error_len()) {
            ([b'{' | b'[' | 0xef, ..], None) => Flaw::Truncated,
            ([b'{' | b'[' | 0xef, ..], _) => Flaw::Encoding,
            _ => Flaw::Foreign,
        }
    })
}

/// Half of a character becomes U+FFFD, as it does in a stream.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let characters = char::decode_utf16(units).map(|read| read.unwrap_or('\u{fffd}'));
    // Growing by steps would take twice the memory, which wasm never gives back.
    let mut text = String::with_capacity(characters.clone().map(char::len_utf8).sum());
    text.extend(characters);
    text
}
