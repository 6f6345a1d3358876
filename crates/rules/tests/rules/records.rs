//! Reading records, and what is said of those that cannot be read.

use proptest::{prelude::*, sample::Index};
use roundtable_rules::{Play, RecordError, avalon::Avalon, game_of};

const RECORD: &str = r#"{"format": 1, "game": "avalon", "note": [null, 12],
  "players": ["Ana", "สมชาย", "ليلى", "🦊", "<script>\u00e9"],
  "setup": {"roles": ["merlin", "servant", "servant", "assassin", "minion"]},
  "events": [
    {"deal": {"roles": ["servant", "merlin", "minion", "servant", "assassin"], "leader": 2}},
    {"propose": {"seat": 2, "team": [0, 2]}},
    {"vote": {"seat": 0, "approve": true}},
    {"look": {"seat": 4}}]}"#;

fn load(text: &str) -> Result<Play<Avalon>, RecordError> {
    Play::from_json(text)
}

fn error_with(old: &str, new: &str) -> String {
    assert!(RECORD.contains(old), "{old}");
    load(&RECORD.replacen(old, new, 1)).unwrap_err().to_string()
}

#[test]
fn names_are_kept_and_unknown_top_level_fields_passed_over() {
    let play = load(RECORD).unwrap();
    let names = ["Ana", "สมชาย", "ليلى", "🦊", "<script>é"];
    assert_eq!(play.record().players, names);
    assert_eq!(play.record().events.len(), 4);
    assert_eq!(game_of(RECORD).unwrap(), "avalon");
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    let look = r#"{"look": {"seat": 4}}"#;
    #[rustfmt::skip]
    let cases = [
        (r#""leader": 2"#, r#""leader": 5"#, "event 1: this table has no seat 5"),
        (r#""seat": 2"#, r#""seat": 3"#, "event 2: seat 3 is not the leader; seat 2 is"),
        (r#", "approve": true"#, "", "event 3: missing field `approve`"),
        ("true", r#"true, "weight": 2"#, "event 3: unknown field `weight`"),
        ("true", r#""yes""#, r#"event 3: `approve`: invalid type: string "yes", expected a boolean"#),
        ("look", "peek", "event 4: unknown variant `peek`"),
        (r#""seat": 4"#, r#""seat": -1"#, "event 4: `seat`: invalid type: integer `-1`, expected a seat"),
        (r#""seat": 4"#, r#""seat": 260"#, "event 4: invalid value: integer `260`, expected a seat"),
        (r#""seat": 4"#, r#""seat": "Ana""#, r#"event 4: `seat`: invalid type: string "Ana", expected a seat"#),
        (look, "7", "event 4: an event is an object with one key"),
        (look, "{}", "event 4: an event is an object with one key"),
        (look, r#""look""#, "event 4: an event is an object with one key"),
        (look, r#"{"look": {"seat": 4}, "vote": {}}"#, "event 4: an event is an object with one key"),
        (r#""Ana", "#, "", "setup: Avalon takes 5 to 10 players, not 4"),
        (r#"{"roles""#, r#"{"lady": true, "roles""#, "setup: unknown field `lady`"),
        (r#"{"roles""#, r#"{"with": ["dragon"], "roles""#, "setup: unknown variant `dragon`"),
        (r#""merlin""#, "null", "setup: `roles`: invalid type: null, expected a name in quotes"),
        (look, r#"{"play": {"seat": 0, "card": 1}}"#, "event 4: `card`: invalid type: integer `1`, expected a name in quotes"),
        ("avalon", "camelot", "cannot read a game of `camelot` here"),
        ("players", "people", "not a game record: missing field `players`"),
        (r#""format": 1,"#, "", "not a game record: missing field `format`"),
        (r#""format": 1"#, r#""format": 0"#, "not a game record: there is no format 0"),
    ];
    for (old, new, expected) in cases {
        let error = error_with(old, new);
        assert!(error.starts_with(expected), "{new}: {error}");
    }
}

#[test]
fn a_newer_format_is_refused_whatever_else_it_holds() {
    let error = load(r#"{"game": 7, "moves": {}, "format": 2}"#).unwrap_err();
    assert_eq!(error, RecordError::Newer(2));
    assert!(error.to_string().starts_with("made by a newer version"));
}

#[test]
fn only_an_object_is_a_record() {
    for text in [
        "[2]",
        "[1]",
        "null",
        "\"text\"",
        "hello",
        &format!("[{RECORD}]"),
    ] {
        let error = load(text).unwrap_err().to_string();
        assert!(error.contains("a record is an object"), "{text}: {error}");
    }
}

#[test]
fn a_record_cut_anywhere_is_called_cut_short() {
    for (end, _) in RECORD.char_indices() {
        assert_eq!(load(&RECORD[..end]), Err(RecordError::Truncated), "{end}");
    }
}

#[test]
fn no_error_quotes_its_input_at_length() {
    for filler in ["é", "`", ", expected ", "\\\""] {
        let long = format!("\"{}\"", filler.repeat(5_000));
        for old in [
            "1",
            "\"avalon\"",
            "\"merlin\"",
            "\"roles\"",
            "\"vote\"",
            "\"team\"",
            "true",
        ] {
            let error = error_with(old, &long);
            assert!(error.chars().count() < 200, "{old}: {error}");
        }
    }
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    assert!(error_with("[0, 2]", &deep).starts_with("event 2: "));
}

/// Whatever loads must also save and load again; whatever does not must say why, briefly.
fn check_any(text: &str) {
    match load(text) {
        Ok(play) => {
            let saved = serde_json::to_string(play.record()).unwrap();
            assert_eq!(load(&saved), Ok(play));
        }
        Err(error) => assert!(error.to_string().chars().count() < 250, "{error}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics_the_loader(text in r#"\{?("format":1,)?(?s).{0,80}"#) {
        check_any(&text);
    }

    #[test]
    fn no_damage_panics_the_loader(
        at: Index,
        removed in 0..12usize,
        added in r#"[0-9]{1,22}|[\[\]{}",:\\-]{0,3}|null|.{0,60}"#,
    ) {
        let mut text: Vec<char> = RECORD.chars().collect();
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + removed), added.chars());
        check_any(&text.into_iter().collect::<String>());
    }
}
