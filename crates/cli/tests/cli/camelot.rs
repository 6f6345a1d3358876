use serde_json::{Value, json};

use crate::{Run, run};

fn simulate(options: &str) -> Run {
    run(&format!("simulate camelot --players {options}"), "")
}

/// A game of three that has reached its first turn.
fn opened() -> Value {
    let mut record = simulate("3").lines().remove(0);
    let events = record["events"].as_array_mut().unwrap();
    let evils = ["draw-black", "add-engine", "lose-life", "peek"];
    let is_evil = |event: &Value| evils.iter().any(|&evil| event["act"]["does"] == evil);
    events.truncate(events.iter().position(is_evil).unwrap());
    record
}

#[test]
fn every_size_and_variant_plays_to_an_end() {
    for players in 3..=7 {
        for with in [
            "",
            " --with no-traitor",
            " --with traitor-among-us",
            " --with squires",
            " --with short-rules,squires,traitor-among-us",
        ] {
            let options = format!("{players} --games 5 --seed 1{with}");
            let games = simulate(&options).stdout;
            let results = run("replay -", &games).lines();
            assert_eq!(results.len(), 5, "{options}");
            assert!(results.iter().all(|result| result["winner"].is_string()));
            assert_eq!(games, simulate(&options).stdout, "the seed fixes each byte");
        }
    }
}

#[test]
fn knights_win_where_blind_play_cannot() {
    let wins = |bot| {
        let games = simulate(&format!("5 --games 20 --with no-traitor --bot {bot}")).stdout;
        let results = run("replay -", games).lines();
        results
            .iter()
            .filter(|result| result["winner"] == "good")
            .count()
    };
    assert_eq!(wins("random"), 0);
    assert!(wins("knight") >= 5);
}

#[test]
fn a_guest_plays_seat_0_alone() {
    // A knight in Percival's seat always peeks before choosing an evil.
    let mut blind_choices = [0, 0];
    for record in simulate("7 --games 40 --guest knight").lines() {
        let events = record["events"].as_array().unwrap();
        let knights = events[0]["deal"]["knights"].as_array().unwrap();
        let seat = knights
            .iter()
            .position(|knight| knight == "percival")
            .unwrap();
        let evils = ["draw-black", "add-engine", "lose-life", "peek"];
        let mut moves = events.iter().map(|event| &event["act"]);
        let first =
            moves.find(|act| act["seat"] == seat && evils.iter().any(|&evil| act["does"] == evil));
        blind_choices[seat.min(1)] += usize::from(first.unwrap()["does"] != "peek");
    }
    assert!(
        blind_choices[0] == 0 && blind_choices[1] > 0,
        "{blind_choices:?}"
    );
}

#[test]
fn camelot_has_no_logic_bot() {
    for option in ["--bot", "--guest"] {
        let run = run(&format!("simulate camelot --players 5 {option} logic"), "");
        assert_eq!(
            (run.status, run.stderr.trim()),
            (2, "error: camelot takes no `logic` bot")
        );
    }
}

#[test]
fn either_option_makes_squires() {
    let setup = |options| simulate(options).lines()[0]["setup"].clone();
    let squires = |seats: &[u8]| json!({"with": ["squires"], "squires": seats});
    assert_eq!(setup("3"), json!({}));
    assert_eq!(setup("3 --with squires"), squires(&[1]));
    assert_eq!(setup("7 --with squires"), squires(&[1, 3, 5]));
    assert_eq!(setup("4 --squires 0,2"), squires(&[0, 2]));
    assert_eq!(setup("4 --with squires --squires 3"), squires(&[3]));
}

#[test]
fn bad_options_name_their_cause_and_print_no_game() {
    for (options, cause) in [
        ("2", "3 to 7 players, not 2"),
        ("1 --with squires", "3 to 7 players, not 1"),
        ("8 --games 0", "3 to 7 players, not 8"),
        ("5 --roles merlin", "camelot takes no --roles"),
        ("5 --dagger mordred", "camelot takes no --dagger"),
        ("5 --with unmask-evil", "--with: unknown name `unmask-evil`"),
        ("5 --with no-traitor,traitor-among-us", "played together"),
        ("5 --squires 5", "this table has no seat 5"),
    ] {
        let run = simulate(options);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{options}");
        assert!(run.stderr.contains(cause), "{options}: {}", run.stderr);
    }
}

#[test]
fn a_late_joiner_has_a_view() {
    let mut record = opened();
    let dealt = record["events"][0]["deal"]["knights"].as_array().unwrap();
    let is_spare = |knight: &&str| !dealt.contains(&json!(knight));
    let knight = ["kay", "gawain", "tristan", "galahad"]
        .into_iter()
        .find(is_spare);
    record["events"].as_array_mut().unwrap().extend([
        json!({"join": {"name": "Dev"}}),
        json!({"arms": knight}),
        json!({"allegiance": "loyal"}),
    ]);
    let view = &run("view - --seat 3", record.to_string()).lines()[0];
    assert_eq!(view["hand"].as_array().unwrap().len(), 5);
    assert_eq!(view["table"], run("view -", record.to_string()).lines()[0]);
    assert_eq!(view["table"].get("hand"), None);

    let beyond = &run("view - --seat 4", record.to_string()).lines()[0];
    let error = "this table has no seat 4: its 4 seats count from 0";
    assert_eq!(beyond["error"], error);
}

#[test]
fn an_unfinished_game_names_no_winner_and_no_hidden_traitor() {
    let mut record = opened();
    record["events"][0]["deal"]["loyalties"] = json!(["loyal", "traitor", "loyal"]);
    let expected = json!({
        "winner": null, "ending": null, "white_swords": 0, "black_swords": 0, "engines": 0,
        "turns": 1, "traitor": null, "unmasked": false, "quests": [],
    });
    assert_eq!(run("replay -", record.to_string()).lines(), [expected]);
}

#[test]
fn a_shuffle_that_loses_a_card_is_refused() {
    let mut record = opened();
    let pile = record["events"][1]["shuffle-white"].as_array_mut().unwrap();
    pile.pop();
    let run = run("replay -", record.to_string());
    let error = "event 2: that is not the same cards in another order";
    assert_eq!((run.status, &run.lines()[0]["error"]), (1, &json!(error)));
}
