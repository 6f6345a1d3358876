//! Keeps a language's listed words whole. Thai has no spaces, so a browser finds its words by
//! dictionary, and cuts a foreign name anywhere.

const MAY_BREAK: &str = "\u{200b}";
const NO_BREAK: &str = "\u{2060}";

/// `words` stand apart, with a hyphen between syllables.
pub fn mark(text: &str, words: &str) -> String {
    words.split_whitespace().fold(text.into(), |text, word| {
        let joined = word.replace('-', NO_BREAK);
        let plain = word.replace('-', "");
        let mut pieces = text.split(&plain);
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |before, after| {
            let [start, end] = [before.chars().last(), after.chars().next()].map(edge);
            [&before, start, &joined, end, after].concat()
        })
    })
}

/// Spaces and punctuation mark a word's edge already, and have their own rules for breaking.
fn edge(neighbour: Option<char>) -> &'static str {
    match neighbour {
        Some(mark) if mark.is_whitespace() || mark.is_ascii_punctuation() => "",
        Some('“' | '”' | '…') => "",
        _ => MAY_BREAK,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_word_may_break_at_its_edges_but_not_inside_or_before_punctuation() {
        let marked = super::mark("atCamelotnow (Camelot) Kay", "Cam-e-lot Kay");
        assert_eq!(
            marked.replace('\u{200b}', "|").replace('\u{2060}', "_"),
            "at|Cam_e_lot|now (Cam_e_lot) Kay|"
        );
    }
}
