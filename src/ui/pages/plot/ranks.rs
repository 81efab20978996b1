//! Ships that have no place of their own, drawn up in columns.

use super::geometry::{Area, Board, Point, point};
use super::marker::Marker;
use crate::engine::ShipId;

/// The clear space between two markers.
pub const GAP: f64 = 1.0;

/// A box that any of them fits in, measured from where the ship is.
pub fn cell(markers: &[Marker]) -> Area {
    let all = markers.iter().map(Marker::bounds).reduce(Area::with);
    all.unwrap_or_default().grown(GAP / 2.0)
}

/// How many columns they need in this height, and how many rows those have.
fn grid(markers: &[Marker], height: f64) -> (usize, usize) {
    let most_rows = ((height / cell(markers).height()) as usize).max(1);
    let columns = markers.len().div_ceil(most_rows).max(1);
    (columns, markers.len().div_ceil(columns).max(1))
}

pub fn width(markers: &[Marker], height: f64) -> f64 {
    grid(markers, height).0 as f64 * cell(markers).width()
}

/// Spreads them evenly over an area, in their order, and says whether each found room.
pub fn draw_up(markers: &mut [Marker], area: Area, board: &mut Board) -> bool {
    let cell = cell(markers);
    let (columns, rows) = grid(markers, area.height());
    let count = markers.len();
    let mut fits = true;
    for (column, markers) in markers.chunks_mut(rows).enumerate() {
        // A short column keeps the others' rows, unless it has the room to stand in the middle.
        let spare = if count > 6 { 0 } else { rows - markers.len() };
        for (row, marker) in markers.iter_mut().enumerate() {
            let share: Point = point(
                (column as f64 + 0.5) / columns as f64,
                (row as f64 + 0.5 + spare as f64 / 2.0) / rows as f64,
            );
            marker.at = point(
                area.left + area.width() * share.x,
                area.top + area.height() * share.y,
            ) - cell.centre();
            fits &= board.claim([marker.bounds().moved(marker.at)]).is_some();
        }
    }
    fits
}

/// Moves one ship's marker to the middle of the last column.
pub fn put_in_front(markers: &mut [Marker], ship: ShipId, height: f64) {
    let rows = grid(markers, height).1;
    let in_last = (markers.len().saturating_sub(1)) % rows + 1;
    if let Some(place) = markers.iter().position(|marker| marker.has(ship)) {
        markers[place..].rotate_left(1);
        let middle = markers.len() - in_last + (in_last - 1) / 2;
        markers[middle..].rotate_right(1);
    }
}
