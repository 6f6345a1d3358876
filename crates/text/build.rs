//! Compiles the English Fluent files into one type for each message and a compact table, so that
//! the compiler checks every key and argument and the browser needs no Fluent parser.

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

#[path = "src/marks.rs"]
mod marks;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

const ENGLISH: &str = "../../locales/en";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut paths = Vec::new();
    for entry in fs::read_dir(ENGLISH)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    let sources: Vec<String> = paths
        .iter()
        .map(fs::read_to_string)
        .collect::<std::io::Result<_>>()?;

    let mut ids = Vec::new();
    let mut messages = Messages::new();
    for (path, source) in paths.iter().zip(&sources) {
        let resource = parser::parse(source.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            let pattern = message.value.ok_or(format!("{id} has no text"))?;
            if messages.insert(id, pattern).is_some() {
                return Err(format!("{id} is defined twice").into());
            }
            ids.push(id);
        }
    }

    let (mut table, mut types) = (String::new(), String::new());
    for (index, id) in ids.iter().enumerate() {
        let mut template = Template {
            messages: &messages,
            arguments: Vec::new(),
            text: String::new(),
        };
        template
            .pattern(&messages[id])
            .map_err(|fault| format!("{id}: {fault}"))?;
        write!(table, "{}{}", template.text, marks::END_MESSAGE)?;
        write_type(&mut types, index, id, &template.arguments)?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("en.txt"), table)?;
    fs::write(Path::new(&out).join("messages.rs"), types)?;
    Ok(())
}

fn write_type(out: &mut String, index: usize, id: &str, arguments: &[&str]) -> Result<()> {
    let name = id.replace('-', "_");
    let lifetime = if arguments.is_empty() { "" } else { "<'a>" };
    let fields: String = arguments
        .iter()
        .map(|a| format!("pub {a}: crate::Argument<'a>,"))
        .collect();
    let values: String = arguments.iter().map(|a| format!("self.{a},")).collect();
    writeln!(
        out,
        "pub struct {name}{lifetime} {{ {fields} }}
         impl{lifetime} {name}{lifetime} {{
             #[inline] pub fn text(self) -> String {{ crate::format({index}, &[{values}]) }}
         }}"
    )?;
    Ok(())
}

/// One message in the table's form: see `src/marks.rs`.
struct Template<'a> {
    messages: &'a Messages<'a>,
    arguments: Vec<&'a str>,
    text: String,
}

impl<'a> Template<'a> {
    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Result<()> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.expression(expression)?,
            }
        }
        Ok(())
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Result<()> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.text.push_str(value);
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.argument(marks::ARGUMENT, id.name)?;
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                let message = self.messages.get(id.name);
                self.pattern(message.ok_or(format!("there is no message {}", id.name))?)?;
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                self.argument(marks::SELECT, id.name)?;
                let (default, keyed): (Vec<_>, Vec<_>) = variants.iter().partition(|v| v.default);
                for variant in keyed.into_iter().chain(default) {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    write!(self.text, "{key}{}", marks::END_KEY)?;
                    self.pattern(&variant.value)?;
                    self.text.push(marks::END_VARIANT);
                }
                self.text.push(marks::END_SELECT);
            }
            _ => return Err("only text, variables, selects and messages are supported".into()),
        }
        Ok(())
    }

    fn argument(&mut self, mark: char, name: &'a str) -> Result<()> {
        let known = self.arguments.iter().position(|&known| known == name);
        let index = known.unwrap_or(self.arguments.len());
        if known.is_none() {
            self.arguments.push(name);
        }
        let digit = char::from_digit(index.try_into()?, 10).ok_or("too many arguments")?;
        self.text.extend([mark, digit]);
        Ok(())
    }
}
