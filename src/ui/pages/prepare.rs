//! Preparing encounters in forms.

mod library;
pub mod paste;

use maud::{Markup, html};
use serde_json::json;

use super::editor::Editor;
use super::forms::{button, label_of, stock_by_size, stock_groups, stock_options};
use super::icons::Icon;
use super::plot::Plot;
use super::plot_box::plot_box;
use super::ship_form::ShipForm;
use super::{Context, Parts, fair, one_page, question};
use crate::games::{Scenario, editions_of};
use crate::scenario::{Error, Field, GameInfo, Kind};
use crate::table::Situation;
use crate::table::prepare::{
    Preparation, all_settings, edition_label, for_forms, preview, ship_readings,
};
use crate::text::{Joiner, Text, id, msg};

/// **Add a ship** has the rest of the campaign's.
const MOST_TO_FLY: usize = 3;

pub fn screen(context: &Context) -> Parts {
    let preparation = context.hosted.preparation();
    let scenario = preparation.draft().scenario(context.table().campaign());
    let encounter = html! {
        @for note in &preparation.notes { p.note { (note) } }
        @match &scenario {
            Ok(scenario) => {
                @let opening = preview(scenario).ok();
                (settings(preparation, scenario, opening.as_ref()))
                (ships(context, scenario, opening.as_ref()))
            }
            Err(error) => (broken(context, error)),
        }
        (question::dialog(context))
    };
    let verdict = html! {
        (launch(context, scenario.as_ref().ok()))
        (fair::panel(preparation, context.table().campaign()))
        (one_page::sharing(context))
    };
    let library = html! { (library::encounters(preparation)) (library::sources(preparation)) };
    vec![
        ("encounter", encounter),
        ("verdict", verdict),
        ("library", library),
    ]
}

/// An encounter is broken by a change to the campaign's ships that it takes.
fn broken(context: &Context, error: &Error) -> Markup {
    let preparation = context.hosted.preparation();
    let draft = preparation.draft();
    let lost = draft.lost_ships(context.table().campaign());
    html! {
        section.panel #broken {
            p.note { (for_forms(&error.into())) }
            @if lost.is_empty() { p { (id!("prepare-start-again")) } }
            div.row {
                @for place in lost {
                    @let ship = draft.ships[place].campaign_ship().unwrap_or_default();
                    (button("", msg!("prepare-remove-lost", ship), &json!({"do": "remove_ship", "ship": place, "layout": preparation.layout().number()})))
                }
            }
        }
    }
}

fn settings(preparation: &Preparation, scenario: &Scenario, opening: Option<&Situation>) -> Markup {
    let editor = Editor::new(preparation, None);
    let (tables, plain): (Vec<&Field>, Vec<&Field>) = editor
        .game
        .settings()
        // Only a battle that an earlier release began has it.
        .filter(|field| field.key != "uncorrected")
        .partition(|field| matches!(field.kind, Kind::Table(_)));
    // The edition changes the odds too much to be folded away.
    let (heading, plain): (Vec<&Field>, Vec<&Field>) = plain
        .into_iter()
        .partition(|field| ["title", "edition"].contains(&field.key));
    let settings = all_settings(scenario);
    let changed = scenario.to_json();
    html! {
        section #scenario {
            h1.unseen { (id!("page-title-prepare")) }
            div.fields.heading {
                @for field in heading { (editor.field(field, &settings[field.key], &[])) }
                (edition(editor.game))
            }
            @if let Some(opening) = opening { div.preview inert { (plot_box(|size| Plot::new(opening, size))) } }
            details.more #setting {
                summary {
                    (id!("prepare-setting"))
                    @for key in tables.iter().filter_map(|field| changed[field.key].as_object()).flat_map(|rules| rules.keys()) {
                        " " span.tag { (label_of(key)) }
                    }
                }
                div.fields { @for field in plain { (editor.field(field, &settings[field.key], &[])) } }
                @for field in tables {
                    h2.eyebrow { (id!("prepare-house-rules")) }
                    (editor.house_rules(field, &settings[field.key]))
                }
            }
        }
    }
}

/// Choosing another only asks a question, so the menu goes back to the edition that holds.
fn edition(game: &GameInfo) -> Markup {
    html! {
        @if let Some(now) = game.edition.as_ref().filter(|_| editions_of(game).count() > 1) {
            label.field.long data-key="edition" {
                span { (label_of("edition")) }
                select name="edition" data-send=(json!({"do": "edition"})) data-resets {
                    option value="" { (edition_label(now.number)) }
                    @for (edition, _) in editions_of(game).filter(|(_, other)| *other != game) {
                        option value=(edition) { (edition_label(edition)) }
                    }
                }
            }
        }
    }
}

fn ships(context: &Context, scenario: &Scenario, opening: Option<&Situation>) -> Markup {
    let preparation = context.hosted.preparation();
    let draft = preparation.draft();
    let classes = stock_options(draft.game, "");
    let readings = ship_readings(scenario);
    html! {
        @for place in 0..readings.len() {
            @if let Some(form) = ShipForm::new(preparation, place, &readings) {
                (form.panel(&classes, opening))
            }
        }
        section #more-ships {
            div.row {
                label.field {
                    span { (id!("prepare-add-ship")) }
                    select #add-ship name="from" data-send=(json!({"do": "add_ship"})) data-resets {
                        option value="" { (id!("prepare-choose")) }
                        optgroup label=(id!("prepare-campaign-ships")) {
                            @for ship in draft.campaign_ships(context.table().campaign()) {
                                option value={ "kept:" (ship.name) } { (ship.name) }
                            }
                        }
                        (stock_groups(draft.game, "class:", &msg!("prepare-stock-ships")))
                    }
                }
                @if let Some(sizes) = stock_by_size(draft.game, "class:") {
                    label.field {
                        span { (id!("traveller-file-add-by-size")) }
                        select #add-ship-by-size name="from" data-send=(json!({"do": "add_ship"})) data-resets {
                            option value="" { (id!("prepare-choose")) }
                            (sizes)
                        }
                    }
                }
                (question::upload_button(id!("prepare-upload")))
            }
            (paste::sheet_box())
        }
    }
}

fn launch(context: &Context, scenario: Option<&Scenario>) -> Markup {
    let table = context.table();
    let preparation = context.hosted.preparation();
    let draft = preparation.draft();
    let warnings = scenario.map(Scenario::warnings).unwrap_or_default();
    let copies = scenario
        .map(|scenario| draft.copies(scenario, table.campaign()))
        .unwrap_or_default();
    let copied = Text::list(
        Joiner::And,
        copies
            .iter()
            .filter_map(|&place| draft.ships[place].name.as_ref()),
    );
    let to_fly = draft.ships_to_fly(table.campaign());
    let awaits_players = context.addresses.page.is_none()
        && table.game().is_none()
        && context.hosted.passes().players().next().is_none();
    let conceals = draft.conceal.unwrap_or_else(|| table.conceals());
    let copies_note =
        (!copied.is_empty()).then(|| msg!("prepare-copies", ships = &copied, count = copies.len()));
    let questions = [
        copies_note
            .as_ref()
            .map(|note| msg!("prepare-start-copies", note)),
        table.is_under_way().then(|| msg!("prepare-start-question")),
    ];
    let question = Text::list(Joiner::Lines, questions.into_iter().flatten());
    html! {
        section #launch {
            form.row data-needs-valid data-send=(json!({"do": "start"}))
                data-confirm=[(!question.is_empty()).then_some(question)] {
                button.primary.large #start { (id!("prepare-start")) }
                label.field.check {
                    span { (id!("prepare-conceal")) }
                    input type="checkbox" name="conceal" data-send=(json!({"do": "conceal"}))
                        checked[conceals];
                }
                button.quiet #undo type="button" disabled[!preparation.can_undo()]
                    data-send=(json!({"do": "undo", "layout": preparation.layout().number()})) {
                    (Icon::UNDO) (id!("prepare-undo"))
                }
                a.button.quiet #download data-needs-valid href=(context.link("scenario.toml")) {
                    (Icon::DOWNLOAD) (id!("prepare-download"))
                }
            }
            @if awaits_players { p.hint { (id!("prepare-seat-first")) } }
            @if let Some(note) = copies_note {
                div.row.spread.copied {
                    p.note { (note) }
                    (button("", id!("prepare-take-originals"), &json!({"do": "take_originals"})))
                }
            }
            @if !to_fly.is_empty() {
                div.row #fly {
                    @for kept in to_fly.iter().take(MOST_TO_FLY) {
                        (button("", msg!("prepare-fly", ship = &kept.name), &json!({"do": "fly", "kept": kept.name})))
                    }
                }
            }
            @if !warnings.is_empty() {
                ul.troubles #warnings {
                    @for warning in &warnings { li { (for_forms(warning.message())) } }
                }
            }
        }
    }
}
