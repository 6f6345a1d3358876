//! Adds every sound game of a file, and lists the rest by line and cause.

use std::collections::BTreeMap;

use roundtable_files::{Cut, DEPTH_LIMIT, Flaw, MEGABYTE, RECORD_LIMIT, within_limits};
use roundtable_rules::RecordError;
use roundtable_text::t;

use super::{ArchivedGame, Change, Contents, Edit, Fault, adoption::Claims};
use crate::names::NAME_LIMIT;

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
pub struct Import {
    /// Its games grow as the file is read, and its people are brought up to date at the end.
    contents: Contents,
    /// Each game's index, by its key.
    indices: BTreeMap<String, usize>,
    claims: Claims,
    /// Seats that are a guest's here and a player's in the file: a key, a seat, an id and a name.
    named_guests: Vec<(String, usize, String, String)>,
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
    /// What could not be read as written, in the first of the games that were taken all the same.
    pub notes: Vec<String>,
}

impl Import {
    /// Starts an import into these contents.
    pub fn new(contents: Contents) -> Self {
        let mut indices = BTreeMap::new();
        for (index, game) in contents.games.iter().enumerate() {
            indices.insert(game.key.clone(), index);
        }
        Self {
            contents,
            indices,
            claims: Claims::default(),
            named_guests: Vec::new(),
            changes: Vec::new(),
            unwritten_bytes: 0,
            has_record: false,
            added: 0,
            known: 0,
            skipped: 0,
            listed: Vec::new(),
            notes: Vec::new(),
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
            Ok(game) => {
                self.note(line, &game);
                self.keep(game);
            }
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

    fn note(&mut self, line: usize, game: &ArchivedGame) {
        let label = |date: &String| self.contents.conventions.label(date);
        let bad_date = game.bad_date.as_ref().map(label);
        let causes = [
            bad_date.map(|date| t!(import_bad_date, date = &date)),
            (game.has_long_name).then(|| t!(import_long_name, limit = NAME_LIMIT)),
        ];
        for cause in causes.into_iter().flatten() {
            if self.notes.len() < LISTED {
                self.notes
                    .push(t!(import_line, line = line, cause = &cause));
            }
        }
    }

    fn keep(&mut self, mut game: ArchivedGame) {
        let (games, key) = (&mut self.contents.games, &game.summary.key);
        let known = self.indices.get(key).copied();
        for (seat, claim) in game.claims.iter().enumerate() {
            let Some(claim) = claim else { continue };
            self.claims.add(claim.clone());
            if let Some((id, _)) = &claim.regular
                && known.is_some_and(|at| self.contents.register.id_at(&games[at], seat).is_none())
            {
                let named = (key.clone(), seat, id.clone(), claim.name.clone());
                self.named_guests.push(named);
            }
        }
        match known {
            None => {
                self.added += 1;
                self.indices.insert(key.clone(), games.len());
                games.push(game.summary.clone());
            }
            // A copy with a date replaces one without.
            Some(index) if games[index].time == 0 && game.summary.time > 0 => {
                self.known += 1;
                games[index].time = game.summary.time;
                game.seat_as(&games[index]);
            }
            Some(_) => return self.known += 1,
        }
        self.unwritten_bytes += game.record.len();
        self.changes.extend(game.changes());
    }

    /// The contents with the file's games and players, and the changes to who is who that the file
    /// calls for. None of those is made until someone agrees.
    pub fn finish(self) -> (Contents, Vec<Edit>) {
        let mut contents = self.contents;
        let mut proposals = contents.adopt(&self.claims, false);
        let (register, mut indices) = (&contents.register, BTreeMap::new());
        let mut is_proposed = vec![false; register.roster.players.len()];
        for (index, game) in contents.games.iter().enumerate() {
            indices.insert(game.key.clone(), index);
            // Two who are joined here have sat in one game.
            for (seat, owner) in register.seats(game).into_iter().enumerate() {
                if let Some(place) = register.place_at(game, seat).filter(|_| owner.is_none())
                    && register[place].joined.is_some()
                    && !std::mem::replace(&mut is_proposed[place], true)
                {
                    let id = register[place].id.clone();
                    proposals.push(Edit::Part { id });
                }
            }
        }
        for (key, seat, id, name) in self.named_guests {
            proposals.extend(indices.get(&key).map(|&game| Edit::Seat {
                game,
                seat,
                id,
                name,
            }));
        }
        proposals.retain(|edit| contents.refusal(edit).is_none());
        proposals.dedup();
        (contents, proposals)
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
