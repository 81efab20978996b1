//! The referee's rulings, each a button that opens its form.

mod values;

use maud::{Markup, html};
use serde_json::json;

use super::Context;
use super::forms::{
    field, field_label, options, picked_field, stock_options, suggestions, verb_hint, verb_label,
};
use crate::scenario::{Field, GameInfo, Verb};
use crate::table::{Situation, rulings_of};
use crate::text::{MessageId, id};

/// The rulings that every game has, under headings. A game's own come first.
const COMMON: [(MessageId, &[&str]); 4] = [
    (
        id!("page-rulings-values"),
        &["modifier", "lift", "set", "setting"],
    ),
    (
        id!("page-rulings-ships"),
        &["add", "hide", "reveal", "remove", "fate"],
    ),
    (id!("battle-page-nerve"), &["morale", "quarter", "fight-on"]),
    (id!("page-rulings-story"), &["say", "note", "end"]),
];

pub fn panel(context: &Context, game: &GameInfo, situation: &Situation) -> Markup {
    let drawer = |verb: &Verb| {
        html! {
            details name="ruling" id={ "ruling-" (verb.name) } {
                summary title=(verb.about) { (verb_label(verb)) }
                @if verb.name == "lift" {
                    (lifts(context))
                } @else {
                    form
                        data-send=(json!({"do": "ruling", "verb": verb.name,
                            "keys": {}})) data-closes {
                        (verb_hint(verb))
                        div.fields {
                            @for each in verb.fields {
                                (control(context, game, situation, verb, each))
                            }
                        }
                        button.primary { (id!("page-rulings-submit")) }
                    }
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
            datalist #known-skill {
                @for (key, _) in context.table().ruling_controls().map(|controls| controls.skills()).unwrap_or_default() {
                    option value=(key) {}
                }
            }
            (suggestions("side", sides(situation)))

        }
    }
}

fn lifts(context: &Context) -> Markup {
    let lifts = context
        .table()
        .ruling_controls()
        .map(|controls| controls.lifts())
        .unwrap_or_default();
    html! {
        div.lifts {
            p.hint {
                @if lifts.is_empty() {
                    (id!("ruling-page-no-modifiers"))
                } @else {
                    (id!("ruling-page-tap-modifier"))
                }
            }
            @for (modifier, keys) in lifts {
                button type="button" data-closes
                    data-send=(json!({"do": "ruling", "verb": "lift", "keys": keys})) {
                    (modifier)
                }
            }
        }
    }
}

/// Where the terminal takes a typed word, the page offers the words that there are.
fn control(
    context: &Context,
    game: &GameInfo,
    situation: &Situation,
    verb: &Verb,
    each: &Field,
) -> Markup {
    let Some(controls) = context.table().ruling_controls() else {
        return html! {};
    };
    let ships = &situation.ships;
    let offered = match (verb.name, each.key) {
        ("set", "key") => return values::of_ship(game, ships),
        ("setting", "key") => return values::of_scenario(game),
        // The picker brings its own input; and a ship that has been added is changed with "Set a value".
        ("set" | "setting", "value") | ("add", "keys") => return html! {},
        ("add", "class") => stock_options(game, ""),
        ("modifier", "check") => {
            html! { @for check in game.checks { option value=(check.id) { (check.name) } } }
        }
        ("modifier", "skill") => options(&controls.skills()),
        ("end", "winner") => {
            return html! {
                label.field {
                    span { (field_label(each)) }
                    select name="keys.winner" {
                        option value="" { (id!("page-rulings-no-winner")) }
                        @for side in sides(situation) { option value=(side) { (side) } }
                    }
                }
            };
        }
        _ => {
            let lists: Option<Vec<_>> = ships
                .iter()
                .map(|ship| controls.choices(&ship.name, verb.name, each.key))
                .collect();
            let Some(lists) = lists else {
                return field(each, ships);
            };
            html! {
                @for (ship, choices) in ships.iter().zip(&lists) {
                    optgroup label=(ship.name) data-aboard { (options(choices)) }
                }
            }
        }
    };
    picked_field(each, &offered)
}

fn sides(situation: &Situation) -> Vec<&String> {
    let mut sides: Vec<&String> = situation.ships.iter().map(|ship| &ship.side).collect();
    sides.sort_unstable();
    sides.dedup();
    sides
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
            // These are sent from the cards, from the end of a battle and from a fight on deck.
            listed.extend(["mark", "play-on", "deck", "send", "recall", "deck-result"]);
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
