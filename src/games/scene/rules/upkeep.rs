//! Flights, maintenance and fixes, between battles (S-V6-8, S-V6-10, S-V6-11, S-V6-22 to S-V6-26, S-V6-29).

use super::{Done, Fight, Help};
use crate::engine::{Host, ShipId};
use crate::games::scene::design::Seat;
use crate::games::scene::event::{Event, Hazard, Leg};
use crate::games::scene::{Scene, View, purpose};
use crate::games::spacepirates::Role;
use crate::games::spacepirates::glitch::SLOTS;

/// S-V6-6.
const SHIELD_AN_HOUR: i32 = 2;
/// S-V6-10.
const SERVICE_HOURS: i32 = 3;
const SERVICE_NEEDS: i32 = 2;
const KICK_NEEDS: i32 = 3;
/// S-V6-11, S-V6-25.
const ROUTINE_PILOT: i32 = 3;
const ROUTINE_NEEDS: i32 = 2;
/// S-V6-26.
const PIRATE_DICE: u8 = 5;

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub ship: ShipId,
    pub leg: Leg,
    pub hazard: Option<Hazard>,
    /// The referee asks for a routine check even of a good pilot.
    pub is_checked: bool,
    pub help: Help,
}

impl Hazard {
    fn needs(self) -> i32 {
        match self {
            Self::Nebula => 2,
            Self::AsteroidBelt => 3,
            Self::StableWormhole => 5,
            Self::UnstableWormhole => 7,
        }
    }
}

impl View<'_> {
    /// S-V6-8.
    pub fn maintenance_needs(self, ship: ShipId) -> i32 {
        let quarters = 4 * self.ship(ship).condition.damage;
        let points = self.design(ship).structure;
        let steps = [(1, 2), (2, 3), (3, 5)];
        steps
            .into_iter()
            .find(|(share, _)| quarters <= share * points)
            .map_or(7, |(_, need)| need)
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    /// One glitch check serves for the leg and for its pilot check (S-V6-23).
    pub fn fly(
        &mut self,
        Flight {
            ship,
            leg,
            hazard,
            is_checked,
            help,
        }: Flight,
    ) -> Done<H> {
        self.glitch_check(ship)?;
        if self.view().points_left(ship) == 0 {
            return Ok(());
        }
        let pilot = self.view().pilot(ship);
        let is_novice = self.view().person(pilot).profiles[Role::Pilot] < ROUTINE_PILOT
            && leg != Leg::EndFlight;
        let need = hazard
            .map(Hazard::needs)
            .or((is_novice || is_checked).then_some(ROUTINE_NEEDS));
        let missing = match need {
            Some(need) => {
                (need - self.attempt(purpose::FLIGHT, pilot, Role::Pilot, help, Some(need))?).max(0)
            }
            None => 0,
        };
        self.report(Event::Flown {
            ship,
            leg,
            hazard,
            missing,
        });
        if missing > 0 {
            self.damage(ship, missing)?;
        }
        Ok(())
    }

    /// S-V6-8, S-V6-22. Says how many hours it took.
    pub fn maintain(&mut self, by: Seat, help: Help) -> Done<H, i32> {
        let hours = self.ship(by.ship).condition.damage;
        let need = self.view().maintenance_needs(by.ship);
        let passed =
            self.attempt(purpose::MAINTENANCE, by, Role::Engineer, help, Some(need))? >= need;
        let left = if passed { 0 } else { hours - hours / 2 };
        self.ship(by.ship).condition.damage = left;
        self.report(Event::Maintained { by, hours, left });
        if !passed {
            self.gain_glitch(by.ship)?;
        }
        Ok(self.pass_hours(by.ship, hours))
    }

    /// S-V6-10, S-V6-24.
    pub fn service(&mut self, by: Seat, help: Help) -> Done<H, i32> {
        let passed = self.attempt(
            purpose::SERVICE,
            by,
            Role::Engineer,
            help,
            Some(SERVICE_NEEDS),
        )? >= SERVICE_NEEDS;
        for place in 0..SLOTS {
            if passed && !self.view().slot(by.ship, place).is_for_good {
                self.make_dormant(by.ship, place);
            }
        }
        self.report(Event::Serviced { by, passed });
        Ok(self.pass_hours(by.ship, SERVICE_HOURS))
    }

    pub fn kick(&mut self, by: Seat, place: usize, help: Help) -> Done<H> {
        let passed =
            self.attempt(purpose::KICK, by, Role::Engineer, help, Some(KICK_NEEDS))? >= KICK_NEEDS;
        self.report(Event::Kick {
            by,
            glitch: self.view().listed(by.ship, place),
            passed,
        });
        self.member(by).kicked |= 1 << place;
        if passed {
            self.make_dormant(by.ship, place);
        }
        Ok(())
    }

    /// S-V6-6.
    pub fn pass_hours(&mut self, ship: ShipId, hours: i32) -> i32 {
        let full = self.design(ship).shield;
        if self.view().points_left(ship) > 0 {
            let condition = &mut self.ship(ship).condition;
            condition.shield = (condition.shield + SHIELD_AN_HOUR * hours).min(full);
        }
        hours
    }

    /// S-V6-26.
    pub fn new_adventure(&mut self, ship: ShipId) -> Done<H> {
        let design = self.design(ship);
        self.ship(ship).condition.shield = design.shield;
        for (member, person) in self.ship(ship).crew.iter_mut().zip(&design.crew) {
            member.toughness = person.toughness;
            member.pirate_dice = PIRATE_DICE + u8::from(person.is_human);
        }
        self.report(Event::NewAdventure(ship));
        self.set_points(ship, design.structure)
    }

    /// S-V6-29.
    pub fn buy_used(&mut self, ship: ShipId, parts: i32) -> Done<H> {
        self.ship(ship).condition.wear += 1;
        self.report(Event::BoughtUsed {
            ship,
            reliability: self.view().reliability(ship),
        });
        let room = SLOTS - self.view().glitches(ship).count();
        for _ in (0..2 + (parts + 1) / 2).take(room) {
            self.gain_glitch(ship)?;
        }
        Ok(())
    }
}
