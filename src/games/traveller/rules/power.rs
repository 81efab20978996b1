//! The Power budget (section 13), and the other numbers that follow from a ship's damage.

use enum_map::EnumMap;

use super::Fight;
use crate::engine::{Host, MountId, ShipId};
use crate::games::traveller::design::Design;
use crate::games::traveller::event::{Event, PowerCause};
use crate::games::traveller::fittings::Hardened;
use crate::games::traveller::location::Location;
use crate::games::traveller::options::HouseRules;
use crate::games::traveller::order::Machine;
use crate::games::traveller::state::{Harm, PowerUse, Ship, Status, Systems};
use crate::games::traveller::weapon::Mount;
use crate::games::traveller::{Traveller, View};

/// T-CRIT-13, by Severity.
const PER_CENT_OF_POWER: [i32; 7] = [100, 90, 80, 30, 0, 0, 0];

/// All of a ship's status that its Power depends on, but for its switches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Machinery {
    pub out_of_fuel: bool,
    /// The effective Severity of each.
    pub plant: u8,
    pub drive: u8,
    pub overloaded: EnumMap<Machine, bool>,
    pub drain: i32,
}

impl Status {
    #[inline(always)]
    pub fn machinery(&self) -> Machinery {
        Machinery {
            out_of_fuel: self.out_of_fuel,
            plant: self.condition.effective[Location::PowerPlant],
            drive: self.condition.effective[Location::MDrive],
            overloaded: self.boost.overloaded,
            drain: self.drain,
        }
    }
}

/// The Thrust that criticals leave (T-CRIT-13, T-PWR-5, T-ED-8).
#[inline]
fn thrust_allowed(design: &Design, house: &HouseRules, machinery: Machinery) -> i32 {
    let plant = i32::from(machinery.plant);
    let drive = i32::from(machinery.drive);
    if plant >= 4 || drive >= 5 {
        return 0;
    }
    (design.thrust - (drive - 1).max(0) - if house.crit_table_2022 { 0 } else { plant }).max(0)
}

/// Powers the systems that are not `off`, in the order of T-PWR-4, and tells `powered` of each mount.
#[inline(always)]
pub fn allocate(
    design: &Design,
    house: &HouseRules,
    machinery: Machinery,
    off: &Systems,
    powered: impl FnMut(MountId, bool),
) -> PowerUse {
    if design.uses_high_guard() || machinery.drain > 0 {
        allocate_by_traits(design, house, machinery, off, powered)
    } else {
        feed(design, house, machinery, off, powered, false)
    }
}

#[inline(never)]
fn allocate_by_traits(
    design: &Design,
    house: &HouseRules,
    machinery: Machinery,
    off: &Systems,
    powered: impl FnMut(MountId, bool),
) -> PowerUse {
    feed(design, house, machinery, off, powered, true)
}

impl PowerUse {
    /// Says whether a system gets its draw.
    #[inline(always)]
    fn take(&mut self, draw: i32, can_work: bool) -> bool {
        let enough = can_work && draw <= self.spare;
        self.spare -= if enough { draw } else { 0 };
        self.short |= !enough;
        enough
    }

    #[inline(always)]
    fn feed_mounts(
        &mut self,
        design: &Design,
        off: &Systems,
        can_work: bool,
        is_due: impl Fn(&Mount) -> bool,
        powered: &mut impl FnMut(MountId, bool),
    ) {
        for (index, mount) in design.mounts.iter_enumerated() {
            if is_due(mount) {
                powered(
                    index,
                    !off.mounts.has(index) && self.take(mount.draw, can_work),
                );
            }
        }
    }
}

/// With High Guard there are two passes: hardened systems, and after the drain the rest (H-ION-3).
#[inline(always)]
fn feed(
    design: &Design,
    house: &HouseRules,
    machinery: Machinery,
    off: &Systems,
    mut powered: impl FnMut(MountId, bool),
    is_high_guard: bool,
) -> PowerUse {
    let share = if machinery.out_of_fuel {
        0
    } else {
        PER_CENT_OF_POWER[usize::from(machinery.plant)]
    };
    let rated = ((design.power * share) as u32 / 100) as i32;
    let supply = rated
        + if machinery.overloaded[Machine::Plant] {
            rated / 10
        } else {
            0
        };
    let mut power = PowerUse {
        supply,
        spare: supply,
        ..PowerUse::default()
    };
    let passes: &[bool] = if is_high_guard {
        &[true, false]
    } else {
        &[false]
    };
    for &of_hardened in passes {
        let is_due = |system| !is_high_guard || design.fittings.hardened[system] == of_hardened;
        if is_high_guard && !of_hardened {
            let drained = machinery.drain.min(power.spare);
            power.supply -= drained;
            power.spare -= drained;
        }
        if is_due(Hardened::Basic) {
            let wanted = design.basic_draw(off.half_basic);
            let is_short = power.spare < wanted;
            let basic = if is_short {
                design.basic_draw(true)
            } else {
                wanted
            };
            power.has_basic = power.spare >= basic;
            power.spare -= if power.has_basic { basic } else { 0 };
            power.short |= is_short;
        }
        let can_work = power.has_basic || (of_hardened && supply > 0);
        let is_of = |mount: &Mount, defences: bool| {
            !is_high_guard
                || (mount.is_hardened, mount.housing.is_defence()) == (of_hardened, defences)
        };
        if is_due(Hardened::Sensors) {
            power.sensors = !off.sensors && power.take(design.sensor_draw, can_work);
        }
        // Batteries and screens come before the drive (H-PD-3, H-SCR-3).
        if is_high_guard {
            let is_due = |mount: &Mount| is_of(mount, true);
            power.feed_mounts(design, off, can_work, is_due, &mut powered);
        }
        if is_due(Hardened::MDrive) {
            let wanted =
                thrust_allowed(design, house, machinery).min(design.thrust - i32::from(off.thrust));
            let each = design.draw_per_thrust();
            if can_work && wanted >= 0 && wanted * each <= power.spare {
                power.spare -= wanted * each;
                power.thrust = wanted;
            }
            while power.thrust < wanted && power.take(each, can_work) {
                power.thrust += 1;
            }
        }
        let is_due = |mount: &Mount| is_of(mount, false);
        power.feed_mounts(design, off, can_work, is_due, &mut powered);
    }
    if !power.has_basic {
        power.spare = 0;
    }
    // T-OVL-1.
    power.thrust +=
        i32::from(machinery.overloaded[Machine::Drive] && power.has_basic && machinery.drive < 5);
    power
}

impl View<'_> {
    /// Where the Power would go but for Ion hits.
    pub(super) fn power_undrained(self, ship: ShipId) -> PowerUse {
        let ours = self.ship(ship);
        let machinery = Machinery {
            drain: 0,
            ..ours.machinery()
        };
        allocate(
            self.design(ship),
            self.house(),
            machinery,
            &ours.off,
            |_, _| (),
        )
    }

    /// T-JUMP-9. No drain touches the Power of a hardened J-Drive (H-ION-3).
    #[inline]
    pub fn spare_for_jump(self, ship: ShipId) -> i32 {
        if self.ship(ship).drain > 0 && self.design(ship).fittings.hardened[Hardened::JDrive] {
            self.power_undrained(ship).spare
        } else {
            self.ship(ship).power.spare
        }
    }
}

impl Ship {
    /// Works out everything that follows from the ship's condition, switches and crew.
    pub fn recompute(&mut self, design: &Design, house: &HouseRules) {
        self.forget_plans();
        self.fill_posts(design);
        self.route_power(design, house);
        self.update_weapons(design);
    }

    #[inline(always)]
    pub fn route_power(&mut self, design: &Design, house: &HouseRules) {
        if self.extras.is_some() || design.uses_high_guard() || self.drain > 0 {
            self.route_power_by_traits(design, house);
        } else {
            self.feed_systems(design, house);
        }
    }

    #[inline(never)]
    fn route_power_by_traits(&mut self, design: &Design, house: &HouseRules) {
        if self.extras.is_none() {
            return self.feed_systems(design, house);
        }
        // An Ion hit takes a craft from a squadron, and none of its Power (H-SQN-3).
        let drains = self.drains().iter().filter(|_| design.squadron.is_none());
        self.drain = drains.fold(0, |sum, drain| sum.saturating_add(drain.power));
        self.feed_systems(design, house);
        self.settle_thrust();
    }

    #[inline(always)]
    fn feed_systems(&mut self, design: &Design, house: &HouseRules) {
        let Self { status, mounts, .. } = self;
        status.power = allocate(
            design,
            house,
            status.machinery(),
            &status.off,
            |mount, powered| mounts[mount].powered = powered,
        );
    }

    pub fn update_weapons(&mut self, design: &Design) {
        self.has_sandcasters = design.digest.has_casters;
        for mount in design.mounts.indices() {
            self.update_mount(design, mount);
        }
    }

    /// A quick repair lifts an impairment as far as it lowers the effective Severity (T-REP-7).
    #[inline(always)]
    pub(super) fn update_mount(&mut self, design: &Design, mount: MountId) {
        let is_repaired = self.condition.fixed_until[Location::Weapon] != 0;
        let cell = if is_repaired {
            self.condition.effective[Location::Weapon].min(2)
        } else {
            2
        };
        let state = &mut self.mounts[mount];
        let (mut working, mut impaired) = (0, 0);
        for (slot, &harm) in state
            .harm
            .iter()
            .take(design.mounts[mount].weapons.len())
            .enumerate()
        {
            let harm = if harm == Harm::Destroyed {
                harm
            } else {
                harm.min(Harm::of_cell(cell))
            };
            working |= u8::from(harm <= Harm::Impaired) << slot;
            impaired |= u8::from(harm == Harm::Impaired) << slot;
        }
        (state.working, state.impaired) = (working, impaired);
        self.update_plan(design, mount);
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// After a change that may touch anything.
    pub fn recompute(&mut self, ship: ShipId) {
        self.recompute_for(ship, None);
    }

    pub(super) fn recompute_for(&mut self, ship: ShipId, cause: Option<PowerCause>) {
        let design = self.design(ship);
        self.ship(ship).fill_posts(design);
        self.ship(ship).update_weapons(design);
        self.reallocate_for(ship, cause);
    }

    /// T-PWR-5: allocates again at once, with all that hangs on Power.
    pub fn reallocate(&mut self, ship: ShipId) {
        self.reallocate_for(ship, None);
    }

    pub(super) fn reallocate_for(&mut self, ship: ShipId, cause: Option<PowerCause>) {
        let design = self.design(ship);
        let house = self.house();
        let before = self.state.ships[ship].power;
        self.ship(ship).route_power(design, house);
        let power = self.state.ships[ship].power;
        if power != before {
            self.report(Event::Power { ship, power, cause });
        }
        self.drop_lost_locks(ship);
        self.shed_software(ship);
    }
}
