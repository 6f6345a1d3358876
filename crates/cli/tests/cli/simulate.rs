use std::{
    collections::BTreeSet,
    io::Read,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{BINARY, Run, run};

fn simulate(options: &str) -> Run {
    run(&format!("simulate avalon {options}"), "")
}

fn setup(options: &str) -> Value {
    simulate(options).lines()[0]["setup"].clone()
}

#[test]
fn games_are_finished_and_hold_only_the_five_base_events() {
    let mut kinds = BTreeSet::new();
    for players in 5..=10 {
        let games = simulate(&format!("--players {players} --games 20 --seed 1"));
        let results = run("replay -", &games.stdout).lines();
        assert_eq!(results.len(), 20);
        assert!(results.iter().all(|result| result["winner"].is_string()));
        for record in games.lines() {
            assert_eq!(record["players"].as_array().unwrap().len(), players);
            for event in record["events"].as_array().unwrap() {
                kinds.extend(event.as_object().unwrap().keys().cloned());
            }
        }
    }
    let kinds: Vec<_> = kinds.into_iter().collect();
    assert_eq!(kinds, ["assassinate", "deal", "play", "propose", "vote"]);
}

#[test]
fn the_seed_fixes_every_byte() {
    let games = |options| simulate(&format!("--players 7 {options}")).stdout;
    let five = games("--games 5 --seed 9");
    assert_eq!(five.lines().collect::<BTreeSet<_>>().len(), 5);
    assert_eq!(five, games("--games 5 --seed 9"));
    assert_eq!(
        five,
        games("--games 5 --seed 9 --bot random --guest random")
    );
    assert!(games("--games 8 --seed 9").starts_with(&five));
    assert_ne!(five, games("--games 5 --seed 10"));
}

#[test]
fn each_bot_plays_its_own_games_and_the_seed_fixes_them() {
    let games = |bots| simulate(&format!("--players 7 --with plot,lady --games 3 {bots}")).stdout;
    let mut seen = BTreeSet::new();
    for bots in [
        "--bot random",
        "--bot knight",
        "--bot logic",
        "--bot logic --guest knight",
        "--guest logic",
    ] {
        let records = games(bots);
        assert_eq!(records, games(bots));
        let results = run("replay -", &records).lines();
        assert_eq!(
            results
                .iter()
                .filter(|result| result["winner"].is_string())
                .count(),
            3
        );
        assert!(seen.insert(records), "{bots}");
    }
}

#[test]
fn the_options_make_the_setup() {
    let first_game = json!({"roles": ["merlin", "servant", "servant", "assassin", "minion"]});
    assert_eq!(setup("--players 5"), first_game);

    let no_assassin = "--players 5 --roles merlin,percival,servant,morgana,mordred";
    assert_eq!(setup(no_assassin)["dagger"], "mordred");
    let chosen = setup(&format!("{no_assassin} --dagger morgana"));
    assert_eq!(chosen["dagger"], "morgana");

    let rules = setup("--players 5 --with fifth-team-goes,unmask-evil");
    assert_eq!(rules["with"], json!(["fifth-team-goes", "unmask-evil"]));
}

#[test]
fn bad_options_name_their_cause_and_print_no_game() {
    for (options, cause) in [
        ("4", "5 to 10 players, not 4"),
        ("11 --games 0", "5 to 10 players, not 11"),
        ("5 --roles merlin,assassin", "2 roles for 5 players"),
        ("5 --roles wizard", "--roles: unknown name `wizard`"),
        ("5 --with dragons", "--with: unknown name `dragons`"),
        ("5 --with fifth-team-goes,no-rejection-limit", "only one"),
        ("5 --dagger oberon", "no assassin"),
        ("5 --squires 1", "avalon takes no --squires"),
        ("5 --guest genius", "possible values: random"),
    ] {
        let run = simulate(&format!("--players {options}"));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{options}");
        assert!(run.stderr.contains(cause), "{options}: {}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = Command::new(BINARY)
        .args("simulate avalon --players 5 --games 1000000000".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0; 10]).unwrap();
    drop(pipe);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn talk_is_printed_only_when_asked_for_and_replays() {
    let is_talk = |event: &Value| event.get("say").or(event.get("claim")).is_some();
    for game in ["avalon", "camelot"] {
        let command = format!("simulate {game} --players 5 --bot knight");
        let (plain, talked) = (run(&command, ""), run(&format!("{command} --talk"), ""));
        let events = |run: &Run| run.lines()[0]["events"].as_array().unwrap().clone();
        let (talk, moves): (Vec<_>, Vec<_>) = events(&talked).into_iter().partition(is_talk);
        assert!(!talk.is_empty());
        assert_eq!(moves, events(&plain));
        let winner = |record: &Run| run("replay -", &record.stdout).lines()[0]["winner"].clone();
        assert!(winner(&talked).is_string());
        assert_eq!(winner(&talked), winner(&plain));
    }
}
