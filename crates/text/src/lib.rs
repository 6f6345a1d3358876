//! Every word that a player reads or hears, compiled from the Fluent files in `locales/`.
//!
//! ```
//! use roundtable_text::t;
//!
//! assert_eq!(t!(player_count, count = 1), "1 player");
//! assert_eq!(t!(player_count, count = 7), "7 players");
//! ```

mod marks;
mod template;

use std::sync::LazyLock;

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

static TEMPLATES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let table = include_str!(concat!(env!("OUT_DIR"), "/en.txt"));
    table.split(marks::END_MESSAGE).collect()
});

#[inline(never)]
fn format(message: usize, arguments: &[Argument<'_>]) -> String {
    template::fill(TEMPLATES[message], arguments)
}

/// "Ana, Ben and Cho".
pub fn list(items: &[String]) -> String {
    let Some((last, others)) = items.split_last() else {
        return String::new();
    };
    let others = others.iter().cloned();
    match others.reduce(|first, next| t!(list_more, first = &first, next = &next)) {
        Some(first) => t!(list_last, first = &first, last = last),
        None => last.clone(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn lists_read_as_english() {
        let names = ["Ana", "Ben", "Cho"].map(String::from);
        let lists = [0, 1, 2, 3].map(|length| super::list(&names[..length]));
        assert_eq!(lists, ["", "Ana", "Ana and Ben", "Ana, Ben and Cho"]);
    }
}
