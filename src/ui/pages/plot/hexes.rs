//! The plot of a hex map.

use maud::{Markup, html};

use super::geometry::{Area, Board, Point, point, text_width};
use super::label::{self, SMALL};
use super::links::note;
use super::marker::{Detail, Marker};
use super::symbols::colour;
use super::{Plot, Size, Stage, fold};
use crate::engine::{ShipId, Token};
use crate::table::replay::Plotted;
use crate::text::{Text, msg};

pub const ROOT_3: f64 = 1.732_050_8;
const CORNERS: [(i32, i32); 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];
/// Smaller hexes than this would be a grey wash.
const FINEST_GRID: f64 = 5.0;
/// From a silhouette to its label, nearest first.
const GAPS: [f64; 4] = [1.0, 12.0, 28.0, 48.0];

/// On a map whose hexes are 1 from the centre to a corner.
fn centre((q, r): (i32, i32)) -> Point {
    point(
        ROOT_3 * (f64::from(q) + f64::from(r) / 2.0),
        1.5 * f64::from(r),
    )
}

/// Where hexes are on the plot.
#[derive(Clone, Copy)]
pub struct Grid {
    origin: Point,
    /// From a hex's centre to a corner.
    pub radius: f64,
}

impl Grid {
    /// As large as lets the centres of all these hexes, and so many radii around them, lie within an area.
    pub fn fitting(
        hexes: impl Iterator<Item = (i32, i32)>,
        rim: Point,
        area: Area,
        largest: f64,
    ) -> Self {
        let spanned = hexes
            .map(|hex| Area::around(centre(hex), rim * 2.0))
            .reduce(Area::with)
            .unwrap_or_default();
        let radius = (area.width() / spanned.width())
            .min(area.height() / spanned.height())
            .min(largest);
        Self {
            origin: area.centre() - spanned.centre() * radius,
            radius,
        }
    }

    pub fn at(self, hex: (i32, i32)) -> Point {
        self.origin + centre(hex) * self.radius
    }

    /// It reaches well beyond the plot, to fill a box of other proportions.
    pub fn lines(self, room: Area) -> Markup {
        let repeat = point(ROOT_3, 3.0) * self.radius;
        let origin = point(
            self.origin.x.rem_euclid(repeat.x),
            self.origin.y.rem_euclid(repeat.y),
        );
        let reach = (2.0 * room.right / self.radius * 10.0).round();
        html! {
            @if self.radius >= FINEST_GRID {
                rect x=(-reach) y=(-reach) width=(2.0 * reach) height=(2.0 * reach) fill="url(#plot-hexes)"
                    transform=(format!("translate({:.1} {:.1}) scale({:.4})", origin.x, origin.y, self.radius / 10.0)) {}
            }
        }
    }

    /// A silhouette fills its hex, but stays large enough to be told from another.
    pub fn put(self, marker: &mut Marker, token: &Token, tokens: &[Token], plot: &Plot) {
        let side = |token: &Token| plot.ship(token.ship).map(|ship| ship.side_number);
        let ours = side(token);
        let enemies = tokens.iter().filter(|other| side(other) != ours);
        let nearest = enemies.min_by_key(|other| (!other.is_fighting, other.distance_to(token.at)));
        marker.at = self.at(token.at);
        marker.heading = nearest.map_or(0.0, |enemy| (self.at(enemy.at) - marker.at).degrees());
        marker.scale = (self.radius / 56.0).max(0.18) * marker.relative_size();
        // In a huddle of small hexes the shields would hide the ships.
        marker.is_shielded = token.is_shielded && self.radius >= 14.0;
        marker.whereabouts = Text::verbatim(format!("({},{})", token.at.0, token.at.1));
    }
}

pub fn token_of(tokens: &[Token], ship: ShipId) -> Option<&Token> {
    tokens.iter().find(|token| token.ship == ship)
}

/// Puts each label where it covers no ship and no other label, and says whether all found room.
pub fn put_labels(markers: &mut [Marker], board: &mut Board) -> bool {
    let extent = |marker: &Marker| Area::around(marker.at, point(100.0, 92.0) * marker.scale);
    markers.iter().for_each(|marker| board.take(extent(marker)));
    let mut fits = true;
    for marker in markers.iter_mut().filter(|marker| marker.label.is_some()) {
        let area = board.claim_beside(extent(marker), label::size(marker), &GAPS);
        marker.label = area.map(|area| area.moved(marker.at * -1.0));
        fits &= area.is_some();
    }
    fits
}

/// The edge of each weapon's reach, named where there is room.
fn ranges(plot: &Plot, grid: Grid, token: &Token, board: &mut Board) -> Markup {
    let side = colour(plot.ship(token.ship).map_or(0, |ship| ship.side_number));
    let at = grid.at(token.at);
    let one = |(weapon, range): &(Text, i32)| {
        let corners =
            CORNERS.map(|way| at + centre(way) * (grid.radius * (f64::from(*range) + 0.5)));
        let words = msg!(
            "plot-weapon-range",
            weapon = weapon.clone().capitalised(),
            range = *range
        );
        let size = point(0.92 * text_width(&words.to_words(), SMALL), 18.0);
        let edges = (0..6).map(|corner| (corners[corner], corners[(corner + 1) % 6]));
        let spots = edges.flat_map(|(from, to)| {
            [0.3, 0.5, 0.15, 0.7, 0.85].map(|share| Area::around(from.between(to, share), size))
        });
        let area = board.claim(spots.filter(|_| plot.size != Size::Strip));
        html! {
            path.weapon-range d={ "M" (corners.map(|corner| corner.to_string()).join(" ")) "Z" } {}
            @if let Some(area) = area { (note(area, "", &words)) }
        }
    };
    let drawn: Vec<Markup> = token.ranges.iter().map(one).collect();
    html! { g.weapon-ranges.(side) { @for range in drawn { (range) } } }
}

pub fn stage<'a>(plot: &'a Plot, own: &'a Plotted, tokens: &[Token]) -> Stage<'a> {
    let (size, room) = (plot.size, plot.size.room());
    let (margin, largest) = match size {
        Size::Strip => (point(24.0, 8.0), 16.0),
        Size::Head | Size::Map | Size::Tall => (point(30.0, 28.0), 26.0),
        Size::Narrow | Size::Referee => (point(90.0, 70.0), 50.0),
        Size::Display | Size::Replay => (point(80.0, 44.0), 42.0),
    };
    let area = Area::new(
        margin.x,
        size.top().max(margin.y / 2.0),
        room.right - margin.x,
        room.bottom - margin.y,
    );
    let grid = Grid::fitting(
        tokens.iter().map(|token| token.at),
        point(1.0, 1.0),
        area,
        largest,
    );
    let arranged = |mut markers: Vec<Marker<'a>>| {
        let mut board = size.board(plot.ships.len());
        for marker in &mut markers {
            if let Some(token) = token_of(tokens, marker.first.id) {
                grid.put(marker, token, tokens, plot);
            }
        }
        let fits = put_labels(&mut markers, &mut board);
        (markers, board, fits)
    };
    // Ships are folded by ever larger squares, until all that are left can be named.
    let mut square = 1.0;
    let (markers, mut board) = loop {
        let place = |ship: &Plotted| {
            let at = grid.at(token_of(tokens, ship.id)?.at) * (1.0 / square);
            Some((at.x.floor() as i64, at.y.floor() as i64))
        };
        let markers = fold::by_side(plot, own, place);
        let fitted = size
            .drawings(&markers)
            .map(&arranged)
            .find(|(.., fits)| *fits);
        if let Some((markers, board, _)) = fitted {
            break (markers, board);
        }
        if square > room.right {
            let bare = markers
                .into_iter()
                .map(|marker| marker.drawn_in(Detail::Bare));
            let (markers, board, _) = arranged(bare.collect());
            break (markers, board);
        }
        square = (square * 1.5).max(32.0);
    };
    let ranged = tokens
        .iter()
        .filter(|token| token.ship == own.id || Some(token.ship) == plot.selected);
    let ranged: Vec<Markup> = ranged
        .map(|token| ranges(plot, grid, token, &mut board))
        .collect();
    Stage::new(
        markers,
        board,
        html! { (grid.lines(room)) @for drawn in ranged { (drawn) } },
    )
}
