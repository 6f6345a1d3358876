//! Fills a compiled message with its arguments.

use std::str::Chars;

use crate::marks;

/// A value for a message's variable: shown as it is, or used to select a variant.
#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Text(&'a str),
    Number(usize),
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Argument<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

impl From<usize> for Argument<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

/// Selects `[yes]` or `[no]`.
impl From<bool> for Argument<'_> {
    fn from(flag: bool) -> Self {
        Self::Text(if flag { "yes" } else { "no" })
    }
}

impl Argument<'_> {
    fn selects(self, key: &str) -> bool {
        match self {
            Self::Text(text) => key == text,
            Self::Number(number) => match key.parse::<usize>() {
                Ok(exact) => exact == number,
                Err(_) => crate::is_of_plural_class(number, key),
            },
        }
    }

    fn write(self, out: &mut String) {
        match self {
            Self::Text(text) => out.push_str(&isolated(text)),
            Self::Number(number) => out.push_str(&number.to_string()),
        }
    }
}

/// Marks `text` so that a right-to-left name in it cannot reorder the sentence around it.
pub fn isolated(text: &str) -> String {
    if text.chars().any(may_run_right_to_left) {
        ["\u{2068}", text, "\u{2069}"].concat()
    } else {
        text.into()
    }
}

fn may_run_right_to_left(character: char) -> bool {
    matches!(character,
        '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}'
        | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

pub fn fill(template: &str, arguments: &[Argument<'_>]) -> String {
    fill_variant(&mut template.chars(), arguments)
}

/// Reads to the end of the current variant, or of the message.
fn fill_variant(rest: &mut Chars<'_>, arguments: &[Argument<'_>]) -> String {
    let mut out = String::new();
    while let Some(character) = rest.next() {
        match character {
            marks::END_VARIANT => break,
            marks::ARGUMENT => argument(rest, arguments).write(&mut out),
            marks::SELECT => out.push_str(&select(rest, arguments)),
            _ => out.push(character),
        }
    }
    out
}

fn select(rest: &mut Chars<'_>, arguments: &[Argument<'_>]) -> String {
    let selector = argument(rest, arguments);
    let (mut chosen, mut settled) = (String::new(), false);
    while rest
        .clone()
        .next()
        .is_some_and(|next| next != marks::END_SELECT)
    {
        let key: String = rest.take_while(|&next| next != marks::END_KEY).collect();
        let text = fill_variant(rest, arguments);
        if !settled {
            (chosen, settled) = (text, selector.selects(&key));
        }
    }
    rest.next();
    chosen
}

fn argument<'a>(rest: &mut Chars<'_>, arguments: &[Argument<'a>]) -> Argument<'a> {
    let index = rest.next().and_then(|digit| digit.to_digit(10));
    let argument = index.and_then(|index| arguments.get(index as usize));
    argument.copied().unwrap_or(Argument::Text(""))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `{ $0 -> [0] none [one] one { $1 -> [yes] ! *[no] ? } *[other] { $0 } cards }.`
    const CARDS: &str = "\u{2}00\u{3}none\u{4}one\u{3}one\u{2}1yes\u{3}!\u{4}no\u{3}?\u{4}\u{5}\u{4}\
                         other\u{3}\u{1}0 cards\u{4}\u{5}.";

    #[test]
    fn selects_by_number_plural_flag_and_default() {
        let cards = |count: usize, flag: bool| fill(CARDS, &[count.into(), flag.into()]);
        assert_eq!(cards(0, true), "none.");
        assert_eq!(cards(1, true), "one!.");
        assert_eq!(cards(1, false), "one?.");
        assert_eq!(cards(4, true), "4 cards.");
    }

    #[test]
    fn a_name_is_never_read_as_a_template() {
        assert_eq!(
            fill("Hi \u{1}0!", &["\u{1}0{ $x }".into()]),
            "Hi \u{1}0{ $x }!"
        );
    }

    #[test]
    fn a_right_to_left_name_is_isolated() {
        assert_eq!(
            fill("\u{1}0 leads", &["ليلى".into()]),
            "\u{2068}ليلى\u{2069} leads"
        );
    }
}
