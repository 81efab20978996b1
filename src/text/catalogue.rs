//! Turns a [`Text`] into words, from one Fluent file for each language and area.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Case, Joiner, Language, Message, MessageId, Text, msg};

struct Area {
    prefix: &'static str,
    /// In the order of [`Language`].
    files: [&'static str; 2],
}

macro_rules! areas {
    ($($area:literal),*) => {
        [$(Area {
            prefix: concat!($area, "-"),
            files: [
                include_str!(concat!("en/", $area, ".ftl")),
                include_str!(concat!("de/", $area, ".ftl")),
            ],
        }),*]
    };
}

/// An id starts with the name of its file. Where one name starts another, the longer is first.
const AREAS: [Area; 30] = areas![
    "common",
    "scenario",
    "encounter",
    "deck",
    "aftermath",
    "sheet",
    "paste",
    "scene",
    "traveller-arms",
    "traveller-contact",
    "traveller-fittings",
    "traveller-file",
    "traveller-rule",
    "traveller",
    "spacepirates",
    "analysis",
    "campaign",
    "store",
    "battle",
    "ruling",
    "prepare",
    "page",
    "plot",
    "station",
    "referee",
    "story",
    "browser",
    "server",
    "cli",
    "play"
];

/// The messages of an id's area. Each file is parsed when it is first needed.
fn bundle_for(id: &str, language: Language) -> Option<&'static FluentBundle<FluentResource>> {
    static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; 2]; AREAS.len()] =
        [const { [const { OnceLock::new() }; 2] }; AREAS.len()];
    let area = AREAS.iter().position(|area| id.starts_with(area.prefix))?;
    Some(BUNDLES[area][language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // The marks that isolate right-to-left text would show in terminals and in JSON.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(AREAS[area].files[language as usize].into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    }))
}

impl Message {
    /// A message that a language lacks is English throughout, so that no sentence mixes two.
    fn try_words(&self) -> Option<String> {
        match Language::current() {
            Language::English => self.words_in(Language::English),
            other @ Language::German => self
                .words_in(other)
                .or_else(|| Language::English.scope(|| self.try_words())),
        }
    }

    fn words_in(&self, language: Language) -> Option<String> {
        let bundle = bundle_for(&self.id, language)?;
        let pattern = bundle.get_message(&self.id)?.value()?;
        let mut arguments = FluentArgs::with_capacity(self.arguments.len());
        let mut quoted = Vec::new();
        for (name, value) in &self.arguments {
            if let Text::Number(number) = value {
                arguments.set(name.as_ref(), *number);
            } else if let Text::Verbatim(digit) = value
                && let &[digit @ b'0'..=b'9'] = digit.as_bytes()
            {
                // Fluent reads a key such as `[6]` as a number, which no string matches.
                arguments.set(name.as_ref(), digit - b'0');
            } else {
                let words = value.try_words()?;
                if language == Language::German && has_own_quotes(&words) {
                    quoted.push(words.clone());
                }
                arguments.set(name.as_ref(), words);
            }
        }
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| {
            quoted.iter().fold(words.into_owned(), |words, name| {
                words.replace(&format!("„{name}“"), name)
            })
        })
    }
}

/// German sentences quote names, and one such as `Kutter „Paragraf“` needs no second pair.
fn has_own_quotes(name: &str) -> bool {
    name.starts_with(['„', '"', '»']) || name.ends_with(['“', '”', '"', '«'])
}

impl Text {
    /// What is stored, compared or keyed on, which must not depend on who asked.
    pub fn to_english(&self) -> String {
        Language::English.scope(|| self.to_words())
    }

    /// The words in [`Language::current`]. Only what draws a page or prints calls this.
    pub fn to_words(&self) -> String {
        self.try_words().unwrap_or_else(|| self.ids())
    }

    /// `None` if an id or an argument is unknown, as in a log that another release has stored.
    pub fn try_words(&self) -> Option<String> {
        match self {
            Self::Empty => Some(String::new()),
            Self::Verbatim(text) => Some(text.clone()),
            Self::Number(number) => Some(number.to_string()),
            Self::Message(message) => message.try_words(),
            Self::List(joiner, items) => {
                let items: Option<Vec<String>> = items.iter().map(Self::try_words).collect();
                joined(*joiner, &items?)
            }
            Self::Cased(case, text) => {
                let words = text.try_words()?;
                let mut rest = words.chars();
                Some(match (case, rest.next()) {
                    (_, None) => String::new(),
                    (Case::Upper, Some(first)) => first.to_uppercase().chain(rest).collect(),
                    // A label starts with a noun, which keeps its capital in German.
                    (Case::Lower, Some(_)) if Language::current() == Language::German => words,
                    (Case::Lower, Some(first)) => first.to_lowercase().chain(rest).collect(),
                })
            }
        }
    }

    /// What is shown in place of a message that is missing, so that it can be found.
    fn ids(&self) -> String {
        match self {
            Self::Message(Message { id, arguments }) => {
                let values = arguments.iter().map(|(_, value)| value.to_words());
                format!("{id}({})", values.collect::<Vec<_>>().join(", "))
            }
            Self::List(_, items) => items
                .iter()
                .map(Self::to_words)
                .collect::<Vec<_>>()
                .join(", "),
            Self::Cased(_, text) => text.to_words(),
            Self::Empty | Self::Verbatim(_) | Self::Number(_) => String::new(),
        }
    }
}

fn joined(joiner: Joiner, items: &[String]) -> Option<String> {
    let separator = match (joiner, items) {
        (Joiner::And, [others @ .., last]) if !others.is_empty() => {
            return msg!("common-list-and", others = others.join(", "), last).try_words();
        }
        (Joiner::Or, [others @ .., last]) if !others.is_empty() => {
            return msg!("common-list-or", others = others.join(", "), last).try_words();
        }
        (Joiner::And | Joiner::Or | Joiner::Comma, _) => ", ",
        (Joiner::Semicolon, _) => "; ",
        (Joiner::Plus, _) => " + ",
        (Joiner::Dot, _) => " · ",
        (Joiner::Space, _) => " ",
        (Joiner::Lines, _) => "\n",
    };
    Some(items.join(separator))
}

impl MessageId {
    pub fn to_english(self) -> String {
        Text::from(self).to_english()
    }

    pub fn to_words(self) -> String {
        Text::from(self).to_words()
    }
}

impl std::fmt::Debug for Text {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.to_words().fmt(out)
    }
}

/// In JSON a text is its words.
impl serde::Serialize for Text {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_words())
    }
}

#[cfg(feature = "cli")]
impl schemars::JsonSchema for Text {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        String::json_schema(generator)
    }
}

#[cfg(feature = "pages")]
impl maud::Render for Text {
    fn render_to(&self, page: &mut String) {
        self.to_words().render_to(page);
    }
}

#[cfg(feature = "pages")]
impl maud::Render for MessageId {
    fn render_to(&self, page: &mut String) {
        self.to_words().render_to(page);
    }
}

/// Tests may read words.
#[cfg(test)]
impl Text {
    pub fn contains(&self, words: &str) -> bool {
        self.to_words().contains(words)
    }
}

#[cfg(test)]
impl PartialEq<&str> for Text {
    fn eq(&self, words: &&str) -> bool {
        self.to_words() == *words
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_chooses_the_plural() {
        assert_eq!(msg!("common-successes", count = 1), "1 success");
        assert_eq!(msg!("common-successes", count = 0), "0 successes");
    }

    #[test]
    fn a_digit_chooses_its_variant() {
        assert_eq!(msg!("common-dice", count = 2, sides = "6"), "2D");
    }

    #[test]
    fn a_message_without_german_is_english_throughout() {
        let text = msg!(
            "ruling-traveller-check-dm",
            dm = msg!("common-successes", count = 1)
        );
        assert_eq!(Language::German.scope(|| text.to_words()), "DM 1 success");
        assert_eq!(
            Language::German.scope(|| msg!("common-round", round = 1).to_english()),
            "Round 1"
        );
    }

    #[test]
    fn lists_leave_out_what_is_empty() {
        assert_eq!(Text::list(Joiner::And, ["a", "", "b", "c"]), "a, b and c");
        assert_eq!(Text::list(Joiner::Or, ["élan"]).capitalised(), "Élan");
        assert!(Text::list(Joiner::Comma, [""]).capitalised().is_empty());
    }

    #[test]
    fn a_users_text_is_never_read_as_fluent() {
        assert_eq!(
            msg!("common-round", round = "{ $round } <b>"),
            "Round { $round } <b>"
        );
    }

    #[test]
    fn a_name_with_quotes_of_its_own_is_not_quoted_again() {
        let fly = |ship: &str| {
            let text = msg!("prepare-fly", ship = Text::verbatim(ship));
            Language::German.scope(|| text.to_words())
        };
        assert_eq!(fly("Paragraf"), "Mit „Paragraf“ fliegen");
        for ship in ["Kutter „Paragraf“", "„Paragraf“ II", "Kutter \"Paragraf\""] {
            assert_eq!(fly(ship), format!("Mit {ship} fliegen"));
        }
    }

    #[test]
    fn a_verdict_in_german_says_whose_losses_it_counts() {
        let words = Language::German.scope(|| msg!("analysis-no-loss").to_words());
        assert!(words.starts_with("Die eigene Partei"), "{words}");
    }

    #[test]
    fn a_large_number_keeps_every_digit() {
        assert_eq!(
            msg!("common-round", round = u64::MAX - 1),
            "Round 18446744073709551614"
        );
    }

    #[test]
    fn an_unknown_id_or_a_missing_argument_has_no_words() {
        assert_eq!(msg!("common-no-such-thing").try_words(), None);
        assert_eq!(msg!("common-round").try_words(), None);
        assert_eq!(
            msg!("common-no-such-thing", n = 2),
            "common-no-such-thing(2)"
        );
    }
}
