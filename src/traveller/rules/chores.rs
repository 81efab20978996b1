//! What is done to a ship between battles (T-OVD-4, T-OVP-4, T-HP-10).

use super::{Done, Fight};
use crate::engine::{Host, PersonId, Roller, ShipId};
use crate::traveller::event::{Event, Service};
use crate::traveller::location::Location;
use crate::traveller::order::Machine;
use crate::traveller::state::{Condition, Harm, Whereabouts};
use crate::traveller::{Traveller, purpose};

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Between battles, where a quick repair's last round is the number of rounds it has left (T-REP-4).
    pub fn pass_hours(&mut self, ship: ShipId, hours: i32) -> i32 {
        let rounds = (10 * hours).min(u16::MAX.into()) as u16;
        self.lapse_repairs(ship, rounds);
        self.ship(ship).condition.fixed_until.0.iter_mut().for_each(|until| *until = until.saturating_sub(rounds));
        self.work_out(ship);
        hours
    }

    /// Clears an overload penalty, and says how many hours it took.
    pub fn maintain(&mut self, ship: ShipId, engineer: PersonId, machine: Machine) -> Done<H, i32> {
        let engineer = Roller::person(ship, engineer);
        let hours = self.roll(purpose::MAINTENANCE, engineer, 1)?;
        self.ship(ship).condition.overloads[machine as usize] = 0;
        self.report(Event::Maintained { engineer, machine, hours });
        Ok(self.pass_hours(ship, hours))
    }

    pub fn restock(&mut self, ship: ShipId) {
        let (design, ours) = (self.design(ship), self.ship(ship));
        let has_tank = ours.condition.severity[Location::Fuel] < 4;
        if has_tank {
            ours.condition.fuel = design.fuel;
        }
        ours.condition.stores = design.stores;
        ours.mounts.iter_mut().zip(design.fresh().mounts).for_each(|(gun, full)| gun.magazine = full.magazine);
        self.serviced(ship, Service::Restock { refuelled: has_tank });
    }

    pub fn repair_in_yard(&mut self, ship: ShipId) {
        let (fresh, ours) = (self.design(ship).fresh(), self.ship(ship));
        let Condition { fuel, cargo, stores, .. } = ours.condition;
        ours.condition = Condition { fuel, cargo, stores, ..fresh.condition };
        ours.mounts.iter_mut().for_each(|gun| gun.harm = Default::default());
        ours.crew.iter_mut().for_each(|hand| hand.station = Harm::None);
        self.serviced(ship, Service::Yard);
    }

    pub fn heal(&mut self, ship: ShipId) {
        let design = self.design(ship);
        for (hand, person) in self.ship(ship).crew.iter_mut().zip(&design.crew) {
            if hand.wounds < person.fatal_wounds() {
                (hand.wounds, hand.whereabouts) = (0, Whereabouts::Aboard);
            }
        }
        self.serviced(ship, Service::Healing);
    }

    fn serviced(&mut self, ship: ShipId, service: Service) {
        let (design, house) = (self.design(ship), self.house());
        self.ship(ship).work_out(design, house);
        self.report(Event::Serviced { ship, service });
    }
}
