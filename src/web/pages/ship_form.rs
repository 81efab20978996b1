//! The form for one ship of the encounter that is being prepared.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::editor::Editor;
use super::forms::button;
use crate::engine::{ENTRANT_FIELDS, GameInfo};
use crate::input::{Field, Kind};
use crate::web::draft::Draft;

pub fn ship(
    game: &'static GameInfo,
    index: usize,
    resolved: &Json,
    understood: &Json,
    draft: &Draft,
    classes: &Markup,
) -> Markup {
    let written = &draft.written["ship"][index];
    let editor = Editor { game, ship: Some(index) };
    let value = |field: &Field| {
        if matches!(field.key, "name" | "count") || understood.get(field.key).is_none() {
            &resolved[field.key]
        } else {
            &understood[field.key]
        }
    };
    let is_list = |field: &Field| matches!(field.kind, Kind::List(_)) && !(game.menu)(field.key).is_empty();
    // A roster that a shorter key stands for is offered, and not shown.
    let is_stood_in_for = |field: &Field| {
        resolved.get(field.key).is_none()
            && field.displaces.iter().any(|key| resolved.get(key).is_some() && understood.get(key).is_none())
    };
    let is_main = |field: &&Field| {
        resolved.get(field.key).is_some()
            || understood.get(field.key).is_some_and(|value| {
                *value != json!([])
                    || game.ship_fields.iter().find(|other| is_list(other)).is_some_and(|first| first.key == field.key)
            })
    };
    let (main, more): (Vec<&Field>, Vec<&Field>) = game.ship_fields.iter().partition(|field| {
        is_main(field)
            || game
                .ship_fields
                .iter()
                .any(|other| is_main(&other) && other.key == "crew" && other.displaces == [field.key])
    });
    let (heading, orders): (Vec<&Field>, Vec<&Field>) = ENTRANT_FIELDS
        .iter()
        .filter(|field| !matches!(field.key, "class" | "from_campaign"))
        .partition(|field| !matches!(field.key, "aim" | "arrives" | "hidden"));
    let origin = written["from_campaign"].as_str().map(|_| "from the campaign").or(written["class"].as_str());
    html! {
        details.panel.ship.editing.side-0[understood["players"] == true].side-1[understood["players"] != true] id={ "table-" (index) } data-ship=[resolved["name"].as_str()] name="ship" open[draft.added == Some(index)] {
            summary {
                b { (resolved["name"].as_str().unwrap_or("Ship")) @if let Some(count) = resolved.get("count") { " ×" (count.to_string().trim_matches('"')) } }
                span.side { (understood["side"].as_str().unwrap_or_default()) @if let Some(origin) = origin { " · " (origin) } }
                span.tag { (understood["tactic"].as_str().unwrap_or_default()) }
            }
            div.fields { @for field in heading { (editor.field(field, value(field), &[])) } }
            @if written.get("from_campaign").is_some() { p.note { "Changes to its numbers, weapons and crew are saved in the campaign at once. Undo does not take them back." } }
            div.fields.numbers { @for field in main.iter().filter(|field| !is_list(field)) { (editor.field(field, value(field), &[])) } }
            @for field in main.iter().filter(|field| is_list(field)) {
                @if is_stood_in_for(field) {
                    (button("quiet", "Name the crew one by one", &json!({"do": "set", "ship": index, "path": [field.key], "value": value(field)})))
                } @else { (editor.field(field, value(field), &[])) }
            }
            details.more { summary { "Arrival, starting damage and more" } div.fields { @for field in orders.iter().chain(&more) { (editor.field(field, value(field), &[])) } } }
            div.row {
                label.field { span { "Start again from a stock ship" } select name="class" data-send=(json!({"do": "reclass", "ship": index})) data-resets { option value="" { "Choose…" } (classes) } }
                button.quiet type="button" data-send=(json!({"do": "remove_ship", "ship": index})) data-closes { "Remove this ship" }
            }
        }
    }
}
