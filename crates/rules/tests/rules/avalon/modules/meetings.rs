//! Where two modules or roles meet.

use roundtable_rules::{
    Side,
    avalon::{Card, Fact, PhaseView, Prompt, Rule},
};

use super::SEVEN;
use crate::avalon::notation::{Table, seats};

#[test]
fn the_lady_reads_oberon_as_evil() {
    let table = Table::with("merlin servant servant oberon assassin", &[Rule::Lady]);
    let table = table.quests("01").go("check 4 3");
    assert_eq!(table.facts(4), [(3, Fact::Side(Side::Evil))]);
}

#[test]
fn ambush_and_then_the_trapper_see_a_card_as_excalibur_left_it() {
    let table = Table::with(SEVEN, &[Rule::Plot, Rule::Excalibur, Rule::Trapper])
        .go("plots ambush lead-to-victory, give 0 ambush 1, give 0 lead-to-victory 1")
        .propose("234")
        .go("arm 0 2")
        .all_vote("y")
        .play("2s 3s 4s")
        .go("excalibur 2 3, use 1 ambush 3, trap 0 3");
    assert_eq!(table.facts(2), [(3, Fact::Card(Card::Success))]);
    assert_eq!(table.facts(1), [(3, Fact::Card(Card::Fail))]);
    assert_eq!(table.facts(0), [(3, Fact::Card(Card::Fail))]);
    assert_eq!(table.track(), "s");
}

#[test]
fn excalibur_turns_magic_into_success() {
    let roles = "merlin servant good-sorcerer assassin evil-sorcerer";
    let table = Table::with(roles, &[Rule::Excalibur])
        .propose("12")
        .go("arm 0 1");
    let table = table.all_vote("y").play("1s 2m");
    assert_eq!(table.clone().go("excalibur 1").track(), "f");
    assert_eq!(table.go("excalibur 1 2").track(), "s");
}

#[test]
fn with_targeting_the_brute_cannot_fail_the_first_quest_played_fourth() {
    let table = Table::with("servant servant servant minion brute", &[Rule::Targeting])
        .go("choose-quest 0 3")
        .quests("0")
        .go("choose-quest 1 2")
        .quests("0")
        .go("choose-quest 2 1")
        .quests("1")
        .go("choose-quest 3 0");
    assert_eq!(table.seat(4).card_for(Card::Fail), Card::Success);
}

#[test]
fn a_face_up_card_is_safe_from_ambush_and_not_from_the_trapper() {
    let table = Table::with(SEVEN, &[Rule::Plot, Rule::Trapper])
        .go("plots we-found-you ambush, give 0 we-found-you 1, give 0 ambush 1")
        .send("234")
        .go("use 1 we-found-you 4")
        .play("2s 3s 4f");
    assert_eq!(
        table.refuses("use 1 ambush 4"),
        "seat 4 cannot be chosen for this"
    );
    assert_eq!(table.go("pass 1, trap 0 4").track(), "s");
}

#[test]
fn the_king_cannot_cancel_a_team_that_goes_without_a_vote() {
    let table = Table::with(SEVEN, &[Rule::Plot, Rule::FifthTeamGoes])
        .go("plots king-returns ambush, give 0 king-returns 1, give 0 ambush 1")
        .reject(4)
        .propose("01");
    assert!(matches!(table.view().phase, PhaseView::Questing { .. }));
}

#[test]
fn the_cleric_checks_before_the_first_switch() {
    let roles = "good-lancelot cleric merlin assassin evil-lancelot";
    let table = Table::with(roles, &[Rule::LancelotEarlySwitch]).go("switch");
    assert_eq!(table.seat(0).side, Some(Side::Evil));
    assert_eq!(table.facts(1), [(0, Fact::Side(Side::Good))]);
}

#[test]
fn evil_is_unmasked_before_its_guess_at_the_servant() {
    let roles = "merlin untrustworthy-servant servant assassin minion";
    let table = Table::with(roles, &[Rule::UnmaskEvil]).quests("000");
    assert_eq!(
        table.prompt(),
        Some(Prompt::Recruit {
            unmasked: seats("34")
        })
    );
}
