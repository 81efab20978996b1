//! What is done to a ship between battles (T-OVD-4, T-OVP-4, T-HP-10).

use super::{Done, Fight};
use crate::engine::{Host, PersonId, Roller, ShipId};
use crate::games::traveller::event::{Event, Service};
use crate::games::traveller::location::{Location, TANK_DESTROYED};
use crate::games::traveller::order::Machine;
use crate::games::traveller::state::{Condition, Harm, Whereabouts};
use crate::games::traveller::{Traveller, purpose};

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Between battles, where a quick repair's last round is the number of rounds it has left (T-REP-4).
    pub fn pass_hours(&mut self, ship: ShipId, hours: i32) -> i32 {
        let rounds = (10 * hours).min(u16::MAX.into()) as u16;
        self.lapse_repairs(ship, rounds);
        self.ship(ship)
            .condition
            .fixed_until
            .values_mut()
            .for_each(|until| *until = until.saturating_sub(rounds));
        self.recompute(ship);
        hours
    }

    /// Clears an overload penalty, and says how many hours it took.
    pub fn maintain(&mut self, ship: ShipId, engineer: PersonId, machine: Machine) -> Done<H, i32> {
        let engineer = Roller::person(ship, engineer);
        let hours = self.roll(purpose::MAINTENANCE, engineer, 1)?;
        self.ship(ship).condition.overloads[machine] = 0;
        self.report(Event::Maintained {
            engineer,
            machine,
            hours,
        });
        Ok(self.pass_hours(ship, hours))
    }

    pub fn restock(&mut self, ship: ShipId) {
        let design = self.design(ship);
        let ours = self.ship(ship);
        let has_tank = ours.condition.severity[Location::Fuel] < TANK_DESTROYED;
        if has_tank {
            ours.condition.fuel = design.fuel;
            ours.condition.burn = design.fittings.burn();
        }
        ours.take_ammunition_from(&design.fresh());
        self.serviced(
            ship,
            Service::Restock {
                refuelled: has_tank,
            },
        );
    }

    pub fn repair_in_yard(&mut self, ship: ShipId) {
        self.make_as_new(ship);
        self.serviced(ship, Service::Yard);
    }

    /// Mends everything, and leaves what the ship carries as it is.
    pub fn make_as_new(&mut self, ship: ShipId) {
        let fresh = self.design(ship).fresh();
        let ours = self.ship(ship);
        let Condition {
            fuel,
            cargo,
            stores,
            spare_parts,
            burn,
            ..
        } = ours.condition;
        ours.condition = Condition {
            fuel,
            cargo,
            stores,
            spare_parts,
            burn,
            ..fresh.condition
        };
        ours.mounts
            .iter_mut()
            .for_each(|mount_state| mount_state.harm = Default::default());
        ours.crew
            .iter_mut()
            .for_each(|member| member.station = Harm::None);
        self.recompute(ship);
    }

    pub fn heal(&mut self, ship: ShipId) {
        let design = self.design(ship);
        for (member, person) in self.ship(ship).crew.iter_mut().zip(&design.crew) {
            if member.wounds < person.fatal_wounds() {
                member.wounds = 0;
                member.whereabouts = Whereabouts::Aboard;
                member.is_prisoner = false;
            }
        }
        self.ship(ship).set_dose(Default::default());
        self.serviced(ship, Service::Healing);
    }

    fn serviced(&mut self, ship: ShipId, service: Service) {
        let design = self.design(ship);
        let house = self.house();
        self.ship(ship).recompute(design, house);
        self.report(Event::Serviced { ship, service });
    }
}
