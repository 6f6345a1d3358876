//! One message in the table's form: see `marks.rs`.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    unicode::unescape_unicode_to_string,
};

use crate::{Result, marks};

pub type Patterns<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Messages refer to one another only a few deep, so more than this is a circle.
const DEEPEST: usize = 16;

#[derive(Default)]
pub struct Template {
    pub text: String,
    /// In the order in which the code passes them.
    pub arguments: Vec<String>,
    /// Each `$variable [key]` that a select tells apart by name, and not by number or default.
    pub cases: BTreeSet<String>,
}

impl Template {
    /// `arguments` are those whose order is settled already.
    pub fn compile(id: &str, patterns: &Patterns, arguments: &[String]) -> Result<Self> {
        let mut template = Self {
            arguments: arguments.into(),
            ..Self::default()
        };
        template.message(id, patterns, 0)?;
        Ok(template)
    }

    fn message(&mut self, id: &str, patterns: &Patterns, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return Err("it refers to itself".into());
        }
        let pattern = patterns
            .get(id)
            .ok_or(format!("there is no message {id}"))?;
        self.pattern(pattern, patterns, depth + 1)
    }

    fn pattern(
        &mut self,
        pattern: &Pattern<&str>,
        patterns: &Patterns,
        depth: usize,
    ) -> Result<()> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => {
                    self.expression(expression, patterns, depth)?
                }
            }
        }
        Ok(())
    }

    fn expression(
        &mut self,
        expression: &Expression<&str>,
        patterns: &Patterns,
        depth: usize,
    ) -> Result<()> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.text.push_str(&unescape_unicode_to_string(value))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.argument(marks::ARGUMENT, id.name)?;
            }
            Expression::Inline(InlineExpression::MessageReference {
                id,
                attribute: None,
            }) => {
                self.message(id.name, patterns, depth)?;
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
                    if !variant.default && key != "one" && key.parse::<usize>().is_err() {
                        self.cases.insert(format!("${} [{key}]", id.name));
                    }
                    self.text.push_str(key);
                    self.text.push(marks::END_KEY);
                    self.pattern(&variant.value, patterns, depth)?;
                    self.text.push(marks::END_VARIANT);
                }
                self.text.push(marks::END_SELECT);
            }
            _ => return Err("only text, variables, selects and messages are supported".into()),
        }
        Ok(())
    }

    fn argument(&mut self, mark: char, name: &str) -> Result<()> {
        let known = self.arguments.iter().position(|known| known == name);
        let index = known.unwrap_or(self.arguments.len());
        if known.is_none() {
            self.arguments.push(name.into());
        }
        let digit = u32::try_from(index)
            .ok()
            .and_then(|index| char::from_digit(index, 10));
        self.text.extend([mark, digit.ok_or("too many arguments")?]);
        Ok(())
    }
}
