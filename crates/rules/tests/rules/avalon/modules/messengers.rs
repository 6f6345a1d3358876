//! The Messengers, their backup and the shot at them.

use roundtable_rules::{
    Side,
    avalon::{Card::*, Ending, Fact, Messages, Role, Rule, Setup, SetupError},
};

use crate::avalon::notation::{Table, roles, seats};

/// Seats 1 and 2 are the good Messengers, and seat 4 the evil one.
const FIVE: &str = "merlin senior-messenger junior-messenger assassin evil-messenger";

#[test]
fn all_three_play_together_and_need_a_dagger_which_the_evil_one_may_carry() {
    let (role, needs) = (Role::SeniorMessenger, Role::EvilMessenger);
    let short = Setup::new(roles(
        "merlin senior-messenger junior-messenger assassin minion",
    ));
    assert_eq!(short.check(5), Err(SetupError::Missing { role, needs }));
    let alone = Setup::new(roles(
        "servant senior-messenger junior-messenger minion evil-messenger",
    ));
    assert_eq!(alone.check(5).unwrap().dagger(), Some(Role::EvilMessenger));
    assert_eq!(
        Setup {
            dagger: None,
            ..alone
        }
        .check(5),
        Err(SetupError::NoDaggerFor(role))
    );
}

#[test]
fn the_senior_sees_the_junior_only_with_the_option_and_the_evil_one_is_ordinary() {
    assert_eq!(Table::new(FIVE).seat(1).sightings, []);
    let table = Table::with(FIVE, &[Rule::SeniorSeesJunior]);
    let seen = |seat| Vec::from_iter(table.seat(seat).sightings.iter().map(|seen| seen.seats));
    assert_eq!(
        [0, 1, 2, 4].map(seen),
        [
            vec![seats("34")],
            vec![seats("2")],
            vec![],
            vec![seats("3")]
        ]
    );
}

#[test]
fn each_good_one_has_two_messages_and_the_evil_one_no_limit() {
    let table = Table::new(FIVE).sends("1g 4e").sends("1g 2g 4e");
    assert_eq!(
        table.last_report().cards(),
        [GoodMessage, GoodMessage, EvilMessage]
    );
    assert_eq!(
        (table.track(), Messages::in_log(&table.view().log)),
        ("ff".into(), Messages { good: 3, evil: 2 })
    );
    assert_eq!(
        [0, 1, 2, 4].map(|seat| table.seat(seat).messages_left),
        [None, Some(0), Some(1), None]
    );
    assert_eq!(
        [1, 2].map(|seat| table.seat(seat).card_for(GoodMessage)),
        [Success, GoodMessage]
    );
    assert_eq!(table.seat(4).legal_cards, [Success, Fail, EvilMessage]);
}

#[test]
fn a_message_that_is_not_shown_is_neither_tallied_nor_used_up_but_its_finder_sees_it() {
    let discarded = Table::with(FIVE, &[Rule::Trapper])
        .sends("0s 1g 2s")
        .go("trap 0 1");
    let flipped = Table::with(FIVE, &[Rule::Excalibur])
        .propose("12")
        .go("arm 0 2")
        .all_vote("y");
    let flipped = flipped.play("1g 2s").go("excalibur 2 1");
    for (table, finder) in [(discarded, 0), (flipped, 2)] {
        assert_eq!(Messages::in_log(&table.view().log), Messages::default());
        assert_eq!(table.seat(1).messages_left, Some(2));
        assert_eq!(table.facts(finder), [(1, Fact::Card(GoodMessage))]);
    }
}

#[test]
fn backup_comes_to_the_fifth_quest_by_the_tally_with_its_own_messages() {
    let (good, evil) = (Some(Side::Good), Some(Side::Evil));
    for (quests, backup, result) in [
        (
            ["1g 2g", "0s 1s 2s", "0s 4f", "0s 1s 4e", "1g 2s 3f"],
            good,
            Success,
        ),
        (
            ["1g 2g", "0s 1g 2s", "0s 4f", "0s 1s 4f", "1s 3f 4f"],
            good,
            Fail,
        ),
        (
            ["1g 2g", "0s 1g 2s", "0s 4f", "0s 1s 4f", "0s 1s 2s"],
            good,
            Success,
        ),
        (
            ["1g 2g", "0s 1s 2s", "0s 4e", "0s 1s 4e", "0s 1s 2s"],
            evil,
            Fail,
        ),
        (
            ["1g 2g", "0s 1g 2s", "0s 4e", "0s 1s 4e", "0s 1s 2s"],
            None,
            Success,
        ),
        (
            ["1g 2g", "0s 1g 2s", "0s 4f", "0s 1s 4e", "0s 1s 4e"],
            None,
            Fail,
        ),
        (
            ["1g 2g", "0s 1s 2s", "0s 4f", "0s 1s 4e", "0s 1s 3f"],
            None,
            Fail,
        ),
    ] {
        let fourth = quests[..4]
            .iter()
            .fold(Table::new(FIVE), |table, cards| table.sends(cards));
        assert_eq!(
            (fourth.last_report().backup, fourth.track()),
            (None, "ssff".into())
        );
        let fifth = fourth.sends(quests[4]).last_report();
        assert_eq!((fifth.backup, fifth.result), (backup, result), "{quests:?}");
    }
}

#[test]
fn magic_comes_after_backup() {
    let table =
        Table::new("good-sorcerer senior-messenger junior-messenger assassin evil-messenger");
    let table = table
        .sends("0s 4e")
        .sends("0s 1s 4e")
        .quests("00")
        .sends("0m 1s 2s");
    assert_eq!(
        (table.last_report().backup, table.track()),
        (Some(Side::Evil), "ffsss".into())
    );
}

#[test]
fn with_targeting_backup_belongs_to_the_fifth_place() {
    let table = Table::with(FIVE, &[Rule::Targeting])
        .go("choose-quest 0 0")
        .sends("1g 2g");
    let table = table
        .go("choose-quest 1 2")
        .sends("0s 1g")
        .go("choose-quest 2 4")
        .sends("0s 1s 3f");
    assert_eq!(
        (table.last_report().backup, table.track()),
        (Some(Side::Good), "sss".into())
    );
}

#[test]
fn the_one_shot_is_at_merlin_or_at_both_good_messengers() {
    let won = Table::new(FIVE).quests("000");
    for (shot, winner, ending) in [
        (
            "name-messengers 3 2 1",
            Side::Evil,
            Ending::MessengersAssassinated,
        ),
        (
            "name-messengers 3 0 1",
            Side::Good,
            Ending::MessengersSurvived,
        ),
        (
            "name-messengers 3 1 4",
            Side::Good,
            Ending::MessengersSurvived,
        ),
        ("assassinate 3 0", Side::Evil, Ending::MerlinAssassinated),
    ] {
        assert_eq!(won.clone().go(shot).result(), Some((winner, ending)));
    }
    assert_eq!(
        won.refuses("name-messengers 3 1 1"),
        "the messengers are two different players"
    );
    assert_eq!(
        won.go("name-messengers 3 0 1").refuses("assassinate 3 0"),
        "the game is over"
    );
}

#[test]
fn a_recruited_servant_has_the_same_choice() {
    let table = Table::new(
        "merlin senior-messenger junior-messenger untrustworthy-servant assassin evil-messenger",
    );
    let table = table.quests("000").go("recruit 4 3, name-messengers 3 1 2");
    assert_eq!(
        table.result(),
        Some((Side::Evil, Ending::MessengersAssassinated))
    );
}
