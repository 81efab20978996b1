//! A simulation's results as HTML.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart;
use crate::analysis::{Report, VariantName, side_by_side};
use crate::text::{self, Language, Text, msg};

const STYLE: &str = include_str!("assets/report.css");

/// The headline figures, one column a variant.
fn headlines<'a>(labels: &[Text], reports: impl Iterator<Item = &'a Report>) -> Markup {
    html! {
        div.scrolls tabindex="0" { table.figures {
            @if !labels.is_empty() { thead { tr { td {} @for label in labels { th scope="col" { (label) } } } } }
            @for (measure, cells) in side_by_side(reports) {
                tr { th scope="row" { (measure.label()) } @for cell in cells { td { (cell) } } }
            }
        } }
    }
}

/// The judgement, the dangers and the cost.
pub fn verdict(report: &Report) -> Markup {
    let mut sentences = report.verdict_sentences().into_iter();
    html! {
        p.verdict { (sentences.next().unwrap_or_default()) }
        ul.dangers { @for sentence in sentences { li { (sentence) } } }
    }
}

/// One report's charts and figures.
pub fn report_charts(report: &Report) -> Markup {
    html! {
        div.charts { (chart::fates(report)) (chart::battle_length(report)) (chart::damage_by_round(report)) }
        (headlines(&[], std::iter::once(report)))
        div.scrolls tabindex="0" { table.figures {
            thead { tr {
                th scope="col" { (msg!("analysis-page-on-average")) }
                @for label in report.cost_labels() { th scope="col" { (label) } }
            } }
            @for ship in &report.ships { tr {
                th scope="row" { (ship.name) }
                @for cost in report.costs_of(ship) { td { (cost) } }
            } }
        } }
        p.method { (msg!("analysis-page-method", runs = report.runs, tactics = report.tactics())) }
    }
}

/// A page that needs no other file.
pub fn html_page(reports: &[(VariantName, Report)], is_sweep: bool) -> String {
    let title = reports.first().map_or("", |(_, report)| &report.title);
    let labels: Vec<Text> = reports.iter().map(|(name, _)| name.label()).collect();
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (msg!("analysis-page-title", title = text::title(title))) }
                style { (PreEscaped(STYLE)) (PreEscaped(chart::STYLE)) }
            }
            body {
                h1 { (text::title(title)) }
                @if reports.len() > 1 {
                    @if is_sweep { div.charts { (chart::sweep(reports)) } }
                    (headlines(&labels, reports.iter().map(|(_, report)| report)))
                }
                @for (name, report) in reports {
                    @if reports.len() > 1 { h2 { (name.label()) } }
                    (verdict(report))
                    (report_charts(report))
                    p.method { (msg!("analysis-page-seed", seed = report.seed)) " " (report.named_runs_note()) }
                }
            }
        }
    };
    page.into_string()
}
