//! A simulation's results as HTML.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Report, chart, side_by_side};
use crate::input::capitalise;

const STYLE: &str = "
:root { color-scheme: light dark; --ink: #16202b; --muted: #526172; --line: #d3dbe4; --panel: #fff; background: #f2f5f8; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6edf5; --muted: #9db0c4; --line: #26364a; --panel: #111b28; background: #0a111a; } }
body { max-width: 1100px; margin: 0 auto; padding: 24px 16px; color: var(--ink); font: 16px/1.45 system-ui, sans-serif; }
h1 { margin-bottom: 12px; }
h1 + .charts { max-width: 680px; }
.verdict { font-size: 1.2rem; font-weight: 600; }
.method { color: var(--muted); }
";

/// The headline figures, one column a variant.
fn headlines<'a>(labels: &[&str], reports: impl Iterator<Item = &'a Report>) -> Markup {
    html! {
        div.scrolls { table.figures {
            @if !labels.is_empty() { thead { tr { td {} @for label in labels { th scope="col" { (label) } } } } }
            @for (name, cells) in side_by_side(reports) {
                tr { th scope="row" { (name) } @for cell in cells { td { (cell) } } }
            }
        } }
    }
}

/// One report's verdict, charts and figures.
pub fn report_charts(report: &Report) -> Markup {
    html! {
        p.verdict { (report.verdict()) }
        div.charts { (chart::fates(report)) (chart::battle_length(report)) (chart::damage_by_round(report)) }
        (headlines(&[], std::iter::once(report)))
        div.scrolls { table.figures {
            thead { tr { th scope="col" { "On average" } th scope="col" { (report.info.health) " lost" } @for name in report.info.toll { th scope="col" { (capitalise(name)) } } } }
            @for ship in &report.ships { tr { th scope="row" { (ship.name) } td { (ship.damage.as_mean()) } @for count in &ship.counts { td { (count.as_mean()) } } } }
        } }
        p.method { (report.runs) " battles; ± is the 95% interval. Tactics assumed: " (report.tactics()) "." }
    }
}

/// A page that needs no other file.
pub fn html_page(reports: &[(String, Report)], is_sweep: bool) -> String {
    let title = reports.first().map_or("", |(_, report)| &report.title);
    let labels: Vec<&str> = reports.iter().map(|(label, _)| label.as_str()).collect();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) ": is it fair?" }
                style { (PreEscaped(STYLE)) (PreEscaped(chart::STYLE)) }
            }
            body {
                h1 { (title) }
                @if reports.len() > 1 {
                    @if is_sweep { div.charts { (chart::sweep(reports)) } }
                    (headlines(&labels, reports.iter().map(|(_, report)| report)))
                }
                @for (label, report) in reports {
                    @if reports.len() > 1 { h2 { (label) } }
                    (report_charts(report))
                    @let [typical, best, worst] = report.named_runs;
                    p.method { "Seed " (report.seed) ". For " (report.sides[report.focus].name) ", run " (typical) " is typical, run " (best) " the best and run " (worst) " the worst." }
                }
            }
        }
    };
    page.into_string()
}
