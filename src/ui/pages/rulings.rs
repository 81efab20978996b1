//! The referee's rulings, each a button that opens its form.

use maud::{Markup, html};
use serde_json::json;

use super::forms::{
    field, key_options, label_of, stock_options, suggestions, verb_hint, verb_label,
};
use crate::scenario::{ENTRANT_FIELDS, Field, GameInfo, Kind, Verb};
use crate::table::{Situation, rulings_of};
use crate::text::{MessageId, id, msg};

/// The rulings that every game has, under headings. A game's own come first.
const COMMON: [(MessageId, &[&str]); 3] = [
    (
        id!("page-rulings-values"),
        &["modifier", "lift", "set", "setting"],
    ),
    (
        id!("page-rulings-ships"),
        &["add", "hide", "reveal", "remove", "fate"],
    ),
    (id!("page-rulings-story"), &["say", "note", "end"]),
];

pub fn rulings(game: &GameInfo, situation: &Situation) -> Markup {
    let mut sides: Vec<&String> = situation.ships.iter().map(|ship| &ship.side).collect();
    sides.sort_unstable();
    sides.dedup();
    let drawer = |verb: &Verb| {
        html! {
            details name="ruling" id={ "ruling-" (verb.name) } {
                summary title=(verb.about) { (verb_label(verb)) }
                form
                    data-send=(json!({"do": "ruling", "verb": verb.name, "keys": {}})) data-closes {
                    (verb_hint(verb))
                    div.fields {
                        @for each in verb.fields { (control(game, situation, verb, each)) }
                    }
                    button.primary { (id!("page-rulings-submit")) }
                }
            }
        }
    };
    html! {
        section.panel #rulings {
            h2.eyebrow { (id!("page-rulings")) }
            div.drawers {
                span { (id!("page-rulings-events")) } @for verb in game.rulings { (drawer(verb)) }
            }
            @for (heading, verbs) in COMMON {
                div.drawers {
                    span { (heading) }
                    @for name in verbs {
                        @if let Some(verb) = rulings_of(game).find(|verb| verb.name == *name) {
                            (drawer(verb))
                        }
                    }
                }
            }
            datalist #known-key {
                (key_options(game)) @for field in ENTRANT_FIELDS {
                    option value=(field.key) label=(field.help) {}
                }
            }
            (suggestions("side", &sides))
            (suggestions("winner", &sides))
        }
    }
}

/// Where the terminal takes a typed word, the page offers the words that there are.
fn control(game: &GameInfo, situation: &Situation, verb: &Verb, each: &Field) -> Markup {
    let options = match (verb.name, each.key) {
        ("add", "class") => stock_options(game, ""),
        ("modifier", "check") => {
            html! {
                option value="" { (id!("page-rulings-any-check")) }
                @for check in game.checks { option value=(check.id) { (check.name) } }
            }
        }
        ("setting", "key") => html! {
            @for top in game.settings() {
                @if let Kind::Table(rules) = top.kind {
                    @for rule in rules {
                        @let label = label_of(rule.key);
                        option value={ (top.key) "." (rule.key) } title=(rule.help) {
                            @if matches!(rule.kind, Kind::Flag) {
                                (msg!("page-rulings-flag", label))
                            } @else {
                                (label)
                            }
                        }
                    }
                } @else {
                    option value=(top.key) title=(top.help) { (label_of(top.key)) }
                }
            }
        },
        _ => return field(each, &situation.ships),
    };
    html! {
        label.field title=(each.help) {
            span { (label_of(each.key)) } select name={ "keys." (each.key) } { (options) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    #[test]
    fn every_ruling_has_a_button() {
        for game in GAMES {
            let mut listed: Vec<&str> = COMMON
                .iter()
                .flat_map(|(_, verbs)| *verbs)
                .copied()
                .collect();
            listed.extend(game.rulings.iter().map(|verb| verb.name));
            assert_eq!(
                rulings_of(game)
                    .filter(|verb| !listed.contains(&verb.name))
                    .count(),
                0
            );
        }
    }
}
