//! Flights, maintenance and service, between battles (section 11).

use enum_map::EnumMap;

use super::{Done, Fight};
use crate::engine::{Host, PersonId, Roller, ShipId};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::event::{Event, Manoeuvre};
use crate::games::spacepirates::glitch::SLOTS;
use crate::games::spacepirates::{SpacePirates, purpose};

/// S-MAINT-3.
pub fn maintenance_needs(total_damage: i32) -> i32 {
    ((total_damage + 3) / 4 + 1).clamp(2, 7)
}

impl Manoeuvre {
    /// S-FLY-1.
    fn difficulty(self) -> i32 {
        match self {
            Self::AutomaticDocking => 1,
            Self::TakeOff | Self::EndFlight | Self::Orbit => 2,
            Self::ManualDocking | Self::Land => 3,
        }
    }

    /// S-FLY-2.
    pub fn can_crash(self) -> bool {
        matches!(
            self,
            Self::Land | Self::AutomaticDocking | Self::ManualDocking
        )
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// S-FLY-3, S-FLY-4, S-GLITCH-4, S-GLITCH-5: the glitch check is always made, and the pilot's only when asked for.
    pub fn manoeuvre(&mut self, ship: ShipId, manoeuvre: Manoeuvre, checked: bool) -> Done<H> {
        if manoeuvre == Manoeuvre::TakeOff {
            self.test_locations(ship)?;
        }
        if matches!(
            manoeuvre,
            Manoeuvre::TakeOff | Manoeuvre::EndFlight | Manoeuvre::Land
        ) {
            self.glitch_check(ship)?;
        }
        if self.wreck_test(ship) {
            return Ok(());
        }
        let need = manoeuvre.difficulty();
        let missing = if checked {
            (need
                - self.attempt(
                    self.view().flying_pool(purpose::MANOEUVRE, ship),
                    Some(need),
                )?)
            .max(0)
        } else {
            0
        };
        self.report(Event::Manoeuvred {
            ship,
            manoeuvre,
            missing,
        });
        if missing > 0 && manoeuvre.can_crash() {
            let damage = (0..missing)
                .map(|_| self.pilots_die(purpose::CRASH, ship, 4))
                .sum::<Done<H, i32>>()?;
            self.damage(ship, Location::Hull, damage);
        }
        Ok(())
    }

    /// S-FLY-5, S-FLY-6.
    fn test_locations(&mut self, ship: ShipId) -> Done<H> {
        let engineer = self.view().best_ready_engineer(ship);
        let pool = engineer.map(|engineer| {
            self.view()
                .repair_pool::<H::Tally>(purpose::FUNCTIONALITY, ship, engineer)
        });
        for location in Location::ALL {
            let need = self.state.ships[ship].damage[location];
            if need > 0 {
                let passed = pool
                    .clone()
                    .map_or(Ok(false), |pool| self.passes(pool, need))?;
                self.ship(ship).down[location] = !passed;
                self.report(Event::Tested {
                    ship,
                    location,
                    passed,
                });
            }
        }
        Ok(())
    }

    /// S-MAINT-1 to S-MAINT-7. Says how many hours it took.
    pub fn maintain(&mut self, ship: ShipId, engineer: PersonId) -> Done<H, i32> {
        let ours = self.ship(ship);
        let damage = std::mem::take(&mut ours.damage);
        ours.down = EnumMap::default();
        let hours = damage.values().filter(|&&damage| damage >= 1).count() as i32;
        let passed = self.passes(
            self.view()
                .repair_pool(purpose::MAINTENANCE, ship, engineer),
            maintenance_needs(damage.values().sum()),
        )?;
        let spare_parts = damage.values().filter(|&&damage| damage > 4).count();
        self.report(Event::Maintained {
            engineer: Roller::person(ship, engineer),
            hours,
            passed,
            spare_parts,
        });
        if !passed {
            self.gain_glitch(ship)?;
        }
        Ok(self.pass_hours(ship, hours))
    }

    /// S-FIX-1, S-FIX-2.
    pub fn service(&mut self, ship: ShipId, engineer: PersonId) -> Done<H, i32> {
        let passed = self.passes(
            self.view().engineer_pool(purpose::SERVICE, ship, engineer),
            2,
        )?;
        for slot in 0..SLOTS {
            if passed && self.state.ships[ship].slots[slot].active {
                self.make_dormant(ship, slot);
            }
        }
        self.report(Event::Serviced {
            engineer: Roller::person(ship, engineer),
            passed,
        });
        Ok(self.pass_hours(ship, 2))
    }

    /// S-DMG-7.
    pub fn pass_hours(&mut self, ship: ShipId, hours: i32) -> i32 {
        if hours >= 1 {
            self.ship(ship).shield = self.design(ship).shield;
        }
        hours
    }
}
