use serde_json::{Value, json};

use crate::{run, sample};

fn review(record: &Value) -> Value {
    run("review -", record.to_string()).lines().remove(0)
}

fn chances(list: &Value) -> Vec<f64> {
    serde_json::from_value(list.clone()).unwrap()
}

fn sums_to(list: &Value, total: f64) -> bool {
    (chances(list).iter().sum::<f64>() - total).abs() < 1e-4
}

#[test]
fn finished_or_not_each_list_shares_out_its_roles() {
    for name in [
        "merlin-survived",
        "unfinished",
        "five-rejections",
        "every-module",
    ] {
        let record = sample(name);
        let (review, players) = (review(&record), record["players"].as_array().unwrap().len());
        assert_eq!(chances(&review["evil"]).len(), players, "{name}");
        assert!(
            sums_to(&review["dealt_evil"], players.div_ceil(3) as f64),
            "{name}"
        );
        let has_merlin = record["setup"]["roles"]
            .as_array()
            .unwrap()
            .contains(&json!("merlin"));
        assert!(sums_to(&review["merlin"], has_merlin.into()), "{name}");
    }
}

#[test]
fn before_the_deal_all_seats_are_alike() {
    let mut record = sample("unfinished");
    record["events"] = json!([]);
    let review = review(&record);
    for (key, even) in [("evil", 0.4), ("merlin", 0.2)] {
        let list = chances(&review[key]);
        assert!(
            list.iter().all(|chance| (chance - even).abs() < 1e-4),
            "{list:?}"
        );
    }
}

#[test]
fn without_merlin_nobody_may_be_him() {
    assert!(sums_to(&review(&sample("three-quests"))["merlin"], 0.0));
}

#[test]
fn the_shot_changes_nothing() {
    let mut record = sample("merlin-assassinated");
    let with_shot = review(&record);
    let shot = record["events"].as_array_mut().unwrap().pop().unwrap();
    assert!(shot.get("assassinate").is_some());
    assert_eq!(review(&record), with_shot);
}

#[test]
fn camelot_is_refused_and_the_next_record_still_runs() {
    let input = format!(
        "{}\n{}",
        sample("camelot-white-swords"),
        sample("three-fails")
    );
    let run = run("review -", input);
    let error = "`review` takes games of avalon, and this record is of camelot";
    assert_eq!((run.status, &run.lines()[0]["error"]), (1, &json!(error)));
    assert!(run.lines()[1]["evil"].is_array());
}
