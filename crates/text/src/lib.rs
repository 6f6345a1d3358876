//! Every word that a player reads or hears, compiled from the Fluent files in `locales/`.
//!
//! ```
//! use roundtable_text::t;
//!
//! assert_eq!(t!(player_count, count = 1), "1 player");
//! assert_eq!(t!(player_count, count = 7), "7 players");
//! ```

mod grammar;
mod marks;
mod template;

use std::cell::RefCell;

pub use grammar::Grammar;
pub use template::Argument;

#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The text of a message, by its Fluent name with `_` for `-`. A missing message, or a missing or
/// misspelt argument, does not compile.
#[macro_export]
macro_rules! t {
    ($message:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::$message { $($name: $crate::Argument::from($value)),* }.text()
    };
}

/// The browser fetches its language's table. Tests have English built in.
const BUILT_IN: &str = if cfg!(target_family = "wasm") {
    ""
} else {
    include_str!(concat!(env!("OUT_DIR"), "/en.txt"))
};

thread_local! {
    static TEMPLATES: RefCell<Vec<String>> = RefCell::new(split(BUILT_IN));
    static GRAMMAR: RefCell<Option<Box<dyn Grammar>>> = RefCell::new(if cfg!(target_family = "wasm") {
        None
    } else {
        Some(Box::new(grammar::English))
    });
}

fn split(table: &str) -> Vec<String> {
    table.split(marks::END_MESSAGE).map(String::from).collect()
}

/// Takes every later message from this table, unless it is not a whole one. Says which.
pub fn use_language(table: &str, grammar: Box<dyn Grammar>) -> bool {
    let templates = split(table);
    let is_whole = templates.len() == messages::COUNT;
    if is_whole {
        TEMPLATES.set(templates);
        GRAMMAR.set(Some(grammar));
    }
    is_whole
}

#[inline(never)]
fn format(message: usize, arguments: &[Argument<'_>]) -> String {
    TEMPLATES.with_borrow(|templates| {
        template::fill(templates.get(message).map_or("", String::as_str), arguments)
    })
}

/// "Ana, Ben and Cho".
pub fn list(items: &[String]) -> String {
    if items.len() < 2 {
        return items.first().cloned().unwrap_or_default();
    }
    let items: Vec<String> = items.iter().map(|item| template::isolated(item)).collect();
    GRAMMAR
        .with_borrow(|grammar| grammar.as_ref().map(|grammar| grammar.list(&items)))
        .unwrap_or_default()
}

fn is_of_plural_class(number: usize, class: &str) -> bool {
    GRAMMAR.with_borrow(|grammar| {
        grammar
            .as_ref()
            .is_some_and(|grammar| grammar.plural(number) == class)
    })
}

/// One paragraph. Not every language puts a space between sentences.
pub fn prose(sentences: impl IntoIterator<Item = String>) -> String {
    let joint = |first: String, next: String| t!(sentence_more, first = &first, next = &next);
    sentences.into_iter().reduce(joint).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_table_that_is_cut_short_is_not_used() {
        assert!(!super::use_language(
            "<!doctype html>",
            Box::new(super::grammar::English)
        ));
        assert_eq!(t!(done), "Done");
    }

    #[test]
    fn lists_read_as_english() {
        let names = ["Ana", "Ben", "Cho"].map(String::from);
        let lists = [0, 1, 2, 3].map(|length| super::list(&names[..length]));
        assert_eq!(lists, ["", "Ana", "Ana and Ben", "Ana, Ben and Cho"]);
    }

    #[test]
    fn a_right_to_left_name_is_isolated_in_a_list() {
        let names = ["ليلى", "Ben"].map(String::from);
        assert_eq!(super::list(&names), "\u{2068}ليلى\u{2069} and Ben");
    }
}
