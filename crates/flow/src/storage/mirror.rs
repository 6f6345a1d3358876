//! Keeps every text in two stores, so that a killed browser loses nothing.
//!
//! The *fast* store (`localStorage`) answers at once, but reaches the disk up to a minute later.
//! The *durable* store (IndexedDB) is on disk when it answers, but answers late or never. So a
//! [`Mirror`] reads and writes the fast store, hands its caller [`Batch`]es for the durable one, and
//! at a start is given what the durable one holds, to take whichever copy of each text is newer.

pub use super::stamp::{STAMP_PREFIX, supersedes};
use super::{
    KeyValue, Unavailable,
    stamp::{FastCopy, Version},
};

/// One page's view of both stores.
pub struct Mirror {
    fast: Box<dyn KeyValue>,
    entries: Vec<Entry>,
    /// The highest revision seen, of any key.
    latest: u64,
    /// Counts the versions queued for the durable store.
    queued: usize,
    /// That count at the last batch.
    batched: usize,
}

#[derive(Default)]
struct Entry {
    key: String,
    /// As last seen, for a write while the fast store is blocked.
    origin: u64,
    is_written: bool,
    /// A newer durable copy that the fast store would not take back.
    restored: Option<Version>,
    /// What the durable store does not have yet, and its place in the queue.
    outgoing: Option<(Version, usize)>,
    /// The last write, if the fast store refused it.
    refused: Option<Version>,
    durable_failed: bool,
}

/// Copies for the durable store, which must take all of them or none.
pub struct Batch {
    /// Each key, with the value to put under it if that [`supersedes`] what is there.
    pub copies: Vec<(String, String)>,
    /// What to give [`Mirror::delivered`] once they are on disk.
    pub receipt: usize,
}

fn entry<'a>(entries: &'a mut Vec<Entry>, key: &str) -> &'a mut Entry {
    let known = entries.iter().position(|entry| entry.key == key);
    let index = known.unwrap_or_else(|| {
        entries.push(Entry {
            key: key.into(),
            ..Entry::default()
        });
        entries.len() - 1
    });
    &mut entries[index]
}

impl Mirror {
    /// It can be used at once, though [`Self::restore`] should come first if it can.
    pub fn new(fast: Box<dyn KeyValue>) -> Self {
        Self {
            fast,
            entries: Vec::new(),
            latest: 0,
            queued: 0,
            batched: 0,
        }
    }

    fn load(&mut self, key: &str) -> Result<FastCopy, Unavailable> {
        let fast = FastCopy::load(&*self.fast, key)?;
        self.latest = self.latest.max(fast.version.revision);
        let entry = entry(&mut self.entries, key);
        entry.origin = fast.version.origin;
        entry.restored.take_if(|copy| !copy.is_newer_than(&fast));
        entry
            .refused
            .take_if(|own| own.revision < fast.version.revision);
        Ok(fast)
    }

    fn queue(&mut self, key: &str, version: Version) {
        self.queued += 1;
        entry(&mut self.entries, key).outgoing = Some((version, self.queued));
    }

    /// The text under `key`, if there is one.
    ///
    /// # Errors
    /// If the fast store is blocked, and no durable copy stands in.
    pub fn read(&mut self, key: &str) -> Result<Option<String>, Unavailable> {
        let fast = self.load(key);
        match &entry(&mut self.entries, key).restored {
            Some(copy) => Ok(copy.text.clone()),
            None => Ok(fast?.version.text),
        }
    }

    /// Writes the fast store, and queues a copy for the durable one. With `None`, the key is removed.
    ///
    /// `now` is the wall clock. Revisions follow it where they can, so that they rise even in a
    /// page that could not read one of the stores.
    ///
    /// # Errors
    /// If the fast store refused. Reads then give what they did before, but the copy is queued.
    pub fn write(&mut self, key: &str, text: Option<&str>, now: u64) -> Result<(), Unavailable> {
        let fast = self.load(key);
        self.latest = now.max(self.latest.saturating_add(1));
        let entry = entry(&mut self.entries, key);
        let next = Version {
            revision: self.latest,
            origin: entry.origin,
            text: text.map(String::from),
        };
        let written = fast.and_then(|fast| fast.replace(&*self.fast, key, &next));
        entry.is_written = true;
        entry.refused = written.is_err().then(|| next.clone());
        if written.is_ok() {
            entry.restored = None;
        }
        self.queue(key, next);
        written
    }

    /// Brings each store up to the other, given every value of the durable store and every key of
    /// the fast one. Says whether a read may now give something else.
    ///
    /// It may come late: what this page has written by then stays.
    pub fn restore(&mut self, copies: &[String], fast_keys: &[String]) -> bool {
        let (mut has_changed, mut up_to_date) = (false, Vec::new());
        for (key, copy) in copies.iter().filter_map(|copy| Version::decode(copy)) {
            self.latest = self.latest.max(copy.revision);
            let fast = self.load(key);
            let entry = entry(&mut self.entries, key);
            let is_behind = |fast: &FastCopy| copy.revision < fast.version.revision;
            if !fast.as_ref().is_ok_and(is_behind) {
                up_to_date.push(key);
            }
            if entry.is_written || fast.as_ref().is_ok_and(|fast| !copy.is_newer_than(fast)) {
                continue;
            }
            has_changed = true;
            let written = fast.and_then(|fast| fast.replace(&*self.fast, key, &copy));
            entry.origin = copy.origin;
            entry.restored = written.is_err().then_some(copy);
        }
        // A page that is closed straight after a write has not made its durable copy.
        for stamp_key in fast_keys {
            if let Some(key) = stamp_key.strip_prefix(STAMP_PREFIX)
                && !up_to_date.contains(&key)
                && let Ok(fast) = self.load(key)
                && !(fast.is_foreign || entry(&mut self.entries, key).is_written)
            {
                self.queue(key, fast.version);
            }
        }
        has_changed
    }

    /// Everything that the durable store lacks, if anything has been queued since the last batch.
    ///
    /// What a failed batch held is in the next, so no write reaches the disk before an earlier one.
    pub fn next_batch(&mut self) -> Option<Batch> {
        if self.batched == self.queued {
            return None;
        }
        self.batched = self.queued;
        let mut copies = Vec::new();
        for entry in &self.entries {
            if let Some((version, _)) = &entry.outgoing {
                copies.push((entry.key.clone(), version.encode(&entry.key)));
            }
        }
        let receipt = self.queued;
        Some(Batch { copies, receipt })
    }

    /// The batch with this receipt is on disk.
    pub fn delivered(&mut self, receipt: usize) {
        for entry in &mut self.entries {
            if matches!(entry.outgoing, Some((_, place)) if place <= receipt) {
                (entry.outgoing, entry.durable_failed) = (None, false);
            }
        }
    }

    /// The last batch was refused, or is overdue.
    pub fn failed(&mut self) {
        for entry in &mut self.entries {
            entry.durable_failed = entry.outgoing.is_some();
        }
    }

    /// Whether both stores have failed to take the last text written under `key`.
    pub fn is_unsaved(&self, key: &str) -> bool {
        let is_lost =
            |entry: &Entry| entry.key == key && entry.refused.is_some() && entry.durable_failed;
        self.entries.iter().any(is_lost)
    }

    /// Offers `visit` each key whose newest text is not in the fast store, with that text, and
    /// whether the durable store has it.
    pub fn visit_refused(&self, visit: &mut dyn FnMut(&str, Option<&str>, bool)) {
        for entry in &self.entries {
            if let Some(version) = entry.refused.as_ref().or(entry.restored.as_ref()) {
                visit(
                    &entry.key,
                    version.text.as_deref(),
                    entry.outgoing.is_none(),
                );
            }
        }
    }
}
