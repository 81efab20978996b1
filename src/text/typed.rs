//! Words and numbers as people type them.

use super::{Text, msg};

const AMERICAN: [(&str, &str); 6] = [
    ("armor", "armour"),
    ("maneuver", "manoeuvre"),
    ("defense", "defence"),
    ("subsidized", "subsidised"),
    ("color", "colour"),
    ("specialty", "speciality"),
];

/// The ordinary form of a full-width letter, digit, mark or space, which is what an East Asian keyboard types.
pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' => ' ',
        other => other,
    }
}

/// Typed words in lower case and ordinary width, with their punctuation kept. Never used to alter a name.
pub fn lowered(text: &str) -> String {
    text.chars()
        .map(narrow)
        .flat_map(char::to_lowercase)
        .collect()
}

/// The letters and digits of [`lowered`] text.
pub fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|letter| letter.is_alphanumeric())
        .map(narrow)
        .flat_map(char::to_lowercase)
}

/// A key or keyword without its case, width, spaces, punctuation or American spelling. Never used to alter a name.
pub fn fold(word: &str) -> String {
    let mut folded: String = letters(word).collect();
    for (american, ours) in AMERICAN {
        if folded.contains(american) {
            folded = folded.replace(american, ours);
        }
    }
    folded
}

/// As [`fold`], and `zoe` for Zoë, since not every keyboard has the letter.
pub fn unaccented(word: &str) -> String {
    fold(&deunicode::deunicode(word))
}

/// Lower-case words joined by hyphens: a name that can be typed without quotes.
pub fn slug(text: &str) -> String {
    let words = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect::<Vec<_>>().join("-")
}

/// Why typed text is no whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    NotDigits,
    FullStop,
    Grouping,
}

impl From<NumberError> for Text {
    fn from(error: NumberError) -> Self {
        match error {
            NumberError::NotDigits => msg!("common-number-not-digits"),
            NumberError::FullStop => msg!("common-number-full-stop"),
            NumberError::Grouping => msg!("common-number-grouping"),
        }
    }
}

/// A whole number as typed: `+2`, `−1`, `1,000`, `1 000`.
pub fn whole_number(text: &str) -> Result<i64, NumberError> {
    let text = lowered(text).trim().replace(['−', '–'], "-");
    let (sign, digits) = text
        .strip_prefix('-')
        .map_or((1, text.strip_prefix('+').unwrap_or(&text)), |rest| {
            (-1, rest)
        });
    let digits = digits.trim_start();
    let digits = digits
        .strip_suffix(".00")
        .or_else(|| digits.strip_suffix(".0"))
        .unwrap_or(digits);
    if digits.contains('.')
        && digits
            .chars()
            .all(|letter| letter.is_ascii_digit() || ".,".contains(letter))
    {
        return Err(NumberError::FullStop);
    }
    let groups: Vec<&str> = digits
        .split([',', '_', ' ', '\u{A0}', '\u{202F}', '\''])
        .collect();
    if groups
        .iter()
        .any(|group| group.is_empty() || !group.bytes().all(|digit| digit.is_ascii_digit()))
    {
        return Err(NumberError::NotDigits);
    }
    if groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|group| group.len() != 3))
    {
        return Err(NumberError::Grouping);
    }
    Ok(sign * groups.concat().parse::<i64>().unwrap_or(i64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_typed_and_ambiguous_ones_are_refused() {
        for (typed, number) in [
            ("+2", 2),
            ("−1", -1),
            ("1,000", 1000),
            ("1 000 000", 1_000_000),
            (" 80.0 ", 80),
        ] {
            assert_eq!(whole_number(typed), Ok(number), "{typed}");
        }
        for typed in ["1.000", "1,5", "12,34,567", "", "two", "2 3", "--2", "2.5"] {
            assert!(whole_number(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn accents_of_any_language_can_be_left_off() {
        for (name, typed) in [
            ("Zoë", "zoe"),
            ("Łukasz", "lukasz"),
            ("Dvořák", "dvorak"),
            ("Strauß", "strauss"),
        ] {
            assert_eq!(unaccented(name), typed);
        }
    }
}
