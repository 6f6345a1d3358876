//! Camelot from positions in the sample games: covers, undo and late joiners.

use roundtable_flow::{
    Input::{EndLook, Look, Redeal, Undo},
    camelot::{Asked, Choice, Input::*, Stage},
};
use roundtable_rules::{
    Game, Record, Seat, Seats,
    camelot::{Action, Camelot, Entry, Event, Prompt, TableView},
};
use serde_json::{Value, json};

use crate::{device::Device, old_saves::fixtures};

type Table = Device<Camelot>;

/// The first position of any sample game that is `wanted`, with `computers` seated.
fn position(wanted: impl Fn(&TableView) -> bool, computers: impl Fn(&TableView) -> Seats) -> Table {
    for (_, text) in fixtures("records", "camelot") {
        let mut record = Record::<Camelot>::from_json(&text).unwrap();
        let mut game = Camelot::start(record.players.len(), &record.setup).unwrap();
        let found = record.events.iter().position(|event| {
            game.apply(event).unwrap();
            wanted(&game.table_view())
        });
        if let Some(last) = found {
            record.events.truncate(last + 1);
            let mut save: Value = serde_json::to_value(&record).unwrap();
            save["progress"] = json!({"briefed": Seats::all(record.names().len())});
            save["computers"] = json!(computers(&game.table_view()));
            return Device::with_save(save);
        }
    }
    panic!("no sample game has that position")
}

fn at(wanted: impl Fn(Prompt) -> bool) -> Table {
    position(|table| wanted(table.prompt), |_| Seats::NONE)
}

#[test]
fn a_hand_stays_open_through_its_turn_and_no_longer() {
    let mut table = at(|prompt| prompt == Prompt::Evil);
    let cover = table.session.open(table.now().moment).unwrap();
    let mut act = |action| {
        table
            .session
            .choose(table.now().moment, cover, Choice::Act(action))
            .unwrap();
        table.session.secret(cover).is_some()
    };
    assert!(act(Action::AddEngine));
    assert!(act(Action::DrawWhite));
    assert!(!act(Action::EndTurn));
}

#[test]
fn a_hand_that_is_opened_for_merlins_is_in_the_news() {
    let mut table = at(|prompt| matches!(prompt, Prompt::Window { merlins: true, .. }));
    table.tap(OfferMerlins).tap(Pledger(Seat(1))).peek();
    let now = table.tap(Back).reloaded().now();
    assert_eq!(
        now.table.log[now.news].last(),
        Some(&Entry::Look { seat: Seat(1) })
    );
    assert_eq!(now.opened, Seat(1).into());
}

#[test]
fn the_open_table_cannot_ask_about_a_hand() {
    let table = at(|prompt| matches!(prompt, Prompt::Window { merlins: true, .. }));
    assert!(!table.offers(Act {
        seat: Seat(1),
        does: Action::Pledge(1)
    }));
    let table = at(|prompt| prompt == Prompt::Heroic);
    assert!(!table.offers(Act {
        seat: table.now().table.board.turn.seat,
        does: Action::EndTurn
    }));
}

#[test]
fn undo_works_after_a_reopening_and_a_look_and_names_the_move() {
    let mut table = at(|prompt| matches!(prompt, Prompt::Share { .. })).reloaded();
    let before = table.now().table;
    let (seat, does) = (
        before.prompt.speaker(&before.board),
        Action::Give {
            card: before.board.pool[0],
            to: Seat(0),
        },
    );
    table
        .tap(Act {
            seat,
            does: does.clone(),
        })
        .tap(Look(Seat(1)))
        .peek();
    let now = table.tap(EndLook).tap(Undo).now();
    assert_eq!(
        (now.table.board, now.undone),
        (before.board, Some(Event::Act { seat, does }))
    );
}

#[test]
fn a_late_joiner_waits_for_a_computers_turn_to_end() {
    let mut table = position(
        |table| table.prompt == Prompt::Heroic && table.board.players.len() < 7,
        |table| table.board.turn.seat.into(),
    );
    let (players, turn) = (
        table.now().names.seats().len(),
        table.now().table.board.turn.number,
    );
    assert_eq!(
        table
            .tap(Join("Eve".into()))
            .reloaded()
            .now()
            .progress
            .joining,
        ["Eve"]
    );
    while table.now().table.board.turn.number == turn {
        table.let_computers_move();
    }
    assert_eq!(table.now().names.of(Seat(players as u8)), "Eve");
}

#[test]
fn a_late_joiner_keeps_their_place_in_the_next_deal() {
    let mut table = position(
        |table| table.can_join && table.board.turn.seat == Seat(1),
        |_| Seat(2).into(),
    );
    let computer = table.now().names.of(Seat(2));
    let now = table.tap(Join("Eve".into())).tap(Redeal).now();
    assert_eq!(now.names.of(Seat(2)), "Eve");
    assert_eq!(now.names.list(now.computers), computer);
}

#[test]
fn a_computers_turn_waits_for_a_tap_with_the_last_one_in_the_news() {
    let is_second_turn =
        |table: &TableView| table.prompt == Prompt::Evil && table.board.turn.number == 2;
    let mut table = position(is_second_turn, |table| table.board.turn.seat.into());
    let now = table.now();
    assert_eq!(
        (now.stage, table.session.question()),
        (Stage::Board(Asked::Computers { waits: true }), None)
    );
    assert_eq!(
        now.table.log[now.news]
            .iter()
            .filter(|entry| matches!(entry, Entry::Turn { .. }))
            .count(),
        2
    );
    assert!(table.tap(GoOn).reloaded().session.question().is_some());
}
