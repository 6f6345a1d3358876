//! The players' names, by seat.

use std::sync::Arc;

use roundtable_rules::{Seat, Seats};
use roundtable_text::t;

/// In characters as people count them.
pub const NAME_LIMIT: usize = 24;
/// More accents than this on one letter would draw over other rows.
const MARK_LIMIT: usize = 3;
/// What an unnamed seat is called in each language, before its number.
const UNNAMED: [&str; 5] = ["Player ", "Jugador ", "Jogador ", "玩家", "ผู้เล่น "];

/// Gives the same for texts that differ only in case or Unicode form.
pub type Fold = fn(&str) -> String;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    names: Arc<[String]>,
    ids: Arc<[String]>,
}

impl Names {
    pub fn new(names: &[String]) -> Self {
        Self::with_ids(names, &[])
    }

    /// `ids` are the players' in the roster, by seat.
    pub fn with_ids(names: &[String], ids: &[String]) -> Self {
        let (names, ids) = (seated(names).into(), ids.into());
        Self { names, ids }
    }

    /// Empty for a guest.
    pub fn id(&self, seat: Seat) -> &str {
        self.ids.get(seat.index()).map_or("", String::as_str)
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.names.len())
    }

    pub fn of(&self, seat: Seat) -> String {
        self.names.get(seat.index()).cloned().unwrap_or_default()
    }

    /// The name in two parts, for a label that may cut the first short. The second holds what tells
    /// it from a name that starts alike, such as the "M" of "Christopher M", and is usually empty.
    pub fn parts(&self, seat: Seat) -> (String, String) {
        const ALIKE: usize = 4;
        const LONGEST_END: usize = 3;
        let name = self.of(seat);
        let others = self.names.iter().filter(|other| **other != name);
        let shared = |other: &String| {
            let pairs = name.chars().zip(other.chars());
            pairs.take_while(|(one, other)| one == other).count()
        };
        let length = name.chars().count();
        let start = match others.map(shared).max() {
            // Other scripts join their letters or stack marks on them, and must not be parted.
            Some(alike)
                if alike >= ALIKE && name.chars().skip(alike).all(|letter| letter.is_ascii()) =>
            {
                alike.max(length.saturating_sub(LONGEST_END))
            }
            _ => length,
        };
        (
            name.chars().take(start).collect(),
            name.chars().skip(start).collect(),
        )
    }

    /// "Ana, Ben and Cho".
    pub fn list(&self, seats: Seats) -> String {
        let names: Vec<String> = seats.iter().map(|seat| self.of(seat)).collect();
        roundtable_text::list(&names)
    }
}

/// Takes no room, and at most changes how the text round it is laid out.
fn is_formatting(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}')
}

/// Takes no room, but shapes the letter or emoji before it.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Is drawn above or below the letter before it.
fn is_mark(character: char) -> bool {
    matches!(character,
        '\u{300}'..='\u{36f}' | '\u{483}'..='\u{489}' | '\u{591}'..='\u{5bd}' | '\u{610}'..='\u{61a}'
        | '\u{64b}'..='\u{65f}' | '\u{e31}' | '\u{e34}'..='\u{e3a}' | '\u{e47}'..='\u{e4e}'
        | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{20d0}'..='\u{20ff}'
        | '\u{fe20}'..='\u{fe2f}')
}

/// A name with single spaces, and without what would affect the text round it.
pub fn tidy(typed: &str) -> String {
    let mut name = String::new();
    for word in typed.split_whitespace() {
        let (mut kept, mut marks) = (String::new(), 0);
        for character in word.chars().filter(|&character| !is_formatting(character)) {
            let is_letter = !is_mark(character) && !is_joiner(character);
            marks = if is_letter { 0 } else { marks + 1 };
            if is_letter || (marks <= MARK_LIMIT && !kept.is_empty()) {
                kept.push(character);
            }
        }
        if !name.is_empty() && !kept.is_empty() {
            name.push(' ');
        }
        name.push_str(&kept);
    }
    name
}

/// The names that a game uses: tidied, with "Player 3" for a blank.
pub fn seated(typed: &[String]) -> Vec<String> {
    let name = |(typed, number): (&String, usize)| match tidy(typed) {
        name if name.is_empty() => t!(default_name, number = number),
        name => name,
    };
    typed.iter().zip(1..).map(name).collect()
}

/// Whether a tidied name is blank, or is what any language calls a blank one.
pub fn is_unnamed(name: &str) -> bool {
    let word = name.trim_end_matches(|character: char| character.is_ascii_digit());
    name.is_empty() || (word != name && UNNAMED.contains(&word))
}

/// The same for names that look alike.
pub fn name_key(name: &str, fold: Fold) -> String {
    let mut key = fold(&tidy(name));
    key.retain(|character| !character.is_whitespace() && !is_joiner(character));
    key
}

/// How many letters a line must hold, for the longest word to fit on one and the name on two.
pub fn shortest_line(name: &str) -> usize {
    let words = name.split(' ').map(|word| word.chars().count());
    words.fold(name.chars().count().div_ceil(2), usize::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_affects_only_itself() {
        let tower = format!("Z{}oe", "\u{301}\u{200d}".repeat(90));
        for (typed, name) in [
            ("  Ana  Li ", "Ana Li"),
            ("\u{2069}\u{202e}Ben", "Ben"),
            ("\u{2060} \u{2060}Ana", "Ana"),
            ("\u{200d}\u{301} ", ""),
            (&tower, "Z\u{301}\u{200d}\u{301}oe"),
        ] {
            assert_eq!(tidy(typed), name);
        }
        for name in ["👨‍👩‍👧‍👦", "❤️‍🔥", "น้ำผึ้ง", "Nguye\u{302}\u{303}n", "علی‌رضا"]
        {
            assert_eq!(tidy(name), name);
        }
    }

    #[test]
    fn a_blank_seat_is_numbered_and_is_known_for_unnamed_in_every_language() {
        let typed = ["Ana", "", "\u{200b} "].map(String::from);
        assert_eq!(seated(&typed), ["Ana", "Player 2", "Player 3"]);
        let locales = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");
        let files = std::fs::read_dir(locales).unwrap().flatten();
        let texts = files.filter_map(|file| std::fs::read_to_string(file.path()).ok());
        let name = |text: String| {
            let line = text
                .lines()
                .find_map(|line| line.strip_prefix("default-name = "));
            line.unwrap().replace("{ $number }", "10")
        };
        let names: Vec<String> = texts.map(name).collect();
        assert!(names.len() >= 3 && names.iter().all(|name| is_unnamed(name)));
        assert!(!is_unnamed("Player") && !is_unnamed("Agent 7"));
    }

    #[test]
    fn long_names_that_start_alike_keep_what_tells_them_apart() {
        let names = [
            "Christopher B",
            "Christopher M",
            "Alexander",
            "Alexandra",
            "Maximiliana",
            "Player 6",
            "Player 7",
        ];
        let names = Names::new(&names.map(String::from));
        let parts = names.seats().iter().map(|seat| names.parts(seat));
        let parts: Vec<_> = parts.map(|(start, end)| format!("{start}|{end}")).collect();
        assert_eq!(
            parts,
            [
                "Christopher |B",
                "Christopher |M",
                "Alexand|er",
                "Alexand|ra",
                "Maximiliana|",
                "Player |6",
                "Player |7"
            ]
        );
    }
}
