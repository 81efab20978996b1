//! The decisions of a battle, and the orders that answer them.

use super::contact::Emissions;
use super::design::Programs;
use super::location::Location;
use super::ordnance::Load;
use super::state::{Assignment, Docking, Systems};
use super::systems;
use super::traits::Traits;
use crate::engine::nerve::{Call, Hail};
use crate::engine::{MountId, PersonId, ShipId, SideId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub ship: ShipId,
    pub job: Job,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// The Manoeuvre Step.
    Helm,
    /// The transponder and the sensors, in the Manoeuvre Step.
    Emissions,
    /// One mount's attack.
    Mount(MountId),
    /// One person's action.
    Action(PersonId),
    /// Auto-Repair's own attempts.
    Drones,
    /// Whether to fight on.
    Surrender,
    // The rest come up in the middle of an action.
    Hail(Hail),
    Tactics,
    Software,
    Routing,
    ResistDocking(ShipId),
    Dodge(Threat),
    Sand {
        mount: MountId,
        threat: Threat,
        stage: AttackStage,
    },
    /// `salvo` is a place in the list of salvos.
    PointDefence {
        mount: MountId,
        salvo: usize,
    },
    SandBoarders {
        mount: MountId,
        from: ShipId,
    },
    /// A hit whose damage is known (H-SCR-3).
    Screens {
        from: ShipId,
        damage: i32,
        traits: Traits,
    },
    /// Of either sort.
    Systems(systems::Job),
}

/// An attack about to be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    Shot {
        from: ShipId,
        mount: MountId,
        shot: Shot,
    },
    /// A place in the list of salvos.
    Salvo(usize),
}

/// What is known of an attack when sand is offered against it (T-ATK-8).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackStage {
    /// With the DM of a dodge, or 0.
    Unrolled {
        dodge: i16,
    },
    Hit {
        effect: i16,
    },
}

impl AttackStage {
    #[inline(always)]
    pub fn unrolled(dodge: i32) -> Self {
        Self::Unrolled {
            dodge: dodge.try_into().unwrap_or(i16::MIN),
        }
    }

    #[inline(always)]
    pub fn hit(effect: i32) -> Self {
        Self::Hit {
            effect: effect.try_into().unwrap_or(i16::MAX),
        }
    }
}

/// Who works a mount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Gunner,
    Pilot,
    FireControl,
    /// H-SOFT-4.
    Virtual,
}

/// How the mounts of a battery fire (H-BAT-1, H-BAT-2).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volley {
    Separate,
    Harmonised,
    Focused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub target: ShipId,
    /// The first weapon of the type that fires.
    pub weapon: u8,
    pub by: Operator,
    /// Fire Control points added to the roll.
    pub points: u8,
    pub called: Option<Location>,
    /// T-CRIT-16.
    pub spare_impaired: bool,
    /// What it fires; `None` for the first type in its magazine (H-MSL-2).
    pub load: Option<Load>,
    /// The mounts that a battery keeps back, or the missiles that a lone launcher does.
    pub kept: u8,
    pub volley: Volley,
}

impl Shot {
    pub fn plain(target: ShipId, weapon: usize, by: Operator) -> Self {
        Self {
            target,
            weapon: weapon as u8,
            by,
            points: 0,
            called: None,
            spare_impaired: false,
            load: None,
            kept: 0,
            volley: Volley::Separate,
        }
    }
}

/// How a pilot splits the ship's Thrust (T-MOVE-1). What is left is the reserve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Helm {
    /// Towards `against`, or if negative away from it.
    pub movement: i32,
    pub against: SideId,
    pub aid_gunners: bool,
    pub dogfight: i32,
    pub docking: Docking,
}

impl Helm {
    /// T-MAN-1, T-MAN-5.
    pub fn cost(self) -> i32 {
        let docking = matches!(self.docking, Docking::With(_) | Docking::BreakFree);
        self.movement.abs() + self.dogfight + i32::from(self.aid_gunners) + i32::from(docking)
    }
}

/// What can be overloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum)]
pub enum Machine {
    Drive,
    Plant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Pass,
    /// Yes to a reaction.
    React,
    /// Surrender, hails and their answers.
    Nerve(Call),
    Helm(Helm),
    Emit(Emissions),
    /// An undetected ship breaks its silence.
    CallForHelp,
    /// It gives itself away (H-HP-7).
    Announce,
    Fire(Shot),
    /// Chaff as a turret's attack, or a chosen canister at boarders (H-SAND-2, H-SAND-3).
    Cast(Load),
    Run(Programs),
    /// Exactly these systems are off.
    Route(Systems),
    ImproveInitiative,
    Jump {
        plotter: PersonId,
        parsecs: i32,
    },
    SwitchOff(Systems),
    SwitchOn(Systems),
    Overload(Machine),
    /// `points` of Auto-Repair are added to the roll.
    Repair {
        location: Location,
        points: u8,
    },
    Reload(MountId),
    /// With as much of one type as there is (H-HP-12).
    ReloadWith(MountId, Load),
    Lock(ShipId),
    Jam(ShipId),
    BreakLock(ShipId),
    Search,
    Scan(ShipId),
    /// By the salvo's number.
    Countermeasures(u32),
    Board {
        target: ShipId,
        marines: usize,
    },
    Reassign(Assignment),
    /// Two people reassign to each other's duties.
    Swap(PersonId),
    Systems(systems::Order),
}
