//! All that changes in a battle.  `store::state` holds its form in a campaign file.
//!
//! A field ending in `_in` is the last round in which something happened, which saves clearing it each round.

use std::ops::{Deref, DerefMut};

use enum_map::EnumMap;

use super::band::Band;
use super::contact::Contact;
use super::crew::Duties;
use super::design::{Ammunition, Programs};
use super::extras::Extras;
use super::location::{ByLocation, Location};
use super::order::Machine;
use super::ordnance::Load;
use super::rules::{FiringPlan, Manning};
use super::systems;
use super::weapon::{Calibre, MOST_WEAPONS, WeaponSet};
use crate::engine::{
    IdSet, MountId, PerMount, PerPerson, PerShip, PerSide, PersonId, Progress, ShipId, SideId,
    clone_in_place, seldom,
};
use crate::text::{Text, msg};

/// [`Status::air_until`] once life support has failed, so that the failure is reported once.
pub const AIR_GONE: u16 = u16::MAX;

/// T-ROUND-5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Upkeep,
    Manoeuvre,
    /// Ranges change, then docking, then dogfights.
    Ranges,
    Attack,
    Actions,
    End,
}

impl From<Phase> for Text {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Opening => msg!("traveller-rule-phase-opening"),
            Phase::Upkeep => msg!("traveller-rule-phase-upkeep"),
            Phase::Manoeuvre | Phase::Ranges => msg!("traveller-rule-phase-manoeuvre"),
            Phase::Attack => msg!("traveller-rule-phase-attack"),
            Phase::Actions => msg!("traveller-rule-phase-actions"),
            Phase::End => msg!("traveller-rule-phase-end"),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct State {
    pub progress: Progress,
    pub phase: Phase,
    /// Whether the Opening or the Upkeep has had its first action, which [`State::begin_phase`] plays.
    pub phase_begun: bool,
    /// Whose turn it is, as a place in `order`.
    pub turn: usize,
    /// Every ship that has entered, highest initiative first.
    pub order: Vec<ShipId>,
    pub ships: PerShip<Ship>,
    /// The lower triangle, row by row, so that a new ship only adds to the end.
    pub pairs: Vec<Pair>,
    /// Whether any hostile pair may be at Close or Adjacent.
    pub any_close: bool,
    /// Oldest first.
    pub salvos: Vec<Salvo>,
    pub salvos_launched: u32,
    pub boardings: Vec<Boarding>,
    pub sides: PerSide<Side>,
    /// The last round in which any ship may be surprised, which saves looking at each in the others.
    pub surprise_until: u16,
    /// `None` while every ship is known to all, and none has been scanned.
    pub contact: Option<Box<Contact>>,
    /// Whether a rule of High Guard can come into play, contact aside. Until one can, nothing looks for them.
    pub is_high_guard: bool,
    /// `None` until a ship's systems or craft need it.
    pub systems: Option<Box<systems::State>>,
    // The rest is worked out again whenever the setup changes.
    /// The ships that have a way to take another aboard, and those that one has a way for.
    pub carriers: IdSet<ShipId>,
    pub craft: IdSet<ShipId>,
}
clone_in_place!(State { progress, phase, phase_begun, turn, any_close, salvos_launched, surprise_until, contact, is_high_guard, systems, carriers, craft; ships, sides; order, pairs, salvos, boardings });

impl State {
    #[inline(always)]
    pub fn uses_high_guard(&self) -> bool {
        seldom(self.is_high_guard)
    }

    #[inline(always)]
    pub fn tracks_contact(&self) -> bool {
        seldom(self.contact.is_some())
    }

    #[inline(always)]
    pub fn tracks_craft(&self) -> bool {
        seldom(self.systems.is_some())
    }

    #[inline(always)]
    pub fn contact(&self) -> Option<&Contact> {
        self.contact.as_deref().filter(|_| self.tracks_contact())
    }

    #[inline(always)]
    fn pair_index(one: ShipId, other: ShipId) -> usize {
        let high = one.max(other).index();
        high * (high + 1) / 2 + one.min(other).index()
    }

    #[inline(always)]
    pub fn pair(&self, one: ShipId, other: ShipId) -> Pair {
        self.pairs[Self::pair_index(one, other)]
    }

    pub fn pair_mut(&mut self, one: ShipId, other: ShipId) -> &mut Pair {
        &mut self.pairs[Self::pair_index(one, other)]
    }
}

/// T-MOVE-4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub band: Band,
    /// Thrust banked towards the nearer band, or if negative the farther.
    pub progress: i16,
    /// T-MOVE-6.
    pub contact: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// When its first call for help got out (T-EW-4).
    pub called_in: Option<u16>,
    /// The Effect of its commander's Tactics check (T-INIT-2).
    pub tactics: Option<i32>,
    /// The ship it last fired at, and last launched at.
    pub fired_at: Option<ShipId>,
    pub launched_at: Option<ShipId>,
    /// Worked out again whenever the setup changes.
    pub line_up: LineUp,
}

/// A side's ships and all the others, whatever their fates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineUp {
    pub own: IdSet<ShipId>,
    pub hostile: IdSet<ShipId>,
    /// The hostile ship, if there is just one. A captain then has no targets to choose between.
    pub lone_enemy: Option<ShipId>,
    /// Whether any of its own is stealthed.
    pub has_stealth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Salvo {
    /// Counts up through the battle, but see H-HP-6.
    pub number: u32,
    pub launcher: ShipId,
    /// Who launched it, and so throws its dice.
    pub gunner: Option<PersonId>,
    pub target: ShipId,
    pub missiles: i32,
    pub load: Load,
    pub dice: u8,
    pub from: Band,
    pub launched_in: u16,
    pub due_in: u16,
    pub jammed_in: u16,
    /// That of the largest mount that launched into it (H-BIG-1).
    pub calibre: Calibre,
    /// The DM that Launch Solution gave it (H-SOFT-1).
    pub solution: u8,
}

impl Salvo {
    /// One of no standard missiles, for an estimate to fill.
    pub fn empty(launcher: ShipId, target: ShipId, from: Band) -> Self {
        Self {
            number: 0,
            launcher,
            gunner: None,
            target,
            missiles: 0,
            load: Load::MISSILE,
            dice: 0,
            from,
            launched_in: 0,
            due_in: from.flight(),
            jammed_in: 0,
            calibre: Calibre::Light,
            solution: 0,
        }
    }

    /// T-MSL-5, H-MSL-3.
    pub fn due(&self) -> u16 {
        self.due_in
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardingStage {
    Undecided,
    /// Won, and the ship is theirs when the time is up.
    Securing,
    /// The party is a prize crew.
    Held,
    /// People play it on a deck plan (E-DECK-1).
    Played,
}

impl BoardingStage {
    /// Whether dice have yet to settle it.
    pub fn is_rolled(self) -> bool {
        matches!(self, Self::Undecided | Self::Securing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boarding {
    pub from: ShipId,
    pub target: ShipId,
    pub due: u16,
    /// For the next roll: the attackers' DM, or if negative the defenders'.
    pub advantage: i32,
    pub stage: BoardingStage,
}

#[derive(Debug, Default, PartialEq)]
pub struct Ship {
    pub status: Status,
    pub mounts: PerMount<MountState>,
    pub crew: PerPerson<CrewState>,
    pub extras: Option<Box<Extras>>,
}
clone_in_place!(Ship { status, extras; mounts, crew });

impl Ship {
    #[inline(always)]
    pub fn extras(&self) -> Option<&Extras> {
        let has_any = seldom(self.extras.is_some());
        self.extras.as_deref().filter(|_| has_any)
    }
}

impl Deref for Ship {
    type Target = Status;

    fn deref(&self) -> &Status {
        &self.status
    }
}

impl DerefMut for Ship {
    fn deref_mut(&mut self) -> &mut Status {
        &mut self.status
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub condition: Condition,
    /// Hull lost, as far as it counts for sustained damage, and the criticals it has caused (T-CRIT-9).
    pub counted_loss: i32,
    pub sustained: i32,
    /// The tank was empty when the round began (T-CRIT-18).
    pub out_of_fuel: bool,
    /// The round in which life support ends.
    pub air_until: Option<u16>,
    /// No software runs up to and including this round.
    pub computer_down_until: u16,
    pub initiative: i32,
    pub opening_thrust: i32,
    pub boost: Boost,
    pub boost_next: Boost,
    pub off: Systems,
    pub off_next: Systems,
    /// Whether switches or duties change at the next upkeep.
    pub changes_pending: bool,
    pub running: Programs,
    pub locks: IdSet<ShipId>,
    pub jammed_until: u16,
    pub docked_to: Option<ShipId>,
    /// How many ships have docked to this one.
    pub dockers: u8,
    /// T-DOG-6.
    pub dogfight_margin: i32,
    /// The ship it may board back at +4 (T-BOARD-5).
    pub may_board_back: Option<ShipId>,
    /// Missiles in flight at it.
    pub inbound: i32,
    pub now: ThisRound,
    pub criticals_taken: u32,
    pub spent: Ammunition,
    pub misjumped: bool,
    pub crew_killed: bool,
    // The rest is worked out again whenever its inputs change.
    pub power: PowerUse,
    /// The Power that Ion hits take (H-ION-2).
    pub drain: i32,
    pub has_sandcasters: bool,
    pub pilot: Option<PersonId>,
    pub captain: Option<PersonId>,
    pub manning: Manning,
}

/// The part of a ship's status that it takes from one battle to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    pub hull: i32,
    pub armour: i32,
    pub fuel: i32,
    pub cargo: i32,
    pub stores: Ammunition,
    /// In kilograms (H-COST-9).
    pub spare_parts: i32,
    /// What is left in a thruster's tanks (H-BURN-2).
    pub burn: i32,
    pub severity: ByLocation<u8>,
    /// The Severity whose effects apply: lower while a quick repair holds (T-REP-7).
    pub effective: ByLocation<u8>,
    /// The last round of each quick repair; 0 for none.
    pub fixed_until: ByLocation<u16>,
    /// Attempts since maintenance (T-OVL-1).
    pub overloads: EnumMap<Machine, i32>,
}

impl Condition {
    /// The locations with a critical in effect. No processor foresees which they are, so they are found without a branch.
    #[inline(always)]
    pub fn damaged(&self) -> impl Iterator<Item = Location> {
        let severities = self.effective.values().enumerate();
        let mut left = severities.fold(0_u32, |bits, (place, &severity)| {
            bits | u32::from(severity > 0) << place
        });
        std::iter::from_fn(move || {
            let place = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(Location::at(place))
        })
    }
}

/// What lasts for exactly one round, having been earned in the round before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boost {
    pub initiative: i32,
    pub overloaded: EnumMap<Machine, bool>,
}

/// Systems that can be switched (T-OFF-4).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Systems {
    pub mounts: IdSet<MountId>,
    pub sensors: bool,
    pub half_basic: bool,
    pub thrust: u8,
}

/// Where the Power goes (T-PWR-4).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PowerUse {
    pub supply: i32,
    pub spare: i32,
    /// Whether basic systems get at least half their draw, without which nothing works.
    pub has_basic: bool,
    pub sensors: bool,
    pub thrust: i32,
    /// Whether anything that is switched on goes without.
    pub short: bool,
}

/// What lapses at the end of the round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThisRound {
    pub helm_given: bool,
    pub drones_done: bool,
    pub fights_on: bool,
    pub pilot_fired_turret: bool,
    pub jumping: bool,
    pub overload_tried: EnumMap<Machine, bool>,
    pub fire_control_used: u8,
    pub auto_repair_used: u8,
    pub thrust_spent: i32,
    /// Thrust towards `against`, or if negative away from it. A cruising ship names its own side.
    pub movement: i32,
    pub against: SideId,
    pub aid: i32,
    pub dogfight_thrust: i32,
    pub dogfight_total: Option<i32>,
    pub docking: Docking,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Docking {
    #[default]
    None,
    With(ShipId),
    LetGo,
    BreakFree,
}

/// What criticals have done to one weapon, mildest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Harm {
    #[default]
    None,
    Impaired,
    Disabled,
    Destroyed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MountState {
    pub magazine: Ammunition,
    pub harm: [Harm; MOST_WEAPONS],
    pub ordered_in: u16,
    pub attacked_in: u16,
    pub attacked_with: WeaponSet,
    /// The index of the ship that it last attacked (T-HP-15).
    pub attacked: u8,
    pub defended_in: u16,
    pub defended_with: WeaponSet,
    pub sanded_in: u16,
    /// What a point-defence battery has left of the points that it rolled in `defended_in` (H-PD-1).
    pub points: u16,
    /// The skill of the virtual crew that stands in for a gunner (H-SOFT-4).
    pub virtual_gunner: Option<u8>,
    // The rest is worked out again whenever its inputs change.
    pub powered: bool,
    pub working: WeaponSet,
    pub impaired: WeaponSet,
    pub gunner: Option<PersonId>,
    pub plan: FiringPlan,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whereabouts {
    #[default]
    Aboard,
    Boarding(ShipId),
    /// A prisoner, or left behind.
    Missing,
}

/// Duties, with the mount that a gunner serves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    pub duties: Duties,
    pub mount: MountId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CrewState {
    pub wounds: i32,
    pub assignment: Assignment,
    pub assignment_next: Option<Assignment>,
    pub whereabouts: Whereabouts,
    /// Of someone who is missing: an enemy holds them.
    pub is_prisoner: bool,
    /// They have left their station to meet boarders (E-DECK-2).
    pub is_defending: bool,
    /// What a Bridge critical did to their station (T-ED-8).
    pub station: Harm,
    pub acted_in: u16,
    pub passed_in: u16,
    /// Piloted, attacked or reacted (T-DUTY-3).
    pub busy_in: u16,
    /// H-SCR-2.
    pub screened_in: u16,
    /// Earlier rounds of work on each critical (T-REP-6).
    pub repair_rounds: ByLocation<u8>,
    // The rest is worked out again whenever its inputs change.
    /// Conscious, aboard and not in a fight on deck.
    pub able: bool,
    pub on_duty: Duties,
}
