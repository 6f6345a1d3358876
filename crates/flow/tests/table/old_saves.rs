//! What earlier releases stored opens where it was left.

use std::fs;

use roundtable_flow::{
    GameFlow,
    avalon::{self, Input},
    camelot,
};
use roundtable_rules::{Seat, avalon::Avalon, camelot::Camelot};
use serde_json::{Value, json};

use crate::{camelot_inputs::every_input, device::Device};

/// The names and texts of the format's samples in `folder` whose names begin with `prefix`.
pub fn fixtures(folder: &str, prefix: &str) -> Vec<(String, String)> {
    let folder = format!(
        "{}/../../tests/fixtures/format-1/{folder}",
        env!("CARGO_MANIFEST_DIR")
    );
    let read = |entry: fs::DirEntry| {
        (
            entry.file_name().into_string().unwrap(),
            fs::read_to_string(entry.path()).unwrap(),
        )
    };
    let mut samples: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(Result::unwrap)
        .map(read)
        .collect();
    samples.retain(|(name, _)| name.starts_with(prefix));
    samples.sort();
    samples
}

fn open<G: GameFlow>(name: &str) -> Device<G> {
    let (_, text) = fixtures("saves", name).remove(0);
    let (device, stored): (_, Value) = (
        Device::with_save(&text),
        serde_json::from_str(&text).unwrap(),
    );
    assert_eq!(Value::from(device.events()), stored["events"]);
    device
}

#[test]
fn each_sample_opens_on_its_screen() {
    let stage = |name| open::<Avalon>(name).now().stage;
    assert!(matches!(stage("avalon-dealing"), avalon::Stage::Deal(seat) if seat != Seat(0)));
    assert_eq!(stage("avalon-computers"), avalon::Stage::Deal(Seat(3)));
    assert!(matches!(
        stage("avalon-questing"),
        avalon::Stage::QuestCard(_)
    ));
    assert!(
        matches!(stage("avalon-last-cards-down"), avalon::Stage::Reveal(reveal) if reveal.quest == 2)
    );
    assert_eq!(stage("avalon-finished"), avalon::Stage::Ending);
    assert!(matches!(
        open::<Camelot>("camelot-turn").now().stage,
        camelot::Stage::Board(camelot::Asked::Turn { .. })
    ));
}

#[test]
fn a_camelot_save_of_the_first_release_resumes_anywhere_in_a_cards_effect() {
    let mut effects = Vec::new();
    for (name, text) in fixtures("records", "camelot") {
        let whole: Value = serde_json::from_str(&text).unwrap();
        let events = whole["events"].as_array().unwrap();
        let answers = [
            "pass",
            "face-up",
            "face-down",
            "volunteer",
            "cards",
            "pledge",
            "war",
            "give",
        ];
        for (index, event) in events.iter().enumerate() {
            let does = &event["act"]["does"];
            let Some(&answer) = answers
                .iter()
                .find(|&&kind| does == kind || does.get(kind).is_some())
            else {
                continue;
            };
            let mut save = whole.clone();
            save["events"] = json!(events[..index]);
            save["progress"] = json!({"guiding": false, "introducing": false, "tips": true, "briefed": [0, 1, 2, 3, 4, 5, 6]});
            save["sealed"] = json!(index);
            let table = Device::<Camelot>::with_save(save);
            let now = table.now();
            let can_answer = |input| table.offers(input);
            assert_eq!(table.events(), events[..index], "{name}");
            assert!(
                now.cover().is_some() || every_input(&now).into_iter().any(can_answer),
                "{name}, event {index}"
            );
            effects.push(answer);
        }
    }
    for answer in ["pass", "face-down", "cards", "pledge", "war", "give"] {
        assert!(effects.contains(&answer), "no sample has {answer}");
    }
}

#[test]
fn counted_announcements_resume_at_the_first_unseen() {
    let (_, text) = fixtures("records", "every-module").remove(0);
    let mut save: Value = serde_json::from_str(&text).unwrap();
    save["progress"] = json!({"dealt": 10});
    let mut walker = Device::<Avalon>::with_save(&save);
    let (mut revealed, mut heard) = (0, 0);
    while walker.now().stage != avalon::Stage::Ending {
        save["progress"] = json!({"dealt": 10, "revealed": revealed, "heard": heard});
        let stage = walker.now().stage;
        assert_eq!(Device::<Avalon>::with_save(&save).now().stage, stage);
        match stage {
            avalon::Stage::Reveal(reveal) => {
                revealed += 1;
                walker
                    .tap(Input::Turn(reveal.cards.len() + 1))
                    .tap(Input::GoOn)
            }
            avalon::Stage::Finding(_) => {
                heard += 1;
                walker.choose(avalon::Choice::Seen)
            }
            _ => {
                heard += 1;
                walker.tap(Input::GoOn)
            }
        };
    }
    assert!(revealed >= 3 && heard >= 5, "{revealed} {heard}");
}

#[test]
fn a_counted_deal_goes_by_the_first_leader_after_the_crown_has_moved() {
    let roles = ["cleric", "merlin", "servant", "assassin", "minion"];
    let mut events = vec![
        json!({"deal": {"roles": roles, "leader": 0}}),
        json!({"propose": {"seat": 0, "team": [0, 1]}}),
    ];
    events.extend((0..5).map(|seat| json!({"vote": {"seat": seat, "approve": false}})));
    let table = Device::<Avalon>::with_save(json!({
        "format": 1, "game": "avalon", "players": ["A", "B", "C", "D", "E"], "setup": {"roles": roles},
        "events": events, "progress": {"dealt": 4}, "computers": [4],
    }));
    assert!(matches!(table.now().stage, avalon::Stage::Pick(_)));
}

#[test]
fn absurd_values_beside_the_record_do_not_stop_play() {
    for (name, field, value) in [
        (
            "avalon-questing",
            "progress",
            json!({"told": u32::MAX, "briefed": [0, 1, 2, 3, 4, 5, 99], "night_done": true, "draft": {"tapped": [200], "way": 77}}),
        ),
        (
            "avalon-questing",
            "people",
            json!({"away": [1], "unasked": [9], "looking": 200}),
        ),
        ("avalon-questing", "undone", json!({"no": "event"})),
    ] {
        let mut save: Value = serde_json::from_str(&fixtures("saves", name)[0].1).unwrap();
        save[field] = value;
        let now = Device::<Avalon>::with_save(save).now();
        assert_eq!((now.interlude, now.undone), (None, None));
        assert!(
            matches!(
                now.stage,
                avalon::Stage::Approved | avalon::Stage::QuestCard(_)
            ),
            "{field}"
        );
    }
}
