//! Whole jobs, on a database in memory.

mod evenings;
mod files;
mod three_devices;
mod who;

use std::collections::BTreeMap;

use roundtable_files::Stream;
use serde_json::{Value, json};

use super::*;
use crate::roster::{Roster, Sitter};

/// These agree with the browser's on the fixtures' names and dates.
const CONVENTIONS: Conventions = Conventions {
    fold: str::to_uppercase,
    instant,
    length: |text| text.chars().count(),
};

/// For March 2026, in Greenwich.
fn instant(date: &str) -> Option<u64> {
    const LAST_OF_FEBRUARY: u64 = 1_772_236_800;
    let number = |at: usize| date.get(at..at + 2)?.parse::<u64>().ok();
    let minutes = (number(8)? * 24 + number(11).unwrap_or(12)) * 60 + number(14).unwrap_or(0);
    Some((LAST_OF_FEBRUARY + 60 * minutes) * 1000)
}

fn fixture(path: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/format-1");
    std::fs::read_to_string(format!("{folder}/{path}")).unwrap()
}

/// A sample record on one line, with these fields added.
fn line(name: &str, fields: &Value) -> String {
    let mut record: Value = fixture(&format!("records/{name}.json")).parse().unwrap();
    for (key, value) in fields.as_object().into_iter().flatten() {
        record[key] = value.clone();
    }
    record.to_string()
}

fn game(name: &str) -> String {
    line(name, &Value::Null)
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Database {
    stores: [BTreeMap<String, String>; 4],
    roster: Roster,
    /// What the last import proposed.
    proposed: Vec<Edit>,
}

impl Database {
    fn of_format_1() -> Self {
        Self::of(fixture("history/database.json").parse().unwrap())
    }

    fn of(stores: Value) -> Self {
        let mut stores: BTreeMap<String, _> = serde_json::from_value(stores).unwrap();
        let names = ["waiting", "summaries", "records", "names"];
        Self {
            stores: names.map(|name| stores.remove(name).unwrap()),
            ..Self::default()
        }
    }

    fn store(&mut self, store: Store) -> &mut BTreeMap<String, String> {
        &mut self.stores[store as usize]
    }

    fn write(&mut self, changes: Vec<Change>) {
        for Change { store, key, text } in changes {
            match text {
                Some(text) => self.store(store).insert(key, text),
                None => self.store(store).remove(&key),
            };
        }
    }

    fn wait(&mut self, save: &str) {
        self.store(Store::Waiting)
            .insert(fingerprint(save), save.into());
    }

    fn contents(&mut self) -> Contents {
        let stored = Stored {
            keys: self.store(Store::Records).keys().cloned().collect(),
            summaries: self.store(Store::Summaries).values().cloned().collect(),
            names: self.store(Store::Names).values().cloned().collect(),
        };
        let mut filing = Filing::new(Some(stored), self.roster.clone(), CONVENTIONS);
        for save in self.store(Store::Waiting).values() {
            filing.add(save.clone());
        }
        let (mut contents, changes) = filing.finish();
        self.write(changes);
        self.roster = contents.roster().clone();
        contents.unfiled.clear();
        contents
    }

    /// How many games were added and known, and what is said of the rest.
    fn import(&mut self, file: &str) -> (usize, usize, Vec<String>) {
        let contents = self.contents();
        let (mut import, mut records) = (Import::new(contents), Stream::new(file.as_bytes()));
        while records
            .next_record()
            .unwrap()
            .is_some_and(|cut| import.add(cut))
        {}
        self.write(import.take_changes());
        let said = match import.refusal() {
            Some(refusal) => vec![refusal],
            None => import
                .listed
                .iter()
                .map(Skipped::message)
                .chain(import.notes.clone())
                .collect(),
        };
        let outcome = (import.added, import.known, said);
        let (contents, proposed) = import.finish();
        self.roster = contents.roster().clone();
        // The contents that are read next may have games of one date in another order.
        let stored = self.contents();
        self.proposed = proposed;
        for edit in &mut self.proposed {
            if let Edit::Seat { game, .. } = edit {
                *game = stored.find(&contents.games[*game].key).unwrap();
            }
        }
        outcome
    }

    fn questions(&mut self) -> Vec<String> {
        let contents = self.contents();
        self.proposed
            .iter()
            .map(|edit| contents.describe(edit))
            .collect()
    }

    fn agree(&mut self) {
        self.roster = self.contents().edited(&self.proposed).0;
    }

    /// Plays the sample game at a table of these names, and lets the history file it.
    fn play(&mut self, sample: &str, names: &str, date: &str) {
        let sitter = |name: &str| Sitter {
            name: name.into(),
            ..Sitter::default()
        };
        let mut sitters: Vec<Sitter> = names.split(", ").map(sitter).collect();
        let mut number = 0;
        let mut new_id = || {
            number += 1;
            fingerprint(&format!("{names}{date}{number}"))
        };
        self.roster
            .seat(&mut sitters, CONVENTIONS.fold, &mut new_id);
        let (players, ids): (Vec<_>, Vec<_>) =
            sitters.into_iter().map(|one| (one.name, one.id)).unzip();
        let save =
            json!({"players": players, "player_ids": ids, "date": date, "id": date, "sealed": 0});
        self.wait(&line(sample, &save));
        self.contents();
    }

    /// "Ana 2", for each player with games, in the order of the names.
    fn players(&mut self) -> String {
        let contents = self.contents();
        let people = contents.listed(Order::Name).into_iter();
        let people = people.filter(|one| !one.played.is_empty());
        let people: Vec<_> = people
            .map(|one| format!("{} {}", one.player.name, one.score.played))
            .collect();
        people.join(", ")
    }

    /// Each game's names, newest first.
    fn tables(&mut self) -> Vec<String> {
        let contents = self.contents();
        contents
            .games
            .iter()
            .map(|game| contents.names(game).join(", "))
            .collect()
    }

    fn id(&self, name: &str) -> String {
        let mut players = self.roster.players.iter();
        players.find(|one| one.name == name).unwrap().id.clone()
    }

    /// Gives the reason, if it is refused.
    fn edit(&mut self, edit: Edit) -> Option<String> {
        let (roster, mut refusals) = self.contents().edited(&[edit]);
        self.roster = roster;
        refusals.pop()
    }

    fn join(&mut self, name: &str, other: &str) -> Option<String> {
        let (id, into) = (self.id(name), self.id(other));
        self.edit(Edit::Join { id, into })
    }

    fn export(&mut self) -> String {
        let contents = self.contents();
        let outside = contents.outside_records();
        let line = |(index, key): (usize, &str)| {
            let text = self.store(Store::Records).get(key).map(String::as_str);
            let text = text.or(outside(key)).unwrap().to_owned();
            let line = match contents.games.get(index) {
                Some(game) => exported(&contents, game, text),
                None => text,
            };
            line + "\n"
        };
        contents.keys().into_iter().enumerate().map(line).collect()
    }

    fn delete(&mut self, keys: &[&str]) {
        let keys: Vec<String> = keys.iter().map(|&key| key.into()).collect();
        let (changes, _, roster) = self.contents().deletion(&keys);
        self.write(changes);
        self.roster = roster;
    }

    fn rename(&mut self, from: &str, to: &str) -> Option<String> {
        let (id, name) = (self.id(from), to.into());
        let arms = self.roster.player(&id).unwrap().arms;
        self.edit(Edit::Relabel { id, name, arms })
    }
}
