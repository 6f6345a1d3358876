//! Reading a list of names as people paste it.

use crate::names::tidy;

const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{2029}'];
const SEPARATORS: [char; 8] = ['\t', ',', ';', '，', '；', '、', '،', '؛'];
const BULLETS: [char; 9] = ['-', '–', '—', '*', '•', '·', '◦', '@', '＠'];
const AFTER_NUMBER: [char; 8] = ['.', ')', ':', '-', '–', '．', '）', '：'];
const QUOTES: [char; 13] = [
    '"', '\'', '“', '”', '‘', '’', '«', '»', '「', '」', '[', ']', ' ',
];
/// What stands between two names, with the spaces that it needs.
const CONJUNCTIONS: [&str; 4] = [" and ", " & ", "和", "และ"];
/// These also stand within names, so they part only the last two of a list.
const LAST_CONJUNCTIONS: [&str; 4] = [" y ", " e ", "与", "跟"];
const TICKS: [char; 6] = ['✅', '✔', '✓', '☑', '\u{fe0f}', ' '];

/// The names in a list, without its title, numbers, bullets and quotation marks.
pub fn parse(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> = text.split(LINE_ENDS).collect();
    lines.retain(|line| !tidy(line).is_empty());
    let mut names = Vec::new();
    for line in without_title(&lines) {
        for cell in cells(sender(line)) {
            split_at_markers(&cell, &mut names);
        }
    }
    let unquoted = |name: String| match name.starts_with(QUOTES) || name.ends_with(']') {
        true => name.trim_matches(QUOTES).into(),
        false => name,
    };
    let pairs = names.iter().flat_map(|name| parted(name, &CONJUNCTIONS));
    let mut names: Vec<String> = pairs.map(without_answer).map(unquoted).collect();
    names.retain(|name| !name.is_empty());
    strip_counting(&mut names);
    names
}

/// The same, where spaces part names too.
pub fn parse_words(text: &str) -> Vec<String> {
    let names = parse(text);
    let words = names.iter().flat_map(|name| name.split(' '));
    let is_conjunction = |word: &str| LAST_CONJUNCTIONS.iter().any(|and| and.trim() == word);
    let words = words.filter(|word| !is_conjunction(word));
    words.map(String::from).collect()
}

/// Whether a text is more likely names parted by spaces than one name. Chinese and Thai names
/// seldom have a space.
pub fn is_parted_by_spaces(text: &str) -> bool {
    let name = &tidy(text);
    if parse(text).len() > 2
        || text.trim().contains(LINE_ENDS)
        || text.contains(SEPARATORS)
        || after_marker(name).is_some()
    {
        return false;
    }
    let is_spaceless = |letter| matches!(letter, '\u{e00}'..='\u{e7f}' | '\u{2e80}'..='\u{9fff}');
    name.split(' ').count() >= if name.contains(is_spaceless) { 3 } else { 5 }
}

/// Drops the lines before a numbered or bulleted list, or a first line that is a heading.
fn without_title<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let is_marked = |line: &&str| {
        let line = tidy(line);
        let word = line.split(' ').next().unwrap_or_default();
        after_marker(word).is_some() || word.starts_with(char::is_numeric)
    };
    let start = lines.iter().position(is_marked).unwrap_or(0);
    let items = &lines[start..];
    if items.len() >= 3 && items.len() > start && items.iter().all(is_marked) {
        return items;
    }
    let is_heading = |line: &str| line.ends_with([':', '：']) || line.starts_with('#');
    match lines {
        [first, rest @ ..] if !is_marked(first) && is_heading(&tidy(first)) => rest,
        _ => lines,
    }
}

/// The parts of one line, as in "Tonight: Ana, Ben and Cho."
fn cells(line: &str) -> Vec<String> {
    let mut cells: Vec<String> = line.split(SEPARATORS).map(tidy).collect();
    cells.retain(|cell| !cell.is_empty());
    let is_number = |cell: &String| cell.chars().all(char::is_numeric);
    if cells.len() < 2 || is_number(&cells[0]) {
        return cells;
    }
    if let Some((_, first)) = cells[0].rsplit_once([':', '：']) {
        cells[0] = tidy(first);
    }
    let last = format!(" {}", cells.pop().unwrap_or_default());
    // An initial keeps its full stop.
    let is_sentence = |rest: &&str| rest.rsplit(' ').next().is_some_and(|word| word.len() > 1);
    let last = last
        .strip_suffix(['.', '。', '!'])
        .filter(is_sentence)
        .unwrap_or(&last);
    cells.extend(parted(last, &LAST_CONJUNCTIONS));
    cells
}

/// The texts on either side of a conjunction. The second is empty if there is none.
fn parted(text: &str, conjunctions: &[&str]) -> [String; 2] {
    let text = format!(" {text}");
    let pair = conjunctions.iter().find_map(|and| {
        let (one, other) = text.split_once(and)?;
        // The characters that mean "and" are also parts of Chinese names.
        let are_names = [one, other].map(|name| name.trim().chars().count() > 1);
        (and.chars().count() > 1 || are_names == [true; 2]).then_some([one, other])
    });
    pair.unwrap_or([&text, ""]).map(tidy)
}

/// Of a message as a chat app copies it, "[19:02] Ana: me!", only who sent it.
fn sender(line: &str) -> &str {
    let stamped = line
        .trim_start()
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'));
    let message =
        stamped.filter(|(stamp, _)| stamp.starts_with(char::is_numeric) && stamp.contains(':'));
    message
        .and_then(|(_, rest)| rest.split([':', '：']).next())
        .unwrap_or(line)
}

/// Drops the tick or the "+1" by which someone said that they would come.
fn without_answer(name: String) -> String {
    name.trim_end_matches(TICKS).trim_end_matches(" +1").into()
}

/// "1. Ana 2. Ben" and "@Ana @Ben" are two names each, but "Henry 8." is one.
fn split_at_markers(cell: &str, names: &mut Vec<String>) {
    let (mut name, mut is_list) = (String::new(), false);
    for word in cell.split(' ') {
        let starts_name = name.is_empty() || (is_list && !word.starts_with(['-', '–']));
        match after_marker(word).filter(|_| starts_name) {
            Some(rest) => {
                names.push(std::mem::replace(&mut name, rest.into()));
                is_list = true;
            }
            None if name.is_empty() => name.push_str(word),
            None => name.extend([" ", word]),
        }
    }
    names.push(name);
}

/// What follows a bullet or a number such as "3." or "(3)", if the word starts with one.
fn after_marker(word: &str) -> Option<&str> {
    if word.starts_with(BULLETS) {
        return Some(word.trim_start_matches(BULLETS));
    }
    let number = word.strip_prefix(['(', '（', '#']).unwrap_or(word);
    let rest = number.trim_start_matches(char::is_numeric);
    let is_marked = rest.starts_with(AFTER_NUMBER) || (word.starts_with('#') && rest.is_empty());
    (rest != number && is_marked).then(|| {
        let rest = rest.trim_start_matches(AFTER_NUMBER);
        rest.trim_start_matches(BULLETS)
    })
}

/// Bare numbers are numbering only when they count up from 1: "50 Cent" is a name.
fn strip_counting(names: &mut Vec<String>) {
    let counts = |(cell, number): (&String, usize)| cell.parse() == Ok(number);
    // A spreadsheet's column of numbers arrives as cells of its own.
    if names.len() > 2
        && names.len().is_multiple_of(2)
        && names.iter().step_by(2).zip(1..).all(counts)
    {
        *names = names.iter().skip(1).step_by(2).cloned().collect();
    }
    let rest = |(name, number): (&String, usize)| {
        let rest = name.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let is_next = name[..name.len() - rest.len()].parse() == Ok(number);
        let rest = rest.trim_start_matches(['-', '–', ' ']);
        (is_next && !rest.is_empty()).then(|| rest.to_owned())
    };
    let stripped: Option<Vec<String>> = names.iter().zip(1..).map(rest).collect();
    if let Some(stripped) = stripped.filter(|stripped| stripped.len() > 1) {
        *names = stripped;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_in_any_usual_form_give_the_same_names() {
        for list in [
            "Ana\nBen Ali\nCho",
            "\r\nAna\r\n\r\n  Ben   Ali \r\nCho\r\n",
            "Ana, Ben Ali,Cho,",
            "Ana; Ben Ali; Cho",
            "Ana\tBen Ali\tCho",
            "Ana，Ben Ali、Cho",
            "Ana, Ben Ali and Cho",
            "Ana & Ben Ali, Cho",
            "1) Ana ✅\n2) Ben Ali and Cho +1",
            "[19:02] Ana: me!\n[06/03, 19:03] Ben Ali: yes, and you?\n[19:10] Cho: +1",
            "Ana, Ben Ali, and Cho.",
            "Tonight: Ana, Ben Ali y Cho",
            "Ana、Ben Ali和Cho。",
            "1. Ana\n2. Ben Ali\n3. Cho",
            "1.Ana\n2)Ben Ali\n(3) Cho",
            "1. Ana 2. Ben Ali 3. Cho",
            "1 Ana\n2 Ben Ali\n3 Cho",
            "1Ana\n2Ben Ali\n3Cho",
            "1 - Ana\n2 - Ben Ali\n3 - Cho",
            "1-Ana\n2.- Ben Ali\n๓. Cho",
            "1、Ana\n2、Ben Ali\n3、Cho",
            "#1 Ana\n#2 Ben Ali\n#3 Cho",
            "1\tAna\n2\tBen Ali\n3\tCho",
            "-Ana\n* Ben Ali\n•Cho",
            "@Ana @Ben Ali @Cho",
            "\"Ana\", “Ben Ali”, 'Cho'",
            "[\"Ana\",\"Ben Ali\",\"Cho\"]",
            "Friday game:\nAna\nBen Ali\nCho",
            "#接龙\nFriday, 8 pm\n\n1. Ana\n2. Ben Ali\n3. Cho\n4.",
            "1.\u{2060} \u{2060}Ana\n2.\u{2060} \u{2060}Ben Ali\n\u{2060}3. Cho",
        ] {
            assert_eq!(parse(list), ["Ana", "Ben Ali", "Cho"], "{list:?}");
        }
    }

    #[test]
    fn numbers_and_marks_within_names_stay() {
        let names = [
            "Ana",
            "50 Cent",
            "R2-D2",
            "Henry 8.",
            "007",
            "<script>",
            "Mary - Jo",
            "Ortega y Gasset",
            "Chris'",
            "สมชาย",
        ];
        assert_eq!(parse(&names.join("\n")), names);
        assert_eq!(parse("小明，李和平"), ["小明", "李和平"]);
        assert_eq!(parse("Sam A., Sam B."), ["Sam A.", "Sam B."]);
    }

    #[test]
    fn spaces_part_names_only_where_there_are_too_many_for_one() {
        for list in [
            "สมชาย สมหญิง มานี ปิติ ชูใจ",
            "สมชาย สมหญิง มานี ปิติ และชูใจ",
            "小明 小红 小刚 李雷 韩梅梅",
            "Ana Ben Cho Dev and Eli",
        ] {
            assert!(is_parted_by_spaces(list));
            assert_eq!(parse_words(list).len(), 5);
        }
        for name in ["Mary Jo Smith", "สมชาย ใจดี", "A B C, D E F"] {
            assert!(!is_parted_by_spaces(name));
        }
    }
}
