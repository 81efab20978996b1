//! The Power budget (section 13), and the other numbers that follow from a ship's damage.

use super::Fight;
use crate::engine::{Host, MountId, ShipId};
use crate::games::traveller::Traveller;
use crate::games::traveller::design::Design;
use crate::games::traveller::event::Event;
use crate::games::traveller::location::Location;
use crate::games::traveller::options::HouseRules;
use crate::games::traveller::order::Machine;
use crate::games::traveller::state::{Harm, PowerUse, Ship, Status, Systems};

/// T-CRIT-13, by Severity.
const PER_CENT_OF_POWER: [i32; 7] = [100, 90, 80, 30, 0, 0, 0];

/// The Thrust that criticals leave (T-CRIT-13, T-PWR-5, T-ED-8).
#[inline]
fn thrust_allowed(design: &Design, house: &HouseRules, status: &Status) -> i32 {
    let plant = i32::from(status.condition.effective[Location::PowerPlant]);
    let drive = i32::from(status.condition.effective[Location::MDrive]);
    if plant >= 4 || drive >= 5 {
        return 0;
    }
    (design.thrust - (drive - 1).max(0) - if house.crit_table_2022 { 0 } else { plant }).max(0)
}

/// Powers the systems that are not `off`, in the order of T-PWR-4, and tells `powered` of each mount.
#[inline]
pub fn allocate(
    design: &Design,
    house: &HouseRules,
    status: &Status,
    off: &Systems,
    mut powered: impl FnMut(MountId, bool),
) -> PowerUse {
    let share = if status.out_of_fuel {
        0
    } else {
        PER_CENT_OF_POWER[usize::from(status.condition.effective[Location::PowerPlant])]
    };
    let rated = design.power * share / 100;
    let supply = rated
        + if status.boost.overloaded[Machine::Plant] {
            rated / 10
        } else {
            0
        };
    let is_short = supply < design.basic_draw(off.half_basic);
    let basic = design.basic_draw(off.half_basic || is_short);
    let has_basic = supply >= basic;
    let mut power = PowerUse {
        supply,
        spare: if has_basic { supply - basic } else { 0 },
        has_basic,
        sensors: false,
        thrust: 0,
        short: is_short,
    };
    let take = |power: &mut PowerUse, draw: i32| {
        let enough = has_basic && draw <= power.spare;
        power.spare -= if enough { draw } else { 0 };
        power.short |= !enough;
        enough
    };
    power.sensors = !off.sensors && take(&mut power, design.sensors.draw());
    let wanted = thrust_allowed(design, house, status).min(design.thrust - i32::from(off.thrust));
    while power.thrust < wanted && take(&mut power, design.draw_per_thrust()) {
        power.thrust += 1;
    }
    for (index, mount) in design.mounts.iter_enumerated() {
        powered(
            index,
            !off.mounts.has(index) && take(&mut power, mount.draw),
        );
    }
    // T-OVL-1.
    power.thrust += i32::from(
        status.boost.overloaded[Machine::Drive]
            && has_basic
            && status.condition.effective[Location::MDrive] < 5,
    );
    power
}

impl Ship {
    /// Works out everything that follows from the ship's condition, switches and crew.
    pub fn recompute(&mut self, design: &Design, house: &HouseRules) {
        self.update_posts(design);
        self.route_power(design, house);
        self.update_weapons(design);
    }

    #[inline]
    pub fn route_power(&mut self, design: &Design, house: &HouseRules) {
        let Self { status, mounts, .. } = self;
        status.power = allocate(design, house, status, &status.off, |mount, powered| {
            mounts[mount].powered = powered
        });
    }

    /// A quick repair lifts an impairment as far as it lowers the effective Severity (T-REP-7).
    pub fn update_weapons(&mut self, design: &Design) {
        self.has_sandcasters = design.mounts.iter().any(|mount| mount.casters != 0);
        let repaired = self.condition.fixed_until[Location::Weapon] != 0;
        let effective = self.condition.effective[Location::Weapon];
        let worst_effective = [Harm::None, Harm::Impaired, Harm::Disabled]
            [if repaired { effective.min(2).into() } else { 2 }];
        for (mount_state, mount) in self.mounts.iter_mut().zip(&design.mounts) {
            mount_state.working = 0;
            mount_state.impaired = 0;
            for (slot, &harm) in mount_state
                .harm
                .iter()
                .enumerate()
                .take(mount.weapons.len())
            {
                let harm = if harm == Harm::Destroyed {
                    harm
                } else {
                    harm.min(worst_effective)
                };
                mount_state.working |= u8::from(harm <= Harm::Impaired) << slot;
                mount_state.impaired |= u8::from(harm == Harm::Impaired) << slot;
            }
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// After a change that may touch anything.
    pub fn recompute(&mut self, ship: ShipId) {
        let design = self.design(ship);
        self.ship(ship).update_posts(design);
        self.ship(ship).update_weapons(design);
        self.reallocate(ship);
    }

    /// T-PWR-5: allocates again at once, with all that hangs on Power.
    pub fn reallocate(&mut self, ship: ShipId) {
        let design = self.design(ship);
        let house = self.house();
        let before = self.state.ships[ship].power;
        self.ship(ship).route_power(design, house);
        let power = self.state.ships[ship].power;
        if power != before {
            self.report(Event::Power { ship, power });
        }
        self.drop_lost_locks(ship);
        self.shed_software(ship);
    }
}
