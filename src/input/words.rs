//! Words as people type them, and words as we print them.

use unicode_width::UnicodeWidthStr;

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
    text.chars().map(narrow).flat_map(char::to_lowercase).collect()
}

/// The letters and digits of [`lowered`] text.
pub fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| letter.is_alphanumeric()).map(narrow).flat_map(char::to_lowercase)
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
    let pairs = || "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿ".chars().zip("aaaaaaceeeeiiiinoooooouuuuyy".chars());
    fold(word).chars().map(|letter| pairs().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)).collect()
}

/// Lower-case words joined by hyphens: a name that can be typed without quotes.
pub fn slug(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect::<Vec<_>>().join("-")
}

/// The end of a message about an unknown word: the nearest known one, or else the known ones.
pub fn suggest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let word: String = fold(word).chars().take(60).collect();
    let known: Vec<S> = known.into_iter().collect();
    let scored = known.iter().map(|name| (strsim::damerau_levenshtein(&word, &fold(name.as_ref())), name.as_ref()));
    match scored.min_by_key(|(distance, _)| *distance) {
        Some((distance, name)) if distance <= (word.chars().count() / 3).max(1) => format!("did you mean {name}?"),
        Some(_) if known.len() <= 48 => format!("expected {}", join_with(&known, "or")),
        Some((_, name)) => format!("the nearest is {name}"),
        None => "there is none to choose from".into(),
    }
}

/// `a, b and c`.
pub fn join_with<S: AsRef<str>>(items: &[S], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1 missile`, `3 missiles`.
pub fn counted(count: impl TryInto<i64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(i64::MAX);
    let ending = match count {
        1 => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

pub fn capitalise(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().map(|first| first.to_uppercase().chain(rest).collect()).unwrap_or_default()
}

/// Text that cannot restyle a terminal, break a line or reverse what follows it.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        control if control.is_control() => char::REPLACEMENT_CHARACTER,
        plain => plain,
    };
    text.chars().map(shown).collect()
}

/// Terminal columns, in which a Chinese character takes two and an accent none.
pub fn width(text: &str) -> usize {
    text.width()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// A whole number as typed: `+2`, `−1`, `1,000`, `1 000`. The error says what else it could be.
pub fn whole_number(text: &str) -> Result<i64, &'static str> {
    let text = lowered(text).trim().replace(['−', '–'], "-");
    let (sign, digits) = text.strip_prefix('-').map_or((1, text.strip_prefix('+').unwrap_or(&text)), |rest| (-1, rest));
    let digits = digits.trim_start();
    let digits = digits.strip_suffix(".00").or_else(|| digits.strip_suffix(".0")).unwrap_or(digits);
    if digits.contains('.') && digits.chars().all(|letter| letter.is_ascii_digit() || ".,".contains(letter)) {
        return Err("a full stop could mark thousands or a fraction, so write digits alone");
    }
    let groups: Vec<&str> = digits.split([',', '_', ' ', '\u{A0}', '\u{202F}', '\'']).collect();
    if groups.iter().any(|group| group.is_empty() || !group.bytes().all(|digit| digit.is_ascii_digit())) {
        return Err("write digits alone");
    }
    if groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|group| group.len() != 3)) {
        return Err("a comma or space may only mark thousands, so write digits alone");
    }
    Ok(sign * groups.concat().parse::<i64>().unwrap_or(i64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_typed_and_ambiguous_ones_are_refused() {
        for (typed, number) in [("+2", 2), ("−1", -1), ("1,000", 1000), ("1 000 000", 1_000_000), (" 80.0 ", 80)] {
            assert_eq!(whole_number(typed), Ok(number), "{typed}");
        }
        for typed in ["1.000", "1,5", "12,34,567", "", "two", "2 3", "--2", "2.5"] {
            assert!(whole_number(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_near_miss_is_suggested_and_a_far_one_gets_the_list() {
        assert_eq!(suggest("thurst", ["hull", "thrust"]), "did you mean thrust?");
        assert_eq!(suggest("zebra", ["hull", "thrust"]), "expected hull or thrust");
    }

    #[test]
    fn control_characters_cannot_restyle_the_terminal() {
        assert_eq!(printable("a\u{1b}[31m\nb\u{202E}\u{9b}"), "a\u{FFFD}[31m b\u{FFFD}\u{FFFD}");
    }
}
