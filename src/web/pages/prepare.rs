//! Preparing an encounter in forms.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::battle::Parts;
use super::editor::Editor;
use super::forms::button;
use super::{Context, fair};
use crate::Scenario;
use crate::engine::{Document, ENTRANT_FIELDS, Files, GameInfo, TOP_FIELDS};
use crate::games::{GAMES, with_game};
use crate::input::{Field, Kind, capitalise, slug};
use crate::web::draft::Draft;

pub fn screen(context: &Context) -> Parts {
    let (draft, table) = (&context.room.draft, &context.room.table);
    let scenario = draft.scenario(table.campaign());
    let encounter = html! {
        (sources())
        @for note in &draft.notes { p.note { (note) } }
        @match &scenario {
            Ok(scenario) => (encounter(context, scenario)),
            Err(error) => section.panel { p.note { (error.to_string()) } p { "Start again from an example or a new encounter." } },
        }
    };
    let warnings = scenario.map(|scenario| scenario.warnings()).unwrap_or_default();
    let verdict = html! {
        section.panel {
            div.row {
                button.primary #start type="button" data-send=(json!({"do": "start"})) data-confirm=[table.is_under_way().then_some("A battle is still under way. Leave it and start this one?")] { "Start the battle ▸" }
                a.button href=(context.link("scenario.toml")) { "Download as TOML" }
            }
            @if !warnings.is_empty() { ul.troubles #warnings { @for warning in warnings { li { (warning.message()) } } } }
        }
        (fair::panel(draft))
    };
    vec![("encounter", encounter), ("verdict", verdict)]
}

fn sources() -> Markup {
    html! {
        section.panel {
            @for game in GAMES {
                div.row.sources {
                    span.eyebrow { (game.title) }
                    @for (name, _) in game.examples { (button("", &capitalise(name), &json!({"do": "example", "name": name}))) }
                    (button("quiet", "New encounter", &json!({"do": "blank", "rules": game.key})))
                }
            }
        }
    }
}

fn encounter(context: &Context, scenario: &Scenario) -> Markup {
    let (game, understood) = (scenario.document.info, scenario.to_json());
    let editor = Editor { game, ship: None };
    let (tables, plain): (Vec<&Field>, Vec<&Field>) =
        TOP_FIELDS[1..3].iter().chain(game.top_fields).partition(|field| matches!(field.kind, Kind::Table(_)));
    let kept = context.room.table.campaign().ships().unwrap_or_default();
    let mut settings = understood.clone();
    settings["house_rules"] = with_game!(game, G => scenario.document.setup::<G>().map(|setup| G::house_rules(&setup.options)).unwrap_or_default());
    html! {
        section.panel #scenario {
            div.fields { @for field in plain { (editor.field(field, &settings[field.key], &[])) } }
            @for field in tables {
                details.more { summary { "House rules" @for key in understood[field.key].as_object().into_iter().flat_map(|rules| rules.keys()) { " " span.tag { (key.replace('_', " ")) } } } (editor.house_rules(field, &settings[field.key])) }
            }
        }
        @for (index, (resolved, understood)) in Draft::tables(scenario).iter().enumerate() { (ship(game, index, resolved, understood, &context.room.draft.written["ship"][index])) }
        section.panel {
            div.row {
                label.field { span { "Add a ship" } select #add-ship name="from" data-send=(json!({"do": "add_ship"})) data-resets {
                    option value="" { "Choose…" }
                    optgroup label="From the campaign, as it stands" { @for ship in kept.iter().filter(|ship| ship.keys["rules"] == game.key) { option value={ "kept:" (ship.name) } { (ship.name) } } }
                    optgroup label="Stock ships" { @for name in Document::stock(game).iter().filter_map(|ship| ship.get("name")?.as_text()) { option value={ "class:" (slug(name)) } { (name) } } }
                } }
                label.button.upload { "Upload a ship, an export or a scenario" input type="file" data-upload; }
            }
        }
    }
}

fn ship(game: &'static GameInfo, index: usize, resolved: &Json, understood: &Json, written: &Json) -> Markup {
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
        details.panel.ship.editing.side-0[understood["players"] == true].side-1[understood["players"] != true] id={ "table-" (index) } data-ship=[resolved["name"].as_str()] name="ship" {
            summary {
                b { (resolved["name"].as_str().unwrap_or("Ship")) @if let Some(count) = resolved.get("count") { " ×" (count.to_string().trim_matches('"')) } }
                span.side { (understood["side"].as_str().unwrap_or_default()) @if let Some(origin) = origin { " · " (origin) } }
                span.tag { (understood["tactic"].as_str().unwrap_or_default()) }
            }
            div.fields { @for field in heading { (editor.field(field, value(field), &[])) } }
            div.fields.numbers { @for field in main.iter().filter(|field| !is_list(field)) { (editor.field(field, value(field), &[])) } }
            @for field in main.iter().filter(|field| is_list(field)) {
                @if is_stood_in_for(field) {
                    (button("quiet", "Name the crew one by one", &json!({"do": "set", "ship": index, "path": [field.key], "value": value(field)})))
                } @else { (editor.field(field, value(field), &[])) }
            }
            details.more { summary { "Arrival, starting damage and more" } div.fields { @for field in orders.iter().chain(&more) { (editor.field(field, value(field), &[])) } } }
            (button("quiet", "Remove this ship", &json!({"do": "remove_ship", "ship": index})))
        }
    }
}
