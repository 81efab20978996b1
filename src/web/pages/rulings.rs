//! The referee's rulings, each a button that opens its form.

use maud::{Markup, html};
use serde_json::json;

use super::forms::{field, key_options, known, label_of, stock_options};
use crate::engine::{ENTRANT_FIELDS, GameInfo};
use crate::input::{Field, Kind, Verb, capitalise};
use crate::referee::{Situation, rulings_of};

/// The rulings that every game has, under headings, with what a button calls each. A game's own come first.
const COMMON: [(&str, &[(&str, &str)]); 3] = [
    (
        "Values",
        &[
            ("modifier", "Add a modifier"),
            ("lift", "End a modifier"),
            ("set", "Set a value"),
            ("setting", "House rule"),
        ],
    ),
    (
        "Ships",
        &[("add", "Add"), ("hide", "Hide"), ("reveal", "Reveal"), ("remove", "Remove"), ("fate", "Declare its fate")],
    ),
    ("Story", &[("say", "Tell everyone"), ("note", "Private note"), ("end", "End the battle")]),
];

pub fn rulings(game: &GameInfo, situation: &Situation) -> Markup {
    let mut sides: Vec<&String> = situation.ships.iter().map(|ship| &ship.side).collect();
    sides.sort_unstable();
    sides.dedup();
    let drawer = |verb: &Verb, title: &str| {
        html! {
            details name="ruling" id={ "ruling-" (verb.name) } {
                summary title=(verb.about) { (title) }
                form data-send=(json!({"do": "ruling", "verb": verb.name, "keys": {}})) data-closes {
                    p.hint { (verb.about) "." }
                    div.fields { @for each in verb.fields { (control(game, situation, verb, each)) } }
                    button.primary { "Rule" }
                }
            }
        }
    };
    html! {
        section.panel #rulings {
            h2.eyebrow { "Rulings" }
            div.drawers { span { "Events" } @for verb in game.rulings { (drawer(verb, &capitalise(&verb.name.replace('-', " ")))) } }
            @for (heading, verbs) in COMMON {
                div.drawers {
                    span { (heading) }
                    @for (name, title) in verbs { @if let Some(verb) = rulings_of(game).find(|verb| verb.name == *name) { (drawer(verb, title)) } }
                }
            }
            datalist #known-key { (key_options(game)) @for field in ENTRANT_FIELDS { option value=(field.key) label=(field.help) {} } }
            (known("side", &sides))
            (known("winner", &sides))
        }
    }
}

/// Where the terminal takes a typed word, the page offers the words that there are.
fn control(game: &GameInfo, situation: &Situation, verb: &Verb, each: &Field) -> Markup {
    let options = match (verb.name, each.key) {
        ("add", "class") => stock_options(game, ""),
        ("modifier", "check") => {
            html! { option value="" { "Any" } @for check in game.checks { option { (check.name) } } }
        }
        ("setting", "key") => html! {
            @for top in game.settings() {
                @match top.kind {
                    Kind::Table(rules) => @for rule in rules { option value={ (top.key) "." (rule.key) } title=(rule.help) { (label_of(rule.key)) @if matches!(rule.kind, Kind::Flag) { " (yes or no)" } } },
                    _ => option value=(top.key) title=(top.help) { (label_of(top.key)) },
                }
            }
        },
        _ => return field(each, &situation.ships),
    };
    html! { label.field title=(each.help) { span { (label_of(each.key)) } select name={ "keys." (each.key) } { (options) } } }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    #[test]
    fn every_ruling_has_a_button() {
        for game in GAMES {
            let mut listed: Vec<&str> = COMMON.iter().flat_map(|(_, verbs)| *verbs).map(|(name, _)| *name).collect();
            listed.extend(game.rulings.iter().map(|verb| verb.name));
            assert_eq!(rulings_of(game).filter(|verb| !listed.contains(&verb.name)).count(), 0);
        }
    }
}
