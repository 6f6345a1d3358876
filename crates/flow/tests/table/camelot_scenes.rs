//! Camelot from positions in the sample games: the open turn, glances, sharing, undo and late joiners.

use roundtable_flow::{
    Input::{EndLook, Look, Redeal, Undo},
    camelot::{Asked, Choice, Fact, Input::*, Split, Stage, cues},
};
use roundtable_rules::{
    Game, Record, Seat, Seats,
    camelot::{
        Action, Camelot, Ending, Entry, Event, Loyalty, Place, Prompt, TableView, Turn, White,
    },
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

fn act(seat: Seat, does: Action) -> roundtable_flow::camelot::Input {
    Act { seat, does }
}

fn at_merlins() -> Table {
    position(
        |table| {
            matches!(table.prompt, Prompt::Window { merlins: true, .. })
                && table.board.turn.number < 4
        },
        |_| Seats::NONE,
    )
}

#[test]
fn a_turn_with_no_card_is_three_taps_and_one_undo_takes_back_the_ride_with_its_end() {
    let mut table = at(|prompt| prompt == Prompt::Evil);
    let seat = table.now().table.board.turn.seat;
    let before = table.tap(act(seat, Action::AddEngine)).now().table;
    table.tap(Destination(Some(Place::Grail)));
    let mut table = table.reloaded();
    let board = table.tap(RideAndEnd).now().table.board;
    assert_eq!((board[seat].place, board.turn.number), (Place::Grail, 2));

    table.tap(Look(Seat(1))).peek();
    let now = table.tap(EndLook).reloaded().tap(Undo).now();
    let does = Action::Go(Place::Grail);
    assert_eq!(
        (now.table.board, now.undone),
        (before.board, Some(Event::Act { seat, does }))
    );
}

#[test]
fn a_turn_ends_by_itself_after_its_second_action() {
    let has_no_power = |table: &TableView| {
        table.prompt == Prompt::Evil
            && !table.board.has_unused_card_power()
            && table.board.turn.number < 5
    };
    for is_card_last in [false, true] {
        let mut table = position(has_no_power, |_| Seats::NONE);
        let Turn { seat, number, .. } = table.now().table.board.turn;
        table.tap(act(seat, Action::AddEngine));
        if is_card_last {
            table.tap(act(seat, Action::Go(Place::Excalibur)));
            let card = table.peek().hand[0];
            table.choose(Choice::Act(Action::Play(card)));
        } else {
            table
                .tap(act(seat, Action::DrawWhite))
                .tap(act(seat, Action::Go(Place::Grail)));
        }
        assert_eq!(table.now().table.board.turn.number, number + 1);
        assert_eq!(table.offers(Undo), !is_card_last);
        if !is_card_last {
            let board = table.tap(Undo).now().table.board;
            assert_eq!(
                (board.turn.number, board[seat].place),
                (number, Place::Camelot)
            );
        }
    }
}

#[test]
fn a_hand_closes_as_its_card_is_played() {
    let mut table = position(
        |table| {
            table.prompt == Prompt::Heroic
                && table.board[table.board.turn.seat].place == Place::Excalibur
                && table.board.turn.actions == 0
        },
        |_| Seats::NONE,
    );
    let card = table.peek().hand[0];
    assert_eq!(
        table.choose(Choice::Act(Action::Play(card))).now().open,
        None
    );
}

#[test]
fn a_glance_leaves_a_mark_until_its_seat_moves_and_no_line_in_the_log() {
    let mut table = at(|prompt| prompt == Prompt::Evil);
    let before = table.now();
    let seat = before.table.board.turn.seat;
    let cover = table.session.glance(before.moment, seat).unwrap();
    let own = table.session.secret(cover).unwrap();
    assert_eq!(
        (own.hand.len(), own.loyalty),
        (before.table.board[seat].cards, None)
    );
    let mut table = table.reloaded();
    assert_eq!(
        (table.now().progress.glanced, table.now().table),
        (seat.into(), before.table)
    );
    assert_eq!(
        table
            .tap(act(seat, Action::AddEngine))
            .now()
            .progress
            .glanced,
        Seats::NONE
    );
}

#[test]
fn a_second_look_that_was_left_open_is_told_at_its_cover() {
    let (mut table, seat) = (at(|prompt| prompt == Prompt::Evil), Seat(1));
    assert_eq!(table.tap(Look(seat)).now().opened, Seats::NONE);
    table.peek();
    let mut table = table.reloaded();
    assert_eq!(table.now().opened, seat.into());
    assert_eq!(table.tap(EndLook).now().opened, Seats::NONE);
}

#[test]
fn a_merlin_is_laid_in_the_open_and_a_try_without_one_is_in_the_news() {
    let (mut table, seat) = (at_merlins(), Seat(1));
    let cover = table.session.glance(table.now().moment, seat).unwrap();
    let hand = table.session.secret(cover).unwrap().hand;
    let held = hand.iter().filter(|&&card| card == White::Merlin).count();
    assert!((1..3).contains(&held));
    for _ in 0..=held {
        table.tap(LayMerlin(seat));
    }
    let now = table.now();
    assert_eq!((now.table.board.pledge_of(seat), now.cover()), (held, None));
    assert_eq!(
        now.table.log[now.news].last_chunk(),
        Some(&[Entry::Pledged { seat, count: held }; 2])
    );
    assert_eq!(
        table
            .tap(act(seat, Action::Pledge(0)))
            .now()
            .table
            .board
            .pledged(),
        []
    );
    assert!(!table.offers(act(seat, Action::Pledge(1))));
}

#[test]
fn shared_cards_are_split_whole_or_all_dealt() {
    let mut table = at(|prompt| matches!(prompt, Prompt::Share { .. }));
    let before = table.now().table;
    let (seat, card) = (before.prompt.speaker(&before.board), before.board.pool[0]);
    assert!(!table.offers(act(seat, Action::Give { card, to: seat })));
    assert!(!table.tap(Allot(seat)).offers(AgreeSplit));
    assert_eq!(table.now().table, before);

    for _ in 1..before.board.pool.len() {
        table.tap(Allot(seat));
    }
    let cards = |table: &mut Table| table.now().table.board[seat].cards - before.board[seat].cards;
    assert_eq!(cards(table.tap(AgreeSplit)), before.board.pool.len());
    assert_eq!(table.tap(Undo).now().table, before);
    table.tap(Allot(seat)).tap(Allot(seat));
    assert_eq!(cards(table.tap(act(seat, Action::Scatter))), 1);
}

#[test]
fn computers_refuse_a_split_that_leaves_them_out() {
    let is_sharing = |table: &TableView| matches!(table.prompt, Prompt::Share { .. });
    let mut table = position(is_sharing, |table| table.board.seats().without(Seat(0)));
    let (seats, computers) = (table.now().names.seats(), table.now().computers);
    for _ in seats.iter() {
        table.tap(Allot(Seat(0)));
    }
    assert_eq!(Split::of(&table.now()).unwrap().refusers, computers);
    assert!(!table.offers(AgreeSplit));
    for seat in computers.iter() {
        table.tap(Pick(vec![seat.index()])).tap(Allot(seat));
    }
    assert_eq!(table.tap(AgreeSplit).now().table.board.turn.number, 1);
}

#[test]
fn the_ending_counts_the_swords_then_turns_each_loyalty_and_then_the_traitors_swords() {
    let text = &fixtures("records", "camelot-hidden-traitor")[0].1;
    let table = Table::with_save(text).now().table;
    let facts: Vec<Fact> = cues(&table, table.log.len() - 1)
        .iter()
        .map(|cue| cue.fact)
        .collect();
    let (white, black) = (table.board.white_swords + 2, table.board.black_swords - 2);
    let traitor = table.finale.as_ref().unwrap().traitor;
    let turned = table.board.order.iter().map(|&seat| Fact::Loyalty {
        seat,
        loyalty: if traitor == Some(seat) {
            Loyalty::Traitor
        } else {
            Loyalty::Loyal
        },
    });
    let mut expected = vec![Fact::Swords { white, black }];
    expected.extend(turned);
    expected.extend([
        Fact::Betrayal {
            white,
            black,
            count: 2,
        },
        Fact::Verdict(Ending::HiddenTraitor),
    ]);
    assert_eq!(facts, expected);
    assert_eq!(cues(&table, table.log.len()), []);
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
        (
            now.stage,
            table.question().filter(|question| !question.is_talk())
        ),
        (Stage::Board(Asked::Computers { waits: true }), None)
    );
    assert_eq!(
        now.table.log[now.news]
            .iter()
            .filter(|entry| matches!(entry, Entry::Turn { .. }))
            .count(),
        2
    );
    assert!(
        table
            .tap(GoOn)
            .reloaded()
            .question()
            .is_some_and(|question| !question.is_talk())
    );
}
