use roundtable_rules::{
    Side,
    avalon::{Card, Fact, Prompt, Rule},
};

use crate::avalon::notation::Table;

const ROLES: &str = "merlin servant servant good-lancelot assassin minion evil-lancelot";

#[test]
fn by_default_a_card_is_drawn_once_for_each_quest_from_the_third() {
    let table = Table::with(ROLES, &[Rule::Lady])
        .quests("01")
        .go("check 6 1");
    let merlin_saw = table.seat(0).sightings;
    let table = table.go("switch");
    assert!(!table.can_undo());
    assert_eq!(table.seat(3).legal_cards, [Card::Success, Card::Fail]);
    assert_eq!(table.seat(6).legal_cards, [Card::Success]);
    assert_eq!(table.seat(0).sightings, merlin_saw);
    let table = table.reject(1).quests("1").go("check 1 3");
    assert_eq!(table.facts(1), [(3, Fact::Side(Side::Evil))]);
    assert_eq!(table.clone().go("switch").seat(3).side, Some(Side::Good));
    let sides = table.go("blank").quests("2").finale().sides;
    assert_eq!((sides[3], sides[6]), (Side::Evil, Side::Good));
}

#[test]
fn the_early_deck_is_drawn_from_the_first_quest_and_has_four_blanks() {
    let mut table = Table::with(ROLES, &[Rule::LancelotEarlySwitch]);
    for fails in ["0", "1", "0", "2"] {
        table = table.go("blank").quests(fails);
    }
    assert_eq!(table.refuses("blank"), "the deck has no blank card left");
}

#[test]
fn foretold_cards_act_as_their_quests_begin_and_the_evil_lancelot_must_fail() {
    let table = Table::with(ROLES, &[Rule::LancelotForetold]).go("blank, switch, switch");
    assert_eq!(table.refuses("switch"), "the deck has no switch card left");
    let table = table.go("blank, blank");
    let cards = |table: &Table| [3, 6].map(|seat| table.seat(seat).legal_cards);
    assert_eq!(cards(&table), [[Card::Success], [Card::Fail]]);
    assert_eq!(cards(&table.quests("0")), [[Card::Fail], [Card::Success]]);
}

#[test]
fn lancelots_that_never_switch_draw_nothing() {
    assert_eq!(
        Table::new(ROLES).quests("01").prompt(),
        Some(Prompt::DrawAllegiance)
    );
    assert_eq!(
        Table::with(ROLES, &[Rule::LancelotNoSwitch])
            .quests("01")
            .prompt(),
        None
    );
}
