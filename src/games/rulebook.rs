//! Finds each rule, with its standing, in a game's rule text.

use serde::Serialize;

use crate::text::{Joiner, Text, msg};

/// One rule in this project's words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    pub id: String,
    /// The heading that it stands under.
    pub section: String,
    pub text: String,
    /// Whether it is the book's or ours: the tags that the rule text's first section explains.
    pub standing: Text,
    /// The same for someone who has not read that section.
    #[serde(skip)]
    pub standing_in_words: Text,
}

/// A table's columns, in the English texts and in the German ones.
const RULE_HEADINGS: [&str; 2] = ["Rule", "Regel"];
const STANDING_HEADINGS: [&str; 2] = ["Standing", "Stand"];

/// How each tag begins, and its kind.
const STANDINGS: [(&str, &str); 9] = [
    ("[core", "core"),
    ("[confirmed", "confirmed"),
    ("[single", "single"),
    ("[unverified", "unverified"),
    ("[ruling", "ruling"),
    ("[sourced", "sourced"),
    ("[Kern", "core"),
    ("[belegt", "sourced"),
    ("[Auslegung", "ruling"),
];

fn in_words(tags: &str) -> Option<Text> {
    let kinds = STANDINGS.iter().filter(|(tag, _)| tags.contains(tag));
    let words: Vec<Text> = kinds
        .map(|&(_, kind)| msg!("scenario-standing-kind", kind))
        .collect();
    let is_mixed = words.len() > 1;
    (!words.is_empty()).then(|| {
        let kinds = Text::list(Joiner::Semicolon, words);
        msg!("scenario-standing-in-words", kinds, is_mixed)
    })
}

/// Every rule that a table row or a paragraph defines, in the order of the text.
pub fn rules_in(text: &str) -> Vec<Rule> {
    let blocks: Vec<&str> = text.split("\n\n").map(str::trim).collect();
    let mut rules = Vec::<Rule>::new();
    let mut section = "";
    let mut preamble = String::new();
    for (index, block) in blocks.iter().enumerate() {
        let mut found = Vec::new();
        if block.starts_with('#') {
            section = block.trim_start_matches(|letter: char| {
                "# .".contains(letter) || letter.is_ascii_digit()
            });
            preamble = section.into();
        }
        if block.starts_with('|') {
            found = table_rules(block);
        } else if let Some(id) = defined_by(block) {
            // A paragraph's rule takes in the table or list that follows, unless that defines rules of its own.
            let continues = |next: &&&str| {
                (next.starts_with('|') && table_rules(next).is_empty()) || next.starts_with("1. ")
            };
            let body =
                std::iter::once(block).chain(blocks[index + 1..].iter().take_while(continues));
            found.push((
                id.into(),
                body.map(|part| part.replace("**", ""))
                    .collect::<Vec<_>>()
                    .join("\n\n"),
                None,
            ));
        } else if !block.starts_with('#') {
            preamble = format!("{preamble} {block}");
        }
        for (id, text, standing) in found {
            let tagged = [tags(&text), tags(&preamble)]
                .into_iter()
                .find(|tags| !tags.is_empty());
            let worked = ["-EX-", "-P-", "-PROB-", "-EX6-", "-P6-"]
                .iter()
                .any(|part| id.contains(part));
            let standing_in_words = match &standing {
                None if worked => None,
                stated => in_words(
                    stated
                        .as_deref()
                        .or(tagged.as_deref())
                        .unwrap_or("[ruling]"),
                ),
            };
            let standing = match standing {
                None if worked => msg!("scenario-standing-worked-example"),
                stated => stated
                    .or(tagged)
                    .map_or_else(|| msg!("scenario-standing-ruling"), Text::verbatim),
            };
            if rules.iter().all(|rule| rule.id != id) {
                rules.push(Rule {
                    id,
                    section: section.into(),
                    text,
                    standing_in_words: standing_in_words.unwrap_or_else(|| standing.clone()),
                    standing,
                });
            }
        }
    }
    rules
}

fn is_id(word: &str) -> bool {
    let bytes = word.as_bytes();
    bytes.len() > 3
        && bytes[1] == b'-'
        && word.ends_with(|last: char| last.is_ascii_digit())
        && bytes
            .iter()
            .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || *byte == b'-')
}

/// The id that opens a paragraph, or stands first in brackets on its first line: `Order of one round (T-ROUND-5, …`.
fn defined_by(block: &str) -> Option<&str> {
    let first_line = block.lines().next()?;
    let opening = first_line
        .trim_start_matches('*')
        .split([' ', ',', '.'])
        .next();
    let bracketed = first_line
        .split_once('(')
        .and_then(|(_, rest)| rest.split_once(", "))
        .map(|(id, _)| id);
    [opening, bracketed]
        .into_iter()
        .flatten()
        .find(|word| is_id(word))
}

/// The id, text and stated standing of each rule in a table. A row may hold two, side by side.
fn table_rules(table: &str) -> Vec<(String, String, Option<String>)> {
    let cells = |line: &str| {
        line.trim()
            .trim_matches('|')
            .split('|')
            .map(|cell| cell.trim().to_string())
            .collect()
    };
    let mut rows = table.lines().map(cells);
    let headings: Vec<String> = rows.next().unwrap_or_default();
    let mut rules = Vec::new();
    for row in rows {
        let columns: Vec<(&String, &String)> = headings.iter().zip(&row).collect();
        for part in columns.split(|(heading, _)| heading.is_empty()) {
            let [(first, id), rest @ ..] = part else {
                continue;
            };
            if *first != "Id" || !is_id(id) {
                continue;
            }
            let standing = rest
                .iter()
                .find(|(heading, _)| STANDING_HEADINGS.contains(&heading.as_str()))
                .map(|(_, cell)| cell.to_string());
            let said = rest
                .iter()
                .filter(|(heading, _)| !STANDING_HEADINGS.contains(&heading.as_str()));
            let said = said.map(|(heading, cell)| {
                if RULE_HEADINGS.contains(&heading.as_str()) {
                    cell.to_string()
                } else {
                    format!("{heading}: {cell}")
                }
            });
            rules.push((
                id.to_string(),
                said.collect::<Vec<_>>().join("\n"),
                standing,
            ));
        }
    }
    rules
}

fn tags(text: &str) -> String {
    let mut found: Vec<&str> = Vec::new();
    for (start, _) in text.match_indices('[') {
        let tag = text[start..]
            .split_inclusive(']')
            .next()
            .unwrap_or_default();
        if STANDINGS
            .iter()
            .any(|(standing, _)| tag.starts_with(standing))
            && !found.contains(&tag)
        {
            found.push(tag);
        }
    }
    found.join(" ")
}

#[cfg(test)]
mod tests {
    use super::rules_in;

    #[test]
    fn a_standing_in_words_has_no_keys_of_sources() {
        let table = "| Id | Rule | Standing |\n|---|---|---|\n\
            | T-A-1 | One. | [confirmed: ES, MF] |\n| T-A-2 | Two. | [core]; ties [ruling] |";
        let rules = rules_in(table);
        let words = |place: usize| rules[place].standing_in_words.to_words();
        assert_eq!(
            words(0),
            "This rule is confirmed by two or more public sources."
        );
        assert_eq!(
            words(1),
            "Parts of this rule are: in the book; Hardpoint's own ruling."
        );
    }
}
