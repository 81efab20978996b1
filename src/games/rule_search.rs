//! Finds the rules that a user asks for, in any game.

use std::sync::LazyLock;

use super::rulebook::rules_in;
use super::{GAMES, Rule, game_called};
use crate::scenario::{Error, SHARED_RULES};
use crate::text::{Language, fold, msg, slug, suggest};

/// The rules of every game, in the reader's language where they have been translated.
fn all_rules() -> &'static [Rule] {
    fn read(language: Language) -> Vec<Rule> {
        let texts = GAMES
            .iter()
            .flat_map(|game| game.rule_texts)
            .chain(SHARED_RULES);
        texts
            .flat_map(|text| rules_in(text.in_language(language)))
            .collect()
    }
    static ENGLISH: LazyLock<Vec<Rule>> = LazyLock::new(|| read(Language::English));
    static GERMAN: LazyLock<Vec<Rule>> = LazyLock::new(|| read(Language::German));
    match Language::current() {
        Language::English => &ENGLISH,
        Language::German => &GERMAN,
    }
}

/// The rule that a line of the log cites.
pub fn rule_called(id: &str) -> Option<&'static Rule> {
    all_rules().iter().find(|rule| rule.id == id)
}

/// By id; or else by the start of an id, by game, or by words.
pub fn find_rules(typed: &str) -> Result<Vec<Rule>, Error> {
    let all = all_rules();
    // A cell of a table is cited as T-CRIT-12/Fuel/3.
    let id = slug(typed.split('/').next().unwrap_or(typed));
    let words = typed.to_lowercase();
    let tests: [&dyn Fn(&Rule) -> bool; 4] = [
        &|rule| slug(&rule.id) == id || fold(&rule.id) == id,
        &|rule| {
            slug(&rule.id).starts_with(&format!("{id}-"))
                || (id.len() > 2
                    && id.as_bytes()[1] == b'-'
                    && slug(&rule.id).starts_with(&id)
                    && !id.ends_with(char::is_numeric))
        },
        &|rule| game_called(typed).is_ok_and(|game| game.has_rule(&rule.id)),
        &|rule| rule.text.to_lowercase().contains(&words),
    ];
    let found = tests
        .iter()
        .map(|test| {
            all.iter()
                .filter(|rule| test(rule))
                .cloned()
                .collect::<Vec<_>>()
        })
        .find(|found| !found.is_empty());
    found.ok_or_else(|| {
        Error::refused(msg!(
            "scenario-no-such-rule",
            typed,
            hint = suggest(typed, all.iter().map(|rule| &rule.id))
        ))
    })
}
