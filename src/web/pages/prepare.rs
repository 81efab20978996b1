//! Preparing an encounter in forms.

use maud::{Markup, html};
use serde_json::json;

use super::editor::Editor;
use super::forms::{button, stock_options};
use super::ship_form::ship;
use super::{Context, Parts, fair};
use crate::Scenario;
use crate::engine::Files;
use crate::games::{GAMES, with_game};
use crate::input::{Field, Kind, capitalise, join_with};
use crate::referee::Viewer;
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
    let warnings = scenario.as_ref().map(Scenario::warnings).unwrap_or_default();
    let copied: Vec<_> = scenario
        .iter()
        .flat_map(|scenario| draft.copies(scenario, table.campaign()))
        .filter_map(|place| draft.written["ship"][place]["name"].as_str())
        .collect();
    let conceals = table.situation(&Viewer::Referee, None).is_ok_and(|last| last.conceal);
    let verdict = html! {
        section.panel #launch {
            form.row data-send=(json!({"do": "start"})) data-confirm=[table.is_under_way().then_some("A battle is still under way. Leave it and start this one?")] {
                button.primary #start { "Start the battle ▸" }
                a.button href=(context.link("scenario.toml")) { "Download as TOML" }
                button #undo type="button" disabled[draft.earlier.is_empty()] data-send=(json!({"do": "undo"})) { "↶ Undo" }
                label.field.check { span { "Conceal the enemy's numbers from the players" } input type="checkbox" name="conceal" checked[conceals]; }
            }
            @if !copied.is_empty() {
                div.row.spread.copied {
                    p.note { "The campaign has its own " (join_with(&copied, "and")) ". This is a copy: it starts without that ship's damage, and leaves that ship as it is." }
                    (button("", "Use the campaign's", &json!({"do": "take_originals"})))
                }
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
            h2 { "Start from an example, or afresh" }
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
        game.settings().partition(|field| matches!(field.kind, Kind::Table(_)));
    let kept = context.room.table.campaign().ships().unwrap_or_default();
    let classes = stock_options(game, "");
    let mut settings = understood.clone();
    settings["house_rules"] = with_game!(game, G => scenario.document.setup::<G>().map(|setup| G::house_rules(&setup.options)).unwrap_or_default());
    html! {
        section.panel #scenario {
            div.fields { @for field in plain { (editor.field(field, &settings[field.key], &[])) } }
            @for field in tables {
                details.more { summary { "House rules" @for key in understood[field.key].as_object().into_iter().flat_map(|rules| rules.keys()) { " " span.tag { (key.replace('_', " ")) } } } (editor.house_rules(field, &settings[field.key])) }
            }
        }
        @for (index, (resolved, copies)) in Draft::tables(scenario).iter().enumerate() {
            @if let Some(understood) = copies.first() { (ship(game, index, resolved, understood, &context.room.draft, &classes)) }
        }
        section.panel {
            div.row {
                label.field { span { "Add a ship" } select #add-ship name="from" data-send=(json!({"do": "add_ship"})) data-resets {
                    option value="" { "Choose…" }
                    optgroup label="From the campaign, as it stands" { @for ship in kept.iter().filter(|ship| ship.keys["rules"] == game.key) { option value={ "kept:" (ship.name) } { (ship.name) } } }
                    optgroup label="Stock ships" { (stock_options(game, "class:")) }
                } }
                label.button.upload { "Upload a ship, an export or a scenario" input type="file" data-upload; }
            }
        }
    }
}
