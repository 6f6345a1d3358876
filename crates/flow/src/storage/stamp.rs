//! Revisions of stored texts, and which of two copies is the newer.
//!
//! The fast store holds each text as it is, and its revision in a *stamp* under a second key. A text
//! that its stamp does not name is *foreign*: an older version of the app wrote it.

use super::{KeyValue, Unavailable, hash, hexadecimal};

/// What the key of a stamp starts with. The rest is the key of its text.
pub const STAMP_PREFIX: &str = "revision:";

/// Stands for the hash of a text that is not there.
const ABSENT: u64 = 0;

// Places among a stamp's numbers. Each revision is followed by the hash of its text.
const ORIGIN: usize = 0;
const NEW: usize = 1;
const OLD: usize = 3;

fn hash_of(text: Option<&str>) -> u64 {
    text.map_or(ABSENT, hash)
}

/// Every number takes the same room, so a full store still lets a stamp be replaced.
fn write_numbers(numbers: &[u64]) -> String {
    let mut line = String::new();
    for &number in numbers {
        line += &hexadecimal(number);
    }
    line
}

fn read_number(line: &str, index: usize) -> Option<u64> {
    u64::from_str_radix(line.get(index * 16..index * 16 + 16)?, 16).ok()
}

/// One revision of a text, in either store.
#[derive(Clone)]
pub(super) struct Version {
    pub revision: u64,
    /// The hash of the foreign text that this one descends from.
    pub origin: u64,
    /// `None` once it has been removed.
    pub text: Option<String>,
}

impl Version {
    /// As the durable store holds it: the key, the numbers and the text, each on a new line.
    pub fn encode(&self, key: &str) -> String {
        let mut copy = [key, "\n", &write_numbers(&[self.revision, self.origin])].concat();
        if let Some(text) = &self.text {
            copy.extend(["\n", text]);
        }
        copy
    }

    pub fn decode(copy: &str) -> Option<(&str, Self)> {
        let (key, rest) = copy.split_once('\n')?;
        let version = Self {
            revision: read_number(rest, 0)?,
            origin: read_number(rest, 1)?,
            text: rest.split_once('\n').map(|(_, text)| text.into()),
        };
        Some((key, version))
    }

    /// A foreign text gives way only to what was written after it, in its place.
    pub fn is_newer_than(&self, fast: &FastCopy) -> bool {
        let is_related = !fast.is_foreign || self.origin == fast.version.origin;
        is_related && self.revision > fast.version.revision
    }
}

/// Whether the durable store should put `copy` in the place of `stored`. It should not if another tab
/// has got there first with a later one.
pub fn supersedes(copy: &str, stored: Option<&str>) -> bool {
    let revision = |copy: &str| read_number(copy.split_once('\n')?.1, 0);
    revision(copy) >= stored.and_then(revision)
}

/// What the fast store has under one key.
pub(super) struct FastCopy {
    /// A foreign text is its own origin, and has the revision of the last text that was not.
    pub version: Version,
    pub is_foreign: bool,
}

impl FastCopy {
    pub fn load(fast: &dyn KeyValue, key: &str) -> Result<Self, Unavailable> {
        let text = fast.get(key)?;
        let stamp = fast.get(&[STAMP_PREFIX, key].concat())?.unwrap_or_default();
        let (own, number) = (hash_of(text.as_deref()), |index| read_number(&stamp, index));
        let named = [NEW, OLD]
            .into_iter()
            .find(|&at| number(at + 1) == Some(own));
        Ok(Self {
            is_foreign: match named {
                None => text.is_some() || !stamp.is_empty(),
                // A write that did not follow its stamp leaves a foreign text as it was.
                Some(at) => at == OLD && number(ORIGIN) == Some(own),
            },
            version: Version {
                revision: number(named.unwrap_or(NEW)).unwrap_or(0),
                origin: named.and_then(|_| number(ORIGIN)).unwrap_or(own),
                text,
            },
        })
    }

    /// Puts `next` in this copy's place.
    ///
    /// The stamp goes first and names both texts, so it is right whether or not the text follows.
    pub fn replace(
        &self,
        fast: &dyn KeyValue,
        key: &str,
        next: &Version,
    ) -> Result<(), Unavailable> {
        let (old, new) = (self.version.text.as_deref(), next.text.as_deref());
        let stamp = write_numbers(&[
            next.origin,
            next.revision,
            hash_of(new),
            self.version.revision,
            hash_of(old),
        ]);
        let stamped = fast.set(&[STAMP_PREFIX, key].concat(), Some(&stamp));
        // A text with no stamp would pass as foreign. A removal goes ahead, for it makes room.
        if new.is_some() {
            stamped?;
        }
        fast.set(key, new)
    }
}
