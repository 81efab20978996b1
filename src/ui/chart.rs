//! Charts as SVG, for the report page and the web table alike. Every value is also written out, never left to colour.

use maud::{Markup, html};

use crate::analysis::{Estimate, Measure, Report, VariantName};
use crate::dice::percent;
use crate::engine::Fate;
use crate::text::{Text, decimal, msg};

pub const STYLE: &str = include_str!("assets/chart.css");

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 220.0;
const LEFT: f64 = 46.0;
const TOP: f64 = 14.0;
const BOTTOM: f64 = HEIGHT - 40.0;

fn number(value: f64) -> String {
    format!("{value:.1}")
}

/// A figure on an axis, with as many of two decimals as it needs.
fn tick(value: f64) -> Text {
    let hundredths = (value * 100.0).round() as i64;
    let places = usize::from(hundredths % 100 != 0) + usize::from(hundredths % 10 != 0);
    decimal(value, places)
}

/// One bar a ship, split by fate.
pub fn fates(report: &Report) -> Markup {
    let starts = |fates: &[(Fate, Estimate)], index: usize| {
        100.0
            * fates[..index]
                .iter()
                .map(|(_, share)| share.value)
                .sum::<f64>()
    };
    html! {
        figure.chart {
            figcaption { (msg!("analysis-chart-fates")) }
            @for ship in &report.ships {
                div.fates {
                    b { (ship.name) }
                    svg viewBox="0 0 100 6" preserveAspectRatio="none" aria-hidden="true" {
                        @for (index, (fate, share)) in ship.fates.iter().enumerate() {
                            rect class={ "fate-" (fate.name()) } x=(number(starts(&ship.fates, index))) width=(number(100.0 * share.value)) height="6" {}
                        }
                    }
                    p {
                        @for (fate, share) in &ship.fates {
                            span { i class={ "fate-" (fate.name()) } {} (fate.label_at_the_end()) " " (percent(share.value)) }
                        }
                    }
                }
            }
        }
    }
}

/// A round top for an axis, which four gridlines divide evenly.
fn ceiling(most: f64) -> f64 {
    let unit = 10_f64.powf(most.max(1e-9).log10().floor());
    [1.0, 2.0, 4.0, 6.0, 8.0, 10.0]
        .into_iter()
        .map(|step| step * unit)
        .find(|&top| top >= most)
        .unwrap_or(most)
}

/// A chart's title and axes.
struct Frame {
    title: Text,
    /// The name of the horizontal axis, whose steps are the `labels`.
    across: Text,
    labels: Vec<String>,
    top: f64,
    unit: &'static str,
}

impl Frame {
    fn slot(&self) -> f64 {
        (WIDTH - LEFT - 8.0) / self.labels.len().max(1) as f64
    }

    fn x(&self, index: usize) -> f64 {
        LEFT + self.slot() * (index as f64 + 0.5)
    }

    fn y(&self, value: f64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * value / self.top
    }

    fn draw(&self, marks: &Markup, legend: &Markup) -> Markup {
        let longest = self
            .labels
            .iter()
            .map(|label| label.chars().count())
            .max()
            .unwrap_or(1);
        let every = ((longest as f64 * 7.0 + 12.0) / self.slot())
            .ceil()
            .max(1.0) as usize;
        html! {
            figure.chart {
                figcaption { (self.title) }
                svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(self.title) {
                    @for value in [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| share * self.top) {
                        line.grid x1=(LEFT) x2=(WIDTH - 8.0) y1=(number(self.y(value))) y2=(number(self.y(value))) {}
                        text x=(LEFT - 6.0) y=(number(self.y(value) + 4.0)) text-anchor="end" { (tick(value)) (self.unit) }
                    }
                    @for (index, label) in self.labels.iter().enumerate().step_by(every) {
                        text x=(number(self.x(index))) y=(BOTTOM + 16.0) text-anchor="middle" { (label) }
                    }
                    text x=((WIDTH + LEFT) / 2.0) y=(HEIGHT - 4.0) text-anchor="middle" { (self.across) }
                    (marks)
                }
                (legend)
            }
        }
    }

    /// Each series has its own dash as well as its colour.
    fn lines(&self, series: &[(Text, Vec<f64>)]) -> Markup {
        let points = |values: &[f64]| {
            values
                .iter()
                .enumerate()
                .map(|(index, &value)| format!("{:.1},{:.1} ", self.x(index), self.y(value)))
                .collect::<String>()
        };
        let marks = html! {
            @for (index, (name, values)) in series.iter().enumerate() {
                polyline class={ "series series-" (index % 5) } points=(points(values)) {}
                @for (place, value) in values.iter().enumerate().filter(|_| values.len() <= 30) {
                    circle class={ "dot series-" (index % 5) } cx=(number(self.x(place))) cy=(number(self.y(*value))) r="3" {
                        title { (msg!("analysis-chart-point", name, step = &self.labels[place], value = number(*value) + self.unit)) }
                    }
                }
            }
        };
        let legend = html! {
            p.legend {
                @for (index, (name, _)) in series.iter().enumerate() {
                    span { svg viewBox="0 0 28 6" aria-hidden="true" { line class={ "series series-" (index % 5) } x2="28" y1="3" y2="3" {} } (name) }
                }
            }
        };
        self.draw(&marks, &legend)
    }
}

pub fn battle_length(report: &Report) -> Markup {
    let shares = report
        .lengths
        .get(1..=report.rounds_until(0.99))
        .unwrap_or_default();
    let top = ceiling(100.0 * shares.iter().copied().fold(0.01, f64::max));
    let frame = Frame {
        title: msg!("analysis-chart-length"),
        across: msg!("analysis-chart-rounds"),
        labels: (1..=shares.len()).map(|round| round.to_string()).collect(),
        top,
        unit: "%",
    };
    let marks = html! {
        @for (index, share) in shares.iter().enumerate() {
            rect.column x=(number(frame.x(index) - 0.4 * frame.slot())) y=(number(frame.y(100.0 * share))) width=(number(0.8 * frame.slot())) height=(number(BOTTOM - frame.y(100.0 * share))) {
                title { (msg!("analysis-chart-round-share", round = index + 1, share = percent(*share))) }
            }
        }
    };
    let legend = msg!(
        "analysis-chart-length-legend",
        half = report.rounds_until(0.5),
        most = report.rounds_until(0.95)
    );
    frame.draw(&marks, &html! { p.legend { (legend) } })
}

pub fn damage_by_round(report: &Report) -> Markup {
    let names = report.sides.iter().map(|side| Text::verbatim(&side.name));
    let series: Vec<_> = names.zip(report.damage_by_round.clone()).collect();
    let rounds = series.first().map_or(0, |(_, values)| values.len());
    let top = ceiling(
        report
            .damage_by_round
            .iter()
            .flatten()
            .copied()
            .fold(1.0, f64::max),
    );
    Frame {
        title: msg!("analysis-chart-damage", health = report.info.health),
        across: msg!("analysis-chart-round"),
        labels: (0..rounds).map(|round| round.to_string()).collect(),
        top,
        unit: "",
    }
    .lines(&series)
}

/// The headline shares across the values of a sweep.
pub fn sweep(reports: &[(VariantName, Report)]) -> Markup {
    let columns: Vec<_> = reports
        .iter()
        .map(|(_, report)| report.headlines())
        .collect();
    // A sweep can change the sides or their aims, and a line needs a figure that every value has.
    let line = |measure: &Measure| {
        let shares = columns
            .iter()
            .map(|column| column.iter().find(|headline| headline.measure == *measure));
        Some((
            measure.label(),
            shares
                .map(|share| Some(100.0 * share?.figure.value))
                .collect::<Option<Vec<_>>>()?,
        ))
    };
    let measures = columns
        .iter()
        .take(1)
        .flatten()
        .map(|headline| &headline.measure);
    let series: Vec<_> = measures
        .filter(|measure| measure.is_share())
        .filter_map(line)
        .collect();
    let settings = reports.iter().map(|(name, _)| match name {
        VariantName::Changes(changes) => changes.rsplit_once('=').unwrap_or(("", changes)),
        VariantName::AsWritten => ("", ""),
    });
    Frame {
        title: msg!("analysis-chart-sweep"),
        across: Text::verbatim(settings.clone().next().unwrap_or_default().0),
        labels: settings.map(|(_, value)| value.into()).collect(),
        top: 100.0,
        unit: "%",
    }
    .lines(&series)
}
