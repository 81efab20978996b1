//! Undoes what a word processor does to TOML's syntax, and leaves the text inside strings alone.

use crate::text::narrow;

const DOUBLE: [char; 6] = ['“', '”', '„', '‟', '＂', '"'];
const SINGLE: [char; 5] = ['‘', '’', '‚', '＇', '\''];
const SPACES: [char; 5] = ['\u{3000}', '\u{A0}', '\u{202F}', '\u{2007}', '\u{2009}'];

/// The text with curly quotes, no-break spaces, dashes and full-width forms made plain wherever they stand for syntax,
/// and with the words of a bare key joined.
pub fn straighten(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let mut taken = letter.len_utf8();
        // A backslash outside a string is beyond mending, and skipping its line keeps the search for quotes linear.
        if matches!(narrow(letter), '#' | '\\') {
            taken = rest.find('\n').unwrap_or(rest.len());
            plain.push(narrow(letter));
            plain.push_str(&rest[letter.len_utf8()..taken]);
        } else if let Some(fence) = ["\"\"\"", "'''"]
            .into_iter()
            .find(|fence| rest.starts_with(fence))
        {
            taken = rest[3..].find(fence).map_or(rest.len(), |end| end + 6);
            plain.push_str(&rest[..taken]);
        } else if DOUBLE.contains(&letter) || SINGLE.contains(&letter) {
            taken = copy_string(rest, letter, &mut plain);
        } else if letter.is_alphabetic() {
            taken = copy_words(rest, &mut plain);
        } else if SPACES.contains(&letter) {
            plain.push(' ');
        } else {
            plain.push(if matches!(letter, '−' | '–') {
                '-'
            } else {
                narrow(letter)
            });
        }
        rest = &rest[taken..];
    }
    plain
}

/// Copies the bare words that open `text`, joined if they are a key and quoted if that has an umlaut, and says how many bytes they took.
fn copy_words(text: &str, plain: &mut String) -> usize {
    let is_gap = |letter: char| letter == ' ' || SPACES.contains(&letter);
    let after = text.trim_start_matches(|letter: char| {
        letter.is_alphanumeric() || "_-\u{308}".contains(narrow(letter)) || is_gap(letter)
    });
    let words = text[..text.len() - after.len()].trim_end_matches(is_gap);
    let is_key = after.starts_with(|next| "=].".contains(narrow(next)));
    let gap = if is_key { '_' } else { ' ' };
    let joined: String = words
        .chars()
        .map(|letter| if is_gap(letter) { gap } else { narrow(letter) })
        .collect();
    let quote = if is_key && !joined.is_ascii() {
        "\""
    } else {
        ""
    };
    plain.extend([quote, &joined, quote]);
    words.len()
}

/// Copies the string that opens `text` and says how many bytes it took.
fn copy_string(text: &str, opener: char, plain: &mut String) -> usize {
    let start = opener.len_utf8();
    let line = &text[start..];
    if let Some(end) = plain_end(line, opener) {
        plain.push_str(&text[..=start + end]);
        return start + end + 1;
    }
    let closers: &[char] = if DOUBLE.contains(&opener) {
        &DOUBLE
    } else {
        &SINGLE
    };
    // A quote closes the string only where syntax follows it, so that quotes and apostrophes in a name survive.
    let closes = |&(index, letter): &(usize, char)| {
        closers.contains(&letter) && {
            let after = line[index + letter.len_utf8()..]
                .trim_start_matches(|gap| gap == ' ' || gap == '\t' || SPACES.contains(&gap));
            after.is_empty() || after.starts_with(|next| ",]}=#\r\n".contains(narrow(next)))
        }
    };
    let Some((end, closer)) = line
        .char_indices()
        .take_while(|(_, letter)| *letter != '\n')
        .find(closes)
    else {
        let end = text.find('\n').unwrap_or(text.len());
        plain.push_str(&text[..end]);
        return end;
    };
    plain.push('"');
    plain.push_str(&line[..end].replace('\\', "\\\\").replace('"', "\\\""));
    plain.push('"');
    start + end + closer.len_utf8()
}

/// Where a string that opens with a straight quote closes with one on the same line.
fn plain_end(line: &str, opener: char) -> Option<usize> {
    let mut escaped = false;
    let closes = |&(_, letter): &(usize, char)| {
        let found = letter == opener && !escaped;
        escaped = opener == '"' && letter == '\\' && !escaped;
        found
    };
    let letters = line
        .char_indices()
        .take_while(|(_, letter)| opener.is_ascii() && *letter != '\n');
    letters.into_iter().find(closes).map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::straighten;

    #[test]
    fn syntax_is_straightened_and_names_are_not() {
        for (typed, plain) in [
            (
                "name\u{A0}= “Zoë’s “Lucky” Star”",
                "name = \"Zoë’s “Lucky” Star\"",
            ),
            (
                "a = [‘pulse’, ‘O’Neil’] # “note”",
                "a = [\"pulse\", \"O’Neil\"] # “note”",
            ),
            (
                "name = \"The\u{A0}“Ark”\"\nagility = –1",
                "name = \"The\u{A0}“Ark”\"\nagility = -1",
            ),
            ("“engineer (power)” = 1", "\"engineer (power)\" = 1"),
            (
                "[house rules]\nmulti duty = true # a b = c",
                "[house_rules]\nmulti_duty = true # a b = c",
            ),
            (
                "ｒｏｕｎｄ\u{3000}ｌｉｍｉｔ＝［２，＂Ａ＂］＃Ｂ",
                "round_limit=[2,\"Ａ\"]#Ｂ",
            ),
            ("a = \"half”", "a = \"half\""),
            ("a = “never closed\nb = 1", "a = “never closed\nb = 1"),
        ] {
            assert_eq!(straighten(typed), plain);
        }
    }
}
