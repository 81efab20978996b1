//! Which language the terminal speaks.

use std::ffi::OsString;

use clap::{Arg, Command};
use strum::VariantArray;

use crate::text::{Language, id};

/// With `--lang` on every command.
pub fn add_to(command: Command) -> Command {
    let tags: Vec<&str> = Language::VARIANTS
        .iter()
        .map(|language| language.tag())
        .collect();
    let flag = Arg::new("lang")
        .long("lang")
        .value_name("LANGUAGE")
        .global(true)
        .value_parser(tags)
        .display_order(900);
    command.arg(flag.help(id!("cli-help-lang")))
}

/// It is needed before the arguments can be parsed, since their help is in it. What a program reads follows `--lang`
/// alone, so that it does not change with the machine.
pub fn chosen(arguments: &[OsString], locale: Option<String>) -> Language {
    let words: Vec<&str> = (arguments.iter().skip(1))
        .map(|word| word.to_str().unwrap_or_default())
        .take_while(|word| *word != "--")
        .collect();
    let asked = words
        .iter()
        .enumerate()
        .rev()
        .find_map(|(at, word)| match *word {
            "--lang" => words.get(at + 1).copied(),
            word => word.strip_prefix("--lang="),
        });
    let is_for_a_program = words.first() == Some(&"schema")
        || words.iter().any(|word| ["--json", "--csv"].contains(word));
    match (asked.and_then(|tag| tag.parse().ok()), locale) {
        (Some(asked), _) => asked,
        (None, Some(locale)) if !is_for_a_program => Language::negotiate(&locale),
        (None, _) => Language::English,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flag_beats_the_locale_and_a_program_gets_english_unless_it_asks() {
        for (call, locale, tag) in [
            ("run raid", "de-AT", "de"),
            ("run raid", "C", "en"),
            ("--lang en run raid", "de-DE", "en"),
            ("run raid --lang=de", "en-GB", "de"),
            ("rules -- --lang=de", "en-GB", "en"),
            ("play raid --json", "de-DE", "en"),
            ("sim raid --csv", "de-DE", "en"),
            ("schema", "de-DE", "en"),
            ("play raid --json --lang de", "C", "de"),
        ] {
            let words: Vec<OsString> = ["hardpoint"]
                .into_iter()
                .chain(call.split(' '))
                .map(Into::into)
                .collect();
            assert_eq!(chosen(&words, Some(locale.into())).tag(), tag, "{call}");
        }
    }
}
