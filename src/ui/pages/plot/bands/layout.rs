//! Where the ships, the bands and their names go.

use maud::{Markup, html};

use super::slots::{ideal, nearest_free, rows, slots, wants};
use super::{clock_area, range_to};
use crate::engine::{Bands, Range};
use crate::table::replay::Plotted;
use crate::text::msg;
use crate::ui::pages::plot::Plot;
use crate::ui::pages::plot::geometry::{Area, Board, Point, point, text_width, whole};
use crate::ui::pages::plot::label::SMALL;
use crate::ui::pages::plot::marker::{Detail, Marker};
use crate::ui::pages::plot::ranks;
use crate::ui::pages::plot::rings::Rings;

/// A plot that is less wide leaves out the bands beyond these while they are empty.
const WIDE: f64 = 800.0;
const BANDS_WHEN_NARROW: usize = 5;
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

/// The ships of the viewer's side in their places, and the bands' centre and beginning that follow from those.
struct Home {
    centre: Point,
    right: f64,
    fits: bool,
}

/// One ship, in the middle of whole circles.
fn round_home(own: &mut Marker, room: Area, board: &mut Board) -> Home {
    own.at = point(
        (own.bounds().width() / 2.0 + 20.0).max(0.14 * room.right),
        0.54 * room.bottom,
    );
    board.take(own.bounds().moved(own.at));
    Home {
        centre: own.at,
        right: own.at.x + own.hull().right + 16.0,
        fits: true,
    }
}

/// Columns at the left edge, before arcs that are so flat as to pass them by.
fn flat_home(friends: &mut [Marker], own: &Plotted, field: Area, board: &mut Board) -> Home {
    let room = board.room;
    let bow = 8.0 + 0.025 * room.right;
    let width = ranks::width(friends, field.height());
    ranks::put_in_front(friends, own.id, field.height());
    let is_placed = ranks::draw_up(
        friends,
        Area {
            right: field.left + width,
            ..field
        },
        board,
    );
    let right = field.left + width + if friends.len() > 1 { bow } else { 0.0 };
    let radius = (room.bottom.powi(2) / (8.0 * bow)).max(240.0);
    Home {
        centre: point(right - radius, field.centre().y),
        right,
        fits: is_placed && width < 0.45 * room.right,
    }
}

/// Whose ranges they are, below the ships that stand beside it.
fn origin(own: &Plotted, y: f64, width: f64, board: &mut Board) -> Markup {
    let words = msg!("plot-traveller-ranges-from", ship = &own.name).to_words();
    let area = Area::new(8.0, y - 9.0, 8.0 + 0.9 * text_width(&words, SMALL), y + 9.0);
    html! {
        @if board.claim((area.right < width).then_some(area)).is_some() {
            text x=(whole(area.left)) y=(whole(y + 5.0)) { (words) }
        }
    }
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
    let is_round = friends.len() == 1
        && foes.len() <= MOST_AROUND
        && !size.is_phone()
        && detail <= Detail::Brief;
    let mut board = size.board(plot.ships.len());
    // In a fleet action the ships need the room more.
    let clock = clock_area(plot, own, bands, is_round)
        .filter(|_| detail < Detail::Row)
        .and_then(|area| board.claim([area]));

    let (top, bottom) = (size.top(), room.bottom - NAMES);
    let home = if is_round {
        round_home(&mut friends[0], room, &mut board)
    } else {
        let below_clock = clock
            .filter(|area| !is_alone && area.left < room.centre().x)
            .map_or(top, |area| area.bottom.max(top));
        let field = Area::new(
            if size.is_phone() { 4.0 } else { 20.0 },
            below_clock,
            room.right,
            bottom,
        );
        flat_home(&mut friends, own, field, &mut board)
    };
    let (rows, names_at) = if is_round {
        let (above, below) = foes.split_at((foes.len() / 2).max(1).min(foes.len()));
        let axis = home.centre.y;
        (
            [
                rows(above, (8.0, axis - 14.0)),
                rows(below, (axis + 14.0, room.bottom - 4.0)),
            ]
            .concat(),
            axis,
        )
    } else {
        (rows(&foes, (top, bottom)), bottom + NAMES / 2.0 - 1.0)
    };
    let slots = slots(&ranges, &rows);
    let held = ranges.iter().map(|range| range.band + 1).max().unwrap_or(0);
    let shown = if room.right < WIDE {
        held.max(BANDS_WHEN_NARROW)
    } else {
        usize::MAX
    };
    let mut wants = wants(bands, shown.min(bands.steps.len()), &foes, &slots);
    if is_round && let Some(nearest) = wants.first_mut().filter(|nearest| nearest.width > 0.0) {
        // So small a circle curves away from a ship that keeps its height.
        nearest.width *= 1.5;
    }
    let rings = Rings::new(
        home.centre,
        (home.right, room.right - 2.0),
        &wants,
        is_alone,
        is_round,
    );
    let mut fits = home.fits && (rings.is_roomy || detail > Detail::Full);
    let own_place = friends
        .iter()
        .find(|friend| friend.has(own.id))
        .map(|own| (own.at, own.bounds()));
    let (own_at, own_bounds) = own_place.unwrap_or_default();
    let mut free = Vec::new();
    for (foe, slot) in foes.iter_mut().zip(&slots) {
        // A docked ship lies alongside.
        let is_docked = bands.are_docked(own.id, foe.first.id);
        let radius = (rings.span(0).0 + 4.0)
            .max(own_at.x + own_bounds.right - foe.bounds().left + 6.0 - home.centre.x);
        let alongside = rings
            .at(radius, own_at.y)
            .filter(|_| is_docked && radius < rings.span(0).1);
        match alongside.filter(|&at| board.claim([foe.bounds().moved(at)]).is_some()) {
            Some(at) => foe.at = at,
            None => free.push((foe, slot)),
        }
    }
    let names = html! {
        (rings.names(&wants, names_at, is_round, &mut board))
        @if !is_alone { (origin(own, names_at, home.right - 16.0, &mut board)) }
    };

    let mut displaced = Vec::new();
    for (foe, slot) in free {
        foe.at = ideal(foe, slot, &rings, bands, is_round);
        if board.claim([foe.bounds().moved(foe.at)]).is_none() {
            displaced.push((foe, slot.range.band));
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
