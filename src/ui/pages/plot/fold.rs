//! Ships that there is no room for, folded into one marker with a count.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Plot;
use super::marker::{Detail, Marker};
use crate::engine::Fate;
use crate::table::replay::Plotted;
use crate::table::without_number;

/// What ships in the same place must share to be folded, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    Never,
    Kind,
    Side,
    /// Being the viewer's enemies, or being their friends.
    Enmity,
}

/// A name without the number that tells like ships apart.
pub fn stem(name: &str) -> &str {
    without_number(name).unwrap_or(name)
}

/// `place` says where a ship is, for those that the picture has.
fn folded<'a, Place: Eq + Hash>(
    plot: &'a Plot,
    own: &Plotted,
    likeness: Likeness,
    place: impl Fn(&Plotted) -> Option<Place>,
) -> Vec<Marker<'a>> {
    let mut markers: Vec<Marker> = Vec::new();
    let mut groups = FxHashMap::default();
    for ship in plot.ships.iter() {
        let Some(place) = place(ship) else { continue };
        let stands_alone =
            likeness == Likeness::Never || ship.id == own.id || Some(ship.id) == plot.selected;
        let key = (
            place,
            stands_alone.then_some(ship.id),
            ship.side_number == own.side_number,
            ship.fate == Fate::Fighting,
            (likeness != Likeness::Enmity).then_some((ship.side_number, ship.is_undetected)),
            (likeness == Likeness::Kind).then(|| (stem(&ship.name), ship.outline, ship.fate)),
        );
        let group = *groups.entry(key).or_insert(markers.len());
        match markers.get_mut(group) {
            Some(marker) => marker.ships.push(ship),
            None => markers.push(Marker::new(ship)),
        }
    }
    markers
}

/// The first arrangement that fits, with as little folded and as much said as can be. `arrange` is told when it has
/// its last chance, at which it must put each marker somewhere, and says whether everything fitted.
pub fn fitted<'a, Place: Eq + Hash, Arranged>(
    plot: &'a Plot,
    own: &Plotted,
    place: impl Fn(&Plotted) -> Option<Place>,
    arrange: impl Fn(Vec<Marker<'a>>, bool) -> (Arranged, bool),
) -> Arranged {
    let mut markers = Vec::new();
    for likeness in [
        Likeness::Never,
        Likeness::Kind,
        Likeness::Side,
        Likeness::Enmity,
    ] {
        let before = markers.len();
        markers = folded(plot, own, likeness, &place);
        if markers.len() == before {
            continue;
        }
        for drawn in plot.size.drawings(&markers) {
            if let (arranged, true) = arrange(drawn, false) {
                return arranged;
            }
        }
    }
    let bare = markers
        .into_iter()
        .map(|marker| marker.drawn_in(Detail::Bare));
    arrange(bare.collect(), true).0
}

/// For a map, where ships are in the same place if `place` says so.
pub fn by_side<'a, Place: Eq + Hash>(
    plot: &'a Plot,
    own: &Plotted,
    place: impl Fn(&Plotted) -> Option<Place>,
) -> Vec<Marker<'a>> {
    let likeness = if plot.ships.iter().all(|ship| ship.side_number < 4) {
        Likeness::Side
    } else {
        Likeness::Enmity
    };
    folded(plot, own, likeness, place)
}
