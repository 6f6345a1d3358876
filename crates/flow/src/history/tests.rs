//! Whole jobs, on a database in memory.

use std::collections::BTreeMap;

use roundtable_files::{RECORD_LIMIT, Stream};
use serde_json::{Value, json};

use super::*;

/// These agree with the browser's on the fixtures' names and dates.
const CONVENTIONS: Conventions = Conventions {
    fold: str::to_uppercase,
    instant: |date| date.starts_with("2026").then_some(1_772_833_200_000),
    seated: <[String]>::to_vec,
};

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
struct Database([BTreeMap<String, String>; 4]);

impl Database {
    fn of_format_1() -> Self {
        let mut stores: BTreeMap<String, _> =
            serde_json::from_str(&fixture("history/database.json")).unwrap();
        let names = ["waiting", "summaries", "records", "names"];
        Self(names.map(|name| stores.remove(name).unwrap()))
    }

    fn store(&mut self, store: Store) -> &mut BTreeMap<String, String> {
        &mut self.0[store as usize]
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
        let mut filing = Filing::new(Some(stored), CONVENTIONS);
        for save in self.store(Store::Waiting).values() {
            filing.add(save.clone());
        }
        let (mut contents, changes) = filing.finish();
        self.write(changes);
        contents.unfiled.clear();
        contents
    }

    /// How many games were added and known, and what is said of the rest.
    fn import(&mut self, file: &str) -> (usize, usize, Vec<String>) {
        let contents = self.contents();
        let (mut import, mut records) = (Import::new(&contents), Stream::new(file.as_bytes()));
        while records
            .next_record()
            .unwrap()
            .is_some_and(|cut| import.add(cut))
        {}
        self.write(import.take_changes());
        let said = match import.refusal() {
            Some(refusal) => vec![refusal],
            None => import.listed.iter().map(Skipped::message).collect(),
        };
        (import.added, import.known, said)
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
        let (changes, _) = self.contents().deletion(&keys);
        self.write(changes);
    }

    fn rename(&mut self, from: &str, to: &str) {
        let contents = self.contents();
        let mut people = contents.people.iter();
        self.write(people.find(|one| one.name == from).unwrap().renaming(to));
    }
}

#[test]
fn the_fingerprint_is_fnv_1a() {
    assert_eq!(fingerprint("foobar"), "85944171f73967e8");
}

#[test]
fn keys_ids_records_and_backups_are_written_as_format_1_wrote_them() {
    let mut old = Database::of_format_1();
    old.store(Store::Waiting).clear();
    let (backup, mut restored) = (fixture("history/backup.jsonl"), Database::default());
    assert_eq!(old.export(), backup);
    assert_eq!(restored.import(&backup), (2, 0, vec![]));
    assert_eq!(restored, old);

    // Without their ids, the games are given the same ones again.
    let mut bare = Database::default();
    for line in backup.lines() {
        let mut record: Value = line.parse().unwrap();
        let fields = record.as_object_mut().unwrap();
        fields.retain(|key, _| !["id", "player_ids"].contains(&key.as_str()));
        bare.import(&record.to_string());
    }
    assert_eq!(bare, old);
}

#[test]
fn a_waiting_save_is_filed_once() {
    let mut database = Database::of_format_1();
    for day in ["2026-01-01", "2026-01-02"] {
        database.wait(&line("three-fails", &json!({"date": day, "sealed": 3})));
    }
    assert_eq!(database.contents().games.len(), 4);
    assert!(database.store(Store::Waiting).is_empty());
    assert_eq!(database.store(Store::Records).len(), 4);
}

#[test]
fn with_no_database_a_held_game_is_listed_exported_and_deleted() {
    let (mut filing, save) = (Filing::new(None, CONVENTIONS), game("three-fails"));
    filing.add(save.clone());
    let (contents, _) = filing.finish();
    let key = contents.games[0].key.clone();
    let record = contents.outside_records()(&key).unwrap();
    assert_eq!(contents.read(record).ok().unwrap().summary.key, key);
    assert_eq!(contents.deletion(&[key]).1, [save]);
}

#[test]
fn every_sound_game_is_restored_and_the_others_are_listed_by_line_and_cause() {
    let (first, last) = (game("three-fails"), game("camelot-hidden-traitor"));
    let other = game("merlin-survived");
    let deep = format!("{{\"a\":{}{},", "[".repeat(64), "]".repeat(64));
    for (bad, cause) in [
        (other[..300].into(), "cut short"),
        (
            other.replace("\"format\":1", "\"format\":2"),
            "newer version",
        ),
        (game("unfinished"), "unfinished"),
        (other.replacen(':', "", 1), "damaged at line 3"),
        (
            other.replace("\"propose\":{\"seat\":", "\"propose\":{\"seat\":1"),
            "(event 2",
        ),
        (
            format!("{{\"format\":{}", "[".repeat(5_000_000)),
            "longer than 4 MB",
        ),
        (other.replacen('{', &deep, 1), "more than 64"),
        (other.replace("Ana", "Zo\u{fffd}"), "UTF-8"),
        ("{\"name\":\"a list of guests\"}".into(), "not a game"),
        ("Here are my games".into(), "not a game"),
    ] {
        let file = format!("```jsonl\n{first}\n{bad}\n{last}\n```\n");
        let (added, known, said) = Database::default().import(&file);
        assert_eq!((added, known, said.len()), (2, 0, 1), "{cause}");
        assert!(
            said[0].starts_with("Line 3: ") && said[0].contains(cause),
            "{said:?}"
        );
    }
}

#[test]
fn a_backup_cut_anywhere_in_its_last_game_restores_the_first() {
    let backup = fixture("history/backup.jsonl");
    let second = backup.find('\n').unwrap() + 1;
    for end in (second + 1..backup.len() - 1).step_by(97) {
        let (added, _, said) = Database::default().import(&backup[..end]);
        assert_eq!((added, said.len()), (1, 1), "{end}");
        assert!(
            said[0].starts_with("Line 2: The game is cut short"),
            "{said:?}"
        );
    }
}

#[test]
fn a_file_of_something_else_is_refused_whole() {
    for (file, cause) in [
        (String::new(), "holds no games"),
        (
            "name,score\n".repeat(20_000),
            "not a file of Round Table games",
        ),
        (
            "{\"name\":\"guests\"}".into(),
            "not a file of Round Table games",
        ),
    ] {
        let (added, _, said) = Database::default().import(&file);
        assert!(
            added == 0 && said.len() == 1 && said[0].contains(cause),
            "{said:?}"
        );
    }
}

#[test]
fn layout_makes_no_new_game_and_a_dated_copy_replaces_an_undated_one() {
    let (mut database, plain) = (Database::default(), game("three-fails"));
    let pretty = fixture("records/three-fails.json").replace('\n', "\r\n");
    let file = format!("{plain}\n\u{feff}{pretty}[{plain},{plain}]");
    assert_eq!(database.import(&file), (1, 3, vec![]));
    let dated = line("three-fails", &json!({"date": "2026-03-06"}));
    assert_eq!(
        database.import(&format!("{dated}\n{plain}")),
        (0, 2, vec![])
    );
    assert!(database.contents().games[0].time > 0);
}

#[test]
fn a_game_at_the_limit_comes_back_from_a_backup() {
    let plain = game("three-fails");
    let name = "x".repeat(RECORD_LIMIT - plain.len() + "Ana".len());
    let mut database = Database::default();
    assert_eq!(
        database.import(&plain.replace("Ana", &name)),
        (1, 0, vec![])
    );
    database.rename("Ben", "Benjamin");
    let mut restored = Database::default();
    assert_eq!(restored.import(&database.export()), (1, 0, vec![]));
    assert!(restored == database);
}

#[test]
fn a_name_that_was_typed_with_a_replacement_character_comes_back_from_a_backup() {
    let (mut database, mut restored) = (Database::default(), Database::default());
    database.wait(&game("three-fails").replace("Ana", "Zo\u{fffd}"));
    assert_eq!(restored.import(&database.export()), (1, 0, vec![]));
}

#[test]
fn what_cannot_be_read_is_kept_exported_and_deleted_alone() {
    let mut database = Database::default();
    database.import(&format!(
        "{}\n{}",
        game("three-fails"),
        game("three-quests")
    ));
    let newer = line("merlin-survived", &json!({"format": 2}));
    database.wait(&newer);
    let (key, summary) = database.store(Store::Summaries).iter_mut().next().unwrap();
    let key = key.clone();
    *summary = "{".into();

    let (before, contents) = (database.clone(), database.contents());
    assert_eq!((contents.games.len(), contents.unreadable.len()), (1, 2));
    let backup = database.export();
    assert_eq!(database, before);
    assert_eq!(backup.lines().nth(2), Some(newer.as_str()));
    assert_eq!(Database::default().import(&backup).0, 2);

    database.delete(&[&key]);
    database.delete(&[&fingerprint(&newer)]);
    assert_eq!(database.0.each_ref().map(BTreeMap::len), [0, 1, 1, 0]);
}

#[test]
fn a_record_with_fields_of_a_newer_version_is_exported_as_it_is() {
    let contents = Database::of_format_1().contents();
    let record = line("three-fails", &json!({"format": 2, "more": 1}));
    assert_eq!(
        exported(&contents, &contents.games[0], record.clone()),
        record
    );
}

#[test]
fn a_name_goes_with_its_players_last_game() {
    let mut database = Database::of_format_1();
    let contents = database.contents();
    let keys = contents.keys();
    database.delete(&keys[1..]);
    assert_eq!(database.store(Store::Names).len(), 1);
    database.delete(&keys[..1]);
    assert_eq!(database, Database::default());
}

#[test]
fn taking_a_name_joins_two_records_but_never_a_computers() {
    let mut database = Database::default();
    let other = json!({"players": ["ANA", "Ben", "Cho", "David", "Eli"], "computers": [4]});
    let five = json!({"players": ["Ana", "Ben", "Cho", "Dev", "Eli"]});
    database.import(
        &[
            line("merlin-survived", &five),
            line("merlin-survived", &other),
        ]
        .join("\n"),
    );
    let contents = database.contents();
    assert_eq!(contents.people.len(), 7);
    let dev = contents
        .people
        .iter()
        .position(|one| one.name == "Dev")
        .unwrap();
    let has_met = |name| contents.people[dev].has_met(contents.namesake(dev, name).unwrap());
    assert_eq!([has_met("ana"), has_met("david")], [true, false]);
    database.rename("Dev", "David");
    assert_eq!(database.contents().people.len(), 6);
}
