//! Compiles the Fluent files in `locales/` into one compact table for each language, so that the
//! browser needs no Fluent parser. English settles the messages, their order and their arguments.

#[path = "../../text/src/marks.rs"]
mod marks;
mod template;
mod whole_words;

use std::{
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast::Entry, parser};

use self::template::{Patterns, Template};

pub type Result<T> = std::result::Result<T, String>;

pub struct Catalogue {
    /// A language tag, such as `es`.
    pub tag: String,
    messages: Vec<(String, Template)>,
    /// The messages for which English stands in.
    pub missing: Vec<String>,
}

impl Catalogue {
    /// Reads the files in `locales/en`.
    ///
    /// # Errors
    /// Names the message or the line that is at fault.
    pub fn english(locales: &Path) -> Result<Self> {
        let sources = fluent_files(&locales.join("en"))?
            .into_iter()
            .map(|path| read(&path));
        Self::from_english(&sources.collect::<Result<Vec<_>>>()?.join("\n"))
    }

    fn from_english(source: &str) -> Result<Self> {
        let (ids, patterns) = parse(source)?;
        let compile = |id: &str| match Template::compile(id, &patterns, &[]) {
            Ok(template) => Ok((id.into(), template)),
            Err(fault) => Err(format!("{id}: {fault}")),
        };
        Ok(Self {
            tag: "en".into(),
            messages: ids.into_iter().map(compile).collect::<Result<_>>()?,
            missing: Vec::new(),
        })
    }

    /// English, and then a language for each file `locales/TAG.ftl`.
    ///
    /// # Errors
    /// Names the file, and what in it does not agree with the English.
    pub fn all(locales: &Path) -> Result<Vec<Self>> {
        let mut all = vec![Self::english(locales)?];
        for path in fluent_files(locales)? {
            let tag = path.file_stem().unwrap_or_default().to_string_lossy();
            let translation = all[0].translated(&tag, &read(&path)?);
            all.push(translation.map_err(|faults| format!("{}:\n{faults}", path.display()))?);
        }
        Ok(all)
    }

    fn translated(&self, tag: &str, source: &str) -> Result<Self> {
        let (ids, patterns) = parse(source)?;
        let strays = ids.iter().filter(|id| self.text(id).is_none());
        let mut faults: Vec<String> = strays
            .map(|id| format!("{id}: English has no such message"))
            .collect();
        let (mut messages, mut missing) = (Vec::new(), Vec::new());
        for (id, english) in &self.messages {
            let template = if patterns.contains_key(id.as_str()) {
                translate(id, &patterns, english)
            } else {
                missing.push(id.clone());
                Ok(Template {
                    text: english.text.clone(),
                    ..Template::default()
                })
            };
            match template {
                Ok(template) => messages.push((id.clone(), template)),
                Err(fault) => faults.push(format!("{id}: {fault}")),
            }
        }
        if !faults.is_empty() {
            return Err(faults.join("\n"));
        }
        Ok(Self {
            tag: tag.into(),
            messages,
            missing,
        })
    }

    /// What the app loads.
    pub fn table(&self) -> String {
        let texts = self
            .messages
            .iter()
            .map(|(_, template)| template.text.as_str());
        let table = texts
            .collect::<Vec<_>>()
            .join(&marks::END_MESSAGE.to_string());
        whole_words::mark(&table, self.text("whole-words").unwrap_or_default())
    }

    /// The text of a message that has no variables.
    pub fn text(&self, id: &str) -> Option<&str> {
        let found = self.messages.iter().find(|(known, _)| known == id);
        found.map(|(_, template)| template.text.as_str())
    }

    /// Each message's name and arguments, in the table's order.
    pub fn signatures(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.messages
            .iter()
            .map(|(id, template)| (id.as_str(), template.arguments.as_slice()))
    }
}

fn translate(id: &str, patterns: &Patterns, english: &Template) -> Result<Template> {
    let template = Template::compile(id, patterns, &english.arguments)?;
    if let Some(unknown) = template.arguments.get(english.arguments.len()) {
        return Err(format!("English has no ${unknown}"));
    }
    match english.cases.difference(&template.cases).next() {
        Some(case) => Err(format!("it lacks {case}")),
        None => Ok(template),
    }
}

fn parse(source: &str) -> Result<(Vec<&str>, Patterns<'_>)> {
    let resource =
        parser::parse(source.trim_start_matches('\u{feff}')).map_err(|(_, errors)| {
            let start = errors[0].slice.as_ref().map_or(0, |slice| slice.start);
            let line = source.get(start..).and_then(|rest| rest.lines().next());
            format!("{}: {}", errors[0], line.unwrap_or_default())
        })?;
    let (mut ids, mut patterns) = (Vec::new(), Patterns::new());
    for entry in resource.body {
        if let Entry::Term(term) = &entry {
            return Err(format!("-{}: terms are not supported", term.id.name));
        }
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            if !message.attributes.is_empty() {
                return Err(format!("{id}: attributes are not supported"));
            }
            let pattern = message.value.ok_or(format!("{id} has no text"))?;
            if patterns.insert(id, pattern).is_some() {
                return Err(format!("{id} is defined twice"));
            }
            ids.push(id);
        }
    }
    Ok((ids, patterns))
}

fn fluent_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    Ok(paths)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str =
        "hi = { $first } and { $last }\nside = { $side ->\n [good] Good\n *[evil] Evil\n}\n";

    fn translated(source: &str) -> Result<Catalogue> {
        Catalogue::from_english(ENGLISH)?.translated("xx", source)
    }

    #[test]
    fn every_language_has_every_message() {
        let all =
            Catalogue::all(Path::new("../../locales")).unwrap_or_else(|faults| panic!("{faults}"));
        assert!(all.len() > 1);
        for language in all {
            assert_eq!(language.missing, [""; 0], "missing in {}", language.tag);
        }
    }

    #[test]
    fn a_language_with_no_plural_selects_by_exact_number() {
        for tag in ["th", "zh"] {
            let source = read(&Path::new("../../locales").join(format!("{tag}.ftl"))).unwrap();
            assert!(
                !source.contains("[one]"),
                "write [1] for [one] in {tag}.ftl"
            );
        }
    }

    #[test]
    fn escapes_in_a_literal_are_read() {
        let language = translated(r#"hi = { "\u00A0\"\\" }"#).unwrap();
        assert_eq!(language.text("hi"), Some("\u{a0}\"\\"));
    }

    #[test]
    fn arguments_keep_the_english_order() {
        let language = translated("hi = { $last }, { $first }").unwrap();
        assert_eq!(language.text("hi"), Some("\u{1}1, \u{1}0"));
        assert_eq!(language.missing, ["side"]);
    }

    #[test]
    fn a_translation_that_disagrees_is_refused_by_name() {
        for (source, fault) in [
            ("hi = { $name }", "hi: English has no $name"),
            ("side = Mal", "side: it lacks $side [good]"),
            ("bye = Adiós", "bye: English has no such message"),
            ("hi = a\n .title = b", "hi: attributes are not supported"),
            ("-app = a", "-app: terms are not supported"),
            (
                "hi = { side.title }",
                "hi: only text, variables, selects and messages are supported",
            ),
            ("hi = { hi }", "hi: it refers to itself"),
        ] {
            assert_eq!(translated(source).err().unwrap(), fault);
        }
    }
}
