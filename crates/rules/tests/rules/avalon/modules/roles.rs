use roundtable_rules::{
    Seat, Side,
    avalon::{Card, Ending, Entry, Fact, Prompt, Rule, Source},
};

use crate::avalon::notation::Table;

#[test]
fn the_cleric_checks_the_first_leader_and_is_not_named() {
    let table = Table::new("troublemaker cleric merlin assassin minion");
    assert_eq!(table.facts(1), [(0, Fact::Side(Side::Evil))]);
    let (source, viewer, subject) = (Source::Cleric, None, Seat(0));
    assert_eq!(
        table.view().log,
        [Entry::Learned {
            source,
            viewer,
            subject
        }]
    );
}

#[test]
fn with_a_trickster_everyone_is_asked_and_only_the_trickster_may_choose() {
    let honest = Table::new("assassin cleric merlin servant trickster");
    let trickster = Table::new("trickster cleric merlin servant assassin");
    assert_eq!(honest.view(), trickster.view());
    assert_eq!(
        honest.refuses("show 0 good"),
        "the role of seat 0 may not show that side"
    );
    assert_eq!(honest.seat(0).side_for(Side::Good), Side::Evil);
    assert_eq!(
        trickster.clone().go("show 0 good").facts(1),
        [(0, Fact::Side(Side::Good))]
    );
    assert_eq!(
        trickster.go("show 0 evil").facts(1),
        [(0, Fact::Side(Side::Evil))]
    );
}

#[test]
fn the_lunatic_must_fail_and_the_brute_may_on_three_quests() {
    let table = Table::new("servant servant servant brute lunatic");
    assert_eq!(table.seat(4).card_for(Card::Success), Card::Fail);
    let table = table
        .send("01")
        .play("0s 1s")
        .send("012")
        .play("0s 1s 2s")
        .send("03")
        .play("0s 3f");
    assert_eq!(table.seat(3).card_for(Card::Fail), Card::Success);
    let targeted = Table::with("servant servant servant brute lunatic", &[Rule::Targeting])
        .go("choose-quest 0 3");
    assert_eq!(targeted.seat(3).card_for(Card::Fail), Card::Fail);
}

#[test]
fn the_second_failed_quest_unmasks_the_revealer_for_good() {
    let table = Table::with(
        "merlin servant servant assassin revealer",
        &[Rule::FiveRejectionsFailQuest],
    )
    .quests("10");
    assert_eq!(table.view().tokens.revealer, None);
    for table in [table.clone().quests("1"), table.reject(5)] {
        assert_eq!(
            table.view().log.last(),
            Some(&Entry::Revealed { seat: Seat(4) })
        );
        assert!(!table.can_undo());
    }
}

#[test]
fn a_recruited_servant_turns_evil_and_makes_the_shot() {
    let table = Table::new("merlin untrustworthy-servant servant assassin minion").quests("000");
    assert_eq!(table.seat(1).legal_cards, [Card::Success]);
    assert!(matches!(table.prompt(), Some(Prompt::Recruit { .. })));
    let right = table.clone().go("recruit 3 1");
    assert_eq!(
        right.refuses("assassinate 3 0"),
        "seat 3 does not hold the dagger"
    );
    let finale = right.go("assassinate 1 0").finale();
    assert_eq!(
        (finale.ending, finale.sides[1]),
        (Ending::MerlinAssassinated, Side::Evil)
    );
    assert_eq!(
        table.go("recruit 3 2, assassinate 3 0").finale().sides[1],
        Side::Good
    );
}

#[test]
fn an_odd_count_of_magic_reverses_the_result() {
    let table = Table::with(
        "merlin good-sorcerer servant servant evil-sorcerer assassin minion",
        &[Rule::Targeting],
    );
    assert_eq!(
        table.view().offered_cards(),
        [Card::Success, Card::Fail, Card::Magic]
    );
    assert_eq!(table.seat(4).card_for(Card::Fail), Card::Success);
    assert_eq!(table.seat(5).card_for(Card::Magic), Card::Success);
    let two_fail_quest = table.go("choose-quest 0 3").send("1456");
    for (cards, result) in [
        ("1m 4s 5s 6s", "f"),
        ("1m 4m 5s 6s", "s"),
        ("1s 4m 5f 6s", "f"),
        ("1m 4s 5f 6f", "s"),
        ("1m 4m 5f 6f", "f"),
    ] {
        assert_eq!(
            two_fail_quest.clone().play(cards).track(),
            result,
            "{cards}"
        );
    }
    assert_eq!(Card::Magic.flipped(), Card::Success);
}

#[test]
fn both_lovers_may_be_named_in_place_of_merlin() {
    let table = Table::new("merlin tristan isolde assassin minion").quests("000");
    for (shot, ending) in [
        ("name-lovers 3 2 1", Ending::LoversAssassinated),
        ("name-lovers 3 0 1", Ending::LoversSurvived),
        ("assassinate 3 0", Ending::MerlinAssassinated),
        ("assassinate 3 1", Ending::MerlinSurvived),
    ] {
        assert_eq!(table.clone().go(shot).finale().ending, ending);
    }
    let table = Table::new("servant tristan isolde assassin minion").quests("000");
    assert_eq!(
        table.refuses("assassinate 3 0"),
        "merlin is not in the line-up"
    );
    assert_eq!(
        table.refuses("name-lovers 3 1 1"),
        "the lovers are two different players"
    );
}
