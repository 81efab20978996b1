//! Controls. Each carries its command as JSON in `data-send`, and the script only adds what was typed.

use maud::{Markup, Render, html};
use serde_json::Value as Json;

use crate::scenario::{Document, Field, GameInfo, Kind, Verb};
use crate::table::ShipView;
use crate::text::{MessageId, Text, id, msg, slug};

/// More people than this are typed, not picked.
const MOST_LISTED: usize = 150;

/// What a form calls a scenario key. A key with no words of its own is spelled out.
pub fn label_of(key: &str) -> Text {
    let word = |word: &str| match word {
        "tl" | "dm" | "ftl" | "pd" | "str" | "dex" | "end" | "int" | "edu" | "soc" | "q" | "r" => {
            word.to_uppercase()
        }
        _ => word.into(),
    };
    let spelled = Text::verbatim(key.split('_').map(word).collect::<Vec<_>>().join(" "));
    msg!("page-key", key, spelled = spelled.capitalised())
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

/// A game's stock ships, each with its class after a prefix.
pub fn stock_options(game: &GameInfo, prefix: &str) -> Markup {
    html! {
        @for name in Document::stock(game).iter().filter_map(|ship| ship.get("name")?.as_text()) {
            option value={ (prefix) (slug(name)) } { (name) }
        }
    }
}

/// The keys that can be set on a ship, with what each means. Its damage comes first, since that is what is usually meant.
pub fn key_options(game: &GameInfo) -> Markup {
    let (wear, built): (Vec<&Field>, Vec<&Field>) = game
        .ship_fields
        .iter()
        .partition(|field| game.wear_keys.contains(&field.key));
    html! {
        @for field in wear {
            @if let Kind::Table(parts) = field.kind {
                @for part in parts { option value={ (field.key) "." (part.key) } {} }
            } @else {
                option value=(field.key) label=(id!("page-key-present")) {}
            }
        }
        @for field in built { option value=(field.key) label=(field.help) {} }
    }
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

/// One field of a ruling or a chore, which goes under `keys`.
pub fn field(field: &Field, ships: &[ShipView]) -> Markup {
    let name = format!("keys.{}", field.key);
    let people = ships.iter().map(|ship| ship.crew.len()).sum::<usize>();
    let blank = html! { @if !field.required { option value="" { "—" } } };
    html! {
        label.field.check[matches!(field.kind, Kind::Flag)] title=(field.help) {
            span { (label_of(field.key)) }
            @match field.kind {
                Kind::Flag => input type="checkbox" name=(name);
                Kind::Number(least, most) => input type="number" name=(name) min=(least) max=(most)
                    required[field.required];
                Kind::Choice(_) => select name=(name) {
                    (blank) @for word in field.kind.words() { option { (word) } }
                },
                Kind::Ship => select name=(name) {
                    (blank) @for ship in ships { option value=(ship.name) { (ship.name) } }
                },
                Kind::Person if (1..=MOST_LISTED).contains(&people) => select name=(name) {
                    (blank)
                    @for ship in ships {
                        optgroup label=(ship.name) {
                            @for seat in &ship.crew {
                                option value=(seat.member.name) { (seat.member.name) }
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
