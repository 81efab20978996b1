//! The languages, and which of them the present reader has.

use std::cell::Cell;

use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use strum::VariantArray;

/// As a string it is its tag: `en`, `de`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::EnumString,
    VariantArray,
)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "de")]
    German,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

/// Puts the outer language back, even after a panic, since a server's threads are used again.
struct Restore(Language);

impl Drop for Restore {
    fn drop(&mut self) {
        CURRENT.set(self.0);
    }
}

impl Language {
    /// That of whoever this thread is working for. It is English outside any [`Self::scope`].
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Does the work of one request, rendering or command for a reader of this language.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// The best for a list of tags, such as an `Accept-Language` header or a locale's name.
    pub fn negotiate(wanted: &str) -> Self {
        let ours: Vec<_> = Self::VARIANTS
            .iter()
            .flat_map(|language| accepted_languages::parse(language.tag()))
            .collect();
        let wanted = accepted_languages::parse(wanted);
        let found = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Filtering);
        found
            .first()
            .and_then(|tag| tag.language.as_str().parse().ok())
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wish_that_can_be_met_decides() {
        for wanted in [
            "de",
            "de-AT",
            "de-CH,de;q=0.9,en;q=0.8",
            "fr-CH, de;q=0.8, en;q=0.5",
        ] {
            assert_eq!(Language::negotiate(wanted), Language::German, "{wanted}");
        }
        for wanted in ["", "*", "C", "fr", "en-GB,de;q=0.5", ";;,\u{1}"] {
            assert_eq!(Language::negotiate(wanted), Language::English, "{wanted}");
        }
    }

    #[test]
    fn a_scope_ends_even_with_a_panic() {
        let panicked = std::panic::catch_unwind(|| {
            Language::German.scope(|| assert_eq!(Language::current(), Language::English));
        });
        assert!(panicked.is_err());
        assert_eq!(Language::current(), Language::English);
    }
}
