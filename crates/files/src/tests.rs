use super::*;

const GAME: &str = r#"{"format":1,"players":["Zoë 🦊"]}"#;

fn whole(bytes: &[u8]) -> Result<Vec<String>, Flaw> {
    Whole::open(bytes.into())?.map(|cut| cut.text).collect()
}

#[test]
fn a_record_cut_at_any_byte_is_called_truncated() {
    let wide: Vec<_> = GAME.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [GAME.as_bytes(), &wide] {
        for end in 1..bytes.len() {
            assert_eq!(whole(&bytes[..end]), Err(Flaw::Truncated), "{end}");
        }
    }
}

#[test]
fn other_flaws_are_told_apart() {
    assert_eq!(whole(b" \r\n"), Ok(Vec::new()));
    assert_eq!(whole(b"\x89PNG\r\n"), Err(Flaw::Foreign));
    assert_eq!(whole(b"name,score"), Err(Flaw::Foreign));
    assert_eq!(whole(b"[1,2]"), Err(Flaw::Foreign));
    assert_eq!(whole(b"[{},{}"), Err(Flaw::Truncated));
    assert_eq!(whole(b"{\"cut\r\n"), Err(Flaw::Truncated));
    assert_eq!(whole(b"{\"Zo\xeb\":1}"), Err(Flaw::Encoding));
    assert_eq!(whole(b"{\n}\n{,}"), Err(Flaw::Broken { line: 3 }));
}

#[cfg(feature = "stream")]
#[test]
fn a_stream_gives_up_on_lines_that_each_open_a_record_around_all_the_rest() {
    let text = format!("{{\"{}\":\n", "x".repeat(1_000)).repeat(1_000);
    let mut stream = Stream::open(text.as_bytes()).unwrap();
    let flaws = std::iter::from_fn(|| stream.next_record().unwrap()).count();
    assert!((1..100).contains(&flaws), "{flaws}");
}

#[test]
fn a_record_may_reach_each_limit_but_not_pass_it() {
    let long = |size: usize| format!(r#"{{"a":"{}"}}"#, "[".repeat(size - 8));
    let deep = |depth: usize| {
        let (open, close) = ("[".repeat(depth - 1), "]".repeat(depth - 1));
        format!(r#"{{"\"":{open}{close}}}"#)
    };
    for (most, more, flaw) in [
        (long(RECORD_LIMIT), long(RECORD_LIMIT + 1), Flaw::LongRecord),
        (deep(DEPTH_LIMIT), deep(DEPTH_LIMIT + 1), Flaw::DeepRecord),
    ] {
        assert!(whole(most.as_bytes()).is_ok());
        assert_eq!(whole(more.as_bytes()), Err(flaw));
    }
}
