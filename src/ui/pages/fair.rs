//! The "is it fair?" panel.

use maud::{Markup, html};
use serde_json::json;

use crate::analysis::Balanced;
use crate::store::Campaign;
use crate::table::hosted::{Fairness, Preparation};
use crate::text::{Joiner, Text, id, msg};
use crate::ui::report_page::report_charts;

pub fn panel(preparation: &Preparation, campaign: &Campaign) -> Markup {
    html! {
        section.panel #fair {
            h2 { (id!("prepare-fair")) }
            div.row {
                button.primary #simulate type="button" data-needs-valid data-to="fair"
                    data-send="{}" {
                    (id!("prepare-fair-simulate"))
                }
                form.row data-needs-valid data-to="fair" data-send="{}" data-stays {
                    label.field {
                        span { (id!("prepare-fair-chance")) }
                        input name="chance" inputmode="decimal" autocomplete="off"
                            value="60" required;
                    }
                    button #balance { (id!("prepare-fair-suggest")) }
                }
            }
            p.note.fighting { (id!("prepare-fair-working")) }
            @if let Some(fairness) = preparation.fairness() {
                @let is_outdated = preparation.has_outdated(fairness, campaign);
                @if is_outdated {
                    p.note { (id!("prepare-fair-outdated")) }
                } @else if let Some(balanced) = &fairness.balanced {
                    (suggestions(fairness, balanced))
                }
                @if let Some(note) = fairness.of_hidden { p.note { (note) } }
                div.stale[is_outdated] { (report_charts(&fairness.report)) }
            } @else {
                p.hint { (id!("prepare-fair-hint")) }
            }
        }
    }
}

fn suggestions(fairness: &Fairness, found: &Balanced) -> Markup {
    html! {
        div #suggestions {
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
                        (Text::list(Joiner::Semicolon, &suggestion.changes).capitalised()) small {
                            (reached.capitalised())
                        }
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
