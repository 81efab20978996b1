//! The code and the Fluent files agree.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::TokenTree;

use crate::assert_none;
use crate::source::{blocks, entries, inside, is_comma, reads, src, stem};

/// A message or a term, as its Fluent file has it.
#[derive(Default)]
pub struct Definition {
    pub area: String,
    pub variables: BTreeSet<String>,
    /// Each variable that selects a variant, with each variant's key.
    pub variants: BTreeSet<(String, String)>,
    /// The messages and terms that it quotes.
    quotes: Vec<String>,
}

impl Definition {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.read_inline(selector);
                for variant in variants {
                    self.read_pattern(&variant.value);
                    if let InlineExpression::VariableReference { id } = selector {
                        let (VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key }) = variant.key;
                        self.variants.insert((id.name.into(), key.into()));
                    }
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => self.quotes.push(id.name.into()),
            InlineExpression::TermReference { id, .. } => self.quotes.push(format!("-{}", id.name)),
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments
                    .positional
                    .iter()
                    .for_each(|argument| self.read_inline(argument));
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

#[derive(Default)]
pub struct Catalogue {
    language: &'static str,
    pub definitions: BTreeMap<String, Definition>,
    faults: Vec<String>,
}

impl Catalogue {
    pub fn english() -> Self {
        Self::of("en")
    }

    pub fn of(language: &'static str) -> Self {
        let mut catalogue = Self {
            language,
            ..Self::default()
        };
        let files = entries(&src().join("text").join(language));
        let areas: Vec<&str> = files.iter().map(|file| stem(file)).collect();
        for file in &files {
            catalogue.read(stem(file), &std::fs::read_to_string(file).unwrap(), &areas);
        }
        catalogue
    }

    fn read(&mut self, area: &str, text: &str, areas: &[&str]) {
        let language = self.language;
        let mut fault = |what: String| {
            self.faults
                .push(format!("src/text/{language}/{area}.ftl: {what}"))
        };
        for entry in fluent_syntax::parser::parse(text)
            .unwrap_or_else(|(readable, _)| readable)
            .body
        {
            let (id, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_string(), message.value),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                Entry::Junk { content } => {
                    fault(format!(
                        "cannot be parsed: {}",
                        content.lines().next().unwrap_or_default()
                    ));
                    continue;
                }
                Entry::Comment(_) | Entry::GroupComment(_) | Entry::ResourceComment(_) => continue,
            };
            let home = areas
                .iter()
                .filter(|area| id.starts_with(&format!("{area}-")))
                .max_by_key(|area| area.len());
            if !id.starts_with('-') && home != Some(&area) {
                fault(format!("{id} would be looked for in another file"));
            }
            let mut definition = Definition {
                area: area.into(),
                ..Definition::default()
            };
            match pattern {
                Some(pattern) => definition.read_pattern(&pattern),
                None => fault(format!("{id} has no words")),
            }
            if self.definitions.insert(id.clone(), definition).is_some() {
                fault(format!("{id} is defined twice"));
            }
        }
    }

    /// A message's variables, with those of the messages that it quotes. A term takes none from its caller.
    fn variables(&self, id: &str) -> Option<BTreeSet<String>> {
        let definition = self.definitions.get(id)?;
        let quoted = definition
            .quotes
            .iter()
            .filter(|id| !id.starts_with('-'))
            .filter_map(|id| self.variables(id));
        Some(
            quoted
                .flatten()
                .chain(definition.variables.clone())
                .collect(),
        )
    }
}

/// One `msg!` or `id!`.
struct Use {
    place: String,
    id: String,
    arguments: BTreeSet<String>,
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    // The macros' own definitions are no uses.
    for block in blocks()
        .iter()
        .filter(|block| block.file != "text/message.rs")
    {
        let is_call = |at: &usize| {
            ["msg", "id"]
                .iter()
                .any(|name| reads(&block.tokens, *at, &[name, "!"]))
        };
        for at in (0..block.tokens.len()).filter(is_call) {
            let Some(call) = inside(&block.tokens, at + 2) else {
                continue;
            };
            let mut parts = call.split(is_comma);
            let id: String = parts
                .next()
                .unwrap()
                .iter()
                .map(TokenTree::to_string)
                .collect();
            // A comma can also stand inside an argument's value, as in `|a, b|`.
            let arguments = parts.filter(|part| part.len() == 1 || reads(part, 1, &["="]));
            uses.push(Use {
                place: block.place(at),
                id: id.trim_matches('"').into(),
                arguments: arguments.map(|part| part[0].to_string()).collect(),
            });
        }
    }
    uses
}

#[test]
fn every_file_parses_and_defines_its_own_ids_once() {
    assert_none(["en", "de"].into_iter().flat_map(faults_of_form).collect());
}

fn faults_of_form(language: &'static str) -> Vec<String> {
    let Catalogue {
        definitions,
        mut faults,
        ..
    } = Catalogue::of(language);
    for (id, Definition { area, quotes, .. }) in &definitions {
        let lost = quotes.iter().filter(|quoted| {
            definitions
                .get(*quoted)
                .is_none_or(|quoted| quoted.area != *area)
        });
        faults.extend(lost.map(|quoted| {
            format!("src/text/{language}/{area}.ftl: {id} quotes {quoted}, which is not there")
        }));
    }
    faults
}

#[test]
fn every_id_in_the_code_has_a_message_with_exactly_its_arguments() {
    let catalogue = Catalogue::english();
    let faults = uses().into_iter().filter_map(
        |Use {
             place,
             id,
             arguments,
         }| match catalogue.variables(&id) {
            None => Some(format!("{place}: there is no message {id}")),
            Some(wanted) => (wanted != arguments)
                .then(|| format!("{place}: {id} takes {wanted:?}, not {arguments:?}")),
        },
    );
    assert_none(faults.collect());
}

#[test]
fn every_message_is_used() {
    let Catalogue { definitions, .. } = Catalogue::english();
    let quoted = definitions
        .values()
        .flat_map(|definition| definition.quotes.clone());
    let used: BTreeSet<String> = uses()
        .into_iter()
        .map(|found| found.id)
        .chain(quoted)
        .collect();
    let unused = definitions.iter().filter(|(id, _)| !used.contains(*id));
    assert_none(
        unused
            .map(|(id, unused)| format!("src/text/en/{}.ftl: {id} is never used", unused.area))
            .collect(),
    );
}

/// It says again, for a form, what a file's reader says of keys, and so has to tell messages apart.
const REWORDING: &str = "table/prepare/wording.rs";

#[test]
fn one_file_alone_tells_messages_apart_and_only_those_that_exist() {
    let Catalogue { definitions, .. } = Catalogue::english();
    let mut faults = Vec::new();
    for block in blocks() {
        for (at, token) in block.tokens.iter().enumerate() {
            let literal = token.to_string();
            let id = literal.trim_matches('"');
            let is_matched = reads(&block.tokens, at + 1, &["=", ">"])
                || reads(&block.tokens, at + 1, &["|"])
                || (at >= 2 && reads(&block.tokens, at - 2, &["=", "="]));
            if !is_matched || !matches!(token, TokenTree::Literal(_)) || id == literal {
                continue;
            }
            match (block.file == REWORDING, definitions.contains_key(id)) {
                (true, false) => {
                    faults.push(format!("{}: there is no message {id}", block.place(at)))
                }
                (false, true) => faults.push(format!("{}: matches on {id}", block.place(at))),
                (true, true) | (false, false) => {}
            }
        }
    }
    assert_none(faults);
}
