//! Hit locations, functionality rolls and restarts (sections 7 and 8).

use enum_map::Enum;

use super::{Done, Fight};
use crate::engine::{Fate, Host, PersonId, Roller, ShipId};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::event::Event;
use crate::games::spacepirates::order::{Job, Order};
use crate::games::spacepirates::{SpacePirates, View, purpose};

impl<'a> View<'a> {
    /// Best first (S-FUNC-3, S-FUNC-7).
    #[inline(always)]
    pub fn ready_engineers(self, ship: ShipId) -> impl Iterator<Item = PersonId> + 'a {
        self.design(ship)
            .engineers
            .iter()
            .copied()
            .filter(move |&engineer| self.is_ready(ship, engineer))
    }

    /// The first of them. `next` would not be inlined.
    #[inline(always)]
    pub fn best_ready_engineer(self, ship: ShipId) -> Option<PersonId> {
        let engineers = &self.design(ship).engineers;
        let mut place = 0;
        while !self.is_ready(ship, *engineers.get(place)?) {
            place += 1;
        }
        Some(engineers[place])
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// S-LOC-1, S-LOC-3.
    #[inline(always)]
    pub fn roll_location(&mut self, by: Roller) -> Done<H, Location> {
        let face = self.die(purpose::LOCATION, by, 10)? as u8;
        Ok(<Location as Enum>::from_usize(usize::from((face - 1) / 2)))
    }

    /// S-DMG-6, S-FUNC-1, S-FUNC-4 to S-FUNC-6.
    #[inline(always)]
    pub fn penetrate(&mut self, ship: ShipId, by: Roller, damage: i32) -> Done<H> {
        let saves = self.house().functionality_saves;
        if saves && self.reborrow().functionality_apart(ship, None, damage)? {
            return Ok(());
        }
        let location = self.roll_location(by)?;
        if self.damage(ship, location, damage) || self.state.ships[ship].is_down(location) {
            return Ok(());
        }
        let need = self.state.ships[ship].damage[location];
        let fails = saves || !self.functionality(ship, Some(location), need)?;
        self.put_down_if(fails, ship, location);
        Ok(())
    }

    /// For the house rules, which keep it out of the usual way of a hit.
    #[cold]
    #[inline(never)]
    fn functionality_apart(
        &mut self,
        ship: ShipId,
        location: Option<Location>,
        need: i32,
    ) -> Done<H, bool> {
        self.functionality(ship, location, need)
    }

    /// S-FUNC-6, under `shield_hits`: the roll for a hit that the shields caught.
    #[inline(never)]
    pub fn shake(&mut self, ship: ShipId, by: Roller) -> Done<H> {
        let location = self.roll_location(by)?;
        self.report(Event::Shaken { ship, location });
        let ours = &self.state.ships[ship];
        let need = ours.damage[location].max(1);
        if !ours.is_down(location) && !self.functionality_apart(ship, Some(location), need)? {
            self.put_down(ship, location);
        }
        Ok(())
    }

    /// Adds damage to a location, and says whether that wrecked the ship.
    #[inline(always)]
    pub fn damage(&mut self, ship: ShipId, location: Location, damage: i32) -> bool {
        let ours = self.ship(ship);
        // Summing just after a part has been written would keep the processor waiting.
        let elsewhere = ours.total_damage() - ours.damage[location];
        let there = (ours.damage[location] + damage).min(crate::scenario::limits::SIZE as i32);
        ours.damage[location] = there;
        let total = elsewhere + there;
        self.report(Event::Damaged {
            ship,
            location,
            there,
            total,
        });
        self.wreck_test_with(ship, total)
    }

    /// S-OUT-1.
    #[inline(always)]
    pub fn wreck_test(&mut self, ship: ShipId) -> bool {
        let total = self.state.ships[ship].total_damage();
        self.wreck_test_with(ship, total)
    }

    #[inline(always)]
    fn wreck_test_with(&mut self, ship: ShipId, total_damage: i32) -> bool {
        let is_wreck = total_damage >= self.design(ship).structure;
        if is_wreck && self.state.progress.fates[ship] != Fate::Wrecked {
            self.reborrow().put_out(ship, Fate::Wrecked);
            self.reborrow().skip_to_end_if_decided();
        }
        is_wreck
    }

    /// S-FUNC-2, S-FUNC-3, S-FUNC-7, S-FUNC-8.
    #[inline(always)]
    fn functionality(
        &mut self,
        ship: ShipId,
        location: Option<Location>,
        need: i32,
    ) -> Done<H, bool> {
        let Some(best) = self.view().best_ready_engineer(ship) else {
            let latest = self.state.ships[ship]
                .now
                .functionality
                .filter(|_| self.house().extra_hits_reuse);
            let passed = latest.is_some_and(|successes| i32::from(successes) >= need);
            self.report(Event::Functionality {
                engineer: Roller::ship(ship),
                is_save: location.is_none(),
                passed,
            });
            return Ok(passed);
        };
        // On `stand` the best always rolls.
        let answer = if self.is_left_to_stand(ship) {
            Order::Roll(best)
        } else {
            self.ask(ship, Job::Functionality { location, need })?
        };
        let Order::Roll(engineer) = answer else {
            return Ok(false);
        };
        self.ship(ship).crew[engineer].acted_in = self.state.progress.round;
        let successes = self.attempt(
            self.view()
                .repair_pool(purpose::FUNCTIONALITY, ship, engineer),
            Some(need),
        )?;
        self.ship(ship).now.functionality = Some(successes as u8);
        self.report(Event::Functionality {
            engineer: Roller::person(ship, engineer),
            is_save: location.is_none(),
            passed: successes >= need,
        });
        Ok(successes >= need)
    }

    #[inline(always)]
    pub fn put_down(&mut self, ship: ShipId, location: Location) {
        self.put_down_if(true, ship, location);
    }

    /// No processor foresees whether a roll fails, so a simulation is spared a branch on it.
    #[inline(always)]
    fn put_down_if(&mut self, fails: bool, ship: ShipId, location: Location) {
        let ours = self.ship(ship);
        ours.down[location] |= fails;
        ours.breakdowns += u32::from(fails);
        let is_preparing = ours.prepared > 0;
        if fails {
            self.report(Event::Down { ship, location });
        }
        if is_preparing {
            std::hint::cold_path();
            if fails && location == Location::Ftl {
                // S-LOC-5.
                self.lose_preparation(ship);
            }
        }
    }

    /// S-FUNC-9.
    pub fn restart(&mut self, ship: ShipId, engineer: PersonId, location: Location) -> Done<H> {
        let need = self.state.ships[ship].damage[location];
        let passed = self.passes(
            self.view().repair_pool(purpose::RESTART, ship, engineer),
            need,
        )?;
        self.ship(ship).down[location] = !passed;
        self.report(Event::Restart {
            engineer: Roller::person(ship, engineer),
            location,
            passed,
        });
        Ok(())
    }
}
