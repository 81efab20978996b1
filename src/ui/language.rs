//! Which language a browser gets.

use crate::text::Language;

/// The switch on the pages sets it, in `assets/language.js`.
const COOKIE: &str = "hardpoint-language";

/// The query's `lang`, with which an open page keeps its own; else the switch's choice; else the browser's settings.
pub fn language_of(query: &str, cookies: &str, accepted: &str) -> Language {
    let named = |pairs: &str, separator: char, key: &str| {
        let mut pairs = pairs
            .split(separator)
            .filter_map(|pair| pair.trim().split_once('='));
        pairs.find(|(name, _)| *name == key)?.1.parse().ok()
    };
    named(query, '&', "lang")
        .or_else(|| named(cookies, ';', COOKIE))
        .unwrap_or_else(|| Language::negotiate(accepted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_beats_the_switch_and_the_switch_the_settings() {
        let switched = "other=1; hardpoint-language=de";
        assert_eq!(language_of("", "", ""), Language::English);
        assert_eq!(
            language_of("lang=tlh", "hardpoint-language=", "de-DE"),
            Language::German
        );
        assert_eq!(language_of("page=seats", switched, "en"), Language::German);
        assert_eq!(
            language_of("page=&lang=en", switched, "de"),
            Language::English
        );
    }
}
