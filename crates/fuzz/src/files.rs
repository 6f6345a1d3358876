//! Reads any bytes as the app's import and the command line do.

use roundtable_files::{Stream, decode};
use roundtable_rules::{Game, Play, RecordError, avalon::Avalon, camelot::Camelot, game_of};

use crate::events::check_sound;

pub fn files(bytes: &[u8]) -> usize {
    let mut texts = streamed(bytes);
    // A save is given to the loader as it is.
    texts.push(String::from_utf8_lossy(bytes).trim().into());
    texts.sort();
    texts.dedup();
    let mut loaded = 0;
    for text in &texts {
        let saved = game_of(text).and_then(|game| match game.as_str() {
            Camelot::NAME => load::<Camelot>(text),
            _ => load::<Avalon>(text),
        });
        match saved {
            Ok(saved) => {
                check_form(&saved, bytes.iter().fold(0, |sum, byte| sum ^ byte));
                loaded += 1;
            }
            // The longest lists every card that could have been meant.
            Err(error) => assert!(error.to_string().chars().count() < 1_000, "{error}"),
        }
    }
    loaded
}

fn load<G: Game>(text: &str) -> Result<String, RecordError> {
    let play = Play::<G>::from_json(text)?;
    check_sound(&play);
    Ok(serde_json::to_string(play.record()).expect("a record can be written"))
}

/// Two copies of a record, in the layout and encoding that `form` picks, are read as two copies.
fn check_form(record: &str, form: u8) {
    let record = match form & 1 {
        0 => record.into(),
        _ => record.replacen(':', ":\r\n\r\n  ", 1),
    };
    let text = match form >> 1 & 7 {
        0 => format!("{record}\n{record}"),
        1 => format!("{record}{record}\n"),
        2 => format!("\u{feff}{record}\u{feff}{record}"),
        3 => format!("\u{feff}\r\n{record}\r\n\r\n\u{feff}{record}\r\n"),
        4 => format!(" [{record},{record}]"),
        5 => format!("\u{feff}[\r\n{record},\r\n{record}\r\n]\r\n"),
        6 => format!("{record}\n[{record}]\n[]"),
        _ => format!("\n \t\n\t{record} {record} "),
    };
    let marked = format!("\u{feff}{text}");
    let bytes = match form >> 4 & 3 {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    };
    assert_eq!(streamed(&bytes), [record.as_str(); 2], "form {form}");
}

fn streamed(bytes: &[u8]) -> Vec<String> {
    let mut stream = Stream::new(decode(bytes));
    let cuts = std::iter::from_fn(|| stream.next_record().expect("memory can be read"));
    cuts.flat_map(|cut| cut.text).collect()
}

#[test]
fn every_form_is_read_alike() {
    for form in 0..64 {
        check_form(r#"{"format":1,"players":["Zoë 🦊"]}"#, form);
    }
}
