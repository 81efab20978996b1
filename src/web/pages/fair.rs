//! The "is it fair?" panel.

use maud::{Markup, html};
use serde_json::json;

use crate::analysis::{Balanced, report_charts};
use crate::input::capitalise;
use crate::web::draft::Draft;

pub fn panel(draft: &Draft) -> Markup {
    let is_stale = draft.judged.as_ref().is_some_and(|judged| judged.revision != draft.revision);
    html! {
        section.panel #fair {
            h2 { "Is it fair?" }
            div.row {
                button.primary #simulate type="button" data-to="fair" data-send="{}" { "Simulate it" }
                form.row data-to="fair" data-send="{}" data-stays {
                    label.field { span { "Players' chance wanted, %" } input type="number" name="chance" min="0" max="100" value="60" required; }
                    button #balance { "Suggest changes" }
                }
            }
            @if let Some(judged) = &draft.judged {
                @if is_stale { p.note { "The encounter has changed since these figures." } }
                @if let Some(balanced) = judged.balanced.as_ref().filter(|_| !is_stale) { (suggestions(balanced)) }
                div.stale[is_stale] { (report_charts(&judged.report)) }
            } @else {
                p.hint { "It fights the encounter thousands of times, with the same rules and tactics as at the table." }
            }
        }
    }
}

fn suggestions(found: &Balanced) -> Markup {
    html! {
        div #suggestions {
            @if found.is_met_already { p.note { "The encounter is within five points of that already." } }
            @else if found.suggestions.is_empty() { p.note { "No small change that was tried gives that, so try a stronger or weaker class of enemy. " @if found.nearest.is_some() { "This came nearest:" } } }
            @for (number, suggestion) in found.suggestions.iter().chain(&found.nearest).enumerate() {
                div.row.spread {
                    span { (capitalise(&suggestion.changes.join("; "))) small { (capitalise(&found.success)) ": " (suggestion.reached.as_share()) } }
                    button type="button" data-send=(json!({"do": "accept", "suggestion": number})) data-then="simulate" { "Apply" }
                }
            }
        }
    }
}
