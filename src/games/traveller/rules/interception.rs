//! Point defence against a salvo: by batteries, by gunners and by allies (T-PD, H-PD, H-MSL-5, H-SQN-4).

use super::{Check, Done, Fight, RolledBy, missiles_stopped};
use crate::dice::Dice;
use crate::engine::{Host, MountId, Purpose, ShipId, Tally};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::event::Event;
use crate::games::traveller::order::Job;
use crate::games::traveller::ordnance::{Family, Ordnance};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::weapon::{Housing, Weapon, WeaponKind};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// How many of a salvo a gunner's Effect, or some points, remove (T-PD-5, H-MSL-5, H-PD-1).
#[inline]
pub fn intercepted(points: i32, family: Family, missiles: i32, minimum_one: bool) -> i32 {
    missiles_stopped(points.div_euclid(family.toughness()), missiles, minimum_one)
}

/// What a sound battery pays, out of its points, to fire on a salvo (H-PD-2, H-PD-3).
pub fn battery_dm(battery: &Weapon, ordnance: &Ordnance) -> i32 {
    let for_speed = match ordnance.thrust {
        ..12 => 0,
        12..15 => -2,
        15.. => -6,
    };
    ordnance.point_defence + for_speed * i32::from(battery.traits.has(Trait::Gauss))
}

impl<'a> View<'a> {
    /// H-SOFT-2.
    pub fn are_together(self, ship: ShipId, ally: ShipId) -> bool {
        !self.setup.are_enemies(ship, ally)
            && self
                .known_enemies(ship)
                .all(|enemy| self.band(ship, enemy) == self.band(ally, enemy))
    }

    /// A ship, and then the allies that may fire on a salvo for it (H-SOFT-2, H-SQN-4).
    pub fn defenders_of(self, target: ShipId) -> impl Iterator<Item = ShipId> + 'a {
        let allies = self.friends(target).filter(move |&ally| {
            ally != target
                && (self.design(ally).squadron.is_some() || self.covers(ally, target))
                && self.are_together(ally, target)
        });
        std::iter::once(target).chain(allies)
    }

    /// The weapon of a point-defence battery that could fire now (H-PD-3, H-DET-5).
    pub fn ready_battery(self, ship: ShipId, mount: MountId) -> Option<&'a Weapon> {
        let built = &self.design(ship).mounts[mount];
        let state = &self.ship(ship).mounts[mount];
        let weapon = built
            .weapons
            .first()
            .filter(|_| built.housing == Housing::PointDefence)?;
        let has_points = if state.defended_in == self.round() {
            state.points > 0
        } else {
            self.is_loaded(ship, mount, weapon)
        };
        (state.powered && state.working != 0 && has_points && !self.is_surprised(ship))
            .then_some(weapon)
    }

    /// The repulsor that a mount's point defence would use (H-PD-4).
    pub fn repulsor(self, ship: ShipId, mount: MountId) -> Option<&'a Weapon> {
        self.design(ship).mounts[mount]
            .weapons
            .first()
            .filter(|weapon| weapon.kind == WeaponKind::Repulsor)
    }

    /// T-PD-5, T-PD-6, T-PD-8, H-SQN-4: against standard missiles.
    pub fn point_defence_check<T: Tally>(self, ship: ShipId, mount: MountId) -> Check<T> {
        let built = &self.design(ship).mounts[mount];
        let lasers = self.defence_lasers(ship, mount);
        let size = if self.house().pd_by_laser_count {
            lasers.count_ones() as usize
        } else {
            built.size
        };
        let check = self.reaction_check(purpose::POINT_DEFENCE, ship, mount, lasers);
        let for_size = (size.max(1) as i32 - 1) * i32::from(built.housing == Housing::Turret);
        check
            .plus(for_size, id!("traveller-rule-dm-turret-size"), "T-PD-6")
            .plus(
                (self.craft_fighting(ship) - 1).max(0),
                id!("traveller-arms-dm-further-craft"),
                "H-SQN-4",
            )
    }

    /// The same against one salvo (H-MSL-1).
    pub fn interception_check<T: Tally>(
        self,
        ship: ShipId,
        mount: MountId,
        salvo: &Salvo,
    ) -> Check<T> {
        let check = self.point_defence_check(ship, mount);
        if salvo.load.is_core() {
            return check;
        }
        check.plus(
            self.ordnance_of(salvo).point_defence,
            id!("traveller-arms-dm-hard-to-hit"),
            "H-MSL-1",
        )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-PD-3, H-PD-3.
    pub fn offer_point_defence(&mut self, salvo: usize) -> Done<H> {
        let target = self.state.salvos[salvo].target;
        if self.state.uses_high_guard() {
            self.reborrow().defend_with_everything(target, salvo)
        } else {
            self.offer_gunners(target, salvo).map(drop)
        }
    }

    #[inline(never)]
    fn defend_with_everything(&mut self, target: ShipId, salvo: usize) -> Done<H> {
        self.before_point_defence(salvo)?;
        let defenders: Vec<ShipId> = self.view().defenders_of(target).collect();
        for &ship in &defenders {
            for mount in self.design(ship).mounts.indices() {
                if self.state.salvos[salvo].missiles > 0
                    && self.view().ready_battery(ship, mount).is_some()
                {
                    self.fire_point_defence_battery(ship, mount, salvo)?;
                }
            }
        }
        for ship in defenders {
            if self.view().craft_fighting(ship) > 0
                && self.offer_gunners(ship, salvo)?
                && self.house().pd_one_per_salvo
            {
                break;
            }
        }
        Ok(())
    }

    /// H-PD-1 to H-PD-3.
    fn fire_point_defence_battery(
        &mut self,
        ship: ShipId,
        mount: MountId,
        place: usize,
    ) -> Done<H> {
        let round = self.round();
        let weapon = &self.design(ship).mounts[mount].weapons[0];
        let salvo = self.state.salvos[place];
        let is_fresh = self.state.ships[ship].mounts[mount].defended_in != round;
        if is_fresh {
            let view = self.view();
            let by = RolledBy::for_ship(
                ship,
                view.first_on_duty(ship, Duty::Gunner)
                    .or_else(|| view.in_command(ship)),
            );
            let points = self.roll_strength(purpose::DEFENCE_POINTS, by, weapon)?;
            if let Some(load) = weapon.ammunition {
                self.spend(ship, mount, load, 1);
            }
            let state = &mut self.ship(ship).mounts[mount];
            (state.defended_in, state.points) = (round, u16::try_from(points).unwrap_or(u16::MAX));
        }
        let state = self.state.ships[ship].mounts[mount];
        let family = salvo.load.family();
        let dm =
            battery_dm(weapon, self.view().ordnance_of(&salvo)) - i32::from(state.impaired != 0);
        let mut points = i32::from(state.points);
        let stopped = intercepted(points + dm, family, salvo.missiles, false);
        if stopped > 0 {
            points += dm - stopped * family.toughness();
            self.ship(ship).mounts[mount].points = points as u16;
        }
        let left = self.thin_salvo(place, stopped);
        if is_fresh || stopped > 0 {
            self.report(Event::Intercepted {
                ship,
                mount,
                salvo: salvo.number,
                family,
                stopped,
                left,
                dm,
                points,
            });
        }
        Ok(())
    }

    /// The dice of a battery, a repulsor or a screen, with all that multiplies them.
    pub(super) fn roll_strength(
        &mut self,
        purpose: &'static Purpose,
        by: RolledBy,
        weapon: &Weapon,
    ) -> Done<H, i32> {
        let mut shown = H::Tally::default();
        shown.add(weapon.bonus, id!("traveller-rule-dm-weapon"), "T-WPN-1");
        Ok(weapon
            .strength(self.roll_with(purpose, by, Dice::d6(weapon.dice), shown)? - weapon.bonus))
    }

    /// T-PD-9: each of one ship's gunners in turn, seeing the last result. Says whether any fired.
    fn offer_gunners(&mut self, ship: ShipId, salvo: usize) -> Done<H, bool> {
        let round = self.round();
        let mut has_fired = false;
        for mount in self.state.ships[ship].mounts.indices() {
            let lasers = self.view().defence_lasers(ship, mount);
            if lasers == 0
                || self.state.salvos[salvo].missiles == 0
                || !self.reacts(ship, Job::PointDefence { mount, salvo })?
            {
                continue;
            }
            let flying = self.state.salvos[salvo];
            let check = self.view().interception_check(ship, mount, &flying);
            let gunner = check.roller;
            let mut points = self.attempt(check)?;
            let design = self.design(ship);
            if points > 0 && self.view().repulsor(ship, mount).is_some() {
                points = points.saturating_mul(self.roll_strength(
                    purpose::DEFENCE_POINTS,
                    gunner.into(),
                    &design.mounts[mount].weapons[0],
                )?);
            }
            self.keep_busy(gunner);
            if design.squadron.is_some() {
                for mount_state in &mut self.ship(ship).mounts {
                    (mount_state.defended_in, mount_state.defended_with) = (round, 0);
                }
            }
            let mount_state = &mut self.ship(ship).mounts[mount];
            mount_state.defended_in = round;
            mount_state.defended_with = lasers;
            let family = flying.load.family();
            let stopped = intercepted(points, family, flying.missiles, self.house().pd_minimum_one);
            let left = self.thin_salvo(salvo, stopped);
            self.report(Event::PointDefence {
                gunner,
                salvo: flying.number,
                family,
                stopped,
                left,
            });
            has_fired = true;
            if self.house().pd_one_per_salvo {
                break;
            }
        }
        Ok(has_fired)
    }
}

impl Weapon {
    /// What a defence makes of the result of its dice.
    pub fn strength(&self, dice: i32) -> i32 {
        (dice + self.bonus)
            .max(0)
            .saturating_mul(self.times * self.multiple)
    }
}
