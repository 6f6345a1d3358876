use serde_json::json;

use crate::{run, sample};

#[test]
fn prints_the_winner_the_ending_and_the_quests() {
    let run = run("replay merlin-survived.json", "");
    let expected = r#"{"winner":"good","ending":"merlin-survived","quests":["success","fail","success","success"]}"#;
    assert_eq!(run.stdout, format!("{expected}\n"));
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[test]
fn an_unfinished_game_has_no_winner() {
    let run = run("replay unfinished.json", "");
    let expected = json!({"winner": null, "ending": null, "quests": ["success"]});
    assert_eq!((run.status, run.lines()), (0, vec![expected]));
}

#[test]
fn a_bad_record_names_its_cause_and_the_rest_still_run() {
    let good = sample("three-fails");
    let changed = |path: &str, value| {
        let mut record = good.clone();
        *record.pointer_mut(path).unwrap() = value;
        record
    };
    for (bad, error) in [
        (
            changed("/events/1/propose/team", json!([0])),
            "event 2: this quest takes a team of 2, not 1",
        ),
        (
            changed("/game", json!("chess")),
            "unknown game `chess`, expected avalon or camelot",
        ),
        (changed("/format", json!(2)), "made by a newer version"),
        (json!([2]), "not a game record: a record is an object"),
    ] {
        let run = run("replay -", format!("{good}\n{bad}\n{good}\n"));
        assert_eq!(run.digest(), "three-fails error@2 three-fails");
        assert!(run.stdout.contains(error), "{}", run.stdout);
        assert_eq!(run.stderr, "error: refused 1 of 3 records\n");
        assert_eq!(run.status, 1);
    }
}
