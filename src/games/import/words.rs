//! Numbers and small words as a sheet has them.

use std::ops::Range;

use crate::scenario::{fold_german, limits};
use crate::text::{narrow, whole_number};

const SIGNS: [char; 5] = ['+', '-', '−', '–', '±'];
/// No name and no entry of a list is longer.
const LONGEST_ENTRY: usize = 70;

/// The first number in a text, with its sign. Its value is `None` if it is no plain whole number, as `1.000` or `1,5`.
pub fn first_number(text: &str) -> Option<(Range<usize>, Option<i64>)> {
    let is_digit = |letter: char| narrow(letter).is_ascii_digit();
    let digits = text.find(is_digit)?;
    let mut end = text.len() - text[digits..].trim_start_matches(is_digit).len();
    while let Some(more) = text[end..]
        .strip_prefix(['.', ','])
        .filter(|more| more.starts_with(is_digit))
    {
        end = text.len() - more.trim_start_matches(is_digit).len();
    }
    // The hyphen of `FTL-2` is no sign.
    let before_sign = text[..digits]
        .trim_end()
        .strip_suffix(SIGNS)
        .filter(|before| {
            !before.ends_with(char::is_alphabetic) || !before.to_uppercase().ends_with("FTL")
        });
    let start = before_sign.map_or(digits, str::len);
    let value = whole_number(text[start..end].trim_start_matches('±'))
        .ok()
        .filter(|_| !text[start..end].contains(','));
    Some((start..end, value))
}

pub fn is_number(text: &str) -> bool {
    first_number(text).is_some_and(|(span, _)| span == (0..text.len()))
}

/// An empty cell, a dash, or a word for none.
pub fn is_nothing(text: &str) -> bool {
    [
        "",
        "kein",
        "keine",
        "keiner",
        "keins",
        "nein",
        "ohne",
        "leer",
        "frei",
        "unbewaffnet",
        "none",
    ]
    .contains(&fold_german(text).as_str())
}

pub fn is_prose(line: &str) -> bool {
    line.chars().nth(LONGEST_ENTRY).is_some()
        || (line.ends_with(['.', '!', '?', ':']) && line.split_whitespace().count() > 2)
        || line.contains("{%")
}

/// The count that opens `2 Söldner`, `2x Torpedo` or `zwei Laserkanonen`, and the rest.
pub fn counted(text: &str) -> (Option<usize>, &str) {
    const NUMERALS: [&str; 9] = [
        "eine", "zwei", "drei", "vier", "funf", "sechs", "sieben", "acht", "neun",
    ];
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let after_times = rest
        .trim_start()
        .strip_prefix(['x', 'X', '×'])
        .filter(|after| !after.starts_with(char::is_lowercase));
    match (whole_number(digits), text.split_once(' ')) {
        (Ok(count), _) if after_times.is_some() || rest.starts_with(' ') => (
            Some(count.min(limits::SIZE) as usize),
            after_times.unwrap_or(rest).trim(),
        ),
        (_, Some((word, rest)))
            if let Some(place) = NUMERALS
                .iter()
                .position(|numeral| *numeral == fold_german(word)) =>
        {
            (Some(place + 1), rest)
        }
        _ => (None, text),
    }
}

/// Short enough for a name, and for a message to quote.
pub fn clipped(text: &str) -> String {
    text.chars()
        .take(LONGEST_ENTRY + 30)
        .map(|letter| if letter == '\n' { ' ' } else { letter })
        .collect()
}

/// Whether a word is one of some that bars part, however it is spelt.
pub fn is_among(word: &str, spellings: &str) -> bool {
    word.len() < 40 && {
        let word = fold_german(word);
        spellings.split('|').any(|ours| fold_german(ours) == word)
    }
}

/// What heads a part of a group's notes that no battle needs.
pub fn is_note_key(word: &str) -> bool {
    is_among(
        word,
        "Notiz|Notizen|Anmerkung|Anmerkungen|Beschreibung|Aussehen|Sonstiges|Besonderheit|Besonderheiten|Fracht|Ladung|Beute|Geld|Bordkasse|Schulden|Moral|Taktik|Ziel|Crew|Besatzung|Kapitän",
    )
}

/// The size of a shield that these words open with, in any of its endings.
pub fn shield_size(words: &str) -> Option<&'static str> {
    let sizes = [
        ("klein", "klein"),
        ("mittel", "mittel"),
        ("mittler", "mittel"),
        ("gross", "groß"),
        ("militar", "Militär"),
    ];
    let word = fold_german(words);
    sizes
        .iter()
        .find(|(stem, _)| word.starts_with(stem))
        .map(|&(_, size)| size)
}
