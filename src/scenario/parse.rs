//! From text to the tree.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::node::Source;
use super::typography::straighten;
use super::{Entry, Error, Node, Place, Problems, Value, limits};
use crate::text::{Text, msg};

/// Parses TOML, reporting every syntax error that the parser can recover from.
pub fn parse_toml(name: &str, text: &str, problems: &mut Problems) -> Option<Node> {
    // Counted before parsing, by the marks that bring in a value.
    let marks = text
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'))
        .flat_map(str::bytes);
    if marks
        .filter(|byte| matches!(byte, b',' | b'[' | b'{' | b'.' | b'='))
        .count()
        > limits::SCENARIO_VALUES
    {
        problems.error(
            &Place::default(),
            msg!(
                "scenario-file-too-many-values",
                file = name,
                limit = limits::SCENARIO_VALUES
            ),
        );
        return None;
    }
    let mut as_typed = Problems::default();
    let mut tree = parse_exactly(name, text, &mut as_typed);
    if tree.is_none() {
        let plain = straighten(text);
        tree = parse_exactly(name, &plain, problems);
        let fancy = |text: &str| text.bytes().filter(|byte| !byte.is_ascii()).count();
        if fancy(&plain) != fancy(text) {
            problems.warn(
                &Place::default(),
                msg!("scenario-file-straightened", file = name),
            );
        }
    }
    tree
}

fn parse_exactly(name: &str, text: &str, problems: &mut Problems) -> Option<Node> {
    let source = Arc::new(Source::new(name, text));
    let place = |offset| Place {
        source: Some(source.clone()),
        offset,
    };
    // The parser keeps every error it meets, so a large broken file gets only its first.
    let (table, errors) = match DeTable::parse(text) {
        Ok(table) => (Some(table), Vec::new()),
        Err(first) if text.len() > limits::COMMAND_BYTES / 4 => (None, vec![first]),
        Err(first) => (
            None,
            std::iter::once(first)
                .chain(DeTable::parse_recoverable(text).1)
                .collect(),
        ),
    };
    let mut lines = std::collections::BTreeSet::new();
    for error in errors {
        let offset = error.span().map_or(0, |span| span.start);
        // One slip upsets the rest of its line.
        let (number, line) = source.line_at(offset);
        if lines.insert(number) {
            problems.error(&place(offset), syntax_error(&error, line));
        }
    }
    Some(Node {
        value: convert_table(table?.get_ref(), &place),
        at: place(0),
    })
}

fn syntax_error(error: &toml::de::Error, line: &str) -> Text {
    let cause = error.message().trim();
    if line.starts_with("```") {
        msg!("scenario-toml-fence")
    } else if cause.contains("recurs") {
        // The parser's errors have no kinds, and its own words do not name its limit.
        msg!("scenario-toml-too-deep", limit = limits::TOML_DEPTH)
    } else {
        msg!("scenario-toml-invalid", cause)
    }
}

fn convert_table(table: &DeTable<'_>, place: &impl Fn(usize) -> Place) -> Value {
    let entries = table.iter().map(|(key, value)| Entry {
        key: key.get_ref().to_string(),
        at: place(key.span().start),
        node: convert(value, place),
    });
    Value::Table(entries.collect())
}

fn convert(spanned: &Spanned<DeValue<'_>>, place: &impl Fn(usize) -> Place) -> Node {
    let value = match spanned.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => {
            Value::Number(i64::from_str_radix(number.as_str(), number.radix()).unwrap_or(i64::MAX))
        }
        // `1.000` is a thousand in much of Europe, so it goes on as text and is refused as ambiguous.
        DeValue::Float(number)
            if number
                .as_str()
                .split_once('.')
                .is_some_and(|(_, decimals)| decimals.len() == 3) =>
        {
            Value::Text(number.as_str().into())
        }
        DeValue::Float(number) => Value::Fraction(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Datetime(moment) => Value::Text(moment.to_string()),
        DeValue::Array(items) => {
            Value::List(items.iter().map(|item| convert(item, place)).collect())
        }
        DeValue::Table(table) => convert_table(table, place),
    };
    Node {
        value,
        at: place(spanned.span().start),
    }
}

/// A value typed after `=` on a command line or into a form: TOML if it is a list, table or quoted text; otherwise as typed.
pub fn parse_value(text: &str) -> Node {
    let text = text.trim();
    let structured = text
        .starts_with(['[', '{', '"'])
        .then(|| DeValue::parse(text).ok())
        .flatten();
    match (
        structured,
        text.strip_prefix('[')
            .and_then(|inner| inner.strip_suffix(']')),
    ) {
        (Some(value), _) => convert(&value, &|_| Place::default()),
        (None, Some(inner)) if !inner.contains(['[', '{', '"']) => Value::List(
            inner
                .split(',')
                .map(|item| Node::text(item.trim()))
                .collect(),
        )
        .into(),
        _ => Node::text(text),
    }
}

/// Parses one JSON document, or one a line.
pub fn parse_json(file: &str, text: &str) -> Result<Vec<serde_json::Value>, Error> {
    let size = JsonSize::of(text);
    if size.values > limits::VALUES {
        return Err(msg!(
            "scenario-file-too-many-values",
            file,
            limit = limits::VALUES
        )
        .into());
    }
    let documents: Result<Vec<_>, _> = serde_json::Deserializer::from_str(text)
        .into_iter()
        .take(limits::RECORDS + 1)
        .collect();
    match documents {
        Ok(documents) if documents.len() > limits::RECORDS => Err(too_many_records(file)),
        Ok(documents) => Ok(documents),
        Err(_) if size.deepest > limits::JSON_DEPTH => {
            Err(msg!("scenario-json-too-deep", file, limit = limits::JSON_DEPTH).into())
        }
        Err(cause) => Err(msg!("scenario-json-invalid", file, cause = cause.to_string()).into()),
    }
}

pub fn too_many_records(file: &str) -> Error {
    msg!(
        "scenario-file-too-many-records",
        file,
        limit = limits::RECORDS
    )
    .into()
}

/// What JSON text would take to parse.
#[derive(Default)]
struct JsonSize {
    /// A list or a table takes the memory of three values however little it holds.
    values: usize,
    deepest: usize,
}

impl JsonSize {
    fn of(text: &str) -> Self {
        let mut size = Self::default();
        let mut depth = 0_usize;
        let mut in_string = false;
        let mut escaped = false;
        for &byte in text.as_bytes() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = true,
                b'"' => in_string = !in_string,
                _ if in_string => {}
                b',' => size.values += 1,
                b'[' | b'{' => {
                    size.values += 3;
                    depth += 1;
                    size.deepest = size.deepest.max(depth);
                }
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stated_depths_are_the_parsers_own() {
        let nested = |depth: usize| "[".repeat(depth) + &"]".repeat(depth);
        assert!(parse_json("a", &nested(limits::JSON_DEPTH)).is_ok());
        let refusal = parse_json("a", &nested(limits::JSON_DEPTH + 1)).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            "a is nested deeper than the limit of 127 levels"
        );

        let mut problems = Problems::default();
        assert!(
            parse_toml(
                "a",
                &format!("x = {}", nested(limits::TOML_DEPTH)),
                &mut problems
            )
            .is_some()
        );
        assert!(
            parse_toml(
                "a",
                &format!("x = {}", nested(limits::TOML_DEPTH + 1)),
                &mut problems
            )
            .is_none()
        );
        assert!(
            problems
                .to_string()
                .contains("nested deeper than the limit of 80 levels"),
            "{problems}"
        );
    }

    #[test]
    fn brackets_in_a_string_are_not_nesting() {
        let refusal = parse_json("a", &format!("[\"\\\"{}\",]", "[".repeat(200))).unwrap_err();
        assert!(
            refusal.to_string().starts_with("a is not valid JSON"),
            "{refusal}"
        );
    }
}
