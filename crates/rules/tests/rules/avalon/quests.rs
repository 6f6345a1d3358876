use roundtable_rules::{
    Seat, Side,
    avalon::{Card, Ending, Entry, Refusal},
};

use super::notation::{FIVE, Table, play, propose};

fn sent(team: &str) -> Table {
    Table::new(FIVE).propose(team).vote("yyyyy")
}

#[test]
fn good_must_play_success_and_evil_may_play_either() {
    for seat in 0..3 {
        let table = sent(&format!("{seat}3"));
        let denied = Refusal::CardDenied {
            seat: Seat(seat),
            card: Card::Fail,
        };
        assert_eq!(table.refusal(play(seat, Card::Fail)), denied);
        let card_for = |seat| table.0.seat_view(Seat(seat)).unwrap().card_for(Card::Fail);
        assert_eq!((card_for(seat), card_for(3)), (Card::Success, Card::Fail));
    }
    assert_eq!(sent("34").play("3s 4s").track(), "s");
    assert_eq!(sent("34").play("4f 3s").track(), "f");
}

#[test]
fn only_the_team_plays_and_once_each() {
    let table = sent("03").play("3f");
    assert_eq!(
        table.refusal(play(4, Card::Fail)),
        Refusal::NotOnTeam(Seat(4))
    );
    assert_eq!(
        table.refusal(play(3, Card::Success)),
        Refusal::AlreadyPlayed(Seat(3))
    );
    assert_eq!(table.track(), "");
}

#[test]
fn the_number_of_fails_is_public() {
    let table = Table::new(FIVE).quests("0").propose("034").vote("yyyyy");
    let Some(Entry::Quest(report)) = table.play("3f 0s 4f").view().log.pop() else {
        panic!("no quest was reported");
    };
    assert_eq!(report.fails, 2);
    assert_eq!(report.cards(), [Card::Success, Card::Fail, Card::Fail]);
}

#[test]
fn one_fail_is_enough_except_on_the_fourth_quest_of_seven_or_more() {
    for players in 5..=10 {
        let track = |fails| Table::of(players).quests(fails).track();
        assert_eq!(track("111"), "fff");
        assert_eq!(track("0101"), if players >= 7 { "sfss" } else { "sfsf" });
        assert_eq!(track("01021"), "sfsff");
    }
}

#[test]
fn three_failed_quests_win_for_evil() {
    for fails in ["111", "1011", "00111"] {
        let table = Table::new(FIVE).quests(fails);
        assert_eq!(table.result(), Some((Side::Evil, Ending::ThreeFails)));
        assert_eq!(
            table.refusal(propose(table.leader(), "012")),
            Refusal::GameOver
        );
    }
}

#[test]
fn without_merlin_three_successes_win_for_good() {
    for fails in ["000", "11000"] {
        let table = Table::new("servant servant percival assassin minion").quests(fails);
        assert_eq!(table.result(), Some((Side::Good, Ending::ThreeQuests)));
    }
}
