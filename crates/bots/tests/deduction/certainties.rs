use roundtable_bots::avalon::{Certainty, certainties};
use roundtable_rules::{
    Seat, Seats,
    avalon::{Entry, Event, Role::*, Rule},
};

use crate::{
    script::{FIVE, Script, seats},
    tables::{evil_now, random_game},
};

fn at_least(evil: usize, among: &[u8]) -> Certainty {
    let among = seats(among);
    Certainty::AtLeast { evil, among }
}

#[test]
fn every_statement_is_true_under_any_module() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..300 {
        let mut evil_at_quest = [Seats::NONE; 5];
        random_game(seed, |play| {
            let (table, now) = (play.table_view(), evil_now(play));
            if !table.tokens.team.is_empty() {
                evil_at_quest[table.quest] = now;
            }
            let count =
                |seats: &[Seat], evil: Seats| seats.iter().filter(|&&s| evil.contains(s)).count();
            let said = certainties(&table);
            let quests = table.log.iter().filter(|e| matches!(e, Entry::Quest(_)));
            assert!(said.len() <= 2 + quests.count(), "seed {seed}: {said:?}");
            for certainty in said {
                let is_true = match &certainty {
                    Certainty::Evil { seats } => count(seats, now) == seats.len(),
                    Certainty::Good { seats } => count(seats, now) == 0,
                    Certainty::AtLeast { evil, among } => {
                        *evil < among.len() && count(among, now) >= *evil
                    }
                    Certainty::WereEvil { quest, evil, among } => {
                        count(among, evil_at_quest[*quest]) >= *evil
                    }
                };
                assert!(is_true, "seed {seed}: {certainty:?}");
                kinds.insert(std::mem::discriminant(&certainty));
            }
        });
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_success_proves_nothing_and_a_wider_team_adds_nothing() {
    let script = Script::deal(&FIVE, &[]);
    assert_eq!(certainties(&script.quest(&[0, 3], &[]).table()), []);
    let script = Script::deal(&FIVE, &[])
        .quest(&[0, 3], &[3])
        .quest(&[0, 1, 3], &[3]);
    assert_eq!(certainties(&script.table()), [at_least(1, &[0, 3])]);
}

#[test]
fn two_failed_teams_with_nobody_in_common_clear_the_rest() {
    let script = Script::deal(&FIVE, &[])
        .quest(&[0, 3], &[3])
        .quest(&[0, 1, 2], &[]);
    let said = certainties(&script.quest(&[1, 4], &[4]).table());
    let good = Certainty::Good { seats: seats(&[2]) };
    assert_eq!(said, [good, at_least(1, &[0, 3]), at_least(1, &[1, 4])]);
    let text = serde_json::to_string(&said).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Certainty>>(&text).unwrap(), said);
}

#[test]
fn once_all_evil_is_named_nothing_more_is_said() {
    let script = Script::deal(&FIVE, &[]).quest(&[3, 4], &[3, 4]);
    let evil = Certainty::Evil {
        seats: seats(&[3, 4]),
    };
    assert_eq!(certainties(&script.table()), [evil]);
}

#[test]
fn a_switch_puts_a_fail_in_the_past() {
    let roles = [GoodLancelot, Servant, Servant, EvilLancelot, Minion];
    let script = Script::deal(&roles, &[Rule::LancelotEarlySwitch]);
    let script = script
        .then(Event::Allegiance { switch: false })
        .quest(&[1, 3], &[3]);
    assert_eq!(certainties(&script.table()), [at_least(1, &[1, 3])]);
    let (quest, evil, among) = (0, 1, seats(&[1, 3]));
    let said = certainties(&script.then(Event::Allegiance { switch: true }).table());
    assert_eq!(said, [Certainty::WereEvil { quest, evil, among }]);
}

#[test]
fn a_statement_about_the_past_cites_the_quest_that_proved_it() {
    let roles = [GoodLancelot, Servant, Servant, EvilLancelot, Minion];
    let script = Script::deal(&roles, &[Rule::LancelotEarlySwitch, Rule::Targeting]);
    let round = |script: Script, quest: usize, team: &[u8], failing: &[u8]| {
        let script = script.then(Event::Allegiance { switch: false });
        let seat = script.table().leader.unwrap();
        let script = script.then(Event::ChooseQuest { seat, quest });
        script.quest(team, failing)
    };
    let script = round(round(script, 1, &[1, 2, 3], &[]), 0, &[1, 3], &[3]);
    let said = certainties(&script.then(Event::Allegiance { switch: true }).table());
    let (quest, evil, among) = (0, 1, seats(&[1, 3]));
    assert_eq!(said, [Certainty::WereEvil { quest, evil, among }]);
}
