//! Points and boxes, and a board on which nothing covers anything else.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// Nothing finer than a unit can be seen, and it keeps a page small.
pub fn whole(length: f64) -> i64 {
    length.round() as i64
}

impl Point {
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// Clockwise from the right.
    pub fn degrees(self) -> f64 {
        self.y.atan2(self.x).to_degrees()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn towards(self, other: Self, distance: f64) -> Self {
        self + (other - self).unit() * distance
    }

    pub fn between(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// A `transform` that puts a drawing here.
    pub fn placing(self, degrees: f64, scale: f64) -> String {
        format!(
            "translate({self}) rotate({}) scale({scale:.2})",
            whole(degrees)
        )
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", whole(self.x), whole(self.y))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    pub const fn new(left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }

    pub fn around(centre: Point, size: Point) -> Self {
        Self::new(-size.x / 2.0, -size.y / 2.0, size.x / 2.0, size.y / 2.0).moved(centre)
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        point(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(
            self.left + by.x,
            self.top + by.y,
            self.right + by.x,
            self.bottom + by.y,
        )
    }

    pub fn grown(self, by: f64) -> Self {
        Self::new(
            self.left - by,
            self.top - by,
            self.right + by,
            self.bottom + by,
        )
    }

    pub fn with(self, other: Self) -> Self {
        Self::new(
            self.left.min(other.left),
            self.top.min(other.top),
            self.right.max(other.right),
            self.bottom.max(other.bottom),
        )
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(self, other: Self) -> bool {
        self.with(other) == self
    }

    /// Its point that is nearest to another.
    pub fn nearest(self, to: Point) -> Point {
        point(
            to.x.max(self.left).min(self.right),
            to.y.max(self.top).min(self.bottom),
        )
    }
}

#[derive(Clone)]
pub struct Board {
    pub room: Area,
    taken: Vec<Area>,
    /// Points along the lines that are drawn, which words had better not cover.
    lines: Vec<Point>,
}

/// Below is best, then above, then to either side.
const DIRECTIONS: [Point; 8] = [
    point(0.0, 1.0),
    point(0.0, -1.0),
    point(1.0, 0.0),
    point(-1.0, 0.0),
    point(1.0, 1.0),
    point(-1.0, 1.0),
    point(1.0, -1.0),
    point(-1.0, -1.0),
];

impl Board {
    pub fn new(room: Area) -> Self {
        Self {
            room,
            taken: Vec::new(),
            lines: Vec::new(),
        }
    }

    pub fn is_free(&self, area: Area) -> bool {
        self.room.contains(area) && !self.taken.iter().any(|taken| taken.overlaps(area))
    }

    pub fn take(&mut self, area: Area) {
        self.taken.push(area);
    }

    /// Takes the first of these that is free.
    pub fn claim(&mut self, areas: impl IntoIterator<Item = Area>) -> Option<Area> {
        let area = areas.into_iter().find(|&area| self.is_free(area))?;
        self.take(area);
        Some(area)
    }

    /// Notes a line, given as its point for each share of its length.
    pub fn trace(&mut self, line: impl Fn(f64) -> Point) {
        self.lines.extend(steps(0.0, 1.0, 1.0 / 48.0).map(line));
    }

    /// Takes the free one of these that costs least, or the first of those.
    fn claim_best(
        &mut self,
        areas: impl Iterator<Item = Area>,
        cost: impl Fn(&Self, Area) -> f64,
    ) -> Option<Area> {
        let costed = areas
            .filter(|&area| self.is_free(area))
            .map(|area| (cost(self, area), area));
        let (_, area) = costed.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
        self.take(area);
        Some(area)
    }

    fn is_crossed(&self, area: Area) -> bool {
        self.lines.iter().any(|&at| area.nearest(at) == at)
    }

    /// Takes a box of this size beside `anchor`, at the least of these gaps that has room, and off the lines if it can.
    pub fn claim_beside(&mut self, anchor: Area, size: Point, gaps: &[f64]) -> Option<Area> {
        self.claim_best(beside(anchor, size, gaps), |board, area| {
            f64::from(board.is_crossed(area))
        })
    }

    /// Takes the free box of this size whose edge is nearest to a point, but no nearer than `gap`. One with a clear
    /// way to the point is better.
    pub fn claim_nearest(&mut self, to: Point, size: Point, gap: f64) -> Option<Area> {
        let room = self.room;
        let spread = |from: f64, to: f64| steps(from + 0.01, to, 8.0).chain([to - 0.01]);
        let rows = spread(room.top + size.y / 2.0, room.bottom - size.y / 2.0);
        let columns = spread(room.left + size.x / 2.0, room.right - size.x / 2.0);
        let areas =
            columns.flat_map(|x| rows.clone().map(move |y| Area::around(point(x, y), size)));
        let away = |area: Area| (area.nearest(to) - to).length();
        self.claim_best(areas.filter(|&area| away(area) >= gap), |board, area| {
            let midway = to.between(area.nearest(to), 0.6);
            let is_blocked = !board.is_free(Area::around(midway, Point::default()));
            away(area) + (area.centre() - to).length() / 4.0 + 120.0 * f64::from(is_blocked)
        })
    }
}

/// The boxes of this size around `anchor`, nearest first.
pub fn beside(anchor: Area, size: Point, gaps: &[f64]) -> impl Iterator<Item = Area> {
    gaps.iter().flat_map(move |gap| {
        let reach = point(anchor.width() + size.x, anchor.height() + size.y) * 0.5;
        DIRECTIONS.map(|way| {
            Area::around(
                anchor.centre() + point(way.x * (reach.x + gap), way.y * (reach.y + gap)),
                size,
            )
        })
    })
}

pub fn steps(from: f64, to: f64, step: f64) -> impl Iterator<Item = f64> + Clone {
    (0..)
        .map(move |count: u16| from + step * f64::from(count))
        .take_while(move |at| *at <= to)
}

/// A little more than bold type takes in the common system fonts, none of which can be measured here.
pub fn text_width(text: &str, font: f64) -> f64 {
    let ems = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | '’' => 0.33,
        'f' | 'r' | 't' | '-' => 0.46,
        'm' | 'w' | 'M' | 'W' | '…' | '@' | '%' => 1.0,
        'A'..='Z' => 0.73,
        ..='ɏ' => 0.63,
        _ => 0.8_f64.max(0.55 * crate::text::width(letter.encode_utf8(&mut [0; 4])) as f64),
    };
    font * text.chars().map(ems).sum::<f64>()
}

/// Cut to fit. A number at its end stays, since that is all that like ships differ by.
pub fn shortened(text: &str, font: f64, width: f64) -> String {
    if text_width(text, font) <= width {
        return text.into();
    }
    let letters: Vec<char> = text.chars().collect();
    let digits = letters
        .iter()
        .rev()
        .take(3)
        .take_while(|letter| letter.is_ascii_digit());
    let (start, ending) = letters.split_at(letters.len() - digits.count());
    let ending: String = ['…'].iter().chain(ending).collect();
    let mut left = width - text_width(&ending, font);
    let fits = |letter: &&char| {
        left -= text_width(letter.encode_utf8(&mut [0; 4]), font);
        left >= 0.0
    };
    start
        .iter()
        .take_while(fits)
        .collect::<String>()
        .trim_end()
        .to_string()
        + &ending
}
