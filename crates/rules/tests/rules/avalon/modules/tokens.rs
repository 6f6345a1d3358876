//! The Lady of the Lake, Excalibur, Targeting and the Trapper.

use roundtable_rules::{
    Seat, Side,
    avalon::{Card, Ending, Entry, Fact, PhaseView, Prompt, Rule, Source},
};

use super::SEVEN;
use crate::avalon::notation::{FIVE, Table, seats};

#[test]
fn the_lady_starts_on_the_right_and_checks_after_quests_two_to_four() {
    let table = Table::with(SEVEN, &[Rule::Lady]).quests("0");
    assert_eq!(table.prompt(), None);
    let table = table.quests("1");
    let (source, seat, among) = (Source::Lady, Seat(6), seats("012345"));
    assert_eq!(
        table.prompt(),
        Some(Prompt::Check {
            source,
            seat,
            among
        })
    );
    let table = table.go("check 6 5");
    assert!(!table.can_undo());
    let table = table.quests("0");
    assert_eq!(
        table.refuses("check 5 6"),
        "seat 6 cannot be chosen for this"
    );
    let table = table
        .go("check 5 0")
        .quests("2")
        .go("check 0 4")
        .quests("0");
    assert_eq!(
        table.facts(6),
        [(5, Fact::Side(Side::Evil))],
        "Mordred reads as evil"
    );
    assert_eq!(table.facts(5), [(0, Fact::Side(Side::Good))]);
    assert_eq!(table.facts(4), []);
    assert!(matches!(
        table.view().phase,
        PhaseView::Assassination { .. }
    ));
}

#[test]
fn the_lady_does_not_delay_an_ending() {
    let table = Table::with(SEVEN, &[Rule::Lady])
        .quests("11")
        .go("check 6 0");
    assert_eq!(
        table.clone().reject(5).finale().ending,
        Ending::FiveRejections
    );
    assert_eq!(table.quests("1").finale().ending, Ending::ThreeFails);
}

#[test]
fn excalibur_goes_to_another_member_before_the_vote() {
    let table = Table::with(FIVE, &[Rule::Excalibur]).propose("01");
    assert_eq!(
        table.prompt(),
        Some(Prompt::Arm {
            seat: Seat(0),
            among: seats("1")
        })
    );
    assert!(table.go("arm 0 1").can_undo());
}

#[test]
fn the_table_knows_whether_excalibur_was_used_and_only_its_holder_the_first_card() {
    let armed = Table::with(FIVE, &[Rule::Excalibur])
        .propose("34")
        .go("arm 0 3")
        .all_vote("y");
    let played = armed.clone().play("3s 4f");
    assert_eq!(
        played.refuses("excalibur 3 3"),
        "seat 3 cannot be chosen for this"
    );
    let unused = played.clone().go("excalibur 3");
    assert_eq!(
        unused.view().log[1],
        Entry::ExcaliburUnused { seat: Seat(3) }
    );
    assert!(!unused.can_undo());

    let [one, other] =
        ["3f 4f", "3s 4s"].map(|cards| armed.clone().play(cards).go("excalibur 3 4"));
    let (source, viewer, subject) = (Source::Excalibur, Some(Seat(3)), Seat(4));
    assert_eq!(
        one.view().log[1],
        Entry::Learned {
            source,
            viewer,
            subject
        }
    );
    assert_eq!(one.view(), other.view());
    assert_eq!(one.facts(3), [(4, Fact::Card(Card::Fail))]);
    assert_eq!(other.facts(3), [(4, Fact::Card(Card::Success))]);
    assert_eq!(played.go("excalibur 3 4").track(), "s");
}

#[test]
fn excalibur_can_bring_a_quest_to_five_fails() {
    let roles = "merlin servant servant servant servant servant assassin minion minion minion";
    let table = Table::with(roles, &[Rule::Excalibur, Rule::Targeting]).go("choose-quest 0 3");
    let table = table
        .propose("16789")
        .go("arm 0 6")
        .all_vote("y")
        .play("1s 6f 7f 8f 9f")
        .go("excalibur 6 1");
    let log = table.view().log;
    assert!(matches!(log[2], Entry::Quest(report) if report.cards() == [Card::Fail; 5]));
}

#[test]
fn targeting_locks_the_fifth_quest_and_leaves_two_fails_with_the_fourth() {
    let open = |table: &Table| match table.prompt() {
        Some(Prompt::ChooseQuest { open, .. }) => open,
        _ => Vec::new(),
    };
    let table = Table::with(SEVEN, &[Rule::Targeting]);
    assert_eq!(
        table.refuses("choose-quest 0 4"),
        "the quest with index 4 is not open"
    );
    let table = table
        .go("choose-quest 0 3")
        .send("0124")
        .play("0s 1s 2s 4f");
    assert_eq!(table.view().quests[3].result, Some(Card::Success));
    let table = table.go("choose-quest 1 1").quests("1");
    assert_eq!(open(&table), [0, 2]);
    assert_eq!(open(&table.go("choose-quest 2 2").quests("0")), [0, 4]);
}

#[test]
fn with_targeting_five_rejections_fail_the_quest_last_proposed() {
    let mut table = Table::with(FIVE, &[Rule::Targeting, Rule::FiveRejectionsFailQuest]);
    for (leader, quest) in [0, 1, 0, 3, 2].into_iter().enumerate() {
        table = table
            .go(&format!("choose-quest {leader} {quest}"))
            .reject(1);
    }
    let results = table.view().quests.map(|quest| quest.result);
    assert_eq!(results, [None, None, Some(Card::Fail), None, None]);
}

#[test]
fn with_targeting_the_lady_counts_quests_played() {
    let table = Table::with(SEVEN, &[Rule::Targeting, Rule::Lady])
        .go("choose-quest 0 2")
        .quests("0");
    let table = table.go("choose-quest 1 0").quests("0");
    assert!(matches!(table.prompt(), Some(Prompt::Check { .. })));
}

#[test]
fn the_trapper_adds_a_member_and_the_leader_discards_a_card() {
    let table = Table::with(FIVE, &[Rule::Trapper]);
    assert_eq!(
        table.view().quests.map(|quest| quest.team_size),
        [3, 4, 3, 4, 4]
    );
    let table = table.send("123").play("1s 2s 3f");
    assert_eq!(
        table.refuses("trap 1 3"),
        "this choice does not belong to seat 1"
    );
    assert_eq!(table.clone().go("trap 0 1").track(), "f");
    let table = table.go("trap 0 3");
    assert_eq!(table.track(), "s");
    assert_eq!(table.facts(0), [(3, Fact::Card(Card::Fail))]);
}
