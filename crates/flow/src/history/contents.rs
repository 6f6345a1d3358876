//! All that the history's lists show, and how waiting games join it and others leave.

use std::collections::BTreeMap;

use super::{
    ArchivedGame, Change, Conventions, Edit, Fault, Person, Store, Summary,
    adoption::{Adoption, Claim, Claims},
    fingerprint,
    people::everyone,
    register::{Register, seat_key},
};
use crate::{
    highest_first,
    names::name_key,
    roster::{Roster, id_from_name},
};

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
    /// In the roster's order.
    pub people: Vec<Person>,
    pub(super) register: Register,
    /// For each place in the register, the index of its person.
    pub(super) indices: Vec<usize>,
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
    renames: Claims,
}

impl Filing {
    /// `stored` is `None` if the database did not answer.
    pub fn new(stored: Option<Stored>, roster: Roster, conventions: Conventions) -> Self {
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
            register: Register::new(roster, conventions.fold),
            indices: Vec::new(),
            unfiled: Vec::new(),
            unreadable: unlisted.map(|key| Unreadable { key, save: None }).collect(),
            is_whole,
            conventions,
        };
        let mut renames = Claims::default();
        for text in &stored.names {
            if let [id, name] = serde_json::from_str::<Vec<String>>(text)
                .as_deref()
                .unwrap_or_default()
            {
                let (id, name, regular) = (id.clone(), conventions.label(name), None);
                renames.add(Claim { id, name, regular });
            }
        }
        Self {
            contents,
            renames,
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
            self.changes.extend(game.changes());
        }
        contents.unfiled.push(Unfiled { save, key, record });
    }

    /// The contents, and the changes that file the saves, to be made all together or not at all.
    /// Store the contents' roster first, for it may have gained players.
    pub fn finish(self) -> (Contents, Vec<Change>) {
        let mut contents = self.contents;
        // A save may have given a record its summary back.
        let is_unlisted =
            |one: &Unreadable| one.save.is_some() || !self.listed.contains_key(&one.key);
        contents.unreadable.retain(is_unlisted);
        contents.adopt(&self.renames, true);
        (contents, self.changes)
    }
}

impl Contents {
    pub fn roster(&self) -> &Roster {
        &self.register.roster
    }

    /// Puts the games in order, and enters their players. Gives the changes that `claims` call for.
    pub(super) fn adopt(&mut self, claims: &Claims, is_local: bool) -> Vec<Edit> {
        let times = self.games.iter().map(|game| game.time).collect();
        self.games = highest_first(times, std::mem::take(&mut self.games));
        let (register, games) = (&mut self.register, &self.games);
        let proposals = Adoption::run(register, games, claims, is_local, self.conventions);
        (self.people, self.indices) = everyone(games, register);
        proposals
    }

    /// Checks a record or a save, and gives it the ids that it lacks.
    ///
    /// # Errors
    /// If the rules refuse it, or its game is unfinished.
    pub fn read(&self, text: &str) -> Result<ArchivedGame, Fault> {
        ArchivedGame::read(text, &|name| self.id_of(name), self.conventions)
    }

    /// A bare name stands for the latest regular to go by it.
    fn id_of(&self, name: &str) -> String {
        let register = &self.register;
        let mut namesakes = register.namesakes(name).into_iter().map(|at| &register[at]);
        match namesakes.find(|player| player.is_regular()) {
            Some(player) => player.id.clone(),
            None => id_from_name(name, false, register.fold),
        }
    }

    /// What the game's players are called now, by seat. Two who would look alike go by the names
    /// that they played under, and failing that are numbered.
    pub fn names(&self, game: &Summary) -> Vec<String> {
        let played = |seat: usize| self.conventions.label(&game.parts[seat].name);
        let now = |(seat, person): (usize, Option<usize>)| {
            person.map_or_else(|| played(seat), |at| self.people[at].player.name.clone())
        };
        let mut names: Vec<String> = self.seats(game).into_iter().enumerate().map(now).collect();
        for is_last_try in [false, true] {
            let key = |name: &String| name_key(name, self.conventions.fold);
            let keys: Vec<String> = names.iter().map(key).collect();
            for (seat, name) in names.iter_mut().enumerate() {
                let alike = |keys: &[String], own| keys.iter().filter(|key| *key == own).count();
                match (is_last_try, alike(&keys[..seat], &keys[seat])) {
                    (false, _) if alike(&keys, &keys[seat]) > 1 => *name = played(seat),
                    (true, before @ 1..) => *name = format!("{name} ({})", before + 1),
                    _ => {}
                }
            }
        }
        names
    }

    /// By seat: the id of the player, or nothing for a guest.
    pub fn ids(&self, game: &Summary) -> Vec<String> {
        let id = |person: Option<usize>| person.map(|at| self.people[at].player.id.clone());
        let people = self.seats(game).into_iter();
        people
            .map(|person| id(person).unwrap_or_default())
            .collect()
    }

    /// The index of the game with this key.
    pub fn find(&self, key: &str) -> Option<usize> {
        self.games.iter().position(|game| game.key == key)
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

    /// The changes that delete what has these keys, the saves that must be held no longer, and the
    /// roster to store once that is done.
    pub fn deletion(&self, keys: &[String]) -> (Vec<Change>, Vec<String>, Roster) {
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
        // A player goes with their last game.
        let is_going = |game: &Summary| going.contains_key(&game.key);
        let mut stays = vec![false; self.people.len()];
        for (index, games) in self.indices.iter().zip(&self.register.games) {
            stays[*index] |= games.iter().any(|&game| !is_going(&self.games[game]));
        }
        for (stays, person) in stays.iter_mut().zip(&self.people) {
            *stays |= person.played.is_empty();
        }
        let leaves = |place: usize| !stays[self.indices[place]];
        let mut roster = self.register.without(&leaves);
        let left = (0..self.indices.len()).filter(|&place| leaves(place));
        changes.extend(left.map(|place| Store::Names.change(&self.register[place].id, None)));
        for game in self.games.iter().filter(|game| is_going(game)) {
            for seat in 0..game.parts.len() {
                roster.seats.remove(&seat_key(&game.key, seat));
            }
        }
        (changes, saves, roster)
    }
}
