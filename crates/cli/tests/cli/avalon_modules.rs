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
