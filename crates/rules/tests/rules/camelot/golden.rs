//! A whole game, told from the views. Review a change to the snapshot as a change to the rules.

use roundtable_rules::{
    Play,
    camelot::{Board, Camelot, Entry, Event, Status},
};
use serde::Serialize;
use serde_json::Value;

use crate::fixtures;

/// Each event, what the table then saw, and before each turn how the game stands.
fn tell(name: &str) -> String {
    let whole = Play::<Camelot>::from_json(&fixtures::read(name)).unwrap();
    let record = whole.record();
    let mut play = Play::<Camelot>::start(record.players.clone(), record.setup.clone()).unwrap();
    let (mut lines, mut told) = (Vec::new(), 0);
    for event in &record.events {
        play.apply(event.clone()).unwrap();
        let view = play.table_view();
        let line = match event {
            Event::Act { seat, does } => {
                format!("  {}: {}", record.players[seat.index()], words(does))
            }
            Event::ShuffleWhite(_) | Event::ShuffleBlack(_) => "  a deck is shuffled".into(),
            chance => format!("  {}", words(chance)),
        };
        let is_turn = |entry: &&Entry| matches!(entry, Entry::Turn { .. });
        let (turns, news): (Vec<&Entry>, Vec<&Entry>) = view.log[told..].iter().partition(is_turn);
        let news: Vec<_> = news.iter().map(words).collect();
        lines.push(format!("{line:<36} {}", news.join("; ")).trim_end().into());
        if !turns.is_empty() {
            let turn = &view.board.turn;
            lines.push(format!("Turn {}: {}", turn.number, standing(&view.board)));
            lines.push(format!(
                "  {} holds {}",
                record.players[turn.seat.index()],
                words(&play.seat_view(turn.seat).unwrap().hand)
            ));
        }
        told = view.log.len();
    }
    let view = play.table_view();
    lines.push(format!(
        "The end: {}\n  {}",
        standing(&view.board),
        words(&view.finale)
    ));
    lines.join("\n")
}

fn standing(board: &Board) -> String {
    let lives = board.players.iter().map(|player| match player.status {
        Status::Active => player.life.to_string(),
        status => status.to_string(),
    });
    format!(
        "swords {}-{}, engines {}, life {}",
        board.white_swords,
        board.black_swords,
        board.engines,
        lives.collect::<Vec<_>>().join("/")
    )
}

/// A value's JSON without the punctuation.
fn words(value: &impl Serialize) -> String {
    match serde_json::to_value(value).unwrap() {
        Value::String(text) => text,
        Value::Array(items) => format!(
            "[{}]",
            items.iter().map(words).collect::<Vec<_>>().join(" ")
        ),
        Value::Object(fields) => {
            let field = |(key, value): (&String, &Value)| match value {
                Value::Object(_) => format!("{key}({})", words(value)),
                _ => format!("{key} {}", words(value)),
            };
            fields.iter().map(field).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

#[test]
fn the_knights_unmask_a_traitor_and_win() {
    insta::assert_snapshot!(tell("camelot-white-swords"));
}
