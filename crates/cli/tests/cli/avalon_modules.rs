use std::collections::HashSet;

use serde_json::json;

use super::run;

#[test]
fn every_module_and_further_role_can_be_simulated_and_replayed() {
    let mut endings = HashSet::new();
    for (roles, with) in [
        (
            "merlin,cleric,troublemaker,untrustworthy-servant,good-lancelot,good-sorcerer,trickster,revealer,evil-lancelot,evil-sorcerer",
            "lady,excalibur,targeting,plot,trapper,lancelot-foretold,hidden-sorcerer",
        ),
        ("tristan,isolde,servant,lunatic,brute", "no-rejection-limit"),
    ] {
        let players = roles.split(',').count();
        let games = run(
            &format!(
                "simulate avalon --players {players} --games 200 --roles {roles} --with {with}"
            ),
            "",
        );
        let results = run("replay -", &games.stdout);
        assert_eq!(
            (results.status, results.lines().len()),
            (0, 200),
            "{}",
            games.stderr
        );
        endings.extend(results.digest().split(' ').map(String::from));
    }
    assert!(
        endings.contains("lovers-survived") && endings.contains("lovers-assassinated"),
        "{endings:?}"
    );
}

#[test]
fn quests_are_listed_in_the_order_played() {
    let expected = json!({"winner": "evil", "ending": "lovers-assassinated", "quests": ["success", "fail", "success", "success"]});
    assert_eq!(run("replay every-module.json", "").lines(), [expected]);
}

#[test]
fn a_lone_lover_is_refused() {
    let run = run(
        "simulate avalon --players 5 --roles merlin,tristan,servant,assassin,minion",
        "",
    );
    assert_eq!(run.status, 2);
    assert!(
        run.stderr
            .contains("tristan cannot be played without isolde")
    );
}

#[test]
fn the_rogues_messengers_community_roles_and_settings_reach_each_of_their_endings() {
    let roles = "merlin-pure,good-rogue,senior-messenger,junior-messenger,guinevere,good-lancelot,evil-lancelot,evil-rogue,evil-messenger";
    let mut endings = HashSet::new();
    for dagger in ["wraith", "hitberon"] {
        let with = "senior-sees-junior,anonymous-votes,hidden-history,no-rejection-limit";
        let command = format!(
            "simulate avalon --players 10 --games 400 --roles {roles},{dagger} --dagger {dagger} --with {with}"
        );
        for result in run("replay -", &run(&command, "").stdout).lines() {
            let ending = result["ending"].as_str().unwrap().to_owned();
            assert_eq!(result["lone_winner"].is_u64(), ending.ends_with("rogue"));
            endings.insert(ending);
        }
    }
    for ending in [
        "good-rogue",
        "evil-rogue",
        "messengers-survived",
        "guinevere-survived",
    ] {
        assert!(endings.contains(ending), "{endings:?}");
    }
}
