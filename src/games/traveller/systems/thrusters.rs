//! High-burn thrusters (H-BURN-1, H-BURN-2).

use super::{Event, Job, Order};
use crate::engine::{Host, ShipId};
use crate::games::traveller::location::{Location, TANK_DESTROYED};
use crate::games::traveller::rules::{Done, Fight};
use crate::games::traveller::state::Ship;
use crate::games::traveller::{Traveller, View, order};

impl Ship {
    /// H-BURN-2.
    pub(super) fn can_burn(&self) -> bool {
        self.power.has_basic && self.condition.severity[Location::Fuel] < TANK_DESTROYED
    }

    /// Turns the M-Drive's Thrust into the ship's (H-BURN-1, H-CRAFT-2).
    pub fn settle_thrust(&mut self) {
        let in_use = self.in_use();
        if in_use.is_held {
            self.power.thrust = 0;
        } else if self.can_burn() {
            self.power.thrust += in_use.burning;
        }
    }
}

impl View<'_> {
    /// The most points that a ship could light now.
    pub fn most_burn(self, ship: ShipId) -> i32 {
        let ours = self.ship(ship);
        let is_free =
            ours.has_pilot() && ours.can_burn() && !self.is_held(ship) && !self.is_surprised(ship);
        let thruster = self.design(ship).fittings.thruster.filter(|_| is_free);
        thruster.map_or(0, |thruster| thruster.rating.min(ours.condition.burn))
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    pub(super) fn choose_burn(&mut self, ship: ShipId) -> Done<H> {
        self.light(ship, 0);
        if self.view().most_burn(ship) > 0
            && let order::Order::Systems(Order::Burn(points)) =
                self.ask(ship, order::Job::Systems(Job::Burn))?
        {
            self.light(ship, points);
            let ours = self.ship(ship);
            ours.condition.burn -= points;
            let (thrust, left) = (ours.power.thrust, ours.condition.burn);
            self.tell(Event::Burn {
                ship,
                points,
                thrust,
                left,
            });
        }
        Ok(())
    }

    pub(super) fn light(&mut self, ship: ShipId, points: i32) {
        if self.state.ships[ship].in_use().burning != points {
            let (design, house) = (self.design(ship), self.house());
            self.ship(ship).in_use_mut().burning = points;
            self.ship(ship).route_power(design, house);
        }
    }
}
