//! The referee's rulings, each a button that opens its form.

mod values;

use maud::{Markup, html};
use serde_json::json;

use super::forms::{
    field, field_label, options, picked_field, ruling, stock_options, suggestions, verb_hint,
    verb_label,
};
use crate::scenario::{Field, GameInfo, Verb};
use crate::table::{RulingControls, ShipView, rulings_of};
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

/// Every ruling's button, and the form of the one that is open. `about` is the ship that a form starts on.
pub fn panel(
    game: &GameInfo,
    controls: &dyn RulingControls,
    ships: &[ShipView],
    about: Option<&ShipView>,
    open: Option<&str>,
) -> Markup {
    let common = COMMON.map(|(heading, names)| {
        let find = |name: &&str| rulings_of(game).find(|verb| verb.name == *name);
        (heading, names.iter().filter_map(find).collect::<Vec<_>>())
    });
    let own = (id!("page-rulings-events"), game.rulings.iter().collect());
    let in_order = || {
        let mut ships = ships.to_vec();
        ships.sort_by_key(|ship| about.is_none_or(|about| about.id != ship.id));
        ships
    };
    html! {
        div #rulings {
            @for (heading, verbs) in [own].into_iter().chain(common) {
                section {
                    h3.eyebrow { (heading) }
                    div.buttons {
                        @for verb in &verbs {
                            button type="button" title=(verb.about) data-verb=(verb.name) data-part=(verb.name)
                                aria-pressed=(open == Some(verb.name)) { (verb_label(verb)) }
                        }
                    }
                    @for verb in verbs.iter().filter(|verb| open == Some(verb.name)) {
                        div.chosen id={ "ruling-" (verb.name) } {
                            @if verb.name == "lift" { (lifts(controls)) } @else { (form(game, controls, &in_order(), verb)) }
                        }
                    }
                }
            }
        }
    }
}

fn form(game: &GameInfo, controls: &dyn RulingControls, ships: &[ShipView], verb: &Verb) -> Markup {
    html! {
        form data-send=(ruling(verb.name, &json!({}))) data-closes {
            (verb_hint(verb))
            div.fields { @for each in verb.fields { (control(controls, game, ships, verb, each)) } }
            button.primary { (id!("page-rulings-submit")) }
        }
        datalist #known-skill { @for (key, _) in controls.skills() { option value=(key) {} } }
        (suggestions("side", sides(ships)))
    }
}

fn lifts(controls: &dyn RulingControls) -> Markup {
    let lifts = controls.lifts();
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
                    data-send=(ruling("lift", &keys)) {
                    (modifier)
                }
            }
        }
    }
}

/// Where the terminal takes a typed word, the page offers the words that there are.
fn control(
    controls: &dyn RulingControls,
    game: &GameInfo,
    ships: &[ShipView],
    verb: &Verb,
    each: &Field,
) -> Markup {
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
                        @for side in sides(ships) { option value=(side) { (side) } }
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

fn sides(ships: &[ShipView]) -> Vec<&String> {
    let mut sides: Vec<&String> = ships.iter().map(|ship| &ship.side).collect();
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
