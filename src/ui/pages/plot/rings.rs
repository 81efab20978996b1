//! The range bands as arcs: how wide each is, and where its name goes.

use maud::{Markup, html};

use super::geometry::{Area, Board, Point, point, text_width, whole};
use super::label::SMALL;

/// An empty band stays this wide, however many ships the others hold.
const NARROWEST: f64 = 10.0;

/// What a band needs.
pub struct Want {
    pub name: String,
    /// For its ships, or 0 if it has none.
    pub width: f64,
}

impl Want {
    fn for_name(&self) -> f64 {
        0.92 * text_width(&self.name, SMALL) + 6.0
    }
}

pub struct Rings {
    pub centre: Point,
    /// Where each band begins and ends, as radii.
    edges: Vec<f64>,
    /// Whether the first band also holds the ship whose point of view it is, and so begins at the centre.
    holds_own: bool,
    /// Whether every band has all the width that it wants.
    pub is_roomy: bool,
}

impl Rings {
    /// The bands share the stretch from `left` to `right`, at the height of the centre.
    pub fn new(
        centre: Point,
        (left, right): (f64, f64),
        wants: &[Want],
        holds_own: bool,
        is_named_beside_own: bool,
    ) -> Self {
        let is_empty = |band: usize| wants[band].width == 0.0;
        let mut widths: Vec<f64> = wants
            .iter()
            .map(|want| want.width.max(want.for_name()))
            .collect();
        let is_name_below_own =
            holds_own && !is_named_beside_own && widths.first().is_some_and(|_| is_empty(0));
        if is_name_below_own {
            widths[0] = NARROWEST;
        }
        let room = (right - left).max(1.0);
        let mut lacking = widths.iter().sum::<f64>() - room;
        let is_roomy = lacking <= 0.0;
        // Empty bands give up their names first, from either end inwards.
        let mut empty: Vec<usize> = (0..wants.len()).filter(|&band| is_empty(band)).collect();
        empty.sort_by_key(|&band| std::cmp::Reverse((2 * band).abs_diff(wants.len())));
        for band in empty {
            let given = lacking.min(widths[band] - NARROWEST).max(0.0);
            widths[band] -= given;
            lacking -= given;
        }
        let claim = |band: usize| match (is_empty(band), band) {
            (false, _) => 1.0,
            (true, _) if lacking > 0.0 => 0.0,
            (true, 0) if is_name_below_own => 0.0,
            (true, 2..=4) => 0.45,
            (true, _) => 0.1,
        };
        let claims: f64 = (0..wants.len()).map(claim).sum();
        let mut edges = vec![left - centre.x];
        for (band, width) in widths.iter().enumerate() {
            edges.push(
                edges[band] + (width - lacking * claim(band) / claims.max(0.1)).max(NARROWEST),
            );
        }
        Self {
            centre,
            edges,
            holds_own,
            is_roomy,
        }
    }

    /// The radii between which a band's ships stand.
    pub fn span(&self, band: usize) -> (f64, f64) {
        (self.edges[band], self.edges[band + 1])
    }

    /// The point at this radius and height, if the arc gets so high.
    pub fn at(&self, radius: f64, y: f64) -> Option<Point> {
        let across = radius.powi(2) - (y - self.centre.y).powi(2);
        (across > 0.0).then(|| point(self.centre.x + across.sqrt(), y))
    }

    fn x(&self, radius: f64, y: f64) -> f64 {
        self.at(radius, y).map_or(self.centre.x, |at| at.x)
    }

    pub fn circle(&self, class: &str, radius: f64) -> Markup {
        html! { circle class=(class) cx=(whole(self.centre.x)) cy=(whole(self.centre.y)) r=(whole(radius)) {} }
    }

    /// The last band has no outer edge, so that it reaches the edge of any box.
    pub fn arcs(&self) -> Markup {
        let first = usize::from(self.holds_own);
        html! {
            @for radius in self.edges[first..self.edges.len() - 1].iter().rev() { (self.circle("ring", *radius)) }
        }
    }

    /// Each name that fits its band, on a line at this height.
    pub fn names(&self, wants: &[Want], y: f64, is_beside_own: bool, board: &mut Board) -> Markup {
        let right = board.room.right;
        let name = |(band, want): (usize, &Want)| {
            let (inner, outer) = self.span(band);
            let begins = if band == 0 && self.holds_own && !is_beside_own {
                0.0
            } else {
                self.x(inner, y)
            };
            let ends = if band + 1 == wants.len() {
                right
            } else {
                self.x(outer, y).min(right)
            };
            let is_held = want.width > 0.0;
            let width = want.for_name() * if is_held { 1.25 } else { 1.0 } - 8.0;
            let spots = [f64::midpoint(begins, ends), ends - width / 2.0 - 4.0];
            let spots = spots.map(|x| Area::around(point(x, y), point(width, 18.0)));
            let area = board.claim(
                spots
                    .into_iter()
                    .filter(|_| ends - begins >= width || is_held),
            )?;
            Some(
                html! { text.held[is_held] x=(whole(area.centre().x)) y=(whole(y + 5.0)) { (want.name) } },
            )
        };
        let names: Vec<Markup> = wants.iter().enumerate().filter_map(name).collect();
        html! { g.band-names { @for name in names { (name) } } }
    }
}
