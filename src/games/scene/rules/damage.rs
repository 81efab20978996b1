//! Hits, wrecks and the emergency repair (S-V6-6, S-V6-7, S-V6-20, S-V6-21).

use super::{Done, Fight, Help};
use crate::engine::{Fate, Host, ShipId};
use crate::games::scene::design::{Seat, System};
use crate::games::scene::event::{Blow, Event};
use crate::games::scene::{Scene, View, purpose};
use crate::games::spacepirates::Role;

/// The wreck rolls whose disaster comes in d20 minutes.
const DELAYED: std::ops::RangeInclusive<u8> = 2..=5;
/// The wreck roll that makes every glitch active for good.
const EVERY_GLITCH: u8 = 7;

impl View<'_> {
    pub fn points_left(self, ship: ShipId) -> i32 {
        self.design(ship).structure - self.ship(ship).condition.damage
    }

    /// S-V6-18, S-V6-28.
    pub fn is_shield_active(self, ship: ShipId) -> bool {
        let ours = self.ship(ship);
        ours.condition.shield > 0
            && ours.now.docked_with.is_none()
            && !self.is_off(ship, System::Shield)
            && !self.is_flickering(ship)
    }

    /// S-V6-20.
    pub fn after_evasion(self, target: ShipId, damage: i32) -> i32 {
        if self.ship(target).now.evades > 0 {
            (damage + 1) / 2
        } else {
            damage
        }
    }

    /// S-V6-20.
    pub fn blow(self, target: ShipId, damage: i32, boost: i32, passes_shield: bool) -> Blow {
        let theirs = self.ship(target);
        let is_halved = theirs.now.evades > 0;
        let damage = self.after_evasion(target, damage + boost);
        let on_shield = if passes_shield || !self.is_shield_active(target) {
            0
        } else {
            damage.min(theirs.condition.shield)
        };
        Blow {
            boost,
            is_halved,
            on_shield,
            on_hull: (damage - on_shield).min(self.points_left(target)),
        }
    }

    /// What a gunner's `fire` of so many successes, or their `pierce`, would do.
    pub fn shot(self, by: Seat, target: ShipId, dice: u8, is_piercing: bool) -> Option<Blow> {
        let weapon = self.weapon(by)?;
        Some(self.blow(
            target,
            weapon.dm * i32::from(dice),
            self.ship(by.ship).now.boost,
            is_piercing || weapon.pierces,
        ))
    }

    pub fn awaits_repair(self, ship: ShipId) -> bool {
        self.points_left(ship) == 0 && !self.ship(ship).condition.is_lost
    }

    /// S-V6-7.
    pub fn repair_needs(self, ship: ShipId) -> i32 {
        10 + self
            .design(ship)
            .crew
            .iter()
            .map(|person| person.level)
            .sum::<i32>()
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    pub(super) fn shoot(
        &mut self,
        by: Seat,
        target: ShipId,
        dice: u8,
        is_piercing: bool,
    ) -> Done<H> {
        let Some(blow) = self.view().shot(by, target, dice, is_piercing) else {
            return Ok(());
        };
        self.ship(by.ship).now.boost = 0;
        self.hit(target, blow)?;
        if self.state.progress.is_fighting(target)
            && self.view().weapon(by).is_some_and(|weapon| weapon.hinders)
        {
            self.hinder_crew(target, None);
            self.report(Event::CrewHindered(target));
        }
        Ok(())
    }

    pub fn hit(&mut self, ship: ShipId, blow: Blow) -> Done<H> {
        let points = self.view().points_left(ship) - blow.on_hull;
        let ours = self.ship(ship);
        ours.now.evades -= i32::from(blow.is_halved);
        ours.condition.shield -= blow.on_shield;
        let shield = ours.condition.shield;
        self.report(Event::Hit {
            ship,
            blow,
            shield,
            points,
        });
        self.set_points(ship, points)
    }

    /// Damage that is no hit, and so passes the shield and every evasion.
    pub fn damage(&mut self, ship: ShipId, damage: i32) -> Done<H> {
        let points = (self.view().points_left(ship) - damage).max(0);
        self.report(Event::Damaged {
            ship,
            damage,
            points,
        });
        self.set_points(ship, points)
    }

    /// The damage points that are left. A ship that loses its last one is wrecked, and one that regains any is a wreck no more.
    pub fn set_points(&mut self, ship: ShipId, points: i32) -> Done<H> {
        let was_wreck = self.view().points_left(ship) == 0;
        let structure = self.design(ship).structure;
        let condition = &mut self.ship(ship).condition;
        condition.damage = structure - points;
        if points > 0 {
            condition.disaster = None;
            condition.is_lost = false;
        } else if !was_wreck {
            self.wreck(ship)?;
        }
        Ok(())
    }

    /// S-V6-6, S-V6-20.
    pub fn wreck(&mut self, ship: ShipId) -> Done<H> {
        self.ship(ship).condition.damage = self.design(ship).structure;
        if !self.state.progress.fates[ship].is_unseen() {
            self.put_out(ship, Fate::Wrecked);
        }
        let roll = self.ships_die(purpose::WRECK, ship, 8)? as u8;
        let minutes = if DELAYED.contains(&roll) {
            self.ships_die(purpose::MINUTES, ship, 20)?
        } else {
            0
        };
        self.ship(ship).condition.disaster = Some(roll);
        self.report(Event::Disaster {
            ship,
            roll,
            minutes,
        });
        if roll == EVERY_GLITCH {
            self.activate_for_good(ship)?;
        }
        Ok(())
    }

    /// S-V6-7, S-V6-21.
    pub fn emergency_repair(&mut self, ship: ShipId, help: Help) -> Done<H> {
        let mut successes = 0;
        for by in self.view().standing(ship).collect::<Vec<_>>() {
            successes += self.attempt(purpose::REPAIR, by, Role::Engineer, help, None)?;
        }
        let need = self.view().repair_needs(ship);
        self.report(Event::Repaired {
            ship,
            successes,
            need,
        });
        if successes >= need {
            return self.set_points(ship, 1);
        }
        self.ship(ship).condition.is_lost = true;
        Ok(())
    }
}
