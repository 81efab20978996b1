//! What is said of a ship on the plot: its name, its bar, its Thrust banked, and all of that in words.

use maud::{Markup, html};

use super::geometry::{Area, Point, point, shortened, text_width, whole};
use super::marker::{Banked, Detail, Marker, rectangle};
use super::symbols::{share_left, style};
use crate::engine::{Fate, Gauge, Outline};
use crate::text::{Joiner, Text, msg};

/// The size of all type but names.
pub const SMALL: f64 = 13.0;
/// Clear space at either side.
const MARGIN: f64 = 5.0;
/// A band that costs more has a chevron for each tenth of it.
const MOST_CHEVRONS: i32 = 10;

impl Detail {
    /// As `plot.css` sets names.
    pub fn font(self) -> f64 {
        match self {
            Self::Full => 20.0,
            Self::Brief => 15.0,
            Self::Small | Self::Row | Self::Bare => SMALL,
        }
    }

    pub fn longest_name(self) -> f64 {
        match self {
            Self::Full => 240.0,
            Self::Brief => 124.0,
            Self::Small | Self::Row | Self::Bare => 88.0,
        }
    }

    /// The least length of its bar, and the bar's height.
    fn bar(self, outline: Outline) -> Point {
        match self {
            Self::Full if outline == Outline::Craft => point(120.0, 10.0),
            Self::Full => point(150.0, 10.0),
            Self::Brief => point(90.0, 8.0),
            Self::Small => point(54.0, 6.0),
            Self::Row | Self::Bare => point(50.0, 6.0),
        }
    }

    /// The height of a row of chevrons, with its gap.
    fn chevrons(self) -> f64 {
        match self {
            Self::Full => 19.0,
            Self::Brief => 15.0,
            Self::Small => 12.0,
            Self::Row | Self::Bare => 0.0,
        }
    }
}

/// The Hull or Structure that is left, where there is room for it.
fn figure<'a>(marker: &Marker<'a>) -> Option<&'a Gauge> {
    marker
        .first
        .health
        .as_ref()
        .filter(|_| marker.detail <= Detail::Brief && !marker.is_group())
}

/// What has become of a ship that is out.
fn fate(marker: &Marker) -> Option<Text> {
    let fate = marker.first.fate;
    let is_shared = marker.ships.iter().all(|ship| ship.fate == fate);
    (fate != Fate::Fighting).then(|| {
        if is_shared {
            fate.label().capitalised()
        } else {
            msg!("plot-out")
        }
    })
}

fn has_caption(marker: &Marker) -> bool {
    marker.detail == Detail::Full || (marker.detail < Detail::Row && !marker.remark.is_empty())
}

pub fn size(marker: &Marker) -> Point {
    let detail = marker.detail;
    let name = text_width(&marker.name, detail.font());
    if detail == Detail::Bare {
        return point(name + MARGIN, 16.0);
    }
    let bar = detail.bar(marker.first.outline);
    // By the whole, so that the label keeps its size as the ship is hit.
    let figure = figure(marker).map_or(0.0, |health| {
        8.0 + text_width(&health.of.to_string(), detail.font())
    });
    let words = fate(marker).or_else(|| has_caption(marker).then(|| marker.remark.clone()));
    let words = words.map_or(0.0, |words| 0.93 * text_width(&words.to_words(), SMALL));
    let beside = if detail == Detail::Row && marker.can_bank {
        26.0
    } else {
        0.0
    };
    let lines = if marker.is_fighting() {
        (name + figure).max(bar.x + beside)
    } else {
        name
    };
    let width = lines.max(words) + 2.0 * MARGIN;
    let chevrons = if marker.can_bank {
        detail.chevrons()
    } else {
        0.0
    };
    let caption = if has_caption(marker) {
        SMALL + 5.0
    } else {
        0.0
    };
    let below = (bar.y + chevrons + caption).max(SMALL - 1.0);
    point(
        width,
        detail.font() * 1.25 + below + if detail == Detail::Row { 0.0 } else { 5.0 },
    )
}

fn bar(marker: &Marker, at: Point, size: Point) -> Markup {
    let left = marker
        .ships
        .iter()
        .map(|ship| share_left(ship))
        .sum::<i32>()
        / marker.ships.len() as i32;
    let href = format!("#plot-{}-cells", style(marker.first.side_number));
    html! {
        g transform=(format!("translate({at}) scale({:.2} {:.2})", size.x / 100.0, size.y / 8.0)) {
            @if left < 100 { svg x=(left) width=(100 - left) height="8" { use.lost href=(href) x=(-left) {} } }
            svg width=(left) height="8" { use href=(href) {} }
        }
    }
}

/// They point the way that the ship is going, and fill from behind.
fn chevrons(banked: &Banked, area: Area, most: i32) -> Markup {
    let count = banked.cost.clamp(1, most);
    let filled = (banked.thrust.abs() * count / banked.cost.max(1)).max(1);
    let pitch = (area.width() / f64::from(count)).min(area.height() * 1.1);
    let half = whole(area.height() / 2.0);
    let depth = whole(area.height() * 0.38);
    let is_closing = banked.thrust > 0;
    let chevron = |place: i32| {
        let from_left = if is_closing { count - 1 - place } else { place };
        let x = whole(area.left + 1.0 + pitch * f64::from(from_left));
        let (start, out) = if is_closing {
            (x + depth, -depth)
        } else {
            (x, depth)
        };
        format!("M{start} {}l{out} {half} {} {half}", whole(area.top), -out)
    };
    html! {
        path.banked d=((0..filled).map(chevron).collect::<String>()) {}
        path.unbanked d=((filled..count).map(chevron).collect::<String>()) {}
    }
}

fn harms(marker: &Marker) -> impl Iterator<Item = Text> {
    let harms = marker.first.harms.iter().filter(|_| !marker.is_group());
    harms.map(|harm| {
        msg!(
            "plot-harm",
            place = harm.label.clone().capitalised(),
            amount = harm.value
        )
    })
}

/// The one thing most worth saying below the bar, and its class.
fn caption(marker: &Marker, width: f64) -> Option<(&'static str, String)> {
    let ship = marker.first;
    if !marker.remark.is_empty() {
        return Some(("", marker.remark.to_words()));
    }
    if let Some(banked) = &marker.banked {
        return Some(("", banked.caption.to_words()));
    }
    if ship.health.is_none() && !marker.is_group() {
        return Some(("", ship.condition.label().capitalised().to_words()));
    }
    let harms: Vec<String> = harms(marker)
        .map(|harm| format!("▲ {}", harm.to_words()))
        .collect();
    let naming = |most: usize| {
        let more = harms.get(most..).filter(|more| !more.is_empty());
        let more =
            more.map(|more| format!(", {}", msg!("page-others", count = more.len()).to_words()));
        harms[..most.min(harms.len())].join(" ") + &more.unwrap_or_default()
    };
    let both = Some(naming(2)).filter(|both| 0.9 * text_width(both, SMALL) <= width);
    (!harms.is_empty()).then(|| ("hurt", both.unwrap_or_else(|| naming(1))))
}

pub fn draw(marker: &Marker, area: Area, is_selected: bool) -> Markup {
    let detail = marker.detail;
    let (left, width) = (area.left + MARGIN, area.width() - 2.0 * MARGIN);
    let baseline = area.top + detail.font() - if detail >= Detail::Row { 1.0 } else { 0.0 };
    let is_centred = detail == Detail::Small || (detail < Detail::Row && !marker.is_fighting());
    let x = whole(if is_centred { area.centre().x } else { left });
    let mut size = detail.bar(marker.first.outline);
    if detail <= Detail::Brief {
        size.x = width;
    }
    let corner = point(
        if is_centred {
            area.centre().x - size.x / 2.0
        } else {
            left
        },
        baseline + detail.font() * 0.33,
    );
    let (row, most) = if detail == Detail::Row {
        (
            Area::new(
                corner.x + size.x + 4.0,
                corner.y,
                corner.x + size.x + 28.0,
                corner.y + size.y,
            ),
            5,
        )
    } else {
        let top = corner.y + size.y;
        (
            Area::new(
                corner.x,
                top + detail.chevrons() * 0.35,
                corner.x + size.x,
                top + detail.chevrons(),
            ),
            MOST_CHEVRONS,
        )
    };
    let drawn_to = if marker.banked.is_some() && detail < Detail::Row {
        row.bottom
    } else {
        corner.y + size.y
    };
    let last_line = drawn_to + SMALL + 3.0;
    let caption = caption(marker, width).filter(|_| has_caption(marker));
    let ring = if detail >= Detail::Row {
        marker.bounds().grown(1.0)
    } else {
        let bottom = match (marker.is_fighting(), &caption) {
            (false, _) => baseline + SMALL + 6.0,
            (true, Some(_)) => last_line + 2.0,
            (true, None) => drawn_to + 2.0,
        };
        Area {
            top: area.top + 4.0,
            bottom,
            ..area
        }
        .grown(5.0)
    };
    let nearest = area.nearest(Point::default());
    let is_far = nearest.length() > marker.hull().right + 11.0 && detail != Detail::Bare;
    html! {
        @if is_far { path.leader d={ "M" (Point::default().towards(nearest, 40.0 * marker.scale)) " " (nearest) } {} }
        @if is_selected { (rectangle("chosen", ring, 10.0)) }
        g.plot-label.centred[is_centred] {
            text.name x=(x) y=(whole(baseline)) { (marker.name) }
            @if detail != Detail::Bare {
                @if let Some(fate) = fate(marker) {
                    text.fate x=(x) y=(whole(baseline + SMALL + if detail == Detail::Row { 0.0 } else { 3.0 })) { (fate) }
                } @else {
                    @if let Some(health) = figure(marker) {
                        text.name.left-over x=(whole(left + width)) y=(whole(baseline)) { (health.value) }
                    }
                    (bar(marker, corner, size))
                    @if let Some(banked) = &marker.banked { (chevrons(banked, row, most)) }
                    @if let Some((class, words)) = caption {
                        text class=(class) x=(x) y=(whole(last_line)) { (shortened(&words, 0.88 * SMALL, width + MARGIN)) }
                    }
                }
            }
        }
    }
}

/// All that the marker shows, and what there was no room for.
pub fn described(marker: &Marker) -> Text {
    let ship = marker.first;
    let state = match (fate(marker), &ship.health) {
        (Some(fate), _) => fate,
        (None, _) if marker.is_group() => Text::Empty,
        (None, Some(health)) => msg!(
            "plot-health",
            label = &health.label,
            left = health.value,
            whole = health.of
        ),
        (None, None) => ship.condition.label(),
    };
    let facts = [
        marker.whereabouts.clone(),
        marker
            .banked
            .as_ref()
            .map(|banked| banked.caption.clone())
            .unwrap_or_default(),
        state,
        marker.remark.clone(),
        if marker.is_locked {
            msg!("plot-traveller-locked")
        } else {
            Text::Empty
        },
    ];
    msg!(
        "plot-ship",
        name = marker.title(),
        count = marker.ships.len(),
        side = &ship.side,
        facts = Text::list(Joiner::Comma, facts.into_iter().chain(harms(marker)))
    )
}
