//! Tons as the books print them, which may be a part of one: `0.5`, `"12.5 tons"`, `"½"`.

use crate::scenario::{Keys, Kind, Value, backticked, limits};
use crate::text::{lowered, msg};

/// `1.000` is left to be refused, since it may be a thousand.
fn fraction(text: &str) -> Option<f64> {
    let text = text
        .replace(' ', "")
        .replace('½', ".5")
        .replace('¼', ".25")
        .replace('¾', ".75");
    let text = if text == "1/2" { ".5" } else { &text };
    let (whole, part) = text.split_once('.')?;
    let is_plain = (part.len() != 3 || whole == "0")
        && whole
            .chars()
            .chain(part.chars())
            .all(|digit| digit.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

/// A part of a ton counts as a whole one, so that half a ton of fuel still runs the plant (H-HP-61).
pub fn read_tons(keys: &mut Keys, key: &str) -> Option<i32> {
    let mut node = keys.node(key)?.clone();
    if let Some(text) = node.as_text().map(lowered) {
        let text = text.trim();
        let bare = ["dtons", "tons", "ton", "dt", "t"]
            .iter()
            .find_map(|unit| text.strip_suffix(unit))
            .map(str::trim_end);
        let bare = bare.filter(|bare| bare.ends_with(char::is_numeric));
        if let Some(value) = fraction(bare.unwrap_or(text))
            .map(Value::Fraction)
            .or(bare.map(|bare| Value::Text(bare.into())))
        {
            node.value = value;
        }
    }
    if let Value::Fraction(tons) = node.value
        && tons > 0.0
        && tons.fract() != 0.0
    {
        let whole = tons.ceil() as i64;
        keys.warn(
            key,
            msg!(
                "traveller-file-part-ton",
                key = backticked(key),
                tons = tons.to_string(),
                whole
            ),
        );
        node.value = Value::Number(whole);
    }
    node.number(
        key,
        Kind::Number((key == "tons").into(), limits::SIZE),
        keys.problems,
    )
}
