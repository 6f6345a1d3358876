//! Filing, importing, exporting and deleting.

use roundtable_files::RECORD_LIMIT;

use super::*;

#[test]
fn the_fingerprint_is_fnv_1a() {
    assert_eq!(fingerprint("foobar"), "85944171f73967e8");
}

#[test]
fn what_format_1_stored_and_exported_has_the_same_keys_and_players() {
    let mut old = Database::of_format_1();
    old.store(Store::Waiting).clear();
    let (backup, mut restored) = (fixture("history/backup.jsonl"), Database::default());
    for (line, before) in old.export().lines().zip(backup.lines()) {
        let mut record: Value = line.parse().unwrap();
        record.as_object_mut().unwrap().remove("regulars").unwrap();
        assert_eq!(record, before.parse::<Value>().unwrap());
    }
    assert_eq!(restored.import(&backup), (2, 0, vec![]));
    old.store(Store::Names).clear();
    assert_eq!(restored, old);
    assert_eq!(old.players(), "Anna 2, Ben 2, Cho 2, Dev 1, Eli 1");

    // Without their ids, the games are given the same ones again.
    let mut bare = Database::default();
    for line in backup.lines() {
        let mut record: Value = line.parse().unwrap();
        let fields = record.as_object_mut().unwrap();
        fields.retain(|key, _| !["id", "player_ids"].contains(&key.as_str()));
        bare.import(&record.to_string());
    }
    assert_eq!(bare.stores, old.stores);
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
    let (mut filing, save) = (
        Filing::new(None, Roster::default(), CONVENTIONS),
        game("three-fails"),
    );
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
    let note = "Line 1: A name has more than 24 characters, so only its start is shown.";
    assert_eq!(
        database.import(&plain.replace("Ana", &name)),
        (1, 0, vec![note.into()])
    );
    assert!(database.tables()[0].starts_with(&format!("{}, Ben", &name[..24])));
    database.rename("Ben", "Benjamin");
    let mut restored = Database::default();
    assert_eq!(restored.import(&database.export()).0, 1);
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
    assert_eq!(database.stores.each_ref().map(BTreeMap::len), [0, 1, 1, 0]);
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
fn a_date_is_read_as_people_write_it_or_its_loss_is_reported() {
    let import = |date: Value| {
        let mut database = Database::default();
        let (added, _, said) = database.import(&line("three-fails", &json!({ "date": date })));
        assert_eq!(added, 1);
        (database.contents().games[0].time, said.concat())
    };
    let (evening, noon) = (instant("2026-03-06T21:40"), instant("2026-03-06"));
    for (date, time) in [
        (json!("2026-03-06 21:40:00"), evening),
        (json!("20260306"), noon),
        (json!(20_260_306), noon),
    ] {
        assert_eq!(import(date), (time.unwrap(), String::new()));
    }
    for date in ["2026-02-30", "06/03/2026"] {
        let (time, said) = import(json!(date));
        assert!(
            time == 0 && said.starts_with(&format!("Line 1: “{date}” is not a date")),
            "{said}"
        );
    }
    assert_eq!(import(Value::Null), (0, String::new()));
}

#[test]
fn a_field_of_the_wrong_type_is_named() {
    let mut setup: Value = game("three-fails").parse::<Value>().unwrap()["setup"].take();
    setup["with"] = Value::Null;
    for (fields, named) in [
        (json!({"format": "1"}), "`format`: "),
        (json!({ "setup": setup }), "`with`: "),
    ] {
        let said = Database::default()
            .import(&line("three-fails", &fields))
            .2
            .concat();
        assert!(said.contains(named), "{said}");
    }
}
