//! How much of a situation is worked out. In a fleet action, nearly all of its cost is in cards, crews and options.

use crate::table::MOST_IN_A_SKIRMISH;

/// A ship that is not given in full has a [`crate::engine::Narration::glance`] for its card, and no crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Full,
    /// The posts in full, and the ships that a station shows as cards: in a fleet action, only its own.
    Station,
    /// The posts without options, where one that has nothing to choose from is `aside`; and the crews that people run.
    Outline,
    /// As [`Self::Ships`], with every crew.
    Crews,
    /// No post but a reaction, and no intention.
    Ships,
}

impl Depth {
    /// How many ships' cards a station has room for.
    pub const STATION_CARDS: usize = 6;

    pub(super) fn has_posts(self) -> bool {
        !matches!(self, Self::Crews | Self::Ships)
    }

    pub(super) fn has_options(self) -> bool {
        matches!(self, Self::Full | Self::Station)
    }

    /// The depth for one ship, by its place among the `known` ones, and whether the viewer holds a seat aboard.
    pub(super) fn for_ship(
        self,
        place: usize,
        known: usize,
        is_held: bool,
        has_people: bool,
    ) -> Self {
        let has_room = place < Self::STATION_CARDS && known <= MOST_IN_A_SKIRMISH;
        match self {
            Self::Station if is_held || has_room => Self::Full,
            Self::Outline if has_people => Self::Crews,
            Self::Station | Self::Outline => Self::Ships,
            Self::Full | Self::Crews | Self::Ships => self,
        }
    }
}
