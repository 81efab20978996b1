//! Fractions and percentages, which each language writes in its own way.

use super::{Argument, Text, msg};

/// `5.36`, or `5,36` in German.
pub fn decimal(value: f64, places: usize) -> Text {
    let digits = format!("{value:.places$}");
    match digits.split_once('.') {
        Some((whole, fraction)) => msg!("common-decimal", whole, fraction),
        None => Text::Verbatim(digits),
    }
}

/// `62%`, or `62 %` in German.
pub fn percentage(figure: impl Argument) -> Text {
    msg!("common-percentage", figure)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_figure_is_written_as_its_reader_writes_it() {
        let share = percentage(decimal(-0.5, 2));
        assert_eq!(share, "-0.50%");
        assert_eq!(Language::German.scope(|| share.to_words()), "-0,50\u{A0}%");
        assert_eq!(decimal(7.4, 0), "7");
    }
}
