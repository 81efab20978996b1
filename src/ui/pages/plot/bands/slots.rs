//! An enemy's place in its band. It keeps its row from round to round, and gives way only to what is there already.

use crate::engine::{Bands, Range};
use crate::ui::pages::plot::geometry::{Board, Point, steps};
use crate::ui::pages::plot::marker::{Detail, Marker};
use crate::ui::pages::plot::ranks::{self, GAP};
use crate::ui::pages::plot::rings::{Rings, Want};

/// A height for the middle of each marker. They have a row each if that fits, and otherwise neighbours share one.
pub fn rows(markers: &[Marker], (top, bottom): (f64, f64)) -> Vec<f64> {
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
pub struct Slot {
    pub range: Range,
    y: f64,
    column: usize,
    columns: usize,
}

pub fn slots(ranges: &[Range], rows: &[f64]) -> Vec<Slot> {
    let slot = |(place, (&range, &y)): (usize, (&Range, &f64))| {
        let beside =
            (0..ranges.len()).filter(|&other| ranges[other].band == range.band && rows[other] == y);
        Slot {
            range,
            y,
            column: beside.clone().filter(|&other| other < place).count(),
            columns: beside.count(),
        }
    };
    ranges.iter().zip(rows).enumerate().map(slot).collect()
}

pub fn wants(bands: &Bands, shown: usize, foes: &[Marker], slots: &[Slot]) -> Vec<Want> {
    let want = |band: usize| {
        let here = foes
            .iter()
            .zip(slots)
            .filter(|(_, slot)| slot.range.band == band);
        let widest = here
            .clone()
            .map(|(foe, _)| foe.bounds().width() + 4.0 * GAP)
            .fold(0.0, f64::max);
        let columns = here.map(|(_, slot)| slot.columns).max().unwrap_or(0);
        Want {
            name: bands.steps[band].name.to_words(),
            width: widest * columns as f64,
        }
    };
    (0..shown).map(want).collect()
}

/// In its share of its band, moved through that by the Thrust banked.
pub fn ideal(foe: &Marker, slot: &Slot, rings: &Rings, bands: &Bands, is_round: bool) -> Point {
    let (inner, outer) = rings.span(slot.range.band);
    let pitch = (outer - inner) / slot.columns as f64;
    let bounds = foe.bounds();
    // One that has a row to itself may hang over its band's edges.
    let overhang = if slot.columns == 1 && foe.detail < Detail::Row {
        0.3 * pitch
    } else {
        pitch
    };
    let nearest = inner + pitch * slot.column as f64 + (GAP - bounds.left).min(overhang);
    let farthest = inner + pitch * (slot.column + 1) as f64 - (GAP + bounds.right).min(overhang);
    let come = f64::from(slot.range.banked) / f64::from(bands.cost(slot.range.band));
    let radius = (nearest + (farthest - nearest) * (0.5 - 0.5 * come))
        .max(inner + 4.0)
        .min(outer - 4.0);
    let most = if is_round { 0.7 * radius } else { radius };
    let off = (slot.y - bounds.centre().y - rings.centre.y)
        .max(-most)
        .min(most);
    rings
        .at(radius, rings.centre.y + off)
        .unwrap_or(rings.centre)
}

/// The free place in its band that is nearest to where it would like to be, keeping its height before all.
pub fn nearest_free(foe: &Marker, band: usize, rings: &Rings, board: &Board) -> Option<Point> {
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
