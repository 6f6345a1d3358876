//! Adds every sound game of a file, and lists the rest by line and cause.

use std::collections::BTreeMap;

use roundtable_files::{Cut, DEPTH_LIMIT, Flaw, MEGABYTE, RECORD_LIMIT, within_limits};
use roundtable_rules::RecordError;
use roundtable_text::t;

use super::{ArchivedGame, Change, Contents, Fault, Renames};

/// How many skipped records are listed. The rest are counted.
const LISTED: usize = 100;
/// A file that starts with this many lines of something else is given up on.
const FOREIGN_LINES: usize = 10_000;

/// A part of a file that was not imported.
pub struct Skipped {
    /// Where it starts in the file, counted from 1.
    pub line: usize,
    /// Why it was left out.
    pub fault: Fault,
}

impl Skipped {
    /// Its line and cause, in words.
    pub fn message(&self) -> String {
        let cause = match &self.fault {
            Fault::File(Flaw::Foreign) | Fault::Record(RecordError::NoFormat) => t!(import_no_game),
            Fault::File(Flaw::Encoding) => t!(import_encoding),
            Fault::File(Flaw::Truncated) | Fault::Record(RecordError::Truncated) => {
                t!(import_truncated)
            }
            Fault::File(Flaw::LongRecord) => t!(import_long_game, limit = RECORD_LIMIT / MEGABYTE),
            Fault::File(Flaw::DeepRecord) => t!(import_deep_game, limit = DEPTH_LIMIT),
            Fault::Record(RecordError::Syntax { line, .. }) => {
                t!(import_broken, line = self.line + line - 1)
            }
            Fault::Record(RecordError::Newer(_)) => t!(import_newer),
            Fault::Record(error) => t!(import_invalid, cause = &error.to_string()),
            Fault::Unfinished => t!(import_unfinished),
        };
        t!(import_line, line = self.line, cause = &cause)
    }
}

/// An import under way. Give it each cut of the file, and write its changes now and then.
pub struct Import<'a> {
    contents: &'a Contents,
    /// For each key, 1 if its game has a date. A copy with one replaces a copy without.
    dated: BTreeMap<String, usize>,
    changes: Vec<Change>,
    unwritten_bytes: usize,
    /// Whether anything so far has looked like a record.
    has_record: bool,
    /// Games that were new.
    pub added: usize,
    /// Games that were there already.
    pub known: usize,
    /// How many parts of the file were left out.
    pub skipped: usize,
    /// The first of those.
    pub listed: Vec<Skipped>,
}

impl<'a> Import<'a> {
    /// Starts an import into these contents.
    pub fn new(contents: &'a Contents) -> Self {
        let mut dated = BTreeMap::new();
        for game in &contents.games {
            dated.insert(game.key.clone(), usize::from(game.time > 0));
        }
        Self {
            contents,
            dated,
            changes: Vec::new(),
            unwritten_bytes: 0,
            has_record: false,
            added: 0,
            known: 0,
            skipped: 0,
            listed: Vec::new(),
        }
    }

    /// Takes the file's next part, and says whether the rest is worth reading.
    pub fn add(&mut self, Cut { line, text }: Cut) -> bool {
        let game = text.map_err(Fault::File).and_then(|text| self.check(&text));
        self.has_record |= !matches!(
            game,
            Err(Fault::File(Flaw::Foreign) | Fault::Record(RecordError::NoFormat))
        );
        match game {
            Ok(game) => self.keep(game),
            Err(fault) => {
                self.skipped += 1;
                if self.listed.len() < LISTED {
                    self.listed.push(Skipped { line, fault });
                }
            }
        }
        self.has_record || self.skipped < FOREIGN_LINES
    }

    fn check(&self, text: &str) -> Result<ArchivedGame, Fault> {
        let game = self.contents.read(text)?;
        // Decoding puts this mark for what it cannot read, which would change a name unseen.
        if text.contains('\u{fffd}') && !game.is_as_written {
            return Err(Fault::File(Flaw::Encoding));
        }
        // What is kept must be fit to import from a backup.
        within_limits(game.record.as_bytes()).map_err(Fault::File)?;
        Ok(game)
    }

    fn keep(&mut self, game: ArchivedGame) {
        for (part, name) in game.summary.parts.iter().zip(&game.known_as) {
            // A name given on this device stands.
            if part.name != *name && self.contents.renames.get(&part.id).is_none() {
                self.changes.push(Renames::change(&part.id, Some(name)));
            }
        }
        let before = self.dated.get(&game.summary.key).copied();
        match before {
            Some(_) => self.known += 1,
            None => self.added += 1,
        }
        let has_date = usize::from(game.summary.time > 0);
        if before < Some(has_date) {
            self.dated.insert(game.summary.key.clone(), has_date);
            self.unwritten_bytes += game.record.len();
            self.changes.extend(game.into_changes());
        }
    }

    /// Whether the changes should be written now, so that a long file needs little memory.
    pub fn is_due(&self) -> bool {
        self.unwritten_bytes > RECORD_LIMIT
    }

    /// The changes since the last call, to be made all together or not at all.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.unwritten_bytes = 0;
        std::mem::take(&mut self.changes)
    }

    /// Why the whole file is refused, in words, if nothing in it looked like a record.
    pub fn refusal(&self) -> Option<String> {
        (!self.has_record).then(|| match self.skipped {
            0 => t!(import_empty),
            _ => t!(import_foreign),
        })
    }
}
