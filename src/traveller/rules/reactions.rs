//! Evasive action, point defence and sand (section 7).

use super::{Check, Done, Fight, missiles_stopped};
use crate::dice::Dice;
use crate::engine::{Host, PersonId, Purpose, Roller, ShipId, Tally};
use crate::traveller::crew::{Characteristic, Skill};
use crate::traveller::event::Event;
use crate::traveller::order::{Job, Order, Threat};
use crate::traveller::weapon::{Barrels, Housing};
use crate::traveller::{Seen, Traveller, purpose};

/// T-SAND-2, T-SAND-5.
#[inline]
pub fn sand_armour(effect: i32, die: i32, casters: u32) -> i32 {
    if effect < 0 { 0 } else { die + effect + casters as i32 - 1 }
}

impl Seen<'_> {
    /// T-DODGE-1, T-REACT-1, T-MAN-5, T-INIT-6.
    #[inline(always)]
    pub fn can_dodge(self, ship: ShipId) -> bool {
        self.reserve(ship) > 0 && self.ship(ship).pilot.is_some() && !self.is_docked(ship) && !self.is_surprised(ship)
    }

    /// T-DODGE-3, T-DODGE-4.
    #[inline]
    pub fn dodge_dm(self, ship: ShipId) -> i32 {
        let design = self.design(ship);
        self.ship(ship).pilot.map_or(0, |pilot| -design.crew[pilot].level(Skill::to_pilot(design.tons)).max(0))
    }

    /// The gunner of a turret that can react (T-REACT-1, T-ATK-7, T-DUTY-2).
    #[inline(always)]
    fn reacting_gunner(self, ship: ShipId, mount: usize) -> Option<PersonId> {
        let gun = &self.ship(ship).mounts[mount];
        let can = gun.powered && self.design(ship).mounts[mount].housing == Housing::Turret && !self.is_surprised(ship);
        gun.gunner.map(usize::from).filter(|&gunner| can && self.ship(ship).crew[gunner].berth_next.is_none())
    }

    /// The lasers with which a turret could do point defence now (T-PD-1, T-PD-2, T-PD-4).
    #[inline]
    pub fn defence_lasers(self, ship: ShipId, mount: usize) -> Barrels {
        let (gun, round) = (&self.ship(ship).mounts[mount], self.round());
        let fired = if gun.attacked_in == round { gun.attacked_with } else { 0 };
        let lasers = self.design(ship).mounts[mount].lasers & gun.working & !fired;
        if lasers != 0 && gun.defended_in != round && self.reacting_gunner(ship, mount).is_some() { lasers } else { 0 }
    }

    /// The sandcasters that a turret could use now (T-SAND-1, T-SAND-3, T-SAND-6). An impaired one is left out if it can be.
    #[inline(always)]
    pub fn ready_casters(self, ship: ShipId, mount: usize) -> Barrels {
        let gun = &self.ship(ship).mounts[mount];
        if gun.magazine.sand == 0
            || (self.house().sand_once_per_round && gun.sanded_in == self.round())
            || self.reacting_gunner(ship, mount).is_none()
        {
            return 0;
        }
        let casters = self.design(ship).mounts[mount].casters & gun.working;
        if casters & !gun.impaired != 0 { casters & !gun.impaired } else { casters }
    }

    /// A gunner's check with some of a turret's weapons, impaired only if they all are (T-HP-3).
    fn reaction_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        mount: usize,
        with: Barrels,
    ) -> Check<T> {
        let gun = &self.ship(ship).mounts[mount];
        let mut check = match gun.gunner {
            Some(gunner) => self.skill_check(purpose, (ship, gunner.into()), Skill::Gunner, Characteristic::Dex),
            None => self.vacant_check(purpose, ship),
        };
        if with & !gun.impaired == 0 {
            self.impair(&mut check);
        }
        check
    }

    pub fn sand_check<T: Tally>(self, ship: ShipId, mount: usize) -> Check<T> {
        self.reaction_check(purpose::SAND, ship, mount, self.ready_casters(ship, mount))
    }

    /// T-PD-5, T-PD-6, T-PD-8.
    pub fn point_defence_check<T: Tally>(self, ship: ShipId, mount: usize) -> Check<T> {
        let lasers = self.defence_lasers(ship, mount);
        let size = if self.house().pd_by_laser_count {
            lasers.count_ones() as usize
        } else {
            self.design(ship).mounts[mount].size
        };
        self.reaction_check(purpose::POINT_DEFENCE, ship, mount, lasers).plus(
            size.max(1) as i32 - 1,
            "turret size",
            "T-PD-6",
        )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// The DM that the attack takes (T-DODGE-2).
    #[inline(always)]
    pub fn offer_dodge(&mut self, ship: ShipId, threat: Threat) -> Done<H, i32> {
        if !self.seen().can_dodge(ship) || self.ask(ship, Job::Dodge(threat))? != Order::React {
            return Ok(0);
        }
        Ok(self.aside().dodge(ship))
    }

    #[inline(never)]
    fn dodge(&mut self, ship: ShipId) -> i32 {
        self.ship(ship).now.thrust_spent += 1;
        self.keep_pilot_busy(ship);
        let dm = self.seen().dodge_dm(ship);
        self.report(Event::Dodge { ship, dm, reserve: self.seen().reserve(ship) });
        dm
    }

    /// The Armour that sand adds against one laser attack. The first gunner to say yes is the only one (T-SAND-6).
    #[inline(never)]
    pub fn offer_sand(&mut self, ship: ShipId, threat: Threat) -> Done<H, i32> {
        for mount in 0..self.state.ships[ship].mounts.len() {
            if self.seen().ready_casters(ship, mount) != 0
                && self.ask(ship, Job::Sand { mount: mount as u8, threat })? == Order::React
            {
                return self.cast_sand(ship, mount);
            }
        }
        Ok(0)
    }

    fn cast_sand(&mut self, ship: ShipId, mount: usize) -> Done<H, i32> {
        let casters = self.seen().ready_casters(ship, mount).count_ones();
        let (gunner, effect, left) = self.spend_canister(ship, mount)?;
        let mut armour = None;
        if effect >= 0 {
            let mut shown = H::Tally::default();
            shown.add(effect, "Effect", "T-SAND-2");
            shown.add(casters as i32 - 1, "further sandcasters", "T-SAND-5");
            let added = shown.total();
            armour = Some(sand_armour(
                effect,
                self.roll_with(purpose::SAND_ARMOUR, gunner, Dice::d6(1), shown)? - added,
                casters,
            ));
        }
        self.report(Event::Sand { gunner, armour, left });
        Ok(armour.unwrap_or(0))
    }

    /// Makes the gunner's check, which costs a canister however it falls (T-SAND-3, T-SAND-6).
    fn spend_canister(&mut self, ship: ShipId, mount: usize) -> Done<H, (Roller, i32, i32)> {
        let (check, round) = (self.seen().sand_check(ship, mount), self.round());
        let gunner = check.roller;
        self.keep_busy(gunner);
        self.ship(ship).spent.sand += 1;
        let gun = &mut self.ship(ship).mounts[mount];
        gun.magazine.sand -= 1;
        gun.sanded_in = round;
        let left = gun.magazine.sand;
        Ok((gunner, self.attempt(check)?, left))
    }

    /// T-SAND-4, T-SAND-8.
    pub fn offer_sand_at_boarders(&mut self, ship: ShipId, from: ShipId, party: &[PersonId]) -> Done<H> {
        for mount in 0..self.state.ships[ship].mounts.len() {
            let any_left = party.iter().any(|&marine| self.seen().is_conscious(from, marine));
            if any_left
                && self.seen().ready_casters(ship, mount) != 0
                && self.ask(ship, Job::SandBoarders { mount, from })? == Order::React
            {
                let (gunner, effect, left) = self.spend_canister(ship, mount)?;
                self.report(Event::SandAtBoarders { gunner, hit: effect >= 0, left });
                for &marine in party.iter().filter(|_| effect >= 0) {
                    if self.seen().is_alive(from, marine) {
                        self.injure(from, marine, gunner, 8)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// T-PD-3, T-PD-9: each gunner in turn, seeing the last result.
    pub fn offer_point_defence(&mut self, salvo: usize) -> Done<H> {
        let (ship, round) = (self.state.salvos[salvo].target, self.round());
        for mount in 0..self.state.ships[ship].mounts.len() {
            let lasers = self.seen().defence_lasers(ship, mount);
            if lasers == 0
                || self.state.salvos[salvo].missiles == 0
                || self.ask(ship, Job::PointDefence { mount, salvo })? != Order::React
            {
                continue;
            }
            let check = self.seen().point_defence_check(ship, mount);
            let gunner = check.roller;
            let effect = self.attempt(check)?;
            self.keep_busy(gunner);
            let gun = &mut self.ship(ship).mounts[mount];
            (gun.defended_in, gun.defended_with) = (round, lasers);
            let stopped = missiles_stopped(effect, self.state.salvos[salvo].missiles, self.house().pd_minimum_one);
            let left = self.thin_salvo(salvo, stopped);
            self.report(Event::PointDefence { gunner, stopped, left });
            if self.house().pd_one_per_salvo {
                break;
            }
        }
        Ok(())
    }
}
