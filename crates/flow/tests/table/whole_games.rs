//! Whole games, entered as a table would enter them, with a reload at every step.

use roundtable_flow::{GameFlow, Input::Undo, avalon, camelot};
use roundtable_rules::{
    Play, Record, Seats,
    avalon::{Avalon, Card, PhaseView},
    camelot::{Action, Camelot, Event},
};
use serde_json::{Value, json};

use crate::device::Device;

#[track_caller]
fn reload<G: GameFlow>(table: &Device<G>) -> Device<G> {
    let reloaded = table.reloaded();
    assert_eq!(reloaded.screen(), table.screen());
    assert_eq!(reloaded.now().open, None);
    reloaded
}

#[test]
fn every_move_of_four_games_of_camelot_is_offered_to_its_player() {
    use camelot::{Choice, Input, Stage};

    let games = include_str!("../../../../tests/fixtures/camelot-taps.json");
    let games: Value = serde_json::from_str(games).unwrap();
    for name in ["win-7", "loss-3", "unmasked-3", "unmasked-7"] {
        let whole = &games[name]["record"];
        let record = Record::<Camelot>::from_json(&whole.to_string()).unwrap();
        let table_at = |index: usize| {
            let mut save = whole.clone();
            save["events"].as_array_mut().unwrap().truncate(index);
            save["progress"] = json!({"briefed": Seats::all(record.players.len())});
            Device::<Camelot>::with_save(save)
        };
        for (index, event) in record.events.iter().enumerate() {
            let Event::Act { seat, does } = event.clone() else {
                continue;
            };
            let mut table = table_at(index);
            let open = Input::Act {
                seat,
                does: does.clone(),
            };
            match does {
                // A split is entered whole: see the scenes.
                Action::Give { .. } => continue,
                Action::Pledge(1) => _ = table.tap(Input::LayMerlin(seat)),
                Action::Pledge(_) => continue,
                Action::Peek => _ = table.peek(),
                _ if table.offers(open.clone()) => _ = table.tap(open),
                _ => {
                    assert_eq!(table.now().cover(), Some(seat), "{name}, event {index}");
                    assert!(
                        table.now().table.check(seat, &does).is_none(),
                        "{does:?} needs no hand"
                    );
                    table.choose(Choice::Act(does));
                }
            }
            let events = reload(&table).events();
            let mut made = events.iter().filter(|event| event.get("look").is_none());
            assert_eq!(made.nth(index), whole["events"].get(index), "{name}");
        }
        assert_eq!(table_at(record.events.len()).now().stage, Stage::Ending);
    }
}

#[test]
fn three_quests_fail_by_secret_ballot_and_nothing_secret_is_undone() {
    use avalon::{Choice, Input, Stage};

    let roles = ["assassin", "merlin", "servant", "servant", "minion"];
    let mut table = Device::<Avalon>::with_save(json!({
        "format": 1, "game": "avalon", "players": ["A", "B", "C", "D", "E"], "setup": {"roles": roles},
        "events": [{"deal": {"roles": roles, "leader": 0}}], "progress": {"told": 0},
    }));
    let mut covers = 0;
    while table.now().stage != Stage::Ending {
        let now = table.now();
        if let Some(seat) = now.cover() {
            table.session.open(now.moment).unwrap();
            table = reload(&table);
            assert_eq!(table.now().cover(), Some(seat));
            covers += 1;
        }
        match now.stage {
            Stage::Deal(_) => table.choose(Choice::Seen),
            Stage::Pick(pick) => match pick.among.except(pick.tapped).iter().next() {
                Some(seat) if !pick.is_complete() => table.tap(Input::Tap(seat)),
                _ => table.tap(Input::Confirm),
            },
            Stage::CallVote => table.tap(Input::CallVote { secret: true }),
            Stage::Ballot(_) => table.choose(Choice::Vote { approve: true }),
            Stage::QuestCard(_) => table.choose(Choice::Card(Card::Fail)),
            Stage::Reveal(reveal) if reveal.report.is_none() => {
                table.tap(Input::Turn(reveal.cards.len() + 1))
            }
            _ => {
                assert!(!table.offers(Undo));
                table.tap(Input::GoOn);
                assert!(!table.offers(Undo));
                &mut table
            }
        };
        table = reload(&table);
    }
    assert!(matches!(table.now().table.phase, PhaseView::Over(_)));
    let play = Play::<Avalon>::from_json(&table.session.record_for_worker().unwrap()).unwrap();
    assert_eq!(json!(play.outcome())["winner"], "evil");
    assert_eq!(covers, 5 + 3 * 5 + 2 + 3 + 2);
}
