//! What the forms for a ship's values share, in Prepare and in the campaign.

use maud::{Markup, html};
use serde_json::Value as Json;

use super::icons::Icon;
use crate::scenario::Kind;
use crate::text::{Text, msg};

/// A longer list is edited in its file, or with `campaign set`.
pub const MOST_ITEMS: usize = 60;

/// A value as a text field holds it. The table reads that back as the same value, or refuses it.
pub fn as_typed(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(", "),
        Json::Object(levels) => levels
            .iter()
            // In a list of skills a hyphen only joins a name to its level.
            .map(|(name, level)| format!("{name} {}", as_typed(level).replace('-', "−")))
            .collect::<Vec<_>>()
            .join(", "),
        Json::Bool(_) | Json::Number(_) => value.to_string(),
    }
}

/// Whether a text field wants the width of a whole row.
pub fn is_wide(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Text | Kind::List(Kind::Text) | Kind::Either([Kind::Levels, ..])
    )
}

/// The words of a choice, or of a list of choices.
pub fn words_of(kind: Kind) -> Vec<&'static str> {
    if let Kind::List(item) = kind {
        item.words()
    } else {
        kind.words()
    }
}

/// An item of a list, which can be swapped for another from the menu.
pub fn picked_item(value: &Json, menu: &[(Text, Json)], list: &Text, command: &Json) -> Markup {
    html! {
        select name="value" data-json aria-label=(list) data-send=(command) {
            @if menu.iter().all(|(_, known)| known != value) { option value=(value) selected { (as_typed(value)) } }
            @for (name, known) in menu { option value=(known) selected[known == value] { (name) } }
        }
    }
}

/// The menu's entry that an item gives by its number.
pub fn numbered_entry<'a>(value: &Json, menu: &'a [(Text, Json)]) -> Option<&'a Text> {
    let listed = menu.iter().find(|(_, known)| *known == value["number"]);
    listed.map(|(name, _)| name)
}

pub fn remove_button(list: &Text, command: &Json) -> Markup {
    html! {
        button.quiet type="button" aria-label=(msg!("prepare-list-remove", list)) data-send=(command) { (Icon::CLOSE) }
    }
}

/// The menu that ends a list.
pub fn add_menu(prompt: &Text, menu: &[(Text, Json)], list: &Text, command: &Json) -> Markup {
    html! {
        select.add name="value" data-json data-resets aria-label=(msg!("prepare-list-add", list)) data-send=(command) {
            option value="" { "+ " (prompt) }
            @for (name, value) in menu { option value=(value) { (name) } }
        }
    }
}
