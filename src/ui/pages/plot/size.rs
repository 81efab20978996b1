//! The sizes that a plot is drawn at, and how much each has room to say.

use super::geometry::{Area, Board, text_width};
use super::marker::{Detail, Marker};
use crate::table::MOST_IN_A_SKIRMISH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Above a phone's instrument that needs the room.
    Strip,
    /// The head of a phone.
    Head,
    /// A phone's hexes in reach.
    Map,
    /// Most of a phone.
    Tall,
    /// A laptop's station, or the referee's between two open panels.
    Narrow,
    Referee,
    /// Drawn at half the size of a television, which doubles its type.
    Display,
    Replay,
}

/// The height of the display's headings, which lie over its top corners.
const HEADINGS: f64 = 62.0;

/// So few markers may have room for names that are twice as long as usual.
const MOST_WITH_LONG_NAMES: usize = 6;

impl Size {
    pub(super) fn room(self) -> Area {
        let (width, height) = match self {
            Self::Strip => (390.0, 90.0),
            Self::Head => (390.0, 250.0),
            Self::Map => (390.0, 360.0),
            Self::Tall => (390.0, 500.0),
            Self::Narrow => (640.0, 620.0),
            Self::Referee => (1060.0, 620.0),
            Self::Display => (960.0, 440.0),
            Self::Replay => (700.0, 400.0),
        };
        Area::new(0.0, 0.0, width, height)
    }

    pub(super) fn is_phone(self) -> bool {
        matches!(self, Self::Strip | Self::Head | Self::Map | Self::Tall)
    }

    pub(super) fn takes_taps(self) -> bool {
        !matches!(self, Self::Strip | Self::Display | Self::Replay)
    }

    /// Below this, the whole width is free.
    pub(super) fn top(self) -> f64 {
        if self == Self::Display { HEADINGS } else { 4.0 }
    }

    pub(super) fn board(self, ships: usize) -> Board {
        let room = self.room();
        let mut board = Board::new(room.grown(-2.0));
        if self == Self::Display {
            // In a fleet action it counts each side's ships between its headings.
            let heading = if ships > MOST_IN_A_SKIRMISH {
                room.right
            } else {
                310.0
            };
            board.take(Area::new(0.0, 0.0, heading, HEADINGS));
            board.take(Area::new(room.right - 260.0, 0.0, room.right, HEADINGS));
        }
        board
    }

    /// The markers drawn in each way that is worth trying, fullest first. A name is cut only once it has not fitted.
    pub(super) fn drawings<'a>(
        self,
        markers: &[Marker<'a>],
    ) -> impl Iterator<Item = Vec<Marker<'a>>> {
        let has_room = !self.is_phone() && markers.len() <= MOST_WITH_LONG_NAMES;
        self.details(markers.len()).flat_map(move |detail| {
            let usual = detail.longest_name();
            let is_cut = |marker: &Marker| text_width(&marker.title(), detail.font()) > usual;
            let long = (has_room && markers.iter().any(is_cut)).then_some(2.0 * usual);
            long.into_iter().chain([usual]).map(move |longest| {
                let drawn = |marker: &Marker<'a>| marker.clone().drawn_with(detail, longest);
                markers.iter().map(drawn).collect()
            })
        })
    }

    fn details(self, markers: usize) -> impl Iterator<Item = Detail> {
        let limits: &[(Detail, usize)] = match self {
            Self::Strip => &[(Detail::Bare, 10)],
            Self::Head | Self::Map => &[(Detail::Brief, 2), (Detail::Small, 7), (Detail::Row, 10)],
            Self::Tall => &[(Detail::Small, 10), (Detail::Row, 20)],
            Self::Replay | Self::Narrow => {
                &[(Detail::Brief, 8), (Detail::Small, 12), (Detail::Row, 44)]
            }
            Self::Referee | Self::Display => &[
                (Detail::Full, 6),
                (Detail::Brief, 12),
                (Detail::Small, 22),
                (Detail::Row, 48),
            ],
        };
        limits
            .iter()
            .filter(move |(_, most)| markers <= *most)
            .map(|(detail, _)| *detail)
    }
}
