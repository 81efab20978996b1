//! The forms that a battle's log is printed in.

use serde_json::{Value as Json, json};

use crate::analysis::Story;
use crate::engine::{LogLine, Tone};
use crate::text::msg;

/// Each line of text with its tone; `None` for the breakdown of a roll.
pub fn layout(lines: &[LogLine], with_rules: bool) -> Vec<(Option<Tone>, String)> {
    let mut laid = Vec::new();
    for line in LogLine::shown(lines) {
        let words = if with_rules && !line.rule.is_empty() {
            msg!("common-cited", text = &line.text, rule = &line.rule).to_words()
        } else {
            line.text.to_words()
        };
        let indent = match line.tone {
            Tone::Round if line.round > 0 => "\n",
            Tone::Round => "",
            Tone::Step => "  ",
            Tone::Plain
            | Tone::Miss
            | Tone::News
            | Tone::Hit
            | Tone::Harm
            | Tone::Fate
            | Tone::Ruling => "    ",
        };
        laid.push((
            Some(line.tone),
            format!("{indent}{}", words.replace('\n', "\n    ")),
        ));
        let rolls = line
            .rolls
            .iter()
            .map(|roll| roll.explained(with_rules).to_words());
        laid.extend(rolls.map(|roll| (None, format!("        {roll}"))));
    }
    laid
}

pub fn to_text(story: &Story) -> String {
    layout(&story.lines, false)
        .into_iter()
        .map(|(_, text)| text + "\n")
        .collect()
}

/// Markdown in which names stay text.
pub fn to_markdown(story: &Story) -> String {
    let mut text = String::new();
    for line in LogLine::shown(&story.lines) {
        let words = line.text.to_words();
        let safe = escaped(&words);
        text += &match line.tone {
            Tone::Round if line.round == 0 => format!("# {safe}\n\n"),
            Tone::Round => format!("\n## {safe}\n\n"),
            Tone::Step => format!("\n### {safe}\n\n"),
            Tone::Plain if line.event == Story::MAP => {
                format!("    {}\n", words.replace('\n', "\n    "))
            }
            Tone::Hit | Tone::Fate => format!("- **{safe}**\n"),
            Tone::Plain | Tone::Miss | Tone::News | Tone::Harm | Tone::Ruling => {
                format!("- {safe}\n")
            }
        };
        let rolls = line
            .rolls
            .iter()
            .map(|roll| roll.explained(false).to_words());
        text.extend(rolls.map(|roll| format!("  - {}\n", escaped(&roll))));
    }
    text
}

pub fn to_json(story: &Story) -> Json {
    json!({"seed": story.seed, "log": LogLine::shown(&story.lines).collect::<Vec<_>>()})
}

/// Markdown takes any ASCII punctuation literally after a backslash.
pub fn escaped(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let opening = text
        .trim_start_matches(|digit: char| digit.is_ascii_digit())
        .len();
    for (index, letter) in text.char_indices() {
        let starts_a_list = text.len() - index == opening && "-+.)=".contains(letter);
        let starts_a_link = (letter == ':' && text[index..].starts_with("://"))
            || (letter == '.' && text[..index].ends_with("www"));
        if starts_a_list || starts_a_link || "\\`*_[]<>#!|~&$@".contains(letter) {
            plain.push('\\');
        }
        plain.push(letter);
    }
    plain
}
