//! Finds the rules that a user asks for, in either game.

use super::{GAMES, Rule, game_called, rules_in};
use crate::scenario::Error;
use crate::text::{fold, msg, slug, suggest};

/// By id; or else by the start of an id, by game, or by words.
pub fn find_rules(typed: &str) -> Result<Vec<Rule>, Error> {
    let all: Vec<Rule> = GAMES
        .iter()
        .flat_map(|game| rules_in(game.rule_text))
        .collect();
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
        &|rule| game_called(typed).is_ok_and(|game| game.rule_text.contains(&rule.id)),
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
