//! Assertions that the tests share with the fuzz targets.

use serde_json::Value as Json;
use strum::VariantArray;

use crate::scenario::Error;
use crate::text::{Language, Text, printable};

/// Fails with the place where two large values part, and not with the whole of both.
#[track_caller]
pub fn assert_same(left: &Json, right: &Json, context: &str) {
    if left != right {
        let left = left.to_string();
        let right = right.to_string();
        let shared = left
            .chars()
            .zip(right.chars())
            .take_while(|(one, other)| one == other)
            .count();
        let near = |text: &str| {
            text.chars()
                .skip(shared.saturating_sub(200))
                .take(400)
                .collect::<String>()
        };
        assert_eq!(near(&left), near(&right), "{context}");
    }
}

/// It is not blank, and nothing in it could restyle a terminal.
#[track_caller]
pub fn assert_printable(words: &str) {
    let is_safe = words.split('\n').all(|line| printable(line) == line);
    assert!(is_safe && !words.trim().is_empty(), "{words:?}");
}

/// It has printable words in every language.
#[track_caller]
pub fn assert_worded(text: impl Into<Text>) {
    let text = text.into();
    for language in Language::VARIANTS {
        let words = language.scope(|| text.try_words());
        assert!(words.is_some(), "no words in {language:?}: {text:?}");
        assert_printable(&words.unwrap_or_default());
    }
}

/// The input is blamed, and not the program, and the cause is given.
#[track_caller]
pub fn assert_refusal(error: &Error) {
    assert!(matches!(error, Error::Refused(_)), "{error:?}");
    assert_worded(error);
}
