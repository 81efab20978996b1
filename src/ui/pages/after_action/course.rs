//! Round by round: a row for each stage, with its story, the ranges and our side's Hull.

use maud::{Markup, html};

use crate::engine::{Fate, Outline, Tone};
use crate::table::aftermath::{AfterAction, Plot, ShipReport, Stage};
use crate::text::{Text, id, msg};
use crate::ui::pages::plot::{colour, silhouette};

/// Where our own ship stands, and where the scale begins, in per cent of the chart's width.
const OUR_PLACE: f64 = 6.0;
const SCALE_FROM: f64 = 14.0;
const HEX_BANDS: usize = 4;
/// More bands than this have a name for every second one.
const MOST_NAMED: usize = 4;

/// The stretch of the scale that the battle used.
struct Scale {
    nearest: f64,
    farthest: f64,
    bands: Vec<Text>,
}

impl Scale {
    fn of(report: &AfterAction) -> Option<Self> {
        let plots = report
            .course
            .iter()
            .flat_map(|stage| &stage.plots)
            .filter(|plot| plot.ship > 0);
        let steps = plots.map(|plot| plot.distance.round().max(0.0) as usize);
        let (least, most) = (steps.clone().min()?, steps.max()?);
        Some(if report.scale.is_empty() {
            let width = (most + 1).div_ceil(HEX_BANDS);
            let band = |place: usize| {
                msg!(
                    "aftermath-span",
                    first = place * width,
                    last = (place + 1) * width - 1,
                    is_one = width == 1
                )
            };
            Self {
                nearest: -0.5,
                farthest: (width * HEX_BANDS) as f64 - 0.5,
                bands: (0..HEX_BANDS).map(band).collect(),
            }
        } else {
            let most = most.max(2).min(report.scale.len() - 1);
            let least = least.min(most.saturating_sub(2));
            Self {
                nearest: least as f64 - 0.5,
                farthest: most as f64 + 0.5,
                bands: report.scale[least..=most].to_vec(),
            }
        })
    }

    fn place(&self, plot: &Plot) -> f64 {
        if plot.ship == 0 {
            return OUR_PLACE;
        }
        let share = (plot.distance - self.nearest) / (self.farthest - self.nearest);
        (SCALE_FROM + share * (100.0 - SCALE_FROM)).clamp(SCALE_FROM + 4.0, 95.0)
    }

    /// Each band's left edge, and the width of one.
    fn edges(&self) -> (impl Iterator<Item = f64>, f64) {
        let width = (100.0 - SCALE_FROM) / self.bands.len() as f64;
        (
            (0..self.bands.len()).map(move |place| SCALE_FROM + width * place as f64),
            width,
        )
    }
}

fn percent(share: f64) -> String {
    format!("{share:.1}%")
}

pub fn rounds(report: &AfterAction) -> Markup {
    let scale = Scale::of(report);
    let whole: i32 = report
        .ours()
        .filter(|ship| !ship.fate.is_unseen())
        .filter_map(|ship| Some(ship.numbers.as_ref()?.health.of))
        .sum();
    html! {
        @if !report.course.is_empty() {
            section.course.unplotted[scale.is_none()] {
                div.heading {
                    h2 { (id!("aftermath-course")) }
                    @if scale.is_some() { span.ranges { (msg!("aftermath-range", is_hexes = report.scale.is_empty())) } }
                    span { (report.health) }
                }
                div.legend {
                    span {}
                    @if let Some(scale) = &scale { (legend(scale)) }
                    span { @if whole > 0 { (msg!("aftermath-of", whole)) } }
                }
                ol {
                    @for (place, stage) in report.course.iter().enumerate() {
                        li {
                            b { (stage.rounds()) }
                            p {
                                @if stage.lines.is_empty() { (stage.story()) }
                                @for (number, line) in stage.lines.iter().enumerate() {
                                    @if line.opens_passage && number > 0 { span.gap {} }
                                    @if line.tone == Tone::Fate { b { (line.in_full) } } @else if line.is_quoted { i { (line.in_full) } } @else { (line.in_full) } " "
                                }
                            }
                            @if let Some(scale) = &scale { div.ranges { (ranges(report, scale, place)) } }
                            (health(stage, whole))
                        }
                    }
                }
            }
        }
    }
}

fn legend(scale: &Scale) -> Markup {
    let (edges, width) = scale.edges();
    let count = scale.bands.len();
    let named = edges
        .zip(&scale.bands)
        .enumerate()
        .filter(|(place, _)| count <= MOST_NAMED || (count - 1 - place).is_multiple_of(2));
    html! {
        svg.ranges width="100%" height="18" aria-hidden="true" {
            text.us x="0" y="13" { (id!("aftermath-us")) }
            @for (_, (edge, name)) in named { text x=(percent(edge + width / 2.0)) y="13" text-anchor="middle" { (name) } }
        }
    }
}

fn ranges(report: &AfterAction, scale: &Scale, place: usize) -> Markup {
    let plotted = report
        .course
        .iter()
        .flat_map(|stage| &stage.plots)
        .map(|plot| plot.ship);
    let mut enemies: Vec<usize> = plotted.filter(|&ship| ship > 0).collect();
    enemies.sort_unstable();
    enemies.dedup();
    let in_stage = |place: Option<usize>, ship| {
        report
            .course
            .get(place?)?
            .plots
            .iter()
            .find(|plot| plot.ship == ship)
    };
    let (edges, width) = scale.edges();
    let drawn = report.course[place].plots.iter().map(|plot| {
        let x = scale.place(plot);
        let row = enemies.iter().position(|&ship| ship == plot.ship);
        let y = row.map_or(50.0, |row| {
            100.0 * (row + 1) as f64 / (enemies.len() + 1) as f64
        });
        let halfway = |other: &Plot| (x + scale.place(other)) / 2.0;
        let from = in_stage(place.checked_sub(1), plot.ship).map(|before| {
            format!(
                "M{:.1} 0Q{x:.1} {:.1} {x:.1} {y:.1}",
                halfway(before),
                y / 2.0
            )
        });
        let to = in_stage(Some(place + 1), plot.ship).map(|after| {
            format!(
                "M{x:.1} {y:.1}Q{x:.1} {:.1} {:.1} 100",
                50.0 + y / 2.0,
                halfway(after)
            )
        });
        let is_last = to.is_none();
        (
            plot,
            x,
            y,
            from.into_iter().chain(to).collect::<String>(),
            is_last,
        )
    });
    let drawn: Vec<_> = drawn.collect();
    let side = |plot: &Plot| colour(report.ships[plot.ship].side_number);
    html! {
        svg width="100%" height="100%" aria-hidden="true" {
            rect.stripe x="0" width=(percent(SCALE_FROM - 0.6)) height="100%" opacity="0.22" {}
            @for (band, edge) in edges.enumerate() {
                rect.stripe x=(percent(edge)) width=(percent(width - 0.6)) height="100%"
                    opacity=(format!("{:.2}", 0.17 - 0.13 * band as f64 / scale.bands.len() as f64)) {}
            }
            svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                @for (plot, .., trail, _) in &drawn { path.trail.(side(plot)) d=(trail) vector-effect="non-scaling-stroke" {} }
            }
            @for &(plot, x, y, _, is_last) in &drawn {
                svg.vessel.(side(plot)) x=(percent(x)) y=(percent(y)) {
                    (glyph(plot, &report.ships[plot.ship]))
                    @if is_last && plot.ship > 0 {
                        text x=(if x > 60.0 { -19 } else { 19 }) y="4" text-anchor=[(x > 60.0).then_some("end")] { (report.ships[plot.ship].name) }
                    }
                }
            }
        }
    }
}

/// The two sides face each other. A cross is a wreck, a ring an escape and a flag a prize.
fn glyph(plot: &Plot, ship: &ShipReport) -> Markup {
    let scale = match ship.outline {
        Outline::Craft => 0.18,
        Outline::Squadron | Outline::Light => 0.26,
        Outline::Heavy | Outline::Capital => 0.3,
    };
    html! {
        @match plot.fate {
            Fate::Wrecked | Fate::Crippled => path.cross d="M-5-5 5 5M5-5-5 5" {},
            Fate::Escaped | Fate::Removed => { circle.ring r="8" {} circle r="3" {} },
            Fate::Captured | Fate::Surrendered => path.ring d="M-5 9V-8H7L4-4 7 0H-5" {},
            Fate::Fighting | Fate::Absent | Fate::Hidden => {
                g transform={ "scale(" (if plot.ship == 0 { scale } else { -scale }) " " (scale) ")" } {
                    (silhouette(ship.outline, ship.side_number))
                }
            },
        }
    }
}

fn health(stage: &Stage, whole: i32) -> Markup {
    let share = |amount: i32| {
        percent((100.0 * f64::from(amount) / f64::from(whole.max(1))).clamp(0.0, 100.0))
    };
    let lost = stage.lost.filter(|&lost| lost > 0);
    html! {
        div.left {
            @if let Some(left) = stage.health {
                p { b { (left) } @if let Some(lost) = lost { strong { "−" (lost) } } }
                svg width="100%" height="8" aria-hidden="true" {
                    rect.gone width="100%" height="8" rx="3" {}
                    @if let Some(lost) = lost { rect.lost width=(share(left + lost)) height="8" rx="3" {} }
                    rect.kept width=(share(left)) height="8" rx="3" {}
                }
            }
        }
    }
}
