//! The engineer's actions: offline systems, overloads and repairs (section 9).

use super::{Check, Done, Fight};
use crate::engine::{Host, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::games::traveller::crew::{Characteristic, Duty, Skill};
use crate::games::traveller::event::{Cause, Event};
use crate::games::traveller::location::Location;
use crate::games::traveller::order::Machine;
use crate::games::traveller::state::{Harm, Systems};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// T-OVD-2, T-OVP-2.
pub fn backfires(effect: i32) -> bool {
    effect <= -6
}

impl Machine {
    pub fn skill(self) -> Skill {
        match self {
            Self::Drive => Skill::MDrive,
            Self::Plant => Skill::Power,
        }
    }

    pub fn location(self) -> Location {
        match self {
            Self::Drive => Location::MDrive,
            Self::Plant => Location::PowerPlant,
        }
    }
}

impl Systems {
    /// What is off once `these` have been switched, on a ship built with `thrust`.
    #[inline]
    pub fn switched(mut self, these: Self, on: bool, thrust: i32) -> Self {
        self.mounts.set_all(&these.mounts, !on);
        self.sensors = if these.sensors { !on } else { self.sensors };
        self.half_basic = if these.half_basic {
            !on
        } else {
            self.half_basic
        };
        self.thrust = if on {
            self.thrust.saturating_sub(these.thrust)
        } else {
            self.thrust.saturating_add(these.thrust).min(thrust as u8)
        };
        self
    }
}

impl View<'_> {
    /// What an order switches. One that names nothing takes the default of T-HP-14.
    pub fn systems_meant(self, ship: ShipId, named: Systems, on: bool) -> Systems {
        let mut meant = Systems::default();
        let off = self.ship(ship).off_next;
        if named != meant {
            return named;
        } else if on {
            return off;
        }
        let design = self.design(ship);
        if !off.half_basic {
            meant.half_basic = true;
        } else if let Some(last) = design
            .mounts
            .indices()
            .rfind(|&mount| !off.mounts.has(mount))
        {
            meant.mounts.set(last, true);
        } else if i32::from(off.thrust) < design.thrust {
            meant.thrust = 1;
        } else {
            meant.sensors = !off.sensors;
        }
        meant
    }

    pub fn may_switch(self, ship: ShipId, systems: Systems, on: bool) -> Verdict {
        let systems = self.systems_meant(ship, systems, on);
        let off = self.ship(ship).off_next;
        let reason = if on {
            id!("traveller-rule-barred-no-system-off")
        } else {
            id!("traveller-rule-barred-no-system-on")
        };
        possible_if(
            off.switched(systems, on, self.design(ship).thrust) != off,
            reason,
        )
    }

    /// T-OFF-2.
    pub fn offline_check<T: Tally>(self, ship: ShipId, engineer: PersonId) -> Check<T> {
        self.skill_check(
            purpose::OFFLINE,
            (ship, engineer),
            Skill::Power,
            Characteristic::Edu,
        )
    }

    /// T-OVD-1, T-OVD-3, T-OVP-1, T-OVP-3.
    #[inline]
    pub fn overload_check<T: Tally>(
        self,
        ship: ShipId,
        engineer: PersonId,
        machine: Machine,
    ) -> Check<T> {
        let (purpose, rule) = match machine {
            Machine::Drive => (purpose::OVERLOAD_DRIVE, "T-OVD-3"),
            Machine::Plant => (purpose::OVERLOAD_PLANT, "T-OVP-3"),
        };
        let penalty = -2 * self.ship(ship).condition.overloads[machine];
        self.skill_check(
            purpose,
            (ship, engineer),
            machine.skill(),
            Characteristic::Int,
        )
        .against(10)
        .plus(penalty, id!("traveller-rule-dm-earlier-overloads"), rule)
    }

    /// T-REP-5, T-REP-7. `points` are the Auto-Repair points that the attempt takes.
    #[inline(always)]
    pub fn may_repair(self, ship: ShipId, location: Location, points: u8) -> Verdict {
        let ours = self.ship(ship);
        let severity = ours.condition.severity[location];
        possible_if(
            ours.condition.effective[location] > 0,
            id!("traveller-rule-barred-no-critical-in-effect"),
        )?;
        possible_if(
            points <= self.auto_repair_left(ship),
            id!("traveller-rule-barred-auto-repair-spent"),
        )?;
        let can_be_fixed = match location {
            Location::Hull | Location::Armour | Location::Cargo => false,
            Location::Fuel => severity < 4,
            Location::JDrive => severity < 3,
            Location::Weapon => ours
                .mounts
                .iter()
                .flat_map(|mount_state| mount_state.harm)
                .any(|harm| matches!(harm, Harm::Impaired | Harm::Disabled)),
            Location::Computer if self.house().crit_table_2022 => {
                severity < 5
                    || ours
                        .crew
                        .iter()
                        .any(|member| member.station == Harm::Disabled)
            }
            Location::Computer => severity < 6,
            Location::Crew => severity >= 2,
            Location::Sensors | Location::PowerPlant | Location::MDrive => true,
        };
        barred_unless(
            can_be_fixed,
            "T-REP-5",
            id!("traveller-rule-barred-beyond-repair"),
        )
    }

    /// T-REP-1, T-REP-2, T-REP-8, T-CHECK-13. With no engineer, Auto-Repair rolls.
    pub fn repair_check<T: Tally>(
        self,
        ship: ShipId,
        engineer: Option<PersonId>,
        location: Location,
        points: u8,
    ) -> Check<T> {
        let check = engineer.map_or_else(
            #[inline(always)]
            || {
                self.software_check(purpose::REPAIR, ship)
                    .thrown_by(self.first_on_duty(ship, Duty::Engineer))
            },
            #[inline(always)]
            |engineer| {
                let person = &self.design(ship).crew[engineer];
                let skill = match location {
                    Location::MDrive => Skill::MDrive,
                    Location::JDrive => Skill::JDrive,
                    Location::PowerPlant => Skill::Power,
                    Location::Crew => Skill::LifeSupport,
                    Location::Sensors
                    | Location::Fuel
                    | Location::Weapon
                    | Location::Armour
                    | Location::Hull
                    | Location::Cargo
                    | Location::Computer => person.best_engineering(),
                };
                let better = if person.dm(Characteristic::Edu) > person.dm(Characteristic::Int) {
                    Characteristic::Edu
                } else {
                    Characteristic::Int
                };
                let earlier = self.ship(ship).crew[engineer].repair_rounds[location];
                self.skill_check(purpose::REPAIR, (ship, engineer), skill, better)
                    .plus(
                        earlier.into(),
                        id!("traveller-rule-dm-earlier-work"),
                        "T-REP-2",
                    )
            },
        );
        check
            .plus(
                -i32::from(self.effective_severity(ship, location)),
                id!("traveller-rule-dm-severity"),
                "T-REP-1",
            )
            .plus(
                points.into(),
                id!("traveller-rule-dm-auto-repair"),
                "T-SOFT-5",
            )
            .plus(
                if location == Location::Weapon && self.state.uses_high_guard() {
                    self.ease_of_repair(ship)
                } else {
                    0
                },
                id!("traveller-arms-dm-easy-to-repair"),
                "H-MOD-1",
            )
    }

    /// H-MOD-1.
    fn ease_of_repair(self, ship: ShipId) -> i32 {
        let mounts = self.design(ship).mounts.iter().zip(&self.ship(ship).mounts);
        let weapons = mounts.flat_map(|(built, state)| built.weapons.iter().zip(state.harm));
        weapons
            .filter(|(_, harm)| matches!(harm, Harm::Impaired | Harm::Disabled))
            .map(|(weapon, _)| weapon.repair_dm())
            .max()
            .unwrap_or(0)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-OFF-1, T-OFF-2.
    pub fn switch_off(&mut self, ship: ShipId, engineer: PersonId, systems: Systems) -> Done<H> {
        let done = self.attempt(self.view().offline_check(ship, engineer))? >= 0;
        self.switch(Roller::person(ship, engineer), systems, false, done);
        Ok(())
    }

    /// T-OFF-3, T-OFF-4.
    pub fn switch_on(&mut self, ship: ShipId, engineer: PersonId, systems: Systems) {
        self.switch(Roller::person(ship, engineer), systems, true, true);
    }

    fn switch(&mut self, engineer: Roller, systems: Systems, on: bool, done: bool) {
        let systems = self.view().systems_meant(engineer.ship, systems, on);
        if done {
            let thrust = self.design(engineer.ship).thrust;
            let ship = self.ship(engineer.ship);
            ship.off_next = ship.off_next.switched(systems, on, thrust);
            ship.changes_pending = true;
        }
        self.report(Event::Switched {
            engineer,
            systems,
            on,
            done,
        });
    }

    /// T-OVD-1, T-OVD-2, T-OVP-1, T-OVP-2, T-OVL-1.
    pub fn overload(&mut self, ship: ShipId, engineer: PersonId, machine: Machine) -> Done<H> {
        let effect = self.attempt(self.view().overload_check(ship, engineer, machine))?;
        let engineer = Roller::person(ship, engineer);
        let ours = self.ship(ship);

        ours.now.overload_tried[machine] = true;
        ours.condition.overloads[machine] += 1;
        ours.boost_next.overloaded[machine] |= effect >= 0;
        let next_dm = -2 * ours.condition.overloads[machine];
        self.report(Event::Overload {
            engineer,
            machine,
            worked: effect >= 0,
            next_dm,
        });
        if backfires(effect) {
            self.critical(ship, engineer, Some(machine.location()), 1, Cause::Overload)?;
            self.resolve_sustained(ship, engineer)?;
        }
        Ok(())
    }

    /// T-REP-1 to T-REP-7.
    pub fn repair(
        &mut self,
        ship: ShipId,
        engineer: Option<PersonId>,
        location: Location,
        points: u8,
    ) -> Done<H> {
        let by = Roller {
            ship,
            person: engineer,
        };
        let check = self.view().repair_check(ship, engineer, location, points);
        let rolled_by = check.rolled_by();
        let effect = self.attempt(check)?;
        self.ship(ship).now.auto_repair_used += points + u8::from(engineer.is_none());
        if effect < 0 {
            if let Some(engineer) = engineer {
                let rounds = &mut self.ship(ship).crew[engineer].repair_rounds[location];
                *rounds = rounds.saturating_add(1);
            }
            self.report(Event::Repair {
                by,
                location,
                hours: None,
            });
            return Ok(());
        }
        let hours = self.roll(purpose::REPAIR_HOURS, rolled_by, 1)?;
        let until = self.round() + 10 * hours as u16;
        let steps_down = self.house().repair_steps_down;
        let ours = self.ship(ship);
        ours.condition.effective[location] = if steps_down {
            ours.condition.effective[location] - 1
        } else {
            0
        };
        ours.condition.fixed_until[location] = until;
        ours.crew
            .iter_mut()
            .for_each(|member| member.repair_rounds[location] = 0);
        self.report(Event::Repair {
            by,
            location,
            hours: Some(hours),
        });
        let design = self.design(ship);
        if location == Location::Computer {
            self.ship(ship).update_posts(design);
        } else if location == Location::Weapon {
            self.ship(ship).update_weapons(design);
        }
        if design.uses_high_guard()
            || matches!(
                location,
                Location::PowerPlant | Location::MDrive | Location::Computer
            )
        {
            self.reallocate(ship);
        }
        Ok(())
    }

    /// T-REP-4: ends the quick repairs whose last round is `over` or earlier, and says whether there were any.
    pub fn lapse_repairs(&mut self, ship: ShipId, over: u16) -> bool {
        let mut any = false;
        for location in Location::all() {
            let condition = &mut self.ship(ship).condition;
            if (1..=over).contains(&condition.fixed_until[location]) {
                condition.fixed_until[location] = 0;
                condition.effective[location] = condition.severity[location];
                self.report(Event::RepairLapsed { ship, location });
                any = true;
            }
        }
        any
    }
}
