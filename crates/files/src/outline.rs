//! An object's depth and top-level fields, which can be told even if its JSON is broken.

use crate::{DEPTH_LIMIT, Flaw, RECORD_LIMIT, TEXT_LIMIT};

/// The fields that every record has.
pub const REQUIRED: [&str; 5] = ["format", "game", "players", "setup", "events"];
/// The fields that the history adds. They do not count towards [`RECORD_LIMIT`], so that a game
/// that was imported can be imported again from a backup.
const ADDED: [&str; 6] = [
    "id",
    "date",
    "player_ids",
    "computers",
    "known_as",
    "regulars",
];

/// Calls `field` with the text of each top-level field, and gives the greatest depth.
fn outline(object: &[u8], field: &mut dyn FnMut(&[u8])) -> usize {
    let (mut depth, mut deepest, mut is_quoted) = (0_usize, 0, false);
    let (mut bytes, mut start) = (object.iter().enumerate(), 1);
    while let Some((at, byte)) = bytes.next() {
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            (b',', false) if depth == 1 => {
                field(&object[start..=at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    field(object.get(start..).unwrap_or_default());
    deepest
}

fn is_among(names: &[&str], field: &[u8]) -> bool {
    let mut parts = field.split(|&byte| byte == b'"');
    let name = parts.nth(1).unwrap_or_default();
    names.iter().any(|known| known.as_bytes() == name)
}

/// How many of the [`REQUIRED`] fields the object has.
pub fn required_fields(object: &[u8]) -> usize {
    let mut count = 0;
    outline(object, &mut |field| {
        count += usize::from(is_among(&REQUIRED, field));
    });
    count
}

/// # Errors
/// If the record is too long, or nested too deeply.
pub fn within_limits(record: &[u8]) -> Result<(), Flaw> {
    if record.len() > TEXT_LIMIT {
        return Err(Flaw::LongRecord);
    }
    let mut length = record.len();
    let depth = outline(record, &mut |field| {
        if is_among(&ADDED, field) {
            length -= field.len();
        }
    });
    match (length > RECORD_LIMIT, depth > DEPTH_LIMIT) {
        (true, _) => Err(Flaw::LongRecord),
        (_, true) => Err(Flaw::DeepRecord),
        _ => Ok(()),
    }
}
