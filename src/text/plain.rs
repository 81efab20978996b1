//! Users' text, made safe to print and lined up in columns.

use unicode_width::UnicodeWidthStr;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_cannot_restyle_the_terminal() {
        assert_eq!(
            printable("a\u{1b}[31m\nb\u{202E}\u{9b}"),
            "a\u{FFFD}[31m b\u{FFFD}\u{FFFD}"
        );
    }
}
