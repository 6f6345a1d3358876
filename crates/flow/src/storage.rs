//! Where saves are kept.
//!
//! A [`SaveSlot`] writes through [`Storage`]. Below that, the app keeps everything in two stores:
//! see [`mirror`]. Finished games leave for the history through [`archive`].

pub mod archive;
pub mod mirror;
mod stamp;

/// Storage is full or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Texts by key. The app's is the browser's, and tests bring their own.
pub trait Storage: Send + Sync {
    /// # Errors
    /// If storage cannot be reached just now, which is not the same as a missing value.
    fn read(&self, key: &str) -> Result<Option<String>, Unavailable>;

    /// # Errors
    /// If the text was not kept. What was there before then stays.
    fn write(&self, key: &str, text: &str) -> Result<(), Unavailable>;
}

/// Texts by key, like [`Storage`], for the layers that also remove them. Screens never get one.
pub trait KeyValue {
    /// # Errors
    /// If the store cannot be reached just now.
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;

    /// With `None`, the key is removed.
    ///
    /// # Errors
    /// If nothing was changed.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable>;
}

/// 64-bit FNV-1a, in hexadecimal. Stored ids are made of it, so it must never change.
pub fn fingerprint(text: &str) -> String {
    hexadecimal(hash(text))
}

fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

fn hexadecimal(number: u64) -> String {
    format!("{number:016x}")
}

/// How many unreadable versions of one thing may pile up before saving stops.
const KEYS: usize = 8;

/// One stored thing. What cannot be read is left where it is, and the next key is used instead.
pub struct SaveSlot {
    storage: Box<dyn Storage>,
    name: &'static str,
    /// `None` when every key holds unreadable text.
    key: Option<String>,
    /// What this tab last read or wrote there.
    known: Option<String>,
}

impl SaveSlot {
    /// Call [`Self::scan`] before writing.
    pub fn new(storage: Box<dyn Storage>, name: &'static str) -> Self {
        Self {
            storage,
            name,
            key: None,
            known: None,
        }
    }

    /// Offers every stored key and text to `open`, and settles on the last one that it accepts, or
    /// else on the first free key.
    pub fn scan(&mut self, open: &mut dyn FnMut(&str, &str) -> bool) {
        (self.key, self.known) = (None, None);
        for number in 0..KEYS {
            let key = match number {
                0 => self.name.into(),
                _ => format!("{}.{number}", self.name),
            };
            match self.storage.read(&key).unwrap_or(None) {
                Some(text) if open(&key, &text) => (self.key, self.known) = (Some(key), Some(text)),
                None if self.key.is_none() => self.key = Some(key),
                _ => {}
            }
        }
    }

    /// Expects its key to be empty from now on, and gives that key.
    pub fn vacate(&mut self) -> Option<String> {
        self.known = None;
        self.key.clone()
    }

    /// Whether someone else has written since this tab last looked.
    pub fn is_stale(&self) -> bool {
        let stored = self.key.as_deref().map(|key| self.storage.read(key));
        matches!(stored, Some(Ok(text)) if text != self.known)
    }

    /// # Errors
    /// If the text was not kept.
    pub fn write(&mut self, text: String) -> Result<(), Unavailable> {
        self.storage
            .write(self.key.as_deref().ok_or(Unavailable)?, &text)?;
        self.known = Some(text);
        Ok(())
    }
}
