//! Where each ship stands among the bands. An enemy keeps its row from round to round, and gives way only to a
//! marker that is there already.

use maud::{Markup, html};

use super::{clock_area, range_to};
use crate::engine::{Bands, Range};
use crate::table::replay::Plotted;
use crate::text::msg;
use crate::ui::pages::plot::geometry::{Area, Board, Point, point, shortened, steps, whole};
use crate::ui::pages::plot::label::SMALL;
use crate::ui::pages::plot::marker::{Detail, Marker};
use crate::ui::pages::plot::ranks::{self, GAP};
use crate::ui::pages::plot::rings::{Rings, Want};
use crate::ui::pages::plot::{Plot, Size};

/// A phone leaves out the bands beyond these while they are empty.
const BANDS_ON_A_PHONE: usize = 5;
/// The height of the line of the bands' names.
const NAMES: f64 = 24.0;
/// A ship by itself stands in the middle of whole circles, unless it has more enemies than this.
const MOST_AROUND: usize = 4;
/// How far a ship turns from the level to face another, in degrees.
const MOST_TILT: f64 = 20.0;

pub struct Layout<'a> {
    pub markers: Vec<Marker<'a>>,
    pub board: Board,
    pub rings: Rings,
    pub names: Markup,
    pub clock: Option<Area>,
}

/// A height for the middle of each marker. They have a row each if that fits, and otherwise neighbours share one.
fn rows(markers: &[Marker], (top, bottom): (f64, f64)) -> Vec<f64> {
    let heights = markers.iter().map(|marker| marker.bounds().height() + GAP);
    let spare = (bottom - top - heights.clone().sum::<f64>()) / markers.len() as f64;
    if spare >= 0.0 {
        let mut above = top;
        let middle = |height: f64| {
            above += height + spare;
            above - (height + spare) / 2.0
        };
        return heights.map(middle).collect();
    }
    let count = ((bottom - top) / ranks::cell(markers).height())
        .floor()
        .max(1.0);
    let row = |place: usize| ((place as f64 + 0.5) * count / markers.len() as f64).floor();
    (0..markers.len())
        .map(|place| top + (bottom - top) * (row(place) + 0.5) / count)
        .collect()
}

/// An enemy, with its row and its place among those that share both its row and its band.
struct Seat {
    range: Range,
    y: f64,
    column: usize,
    columns: usize,
}

fn seats(ranges: &[Range], rows: &[f64]) -> Vec<Seat> {
    let seat = |(place, (&range, &y)): (usize, (&Range, &f64))| {
        let beside =
            (0..ranges.len()).filter(|&other| ranges[other].band == range.band && rows[other] == y);
        Seat {
            range,
            y,
            column: beside.clone().filter(|&other| other < place).count(),
            columns: beside.count(),
        }
    };
    ranges.iter().zip(rows).enumerate().map(seat).collect()
}

fn wants(bands: &Bands, shown: usize, foes: &[Marker], seats: &[Seat]) -> Vec<Want> {
    let want = |band: usize| {
        let here = foes
            .iter()
            .zip(seats)
            .filter(|(_, seat)| seat.range.band == band);
        let widest = here
            .clone()
            .map(|(foe, _)| foe.bounds().width() + 4.0 * GAP)
            .fold(0.0, f64::max);
        let columns = here.map(|(_, seat)| seat.columns).max().unwrap_or(0);
        Want {
            name: bands.steps[band].name.to_words(),
            width: widest * columns as f64,
        }
    };
    (0..shown).map(want).collect()
}

/// In its share of its band, moved through that by the Thrust banked.
fn ideal(foe: &Marker, seat: &Seat, rings: &Rings, bands: &Bands, is_round: bool) -> Point {
    let (inner, outer) = rings.span(seat.range.band);
    let pitch = (outer - inner) / seat.columns as f64;
    let bounds = foe.bounds();
    // One that has a row to itself may hang over its band's edges.
    let overhang = if seat.columns == 1 && foe.detail < Detail::Row {
        0.3 * pitch
    } else {
        pitch
    };
    let nearest = inner + pitch * seat.column as f64 + (GAP - bounds.left).min(overhang);
    let farthest = inner + pitch * (seat.column + 1) as f64 - (GAP + bounds.right).min(overhang);
    let come = f64::from(seat.range.banked) / f64::from(bands.cost(seat.range.band));
    let radius = (nearest + (farthest - nearest) * (0.5 - 0.5 * come))
        .max(inner + 4.0)
        .min(outer - 4.0);
    let most = if is_round { 0.7 * radius } else { radius };
    let off = (seat.y - bounds.centre().y - rings.centre.y)
        .max(-most)
        .min(most);
    rings
        .at(radius, rings.centre.y + off)
        .unwrap_or(rings.centre)
}

/// The free place in its band that is nearest to where it would like to be, keeping its height before all.
fn nearest_free(foe: &Marker, band: usize, rings: &Rings, board: &Board) -> Option<Point> {
    let (inner, outer) = rings.span(band);
    let radii = steps(inner + 4.0, outer - 4.0, 6.0);
    let offsets = steps(0.0, board.room.height(), 5.0).flat_map(|off| [off, -off]);
    let cost = |at: Point| (at.x - foe.at.x).abs() + 3.0 * (at.y - foe.at.y).abs();
    let bounds = foe.bounds();
    let mut best: Option<Point> = None;
    for off in offsets {
        if best.is_some_and(|best| cost(best) <= 3.0 * off.abs()) {
            break;
        }
        let spots = radii
            .clone()
            .filter_map(|radius| rings.at(radius, foe.at.y + off));
        let free = spots.filter(|&at| board.is_free(bounds.moved(at)));
        best = free
            .chain(best)
            .min_by(|&one, &other| cost(one).total_cmp(&cost(other)));
    }
    best
}

/// Towards the other side, or away from it.
fn face(marker: &mut Marker, other: Point, is_foe: bool) {
    let way = other - marker.at;
    let slope = point(way.x.abs(), if is_foe { -way.y } else { way.y }).degrees();
    let tilt = if marker.detail < Detail::Row {
        slope.clamp(-MOST_TILT, MOST_TILT)
    } else {
        0.0
    };
    let is_leaving = marker.burn < 0 || (marker.burn == 0 && marker.first.is_fleeing);
    marker.heading = tilt + if is_foe == is_leaving { 0.0 } else { 180.0 };
}

/// The layout, and whether everything fitted. Unless `is_last`, it is given up at the first marker that does not.
pub fn arrange<'a>(
    plot: &Plot,
    own: &Plotted,
    bands: &Bands,
    markers: Vec<Marker<'a>>,
    is_last: bool,
) -> (Layout<'a>, bool) {
    let (size, room) = (plot.size, plot.size.room());
    let (mut friends, mut foes): (Vec<_>, Vec<_>) = markers
        .into_iter()
        .partition(|marker| marker.first.side_number == own.side_number);
    let ranges: Vec<Range> = foes
        .iter()
        .filter_map(|foe| range_to(bands, own, foe.first))
        .collect();
    let detail = friends.first().map_or(Detail::Bare, |friend| friend.detail);
    let is_alone = friends.len() <= 1;
    let is_round =
        is_alone && foes.len() <= MOST_AROUND && !size.is_phone() && detail <= Detail::Brief;
    let mut board = size.board();
    // In a fleet action the ships need the room more.
    let clock = clock_area(plot, own, bands)
        .filter(|_| detail < Detail::Row)
        .and_then(|area| board.claim([area]));

    let (top, bottom) = (size.top(), room.bottom - NAMES);
    let home_top = clock
        .filter(|area| !is_alone && area.top < room.centre().y)
        .map_or(top, |area| area.bottom);
    let home_width = ranks::width(&friends, bottom - home_top);
    let bow = 8.0 + 0.025 * room.right;
    let margin = if size.is_phone() { 4.0 } else { 20.0 };
    let mut fits = is_alone || home_width < 0.45 * room.right;
    let (centre, left) = if is_round {
        let centre = point(
            (home_width / 2.0 + margin).max(0.14 * room.right),
            0.54 * room.bottom,
        );
        for friend in &mut friends {
            friend.at = centre;
            board.take(friend.bounds().moved(centre));
        }
        (
            centre,
            centre.x + friends.first().map_or(0.0, |own| own.hull().right + 16.0),
        )
    } else {
        let home = Area::new(margin, home_top, margin + home_width, bottom);
        fits &= ranks::draw_up(&mut friends, home, &mut board);
        let left = home.right + if is_alone { 0.0 } else { bow };
        (
            point(
                left - (room.bottom.powi(2) / (8.0 * bow)).max(240.0),
                f64::midpoint(top, bottom),
            ),
            left,
        )
    };

    let rows = if is_round {
        let (above, below) = foes.split_at((foes.len() / 2).max(1).min(foes.len()));
        [
            rows(above, (8.0, centre.y - 12.0)),
            rows(below, (centre.y + 12.0, room.bottom - 4.0)),
        ]
        .concat()
    } else {
        rows(&foes, (top, bottom))
    };
    let seats = seats(&ranges, &rows);
    let held = ranges.iter().map(|range| range.band + 1).max().unwrap_or(0);
    let shown = if size.is_phone() {
        held.max(BANDS_ON_A_PHONE)
    } else {
        usize::MAX
    }
    .min(bands.steps.len());
    let wants = wants(bands, shown, &foes, &seats);
    let rings = Rings::new(centre, (left, room.right - 2.0), &wants, is_alone, is_round);
    fits &= rings.is_roomy || detail >= Detail::Small;
    let names_at = if is_round {
        centre.y
    } else {
        room.bottom - NAMES / 2.0 - 1.0
    };
    let names = rings.names(&wants, names_at, is_round, &mut board);
    let origin = (!is_alone && size != Size::Strip).then(|| {
        let words = msg!("plot-traveller-ranges-from", ship = &own.name).to_words();
        shortened(&words, 0.9 * SMALL, left - bow - margin / 2.0)
    });
    let names = html! { (names) @if let Some(words) = origin { text.origin x=(whole(margin / 2.0 + 4.0)) y=(whole(names_at + 5.0)) { (words) } } };

    let own_at = friends
        .iter()
        .find(|friend| friend.has(own.id))
        .map_or(centre, |own| own.at);
    let mut displaced = Vec::new();
    for (foe, seat) in foes.iter_mut().zip(&seats) {
        foe.at = ideal(foe, seat, &rings, bands, is_round);
        if board.claim([foe.bounds().moved(foe.at)]).is_none() {
            displaced.push((foe, seat.range.band));
        }
    }
    for (foe, band) in displaced {
        if !fits && !is_last {
            break;
        }
        let free = nearest_free(foe, band, &rings, &board);
        fits &= free.is_some();
        foe.at = free.unwrap_or(foe.at);
        board.take(foe.bounds().moved(foe.at));
    }
    friends
        .iter_mut()
        .for_each(|friend| face(friend, friend.at + point(1.0, 0.0), false));
    foes.iter_mut().for_each(|foe| face(foe, own_at, true));
    friends.append(&mut foes);
    (
        Layout {
            markers: friends,
            board,
            rings,
            names,
            clock,
        },
        fits,
    )
}
