//! However the records were laid out, encoded or damaged.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::{BINARY, run, sample};

fn line() -> String {
    sample("unfinished").to_string()
}

fn pretty() -> String {
    format!("{:#}", sample("unfinished"))
}

/// Indented, without indentation, and with one event a line.
fn layouts() -> [String; 3] {
    let unindented: Vec<_> = pretty()
        .lines()
        .map(|line| line.trim().to_owned())
        .collect();
    let event_a_line = line().replace("},{", "},\n{");
    [pretty(), unindented.join("\n"), event_a_line]
}

fn digest(input: impl AsRef<[u8]>) -> String {
    run("replay -", input).digest()
}

#[test]
fn layouts_can_be_mixed() {
    let records = [layouts().as_slice(), &[line(), line()], &layouts()].concat();
    for separator in ["\n", "\r\n", "\n\n \t\n", " ", "", "\n\u{feff}"] {
        let expected = ["unfinished"; 8].join(" ");
        assert_eq!(digest(records.join(separator)), expected, "{separator:?}");
    }
}

#[test]
fn windows_encodings_are_read() {
    let text = format!("\u{feff}{}\n{}\n", pretty(), line()).replace('\n', "\r\n");
    let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into_bytes(), little, big] {
        assert_eq!(digest(bytes), "unfinished unfinished");
    }
}

#[test]
fn a_line_cut_anywhere_is_one_error_even_as_the_first() {
    let good = line();
    let cuts: Vec<_> = good.char_indices().skip(1).map(|(at, _)| at).collect();
    let pair = |&at: &usize| format!("{}\n{good}\n", &good[..at]);
    let run = run("replay -", cuts.iter().map(pair).collect::<String>());
    let expected = (0..cuts.len()).map(|n| format!("error@{} unfinished", 2 * n + 1));
    assert_eq!(run.digest(), expected.collect::<Vec<_>>().join(" "));
    assert_eq!(run.stdout.matches("is cut short").count(), cuts.len());
}

#[test]
fn broken_lines_in_a_row_are_an_error_each() {
    let (good, cut) = (line(), r#"{"format":1,"events":["#);
    let input = format!("hello\n{cut}\n{cut}\nnull\n{{}}\n{good} and more\n{good}");
    let expected = "error@1 error@2 error@3 error@4 error@5 error@6 unfinished";
    assert_eq!(digest(input), expected);
}

#[test]
fn a_broken_multi_line_record_is_one_error() {
    for layout in layouts() {
        for broken in [
            layout.replacen("true", "maybe", 1),
            layout.replacen("\"deal\"", "\"deal", 1),
            layout.replacen(',', "", 1),
            layout.replacen(']', "", 1),
            layout.replacen('}', "}}", 1),
        ] {
            let input = format!("{broken}\n{layout}\n{}", line());
            assert_eq!(digest(input), "error@1 unfinished unfinished", "{broken}");
        }
    }
}

#[test]
fn an_indented_record_that_lacks_any_line_or_its_end_spoils_no_other() {
    let good = pretty();
    let lines: Vec<_> = good.lines().collect();
    let mut input = String::new();
    for at in 1..lines.len() {
        let cut = lines[..at].join("\n");
        let holed = [&lines[..at - 1], &lines[at..]].concat().join("\n");
        let marker = format!("{:#}", sample("five-rejections"));
        input += &[cut, marker.clone(), holed, marker, String::new()].join("\n");
    }
    let results = run("replay -", input).lines();
    assert_eq!(results.len(), 4 * (lines.len() - 1));
    for pair in results.chunks(2) {
        assert_eq!(pair[1]["ending"], "five-rejections");
    }
}

#[test]
fn invalid_utf8_spoils_only_its_own_record() {
    let mut input = format!("{0}\n{0}\n", line()).into_bytes();
    let name = line().find("Ana").unwrap();
    input[name] = 0xc5;
    let run = run("replay -", input);
    assert_eq!(run.digest(), "error@1 unfinished");
    assert!(run.stdout.contains("not valid UTF-8"));
}

#[test]
fn no_error_quotes_its_input_at_length() {
    let long = "x".repeat(10_000);
    let spoiled = ["avalon", "merlin", "propose", "leader", "true"]
        .map(|word| line().replacen(word, &long, 1));
    let run = run("replay -", format!("{}\n{long}", spoiled.join("\n")));
    assert_eq!(run.stdout.matches("\"error\"").count(), 6);
    assert!(run.stdout.lines().all(|line| line.len() < 250));
}

#[test]
fn an_oversized_record_is_skipped() {
    let huge = line().replacen("Ana", &"x".repeat(9 << 20), 1);
    let run = run("replay -", format!("{huge}\n{}\nnull", line()));
    assert_eq!(run.digest(), "error@1 unfinished error@3");
    assert!(run.stdout.contains("longer than 4 MB"));
}

#[test]
fn a_list_is_read_record_by_record() {
    let (good, long) = (line(), line().replacen("Ana", &"x".repeat(3_000_000), 1));
    assert_eq!(
        digest(format!("{good}\n[{long},{long},{long}]")),
        ["unfinished"; 4].join(" ")
    );
    let run = run("replay -", format!("\n[\n{good},\n{{}},\n{}", &good[..99]));
    assert_eq!(run.digest(), "unfinished error@4 error@5");
    assert!(run.stdout.contains("cut short"));
}

#[test]
fn a_row_of_records_may_be_longer_than_any_one() {
    let long = line().replacen("Ana", &"x".repeat(3_000_000), 1);
    assert_eq!(digest(long.repeat(4)), ["unfinished"; 4].join(" "));
}

#[test]
fn a_bad_file_is_refused_by_its_cause() {
    let marked = format!("\u{feff}{}", line());
    let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let deep = format!(r#"{{"a":{}{},"#, "[".repeat(64), "]".repeat(64));
    for (input, cause) in [
        (b"\x89PNG\r\n".into(), "not a game record"),
        (b"{\"Zo\xc3".into(), "cut short"),
        (wide[..5].into(), "cut short"),
        (wide[2..].into(), "save the file as UTF-8"),
        (
            line().replacen('{', &deep, 1).into_bytes(),
            "nested more than 64 deep",
        ),
    ] {
        let run = run("replay -", input);
        assert_eq!((run.status, run.digest().as_str()), (1, "error@1"));
        assert!(run.stdout.contains(cause), "{}", run.stdout);
    }
}

#[test]
fn input_without_records_is_a_failure_with_a_reason() {
    for (file, input, reason) in [
        ("-", "", "error: standard input holds no record"),
        (
            "-",
            "\u{feff}\r\n \n",
            "error: standard input holds no record",
        ),
        ("missing.json", "", "error: cannot read missing.json: "),
        (".", "", "error: cannot read .: "),
    ] {
        let run = run(&format!("replay {file}"), input);
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.starts_with(reason), "{}", run.stderr);
    }
}

#[test]
fn a_line_is_answered_before_the_input_ends() {
    let mut child = Command::new(BINARY)
        .args(["replay", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{}", line()).unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(answers.next().unwrap().unwrap().contains("\"winner\":null"));
    assert!(child.wait().unwrap().success());
}
