//! From bytes to text, and from text to the tree.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::node::Source;
use super::typography::straighten;
use super::{Entry, Node, Place, Problems, Value, limits};

/// Reads a file, but never more than the limit, whatever kind of file it is.
pub fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(bytes)
}

/// Text from UTF-8 or UTF-16, or, with a warning, from Windows-1252.
pub fn decode(name: &str, bytes: &[u8], limit: usize, problems: &mut Problems) -> Option<String> {
    let nowhere = Place::default();
    if bytes.len() > limit {
        problems.error(&nowhere, format!("{name} is larger than the limit of {} MiB", limit >> 20));
        return None;
    }
    let unmarked = match bytes {
        [1..=127, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=127, ..] => encoding_rs::UTF_16BE,
        _ => encoding_rs::UTF_8,
    };
    let (mut text, encoding, malformed) = unmarked.decode(bytes);
    if malformed && encoding == encoding_rs::UTF_8 && !bytes.starts_with(b"\xEF\xBB\xBF") && !bytes.contains(&0) {
        problems.warn(&nowhere, format!("{name} is not UTF-8, so it was read as Windows-1252: check accented names"));
        text = encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
    } else if malformed || text.contains('\0') {
        problems.error(&nowhere, format!("{name} is not a text file: save it as plain text in UTF-8"));
        return None;
    }
    Some(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}

/// Parses TOML, reporting every syntax error that the parser can recover from.
pub fn parse_toml(name: &str, text: &str, problems: &mut Problems) -> Option<Node> {
    // Counted before parsing, by the marks that bring in a value.
    let marks = text.lines().filter(|line| !line.trim_start().starts_with('#')).flat_map(str::bytes);
    if marks.filter(|byte| matches!(byte, b',' | b'[' | b'{' | b'.' | b'=')).count() > limits::SCENARIO_VALUES {
        problems.error(
            &Place::default(),
            format!("{name} holds more than the limit of {} values", limits::SCENARIO_VALUES),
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
            let message = format!(
                "{name} has curly quotes, no-break spaces or full-width forms in its syntax; they were read as plain ones"
            );
            problems.warn(&Place::default(), message);
        }
    }
    tree
}

fn parse_exactly(name: &str, text: &str, problems: &mut Problems) -> Option<Node> {
    let source = Arc::new(Source::new(name, text));
    let place = |offset| Place { source: Some(source.clone()), offset };
    // The parser keeps every error it meets, so a large broken file gets only its first.
    let (table, errors) = match DeTable::parse(text) {
        Ok(table) => (Some(table), Vec::new()),
        Err(first) if text.len() > limits::COMMAND_BYTES / 4 => (None, vec![first]),
        Err(first) => (None, std::iter::once(first).chain(DeTable::parse_recoverable(text).1).collect()),
    };
    let mut lines = std::collections::BTreeSet::new();
    for error in errors {
        let offset = error.span().map_or(0, |span| span.start);
        // One slip upsets the rest of its line.
        let (number, line) = source.line_at(offset);
        if lines.insert(number) {
            let cause = error.message().trim();
            let cause = if cause.contains("recurs") { "nested deeper than the limit of 80 levels" } else { cause };
            let cause = if line.starts_with("```") { "this line is a Markdown fence; delete it" } else { cause };
            problems.error(&place(offset), format!("not valid TOML: {cause}"));
        }
    }
    Some(Node { value: convert_table(table?.get_ref(), &place), at: place(0) })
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
        DeValue::Float(number) if number.as_str().split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) => {
            Value::Text(number.as_str().into())
        }
        DeValue::Float(number) => Value::Fraction(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Datetime(moment) => Value::Text(moment.to_string()),
        DeValue::Array(items) => Value::List(items.iter().map(|item| convert(item, place)).collect()),
        DeValue::Table(table) => convert_table(table, place),
    };
    Node { value, at: place(spanned.span().start) }
}

/// A value typed after `=` on a command line or into a form: TOML if it is a list, table or quoted text; otherwise as typed.
pub fn parse_value(text: &str) -> Node {
    let text = text.trim();
    let structured = text.starts_with(['[', '{', '"']).then(|| DeValue::parse(text).ok()).flatten();
    match (structured, text.strip_prefix('[').and_then(|inner| inner.strip_suffix(']'))) {
        (Some(value), _) => convert(&value, &|_| Place::default()),
        (None, Some(inner)) if !inner.contains(['[', '{', '"']) => {
            Value::List(inner.split(',').map(|item| Node::text(item.trim())).collect()).into()
        }
        _ => Node::text(text),
    }
}

/// Parses one JSON document, or one a line.
pub fn parse_json(name: &str, text: &str) -> Result<Vec<serde_json::Value>, String> {
    if json_values(text) > limits::VALUES {
        return Err(format!("{name} holds more than the limit of {} values", limits::VALUES));
    }
    let documents: Result<Vec<_>, _> =
        serde_json::Deserializer::from_str(text).into_iter().take(limits::RECORDS + 1).collect();
    match documents {
        Ok(documents) if documents.len() > limits::RECORDS => Err(too_many_records(name)),
        Err(error) if error.to_string().starts_with("recursion") => {
            Err(format!("{name} is nested deeper than the limit of 127 levels"))
        }
        read => read.map_err(|error| format!("{name} is not valid JSON: {error}")),
    }
}

pub fn too_many_records(name: &str) -> String {
    format!("{name} holds more than the limit of {} records", limits::RECORDS)
}

/// Counted before parsing. A list or a table takes the memory of three values however little it holds.
fn json_values(text: &str) -> usize {
    let (mut values, mut in_string, mut escaped) = (0, false, false);
    for &byte in text.as_bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b',' if !in_string => values += 1,
            b'[' | b'{' if !in_string => values += 3,
            _ => {}
        }
    }
    values
}
