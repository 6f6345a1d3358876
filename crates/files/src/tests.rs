use std::io::{self, Read};

use super::*;

const GAME: &str = r#"{"format":1,"game":"g","players":["Zoë 🦊"],"setup":{},"events":[-1.5e+3]}"#;

fn cuts(source: impl Read) -> Vec<Cut> {
    let mut stream = Stream::new(source);
    std::iter::from_fn(|| stream.next_record().unwrap()).collect()
}

/// The line of each cut, and whether it is [`GAME`].
fn digest(text: &str) -> Vec<(usize, bool)> {
    let is_game = |cut: &Cut| cut.text.as_deref() == Ok(GAME);
    let cuts = cuts(text.as_bytes());
    cuts.iter().map(|cut| (cut.line, is_game(cut))).collect()
}

/// Gives one byte for each read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn where_a_read_ends_makes_no_difference() {
    for end in 0..GAME.len() {
        let start = GAME.get(..end).unwrap_or("");
        let text = format!("{start}\n\u{feff}[{GAME},\n{GAME}]{GAME}\n{{\n \"game\": }}\n{GAME}");
        let whole = cuts(text.as_bytes());
        let games = whole.iter().filter(|cut| cut.text.as_deref() == Ok(GAME));
        assert_eq!(games.count(), 4, "{end}");
        assert_eq!(cuts(Trickle(text.as_bytes())), whole, "{end}");
    }
}

#[test]
fn flaws_are_told_apart() {
    let flaws = |bytes: &[u8]| -> Vec<Flaw> {
        let cuts = cuts(bytes).into_iter();
        cuts.filter_map(|cut| cut.text.err()).collect()
    };
    assert_eq!(cuts(&b" \r\n[]"[..]), []);
    assert_eq!(flaws(b"\x89PNG\r\n"), [Flaw::Foreign]);
    assert_eq!(flaws(b"name,score"), [Flaw::Foreign]);
    assert_eq!(flaws(b"[1,2]"), [Flaw::Foreign]);
    assert_eq!(flaws(b"[{},{}"), [Flaw::Truncated]);
    assert_eq!(flaws(b"{\"Zo\xc3"), [Flaw::Truncated]);
    assert_eq!(flaws(b"{\"Zo\xeb\":1}"), [Flaw::Encoding]);
    assert_eq!(flaws(b"{\0}\0"), [Flaw::Encoding]);
}

#[test]
fn a_fence_is_passed_over() {
    let text = format!("```jsonl\n{GAME}\n{GAME}```\n");
    assert_eq!(digest(&text), [(2, true), (3, true)]);
}

#[test]
fn a_list_goes_on_after_a_broken_record() {
    let broken = "  {\n    \"game\": oops,\n    \"events\": [\n      {\"look\": 1}\n    ]\n  },";
    let text = format!("[\n  {GAME},\n{broken}\n{broken}\n  {GAME}\n]\n");
    assert_eq!(
        digest(&text),
        [(2, true), (3, false), (9, false), (15, true)]
    );
}

#[test]
fn a_record_that_a_brace_closed_early_is_one_error() {
    let text = format!("{{\n \"format\": 1,\n \"setup\": {{}}}},\n \"events\": []\n}}\n{GAME}");
    assert_eq!(digest(&text), [(1, false), (6, true)]);
}

#[test]
fn lines_that_each_open_a_record_around_all_the_rest_are_an_error_each() {
    // Parsed afresh from each line, this would be 60 GB of work.
    let (line, count) = ("{\"format\":1,\"events\":[\n", 70_000);
    let read = digest(&format!("{}{GAME}\n", line.repeat(count)));
    assert_eq!((read.len(), read[count]), (count + 1, (count + 1, true)));
}

#[test]
fn a_record_may_reach_each_limit_but_not_pass_it() {
    let long = |size: usize| format!(r#"{{"a":"{}"}}"#, "[".repeat(size - 8));
    let tagged = |size: usize| long(size).replace('}', r#","id":"x","known_as":["a,b"]}"#);
    let deep = |depth: usize| {
        let (open, close) = ("[".repeat(depth - 1), "]".repeat(depth - 1));
        format!(r#"{{"\"":{open}{close}}}"#)
    };
    for (most, more, flaw) in [
        (long(RECORD_LIMIT), long(RECORD_LIMIT + 1), Flaw::LongRecord),
        (
            tagged(RECORD_LIMIT),
            tagged(RECORD_LIMIT + 1),
            Flaw::LongRecord,
        ),
        (deep(DEPTH_LIMIT), deep(DEPTH_LIMIT + 1), Flaw::DeepRecord),
    ] {
        assert!(cuts(most.as_bytes())[0].text.is_ok());
        assert_eq!(cuts(more.as_bytes())[0].text, Err(flaw));
    }
}
