//! Controls. Each carries its command as JSON in `data-send`, and the script only adds what was typed.

use maud::{Markup, Render, html};
use serde_json::{Value as Json, json};

use crate::engine::Choices;
use crate::scenario::{Field, GameInfo, Kind, Verb};
use crate::table::ShipView;
use crate::table::prepare::{StockShip, stock_ships};
pub use crate::table::upkeep::wording::label_of;
use crate::text::{Joiner, MessageId, Text, msg, person, term};

/// More people than this are typed, not picked.
const MOST_LISTED: usize = 150;

/// What a menu calls one word of a choice. Traveller's ranges and bays are in English, though some of their words have a translation.
pub fn word_label(key: &str, word: &str) -> Text {
    if ["range", "reach", "band", "bay"].contains(&key) {
        Text::verbatim(word)
    } else {
        term(&word.replace('_', " "))
    }
}

/// What a button calls a ruling or a chore.
pub fn verb_label(verb: &Verb) -> Text {
    let spelled = Text::verbatim(verb.name.replace('-', " "));
    msg!(
        "page-verb",
        verb = verb.name,
        spelled = spelled.capitalised()
    )
}

pub fn verb_hint(verb: &Verb) -> Markup {
    html! { p.hint { (msg!("page-sentence", text = verb.about)) } }
}

/// A game's stock ships by role, each with its class after a prefix.
pub fn stock_options(game: &GameInfo, prefix: &str) -> Markup {
    stock_groups(game, prefix, &Text::Empty)
}

/// The same under a heading, for a menu that offers other things too.
pub fn stock_groups(game: &GameInfo, prefix: &str, heading: &Text) -> Markup {
    grouped(&stock_ships(game), prefix, |ship| {
        Text::list(Joiner::Dot, [heading.clone(), ship.role.clone()])
    })
}

/// The same by size, in a game that has sizes.
pub fn stock_by_size(game: &GameInfo, prefix: &str) -> Option<Markup> {
    let mut ships = stock_ships(game).to_vec();
    ships.sort_by_key(|ship| ship.tons);
    (!game.stock_index.sizes.is_empty()).then(|| grouped(&ships, prefix, |ship| ship.size.clone()))
}

fn grouped(ships: &[StockShip], prefix: &str, label: impl Fn(&StockShip) -> Text) -> Markup {
    html! {
        @for group in ships.chunk_by(|one, other| label(one) == label(other)) {
            @let options = html! { @for ship in group { option value={ (prefix) (ship.class) } { (ship.label) } } };
            @let label = label(&group[0]);
            @if label.is_empty() { (options) } @else { optgroup label=(label) { (options) } }
        }
    }
}

/// The command for a ruling.
pub fn ruling(verb: &str, keys: &Json) -> Json {
    json!({"do": "ruling", "verb": verb, "keys": keys})
}

pub fn button(class: &str, text: impl Render, command: &Json) -> Markup {
    html! { button class=(class) type="button" data-send=(command) { (text) } }
}

/// A button that asks a question before it sends its command.
pub fn confirmed_button(text: MessageId, question: MessageId, command: &Json) -> Markup {
    html! { button.quiet type="button" data-confirm=(question) data-send=(command) { (text) } }
}

pub fn checkbox(label: MessageId, name: &str) -> Markup {
    html! { label.field.check { span { (label) } input type="checkbox" name=(name); } }
}

/// A row of choices of which one is on.
pub fn segments(label: impl Render, choices: &[(impl Render, bool, Json)]) -> Markup {
    html! {
        div.setting role="group" aria-label=(label) {
            span { (label) }
            div.segments {
                @for (text, is_on, command) in choices {
                    button type="button" aria-pressed=(is_on) data-send=(command) { (text) }
                }
            }
        }
    }
}

/// What a form calls a field of a ruling or a chore.
pub fn field_label(field: &Field) -> Text {
    msg!(
        "ruling-form-field",
        key = field.key,
        spelled = label_of(field.key)
    )
}

pub fn options(choices: &Choices) -> Markup {
    html! { @for (value, label) in choices { option value=(value) { (label) } } }
}

/// A field of a ruling or a chore that is picked from these options.
pub fn picked_field(field: &Field, options: &Markup) -> Markup {
    html! {
        label.field title=(field.help) {
            span { (field_label(field)) }
            select name={ "keys." (field.key) }
            required[field.required] { @if !field.required { option value="" { "—" } } (options) }
        }
    }
}

/// One field of a ruling or a chore, which goes under `keys`.
pub fn field(field: &Field, ships: &[ShipView]) -> Markup {
    let name = format!("keys.{}", field.key);
    let people = ships.iter().map(|ship| ship.crew.len()).sum::<usize>();
    let blank = html! { @if !field.required { option value="" { "—" } } };
    html! {
        label.field.check[matches!(field.kind, Kind::Flag)] title=(field.help) {
            span { (field_label(field)) }
            @match field.kind {
                Kind::Flag => input type="checkbox" name=(name);
                Kind::Number(least, most) => input type="number" name=(name) min=(least) max=(most)
                    required[field.required];
                Kind::Choice(_) => select name=(name) {
                    (blank) @for word in field.kind.words() { option value=(word) { (word_label(field.key, word)) } }
                },
                Kind::Ship => select name=(name) {
                    (blank) @for ship in ships { option value=(ship.name) { (ship.name) } }
                },
                Kind::Person if (1..=MOST_LISTED).contains(&people) => select name=(name) {
                    (blank)
                    @for ship in ships {
                        optgroup label=(ship.name) data-aboard {
                            @for seat in &ship.crew {
                                option value=(seat.member.name) { (person(&seat.member.name)) }
                            }
                        }
                    }
                },
                Kind::Person | Kind::Text | Kind::Levels | Kind::List(_) | Kind::Table(_) | Kind::Either(_) =>
                    input name=(name) list={ "known-" (field.key) } autocomplete="off"
                        placeholder=(field.help) required[field.required];
            }
        }
    }
}

/// Suggestions for the text fields with this key.
pub fn suggestions<S: AsRef<str>>(key: &str, words: impl IntoIterator<Item = S>) -> Markup {
    html! {
        datalist id={ "known-" (key) } { @for word in words { option value=(word.as_ref()) {} } }
    }
}
