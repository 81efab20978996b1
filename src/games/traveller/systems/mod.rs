//! A ship's systems and its craft: sensor options, software, thrusters, and launching and recovering.
//! The rest of the game knows each of its types by one variant.

mod craft;
pub(super) mod narration;
pub(super) mod offers;
mod posts;
mod programs;
mod thrusters;
mod transfers;
mod virtual_crew;

use enum_map::{Enum, EnumMap};

pub use self::narration::cautions;
use super::fittings::FacilityKind;
use super::ordnance::{Family, Load};
use super::state::Ship;
use crate::engine::{Fate, IdSet, MountId, Roller, ShipId};

/// Where carried craft are. A battle has none until it needs some.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub aboard: Vec<Carried>,
    /// In the order in which they were given.
    pub transfers: Vec<Transfer>,
}

/// A craft aboard. It is [`Fate::Absent`] until it has its carrier's fate to share (H-CRAFT-1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    pub craft: ShipId,
    pub carrier: ShipId,
    pub has_flown: bool,
}

/// A launch or a recovery that has been ordered, and is not yet done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub craft: ShipId,
    pub carrier: ShipId,
    pub by: FacilityKind,
    pub is_launch: bool,
    /// Its first round and its last.
    pub from: u16,
    pub until: u16,
}

/// What one ship's systems are doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InUse {
    /// The points that its thruster has lit (H-BURN-2).
    pub burning: i32,
    /// A hangar or a clamp keeps it from spending Thrust and attacking (H-CRAFT-2).
    pub is_held: bool,
    /// The craft that its tubes, and its decks, have been given and had not dealt with before this round (H-CRAFT-3).
    pub tube_queue: i32,
    pub deck_queue: i32,
    /// The skill of the virtual crew at each post (H-SOFT-4).
    pub virtual_pilot: Option<u8>,
    pub virtual_operator: Option<u8>,
    /// The ally that Point Defence/1 covers (H-SOFT-2).
    pub covered: Option<ShipId>,
    /// The last round in which each post gave an order.
    pub ordered_in: EnumMap<Job, u16>,
}

impl Ship {
    #[inline]
    pub fn in_use(&self) -> InUse {
        self.extras()
            .map(|extras| extras.in_use)
            .unwrap_or_default()
    }

    fn in_use_mut(&mut self) -> &mut InUse {
        &mut self.extras_mut().in_use
    }
}

/// A campaign file holds these in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Job {
    /// A thruster, at upkeep.
    Burn,
    // The Manoeuvre Step.
    Launch,
    Recover,
    /// A craft's own pilot, making for a recovery deck.
    Land,
    Cover,
    /// A virtual sensor operator's action.
    Operator,
}

/// The craft that an order is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Craft {
    One(ShipId),
    /// Every one that can go that way, except these.
    AllBut(IdSet<ShipId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Burn(i32),
    Launch(Craft, FacilityKind),
    Recover(Craft, FacilityKind),
    /// On this carrier.
    Land(ShipId),
    Cover(ShipId),
}

/// The posts that virtual crew hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Posts {
    pub pilot: bool,
    pub sensors: bool,
    /// The mounts that gunners are assigned to.
    pub mounts: IdSet<MountId>,
    pub screens: bool,
}

/// Why a launch or a recovery comes to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Hitch {
    Apart,
    NoPower,
    NoPilot,
    /// It is docked, or has a part in a boarding.
    Engaged,
    /// The side is breaking off together.
    Retreat,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Burn {
        ship: ShipId,
        points: i32,
        thrust: i32,
        left: i32,
    },
    VirtualCrew {
        ship: ShipId,
        posts: Posts,
    },
    Covers {
        ship: ShipId,
        ally: ShipId,
    },
    BroadSpectrum {
        ship: ShipId,
        salvo: u32,
        family: Family,
        stopped: i32,
        left: i32,
    },
    Ordered(Transfer),
    CalledOff(Transfer, Hitch),
    Done(Transfer),
    MissedDeck {
        pilot: Roller,
        carrier: ShipId,
    },
    /// What a missed landing costs one of the two.
    Collision {
        ship: ShipId,
        damage: i32,
        hull: i32,
    },
    Rearmed {
        craft: ShipId,
        carrier: ShipId,
        load: Load,
        count: i32,
    },
    SharesFate {
        craft: ShipId,
        carrier: ShipId,
        fate: Fate,
    },
}
