//! The "is it fair?" panel.

use maud::{Markup, html};
use serde_json::json;

use super::icons::Icon;
use crate::analysis::{Balanced, Report};
use crate::store::Campaign;
use crate::table::hosted::{Fairness, Preparation};
use crate::text::{id, msg};
use crate::ui::report_page::{report_charts, verdict};

pub fn panel(preparation: &Preparation, campaign: &Campaign) -> Markup {
    let fairness = preparation.fairness();
    let is_outdated = fairness.is_some_and(|fairness| preparation.has_outdated(fairness, campaign));
    html! {
        section.panel #fair {
            div.row.spread {
                h2 { (id!("prepare-fair")) }
                button #simulate type="button" data-needs-valid data-to="fair" data-send="{}" {
                    (Icon::DIE) (id!("prepare-fair-simulate"))
                }
            }
            p.note.fighting { (id!("prepare-fair-working")) }
            @if let Some(fairness) = fairness {
                @if is_outdated { p.note { (id!("prepare-fair-outdated")) } }
                div.stale[is_outdated] { (odds(&fairness.report)) (verdict(&fairness.report)) }
                @if let Some(note) = fairness.of_hidden { p.note { (note) } }
            } @else {
                (hundred(0, 0))
                p.hint { (id!("prepare-fair-hint")) }
            }
            form.row #wanted data-needs-valid data-to="fair" data-send="{}" data-stays {
                label.field {
                    span { (id!("prepare-fair-chance")) }
                    input name="chance" inputmode="decimal" autocomplete="off" value="60" required;
                }
                button #balance { (id!("prepare-fair-suggest")) }
            }
            @if let Some(fairness) = fairness {
                @if let Some(balanced) = fairness.balanced.as_ref().filter(|_| !is_outdated) { (suggestions(fairness, balanced)) }
                details.more.stale[is_outdated] #figures {
                    summary { (id!("prepare-fair-more")) }
                    (report_charts(&fairness.report))
                }
            }
        }
    }
}

/// A mark for each battle in a hundred: first those in which the aim is reached, and last those in which it is missed.
fn hundred(reached: usize, missed: usize) -> Markup {
    html! {
        div.hundred aria-hidden="true" {
            @for battle in 0..100 {
                @if battle < reached { i.mark {} } @else if battle + missed >= 100 { i.mark.foe {} } @else { i.mark.open {} }
            }
        }
    }
}

fn odds(report: &Report) -> Markup {
    let side = &report.sides[report.focus];
    let count = |share: f64| (100.0 * share).round() as usize;
    // A ship that meant to escape and is left in peace has not failed.
    let missed = 1.0 - side.reached.value - report.outlook.left_in_peace.value;
    html! {
        p.chance { b { (side.reached.rounded()) } " " span { (side.success.heading()) } }
        (hundred(count(side.reached.value), count(missed)))
        p.hint { (msg!("prepare-fair-each", runs = report.runs)) }
    }
}

fn suggestions(fairness: &Fairness, found: &Balanced) -> Markup {
    html! {
        div #suggestions data-answer=(fairness.number) {
            @if found.is_met_already {
                p.note { (id!("prepare-fair-met")) }
            } @else if found.suggestions.is_empty() {
                p.note {
                    (id!("prepare-fair-none")) " " @if found.nearest.is_some() {
                        (id!("prepare-fair-nearest"))
                    }
                }
            }
            @for (number, suggestion) in fairness.suggestions().enumerate() {
                @let reached = msg!("prepare-fair-reached", success = &found.success,
                    chance = suggestion.reached.as_share());
                div.row.spread {
                    span {
                        @for change in &suggestion.changes { span.change { (change.clone().capitalised()) } " " }
                        small { (reached.capitalised()) }
                    }
                    button type="button"
                        data-send=(json!({"do": "accept", "suggestion": number, "answer": fairness.number}))
                        data-then="simulate" {
                        (id!("prepare-fair-apply"))
                    }
                }
            }
        }
    }
}
