use serde_json::json;

use crate::run;

#[test]
fn the_table_sees_who_has_yet_to_vote_and_no_role() {
    let view = &run("view unfinished.json", "").lines()[0];
    let voting = json!({"voting": {"team": [0, 1, 3], "waiting": [2, 3, 4]}});
    assert_eq!(view["phase"], voting);
    assert_eq!(view.get("role"), None);
}

#[test]
fn a_seat_sees_its_role_and_what_the_night_showed() {
    let view = &run("view unfinished.json --seat 1", "").lines()[0];
    assert_eq!(view["role"], "percival");
    assert_eq!(view["sightings"][0]["seats"], json!([0, 3]));
    assert_eq!(view["table"], run("view unfinished.json", "").lines()[0]);
}

#[test]
fn a_seat_beyond_the_table_is_an_error() {
    let run = run("view unfinished.json --seat 5", "");
    let error = "this table has no seat 5: its 5 seats count from 0";
    assert_eq!((run.status, &run.lines()[0]["error"]), (1, &json!(error)));
}
