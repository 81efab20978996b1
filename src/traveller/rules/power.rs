//! The Power budget (section 13), and the other numbers that follow from a ship's damage.

use super::Fight;
use crate::engine::{Host, ShipId};
use crate::traveller::Traveller;
use crate::traveller::design::Design;
use crate::traveller::event::Event;
use crate::traveller::location::Location;
use crate::traveller::options::HouseRules;
use crate::traveller::order::Machine;
use crate::traveller::state::{Feed, Harm, Ship, Status, Systems};

/// T-CRIT-13, by Severity.
const PER_CENT_OF_POWER: [i32; 7] = [100, 90, 80, 30, 0, 0, 0];

/// The Thrust that criticals leave (T-CRIT-13, T-PWR-5, T-ED-8).
#[inline]
fn thrust_allowed(design: &Design, house: &HouseRules, status: &Status) -> i32 {
    let [plant, drive] =
        [Location::PowerPlant, Location::MDrive].map(|location| i32::from(status.condition.felt[location]));
    if plant >= 4 || drive >= 5 {
        return 0;
    }
    (design.thrust - (drive - 1).max(0) - if house.crit_table_2022 { 0 } else { plant }).max(0)
}

/// Feeds the systems that are not `off`, in the order of T-PWR-4, and tells `fed` of each mount.
#[inline]
pub fn allocate(
    design: &Design,
    house: &HouseRules,
    status: &Status,
    off: &Systems,
    mut fed: impl FnMut(usize, bool),
) -> Feed {
    let share =
        if status.dry { 0 } else { PER_CENT_OF_POWER[usize::from(status.condition.felt[Location::PowerPlant])] };
    let rated = design.power * share / 100;
    let supply = rated + if status.boost.overloaded[Machine::Plant as usize] { rated / 10 } else { 0 };
    let starved = supply < design.basic_draw(off.half_basic);
    let basic = design.basic_draw(off.half_basic || starved);
    let alive = supply >= basic;
    let mut feed = Feed {
        supply,
        spare: if alive { supply - basic } else { 0 },
        alive,
        sensors: false,
        thrust: 0,
        short: starved,
    };
    let take = |feed: &mut Feed, draw: i32| {
        let enough = alive && draw <= feed.spare;
        feed.spare -= if enough { draw } else { 0 };
        feed.short |= !enough;
        enough
    };
    feed.sensors = !off.sensors && take(&mut feed, design.sensors.draw());
    let wanted = thrust_allowed(design, house, status).min(design.thrust - i32::from(off.thrust));
    while feed.thrust < wanted && take(&mut feed, design.draw_per_thrust()) {
        feed.thrust += 1;
    }
    for (index, mount) in design.mounts.iter().enumerate() {
        fed(index, !off.mounts.has(index) && take(&mut feed, mount.draw));
    }
    // T-OVL-1.
    feed.thrust += i32::from(
        status.boost.overloaded[Machine::Drive as usize] && alive && status.condition.felt[Location::MDrive] < 5,
    );
    feed
}

impl Ship {
    /// Works out everything that follows from the ship's condition, switches and crew.
    pub fn work_out(&mut self, design: &Design, house: &HouseRules) {
        self.muster(design);
        self.route_power(design, house);
        self.inspect_weapons(design);
    }

    #[inline]
    pub fn route_power(&mut self, design: &Design, house: &HouseRules) {
        let Self { status, mounts, .. } = self;
        status.feed = allocate(design, house, status, &status.off, |mount, fed| mounts[mount].powered = fed);
    }

    /// A quick repair lifts an impairment as far as it lowers the Severity that is felt (T-REP-7).
    pub fn inspect_weapons(&mut self, design: &Design) {
        self.has_sandcasters = design.mounts.iter().any(|mount| mount.casters != 0);
        let repaired = self.condition.fixed_until[Location::Weapon] != 0;
        let felt = self.condition.felt[Location::Weapon];
        let worst_felt = [Harm::None, Harm::Impaired, Harm::Disabled][if repaired { felt.min(2).into() } else { 2 }];
        for (gun, mount) in self.mounts.iter_mut().zip(&design.mounts) {
            (gun.working, gun.impaired) = (0, 0);
            for (barrel, &harm) in gun.harm.iter().enumerate().take(mount.weapons.len()) {
                let harm = if harm == Harm::Destroyed { harm } else { harm.min(worst_felt) };
                gun.working |= u8::from(harm <= Harm::Impaired) << barrel;
                gun.impaired |= u8::from(harm == Harm::Impaired) << barrel;
            }
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// After a change that may touch anything.
    pub fn work_out(&mut self, ship: ShipId) {
        let design = self.design(ship);
        self.ship(ship).muster(design);
        self.ship(ship).inspect_weapons(design);
        self.reallocate(ship);
    }

    /// T-PWR-5: allocates again at once, with all that hangs on Power.
    pub fn reallocate(&mut self, ship: ShipId) {
        let (design, house, before) = (self.design(ship), self.house(), self.state.ships[ship].feed);
        self.ship(ship).route_power(design, house);
        let feed = self.state.ships[ship].feed;
        if feed != before {
            self.report(Event::Power { ship, feed });
        }
        self.drop_lost_locks(ship);
        self.shed_software(ship);
    }
}
