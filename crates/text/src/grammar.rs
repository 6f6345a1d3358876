//! The rules of a language that its messages do not hold.

/// The browser has one for each language.
pub trait Grammar {
    /// "Ana, Ben and Cho", for two items or more.
    fn list(&self, items: &[String]) -> String;

    /// The [plural class](https://cldr.unicode.org/index/cldr-spec/plural-rules), such as `one`.
    fn plural(&self, number: usize) -> String;
}

/// For where there is no browser.
pub struct English;

impl Grammar for English {
    fn list(&self, items: &[String]) -> String {
        let joined = |(last, others): (&String, &[String])| others.join(", ") + " and " + last;
        items.split_last().map(joined).unwrap_or_default()
    }

    fn plural(&self, number: usize) -> String {
        if number == 1 { "one" } else { "other" }.into()
    }
}
