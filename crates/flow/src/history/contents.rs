//! All that the history's lists show, and how waiting games join it and others leave.

use std::collections::BTreeMap;

use super::{
    ArchivedGame, Change, Conventions, Person, Renames, Store, Summary, fingerprint,
    people::everyone,
};
use crate::highest_first;

/// What the database holds, but for the records themselves and the waiting saves.
#[derive(Default)]
pub struct Stored {
    /// The keys of [`Store::Records`].
    pub keys: Vec<String>,
    /// The values of [`Store::Summaries`].
    pub summaries: Vec<String>,
    /// The values of [`Store::Names`].
    pub names: Vec<String>,
}

/// A finished game's save that has not yet been filed.
pub struct Unfiled {
    /// As it is held, or waits.
    pub save: String,
    /// Its game's key.
    pub key: String,
    /// Its record, unless the game is filed already or an earlier save has it.
    pub record: Option<String>,
}

/// Something stored that this version cannot list. It is kept, and can be exported or deleted.
pub struct Unreadable {
    /// A record's key, or a save's fingerprint.
    pub key: String,
    /// The text, if it is a save. Otherwise it is a record whose summary cannot be read.
    pub save: Option<String>,
}

/// The history at one moment.
pub struct Contents {
    /// Newest first.
    pub games: Vec<Summary>,
    /// Those who have played most first.
    pub people: Vec<Person>,
    /// What players are called now.
    pub renames: Renames,
    /// Their games are in `games` too. Clear it once the changes of their [`Filing`] are written.
    pub unfiled: Vec<Unfiled>,
    /// These are not in `games`.
    pub unreadable: Vec<Unreadable>,
    /// Whether the database answered.
    pub is_whole: bool,
    pub(super) conventions: Conventions,
}

/// Adds saves to what is stored, one at a time so that the caller can draw in between.
pub struct Filing {
    contents: Contents,
    /// The keys of the games and of the unreadable saves, as a set.
    listed: BTreeMap<String, usize>,
    changes: Vec<Change>,
}

impl Filing {
    /// `stored` is `None` if the database did not answer.
    pub fn new(stored: Option<Stored>, conventions: Conventions) -> Self {
        let (is_whole, stored) = (stored.is_some(), stored.unwrap_or_default());
        let (mut games, mut listed) = (Vec::new(), BTreeMap::new());
        for text in &stored.summaries {
            if let Ok(game) = serde_json::from_str::<Summary>(text) {
                listed.insert(game.key.clone(), 0);
                games.push(game);
            }
        }
        let unlisted = stored.keys.into_iter();
        let unlisted = unlisted.filter(|key| !listed.contains_key(key));
        let contents = Contents {
            games,
            people: Vec::new(),
            renames: Renames::read(&stored.names),
            unfiled: Vec::new(),
            unreadable: unlisted.map(|key| Unreadable { key, save: None }).collect(),
            is_whole,
            conventions,
        };
        Self {
            contents,
            listed,
            changes: Vec::new(),
        }
    }

    /// Takes a save that is held or waits. One that cannot be read goes on waiting.
    pub fn add(&mut self, save: String) {
        let (contents, print) = (&mut self.contents, fingerprint(&save));
        let Ok(game) = contents.read(&save) else {
            if self.listed.insert(print.clone(), 0).is_none() {
                let (key, save) = (print, Some(save));
                contents.unreadable.push(Unreadable { key, save });
            }
            return;
        };
        self.changes.push(Store::Waiting.change(&print, None));
        let (key, mut record) = (game.summary.key.clone(), None);
        if self.listed.insert(key.clone(), 0).is_none() {
            record = Some(game.record.clone());
            contents.games.push(game.summary.clone());
            self.changes.extend(game.into_changes());
        }
        contents.unfiled.push(Unfiled { save, key, record });
    }

    /// The contents, and the changes that file the saves, to be made all together or not at all.
    pub fn finish(self) -> (Contents, Vec<Change>) {
        let mut contents = self.contents;
        // A save may have given a record its summary back.
        let is_unlisted =
            |one: &Unreadable| one.save.is_some() || !self.listed.contains_key(&one.key);
        contents.unreadable.retain(is_unlisted);
        let times = contents.games.iter().map(|game| game.time).collect();
        contents.games = highest_first(times, contents.games);
        contents.people = everyone(&contents.games, &contents.renames, contents.conventions);
        (contents, self.changes)
    }
}

impl Contents {
    /// Checks a record or a save, and gives it the ids that it lacks.
    ///
    /// # Errors
    /// If the rules refuse it, or its game is unfinished.
    pub fn read(&self, text: &str) -> Result<ArchivedGame, super::Fault> {
        ArchivedGame::read(text, &self.renames, self.conventions)
    }

    /// What the game's players are called now, by seat.
    pub fn names(&self, game: &Summary) -> Vec<String> {
        let parts = game.parts.iter();
        parts.map(|part| self.renames.name(part)).collect()
    }

    /// The keys of all that is stored: the games, and then what cannot be read.
    pub fn keys(&self) -> Vec<&str> {
        let games = self.games.iter().map(|game| game.key.as_str());
        let unreadable = self.unreadable.iter().map(|one| one.key.as_str());
        games.chain(unreadable).collect()
    }

    /// Finds by its key a text that is not in [`Store::Records`]: the record of an unfiled game, or
    /// an unreadable save.
    pub fn outside_records<'a>(&'a self) -> impl Fn(&str) -> Option<&'a str> {
        let unfiled = self.unfiled.iter().map(|one| (&one.key, &one.record));
        let unreadable = self.unreadable.iter().map(|one| (&one.key, &one.save));
        let (mut places, mut texts) = (BTreeMap::new(), Vec::new());
        for (key, text) in unfiled.chain(unreadable) {
            if let Some(text) = text {
                places.insert(key.clone(), texts.len());
                texts.push(text.as_str());
            }
        }
        move |key| places.get(key).map(|&place| texts[place])
    }

    /// The changes that delete what has these keys, and the saves that must be held no longer.
    pub fn deletion(&self, keys: &[String]) -> (Vec<Change>, Vec<String>) {
        let (mut changes, mut saves, mut going) = (Vec::new(), Vec::new(), BTreeMap::new());
        for key in keys {
            going.insert(key.clone(), 0_usize);
            changes.extend([Store::Summaries, Store::Records].map(|store| store.change(key, None)));
        }
        let unfiled = self.unfiled.iter().map(|one| (&one.key, Some(&one.save)));
        let unreadable = self.unreadable.iter();
        for (key, save) in unfiled.chain(unreadable.map(|one| (&one.key, one.save.as_ref()))) {
            if let Some(save) = save.filter(|_| going.contains_key(key)) {
                changes.push(Store::Waiting.change(&fingerprint(save), None));
                saves.push(save.clone());
            }
        }
        // A name goes with its player's last game.
        for person in &self.people {
            let mut games = person.parts(&self.games);
            if games.all(|(game, _)| going.contains_key(&game.key)) {
                let aliases = person.aliases.iter();
                changes.extend(aliases.map(|(id, _)| Renames::change(id, None)));
            }
        }
        (changes, saves)
    }

    /// Someone other than the person at `index` who goes by this name already.
    pub fn namesake(&self, index: usize, name: &str) -> Option<&Person> {
        let (fold, is_computer) = (self.conventions.fold, self.people[index].is_computer);
        let (name, mut people) = (fold(name), self.people.iter().enumerate());
        let namesake = people.find(|&(at, other)| {
            at != index && other.is_computer == is_computer && fold(&other.name) == name
        });
        namesake.map(|(_, other)| other)
    }
}
