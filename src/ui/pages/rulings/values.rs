//! "Set a value" and "House rule": a value is picked by its label, and the script then shows the input that fits it.

use maud::{Markup, html};

use crate::scenario::{ENTRANT_FIELDS, Field, GameInfo, Kind};
use crate::table::ShipView;
use crate::table::upkeep::wording::{fields_of, label_of};
use crate::text::{self, MessageId, Text, id, msg};
use crate::ui::pages::forms::word_label;
use crate::ui::pages::value_controls::words_of;

/// In a larger battle a person is given by their name, typed.
const MOST_LISTED: usize = 300;

struct Value {
    /// `*` stands for the person who is picked.
    path: String,
    label: Text,
    field: &'static Field,
}

/// What one input can hold. A list of mounts or of people is changed on the card, or between battles.
fn is_plain(field: &Field) -> bool {
    match field.kind {
        Kind::Flag
        | Kind::Number(..)
        | Kind::Text
        | Kind::Choice(_)
        | Kind::Either(_)
        | Kind::Levels => true,
        Kind::List(Kind::Text | Kind::Choice(_)) => field.key != "down",
        Kind::List(_) | Kind::Table(_) | Kind::Ship | Kind::Person => false,
    }
}

fn values(fields: impl IntoIterator<Item = &'static Field>, prefix: &str) -> Vec<Value> {
    let mut values = Vec::new();
    for field in fields {
        let path = format!("{prefix}{}", field.key);
        if let Kind::Table(parts) = field.kind {
            values.extend(parts.iter().map(|part| Value {
                path: format!("{path}.{}", part.key),
                label: msg!(
                    "ruling-page-within",
                    table = label_of(field.key),
                    part = label_of(part.key)
                ),
                field: part,
            }));
        } else if is_plain(field) {
            values.push(Value {
                path,
                label: label_of(field.key),
                field,
            });
        }
    }
    values
}

pub fn of_ship(game: &GameInfo, ships: &[ShipView]) -> Markup {
    let is_worn = |field: &&Field| game.wear_keys.contains(&field.key);

    let conduct = ENTRANT_FIELDS
        .iter()
        .filter(|field| !matches!(field.key, "class" | "count" | "hidden" | "from_campaign"));
    let person = match Field::find(game.ship_fields, "crew").map(|crew| crew.kind) {
        Some(Kind::List(&person)) => fields_of(person),
        _ => &[],
    };
    let groups = [
        (
            id!("ruling-page-group-condition"),
            values(game.ship_fields.iter().filter(is_worn), ""),
        ),
        (id!("ruling-page-group-conduct"), values(conduct, "")),
        (
            id!("ruling-page-group-built"),
            values(game.built_fields(), ""),
        ),
        (
            id!("ruling-page-group-person"),
            values(
                person
                    .iter()
                    .filter(|field| !matches!(field.key, "profiles" | "upp")),
                "crew.*.",
            ),
        ),
    ];
    let people = ships.iter().map(|ship| ship.crew.len()).sum::<usize>();
    html! {
        (picker(&groups))
        label.field data-whose {
            span { (id!("ruling-page-whose")) }
            @if people <= MOST_LISTED {
                select {
                    @for ship in ships { optgroup label=(ship.name) data-aboard { @for (place, seat) in ship.crew.iter().enumerate() { option value=(place + 1) { (text::person(&seat.member.name)) } } } }
                }
            } @else {
                input autocomplete="off";
            }
        }
    }
}

pub fn of_scenario(game: &GameInfo) -> Markup {
    let (tables, own): (Vec<&Field>, Vec<&Field>) = game
        .settings()
        .partition(|field| matches!(field.kind, Kind::Table(_)));
    let rules = tables
        .iter()
        .flat_map(|table| values(fields_of(table.kind), &format!("{}.", table.key)));
    picker(&[
        (id!("ruling-page-group-house-rules"), rules.collect()),
        (id!("ruling-page-group-battle"), values(own, "")),
    ])
}

fn picker(groups: &[(MessageId, Vec<Value>)]) -> Markup {
    html! {
        label.field.long {
            span { (id!("ruling-page-what")) }
            select name="keys.key" data-picks required {
                option value="" { "—" }
                @for (heading, values) in groups {
                    optgroup label=(heading) { @for value in values { option value=(value.path) data-input=(input(value.field).0) { (value.label) } } }
                }
            }
        }
        label.field.long data-picked data-keep {}
    }
}

fn input(field: &Field) -> Markup {
    let words = words_of(field.kind);
    html! {
        @if matches!(field.kind, Kind::List(_) | Kind::Either([Kind::Levels, ..])) {
            span { (id!("ruling-page-new-list")) }
        } @else {
            span { (id!("ruling-page-new-value")) }
        }
        @if matches!(field.kind, Kind::Flag) {
            select name="keys.value" { option value="yes" { (id!("ruling-page-on")) } option value="no" { (id!("ruling-page-off")) } }
        } @else if words.is_empty() {
            input name="keys.value" inputmode=[matches!(field.kind, Kind::Number(0.., _)).then_some("numeric")] autocomplete="off" required;
        } @else {
            select name="keys.value" { @for word in words { option value=(word) { (word_label(field.key, word)) } } }
        }
    }
}
