//! What happens in a battle. Each event carries the numbers that its sentence needs.

use super::band::Band;
use super::contact::Emissions;
use super::design::{Ammunition, Programs};
use super::extras::Lingering;
use super::location::Location;
use super::order::{Helm, Machine};
use super::ordnance::{Family, Load};
use super::rules::DamageRoll;
use super::state::{Assignment, Harm, Pair, Phase, PowerUse, Salvo, Systems};
use super::systems;
use crate::engine::nerve::News;
use crate::engine::{Fate, MountId, Outcome, Roller, ShipId, SideId};

/// A direct-fire attack: whose weapons, at whom.
#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub ship: ShipId,
    pub mount: MountId,
    pub weapon: usize,
    pub linked: u32,
    /// The mounts of a battery, or the craft of a squadron, that fire as one.
    pub together: i32,
    pub target: ShipId,
}

/// What strikes a ship.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    Shot(Attack),
    Salvo(Salvo),
}

impl Source {
    #[inline(always)]
    pub fn attacker(self) -> ShipId {
        match self {
            Self::Shot(attack) => attack.ship,
            Self::Salvo(salvo) => salvo.launcher,
        }
    }

    #[inline(always)]
    pub fn target(self) -> ShipId {
        match self {
            Self::Shot(attack) => attack.target,
            Self::Salvo(salvo) => salvo.target,
        }
    }
}

/// A hit, and how its damage came about.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub source: Source,
    pub effect: i32,
    pub roll: DamageRoll,
    pub sand: i32,
    /// What screens took off, if any worked.
    pub screened: Option<i32>,
    pub damage: i32,
}

/// What softens a critical.
#[derive(Clone, Copy, Debug)]
pub enum Guard {
    /// H-BIG-1.
    Size,
    /// H-HULL-5.
    Bulkhead(Location),
    /// H-MOD-1.
    Resilience(MountId, usize),
}

/// Why a critical is rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Attack,
    Sustained,
    Overload,
    /// H+n in another location's cell.
    Spread,
    Referee,
}

/// Why a ship's Power or Thrust changes at upkeep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PowerCause {
    NoFuel,
    Overload,
    OverloadOver,
    Switches,
}

/// What a critical destroys some of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    Armour,
    Fuel,
    Cargo,
}

/// What a critical catches several of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victims {
    Weapons,
    Occupants,
}

/// T-JUMP-7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misjump {
    DaysLate(i32),
    DiametersOff(i32),
    ParsecsOff(i32),
}

/// T-BOARD-5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardingResult {
    Destroyed { may_board_back: bool },
    Withdrawn,
    Taken,
    Continues { rounds: i32 },
    Won { rounds: i32 },
    Stormed,
}

/// T-HP-10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Restock { refuelled: bool },
    Yard,
    Healing,
}

#[derive(Clone, Copy, Debug, strum::VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Round(u16),
    Step(Phase),
    Arrived(ShipId),
    Tactics {
        ship: ShipId,
        effect: i32,
    },
    Initiative {
        ship: ShipId,
        total: i32,
        surprised: bool,
    },
    Software {
        ship: ShipId,
        running: Programs,
    },
    Power {
        ship: ShipId,
        power: PowerUse,
        /// `None` where the line before tells it.
        cause: Option<PowerCause>,
    },
    Manoeuvre {
        ship: ShipId,
        helm: Helm,
        reserve: i32,
    },
    AidGunners {
        ship: ShipId,
        dm: i32,
    },
    Range {
        ship: ShipId,
        other: ShipId,
        pair: Pair,
        changed: bool,
    },
    Docking {
        ship: ShipId,
        other: ShipId,
        adjacent: bool,
        docked: bool,
    },
    Undocking {
        ship: ShipId,
        other: ShipId,
        freed: bool,
    },
    DogfightRoll {
        ship: ShipId,
        total: i32,
    },
    Dogfight {
        winner: ShipId,
        loser: ShipId,
        margin: i32,
    },
    Dodge {
        ship: ShipId,
        dm: i32,
        reserve: i32,
    },
    Sand {
        gunner: Roller,
        armour: Option<i32>,
        left: i32,
    },
    Miss(Attack),
    Hit {
        blow: Blow,
        hull: i32,
    },
    /// A hit that screens may yet lessen.
    ReachesScreens(Blow),
    Screens {
        gunner: Roller,
        screens: i32,
        stopped: Option<i32>,
    },
    Drained {
        blow: Blow,
        until: u16,
    },
    DrainEnded(ShipId),
    Afflicted {
        source: Source,
        with: Lingering,
    },
    Chaff {
        ship: ShipId,
        mount: MountId,
    },
    Irradiated {
        ship: ShipId,
        dm: i32,
    },
    /// A critical has taken one craft of a squadron.
    CraftLost {
        ship: ShipId,
        hull: i32,
    },
    Guarded {
        ship: ShipId,
        by: Guard,
    },
    MountsHarmed {
        ship: ShipId,
        mount: MountId,
        count: usize,
        harm: Harm,
    },
    /// By a point-defence battery.
    Intercepted {
        ship: ShipId,
        mount: MountId,
        salvo: u32,
        family: Family,
        stopped: i32,
        left: i32,
        /// What firing on this salvo takes off its points (H-PD-3).
        dm: i32,
        points: i32,
    },
    /// With as many as are left (H-MSL-4).
    SalvoFades {
        salvo: Salvo,
        lost: i32,
    },
    Loaded {
        by: Roller,
        mount: MountId,
        load: Load,
        count: i32,
    },
    Systems(systems::Event),
    Launch {
        salvo: Salvo,
        mount: MountId,
        missiles: i32,
        left: i32,
    },
    PointDefence {
        gunner: Roller,
        salvo: u32,
        family: Family,
        stopped: i32,
        left: i32,
    },
    SalvoMiss(Salvo),
    SalvoHit {
        blow: Blow,
        hull: i32,
    },
    SalvoLost(Salvo),
    /// Its launcher has struck or been taken.
    SalvoDestroyed(Salvo),
    Critical {
        ship: ShipId,
        location: Location,
        severity: u8,
        cause: Cause,
    },
    /// The location was at Severity 6 already.
    CriticalBeyondSix {
        ship: ShipId,
        location: Location,
    },
    HullLost {
        ship: ShipId,
        damage: i32,
        hull: i32,
    },
    StockLost {
        ship: ShipId,
        stock: Stock,
        lost: i32,
        left: i32,
    },
    Leak {
        ship: ShipId,
        lost: i32,
        left: i32,
    },
    WeaponHarmed {
        ship: ShipId,
        mount: MountId,
        weapon: usize,
        harm: Harm,
    },
    StationHarmed {
        user: Roller,
        harm: Harm,
    },
    Wounded {
        victim: Roller,
        damage: i32,
        wounds: i32,
    },
    /// A number of victims or weapons was rolled.
    Counted {
        ship: ShipId,
        count: i32,
        what: Victims,
    },
    LifeSupport {
        ship: ShipId,
        rounds: u16,
    },
    ImprovedInitiative {
        captain: Roller,
        effect: i32,
    },
    Switched {
        engineer: Roller,
        systems: Systems,
        on: bool,
        done: bool,
    },
    Overload {
        engineer: Roller,
        machine: Machine,
        worked: bool,
        next_dm: i32,
    },
    Repair {
        by: Roller,
        location: Location,
        hours: Option<i32>,
    },
    RepairLapsed {
        ship: ShipId,
        location: Location,
    },
    Reload {
        by: Roller,
        mount: MountId,
        magazine: Ammunition,
    },
    Lock {
        operator: Roller,
        target: ShipId,
        locked: bool,
    },
    LockLost {
        ship: ShipId,
        target: ShipId,
    },
    LockBreak {
        operator: Roller,
        holder: ShipId,
        broken: bool,
    },
    Jam {
        operator: Roller,
        target: ShipId,
        jammed: bool,
    },
    Countermeasures {
        operator: Roller,
        salvo: u32,
        family: Family,
        stopped: i32,
        left: i32,
    },
    CallForHelp(SideId),
    Emissions {
        ship: ShipId,
        emissions: Emissions,
    },
    BreaksSilence(ShipId),
    Announced(ShipId),
    Cruises {
        ship: ShipId,
        thrust: i32,
    },
    /// `was_known` where the target is trying to slip away.
    Search {
        operator: Roller,
        target: ShipId,
        found: bool,
        was_known: bool,
    },
    SalvoSearch {
        operator: Roller,
        salvo: Salvo,
        found: bool,
    },
    Sweep {
        operator: Roller,
        found: bool,
    },
    Scan {
        operator: Roller,
        target: ShipId,
        done: bool,
    },
    Detected {
        ship: ShipId,
        side: SideId,
        band: Option<Band>,
    },
    SlippedAway {
        ship: ShipId,
        side: SideId,
    },
    /// Its target has slipped away.
    SalvoAstray(Salvo),
    Surprised(SideId),
    Plot {
        plotter: Roller,
        parsecs: i32,
        dm: Option<i32>,
    },
    Engage {
        engineer: Roller,
        misjump: Option<Misjump>,
        minutes: i32,
        fuel: i32,
    },
    Jumped {
        ship: ShipId,
        hours: i32,
    },
    BoardersLaunched {
        ship: ShipId,
        target: ShipId,
        marines: usize,
    },
    SandAtBoarders {
        gunner: Roller,
        load: Load,
        hit: bool,
        left: i32,
    },
    BoardersAboard {
        ship: ShipId,
        target: ShipId,
        /// `None` where the fight is played on a deck plan.
        due: Option<u16>,
    },
    BoardingRoll {
        ship: ShipId,
        target: ShipId,
        score: i32,
        result: BoardingResult,
    },
    BoardersLost {
        ship: ShipId,
        target: ShipId,
    },
    Reassigned {
        person: Roller,
        assignment: Assignment,
    },
    Nerve(News),
    Out {
        ship: ShipId,
        fate: Fate,
    },
    Ended {
        outcome: Outcome,
        at_limit: bool,
    },
    // The rest come only from a referee, or between battles.
    RefereeCheck {
        by: Roller,
        effect: i32,
    },
    Maintained {
        engineer: Roller,
        machine: Machine,
        hours: i32,
    },
    Serviced {
        ship: ShipId,
        service: Service,
    },
    Worked {
        ship: ShipId,
        work: super::rulings::work::Work,
    },
}
