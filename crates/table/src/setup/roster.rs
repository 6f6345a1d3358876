//! Names as people type and paste them.

use roundtable_device::unicode;
use roundtable_text::t;

pub const NAME_LIMIT: usize = 24;

/// Takes no room on screen, so it cannot tell two names apart.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn visible(text: &str) -> String {
    text.chars()
        .filter(|&c| !c.is_whitespace() && !is_invisible(c))
        .collect()
}

/// The names that the game uses: tidied, with "Player 3" for a blank.
pub fn seated(typed: &[String]) -> Vec<String> {
    let name = |(typed, number): (&String, usize)| {
        if visible(typed).is_empty() {
            t!(default_name, number = number)
        } else {
            typed.split_whitespace().collect::<Vec<_>>().join(" ")
        }
    };
    typed.iter().zip(1..).map(name).collect()
}

/// What is wrong with each name, if anything.
pub fn problems(typed: &[String]) -> Vec<Option<String>> {
    let names = seated(typed);
    let keys: Vec<String> = names
        .iter()
        .map(|name| visible(&unicode::fold(name)))
        .collect();
    let problem = |(seat, name): (usize, &String)| {
        let length = unicode::length(name);
        if length > NAME_LIMIT {
            return Some(t!(name_too_long, length = length, limit = NAME_LIMIT));
        }
        let twin = keys[..seat].iter().position(|key| *key == keys[seat])?;
        Some(t!(name_taken, number = twin + 1))
    };
    names.iter().enumerate().map(problem).collect()
}

/// The names in a pasted list: one a line, or parted by commas, semicolons, tabs or numbering.
pub fn parse_list(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    for part in text.split([
        '\n', '\r', '\t', ',', ';', '，', '；', '、', '،', '؛', '\u{2028}',
    ]) {
        let mut name = String::new();
        let mut numbered = false;
        for (position, word) in part.split_whitespace().enumerate() {
            // "1. Ana 2. Ben" is two names, but "Henry 8." is one.
            match after_marker(word).filter(|_| position == 0 || numbered) {
                Some(rest) => {
                    names.push(std::mem::replace(&mut name, rest.into()));
                    numbered = word.starts_with(|c: char| c.is_ascii_digit() || c == '(');
                }
                None if name.is_empty() && matches!(word, "-" | "–") => {}
                None if name.is_empty() => name.push_str(word),
                None => name.extend([" ", word]),
            }
        }
        names.push(name);
    }
    names.retain(|name| !visible(name).is_empty());
    strip_counting(&mut names);
    names
}

/// What follows a bullet or a number such as "3." or "(3)", if the word starts with one.
fn after_marker(word: &str) -> Option<&str> {
    if matches!(word, "-" | "*" | "–") {
        return Some("");
    }
    if let Some(rest) = word.strip_prefix(['•', '·', '◦']) {
        return Some(rest);
    }
    let number = word.strip_prefix(['(', '#']).unwrap_or(word);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == number.len() {
        return None;
    }
    let marked = rest.strip_prefix(['.', ')', ':']);
    marked
        .map(|rest| rest.trim_start_matches(')'))
        .or((word.starts_with('#') && rest.is_empty()).then_some(""))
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
        let (first, rest) = name.split_once(' ')?;
        (first.parse() == Ok(number)).then(|| rest.trim_start_matches(['-', '–', ' ']).to_owned())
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
            "1. Ana\n2. Ben Ali\n3. Cho",
            "1.Ana\n2)Ben Ali\n(3) Cho",
            "1. Ana 2. Ben Ali 3. Cho",
            "1 Ana\n2 Ben Ali\n3 Cho",
            "1 - Ana\n2 - Ben Ali\n3 - Cho",
            "#1 Ana\n#2 Ben Ali\n#3 Cho",
            "1\tAna\n2\tBen Ali\n3\tCho",
            "- Ana\n* Ben Ali\n•Cho",
        ] {
            assert_eq!(parse_list(list), ["Ana", "Ben Ali", "Cho"], "{list:?}");
        }
    }

    #[test]
    fn numbers_and_marks_within_names_stay() {
        let names = [
            "50 Cent",
            "R2-D2",
            "Henry 8.",
            "007",
            "<script>",
            "Mary - Jo",
            "สมชาย",
        ];
        assert_eq!(parse_list(&names.join("\n")), names);
    }

    #[test]
    fn blank_seats_are_numbered() {
        let typed = ["  Ana  Li ", "", "\u{200b} "].map(String::from);
        assert_eq!(seated(&typed), ["Ana Li", "Player 2", "Player 3"]);
    }
}
