//! Evasive action, point defence and sand (section 7).

use super::{Check, Done, Fight, missiles_stopped};
use crate::dice::Dice;
use crate::engine::{Host, MountId, PersonId, Purpose, Roller, ShipId, Tally};
use crate::games::traveller::crew::{Characteristic, Skill};
use crate::games::traveller::event::Event;
use crate::games::traveller::order::{Job, Threat};
use crate::games::traveller::weapon::{Housing, WeaponSet};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// T-SAND-2, T-SAND-5.
#[inline]
pub fn sand_armour(effect: i32, die: i32, casters: u32) -> i32 {
    if effect < 0 {
        0
    } else {
        die + effect + casters as i32 - 1
    }
}

impl View<'_> {
    /// T-DODGE-1, T-REACT-1, T-MAN-5, T-INIT-6.
    pub fn can_dodge(self, ship: ShipId) -> bool {
        self.reserve(ship) > 0
            && self.ship(ship).pilot.is_some()
            && !self.is_docked(ship)
            && !self.is_surprised(ship)
    }

    pub fn attacker(self, threat: Threat) -> ShipId {
        match threat {
            Threat::Shot { from, .. } => from,
            Threat::Salvo(place) => self.state.salvos[place].launcher,
        }
    }

    /// T-DODGE-3, T-DODGE-4.
    #[inline]
    pub fn dodge_dm(self, ship: ShipId) -> i32 {
        let design = self.design(ship);
        self.ship(ship).pilot.map_or(0, |pilot| {
            -design.crew[pilot]
                .level(Skill::to_pilot(design.tons))
                .max(0)
        })
    }

    /// The gunner of a turret that can react (T-REACT-1, T-ATK-7, T-DUTY-2).
    #[inline(always)]
    fn reacting_gunner(self, ship: ShipId, mount: MountId) -> Option<PersonId> {
        let mount_state = &self.ship(ship).mounts[mount];
        let can = mount_state.powered
            && self.design(ship).mounts[mount].housing == Housing::Turret
            && !self.is_surprised(ship);
        mount_state
            .gunner
            .filter(|&gunner| can && self.ship(ship).crew[gunner].assignment_next.is_none())
    }

    /// The lasers with which a turret could do point defence now (T-PD-1, T-PD-2, T-PD-4).
    #[inline]
    pub fn defence_lasers(self, ship: ShipId, mount: MountId) -> WeaponSet {
        let mount_state = &self.ship(ship).mounts[mount];
        let round = self.round();
        let fired = if mount_state.attacked_in == round {
            mount_state.attacked_with
        } else {
            0
        };
        let lasers = self.design(ship).mounts[mount].lasers & mount_state.working & !fired;
        if lasers != 0
            && mount_state.defended_in != round
            && self.reacting_gunner(ship, mount).is_some()
        {
            lasers
        } else {
            0
        }
    }

    /// The sandcasters that a turret could use now (T-SAND-1, T-SAND-3, T-SAND-6). An impaired one is left out if it can be.
    #[inline(always)]
    pub fn ready_casters(self, ship: ShipId, mount: MountId) -> WeaponSet {
        let mount_state = &self.ship(ship).mounts[mount];
        if mount_state.magazine.sand == 0
            || (self.house().sand_once_per_round && mount_state.sanded_in == self.round())
            || self.reacting_gunner(ship, mount).is_none()
        {
            return 0;
        }
        let casters = self.design(ship).mounts[mount].casters & mount_state.working;
        if casters & !mount_state.impaired != 0 {
            casters & !mount_state.impaired
        } else {
            casters
        }
    }

    /// How many sandcasters count towards the Armour gained (T-SAND-5).
    pub fn linked_casters(self, ship: ShipId, mount: MountId) -> u32 {
        if self.house().sand_unlinked {
            1
        } else {
            self.ready_casters(ship, mount).count_ones()
        }
    }

    /// A gunner's check with some of a turret's weapons, impaired only if they all are (T-HP-3).
    fn reaction_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        mount: MountId,
        with: WeaponSet,
    ) -> Check<T> {
        let mount_state = &self.ship(ship).mounts[mount];
        let mut check = match mount_state.gunner {
            Some(gunner) => {
                self.skill_check(purpose, (ship, gunner), Skill::Gunner, Characteristic::Dex)
            }
            None => self.vacant_check(purpose, ship, Skill::Gunner),
        };
        if with & !mount_state.impaired == 0 {
            self.impair(&mut check);
        }
        check
    }

    pub fn sand_check<T: Tally>(self, ship: ShipId, mount: MountId) -> Check<T> {
        self.reaction_check(purpose::SAND, ship, mount, self.ready_casters(ship, mount))
    }

    /// T-PD-5, T-PD-6, T-PD-8.
    pub fn point_defence_check<T: Tally>(self, ship: ShipId, mount: MountId) -> Check<T> {
        let lasers = self.defence_lasers(ship, mount);
        let size = if self.house().pd_by_laser_count {
            lasers.count_ones() as usize
        } else {
            self.design(ship).mounts[mount].size
        };
        self.reaction_check(purpose::POINT_DEFENCE, ship, mount, lasers)
            .plus(
                size.max(1) as i32 - 1,
                id!("traveller-rule-dm-turret-size"),
                "T-PD-6",
            )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// The DM that the attack takes (T-DODGE-2).
    #[inline(always)]
    pub fn offer_dodge(&mut self, ship: ShipId, threat: Threat) -> Done<H, i32> {
        if !self.view().can_dodge(ship) || !self.reacts(ship, Job::Dodge(threat))? {
            return Ok(0);
        }
        Ok(self.reborrow().dodge(ship))
    }

    #[inline(never)]
    fn dodge(&mut self, ship: ShipId) -> i32 {
        self.ship(ship).now.thrust_spent += 1;
        self.keep_pilot_busy(ship);
        let dm = self.view().dodge_dm(ship);
        self.report(Event::Dodge {
            ship,
            dm,
            reserve: self.view().reserve(ship),
        });
        dm
    }

    /// The Armour that sand adds against one laser attack. The first gunner to say yes is the only one (T-SAND-6).
    #[inline(never)]
    pub fn offer_sand(&mut self, ship: ShipId, threat: Threat) -> Done<H, i32> {
        for mount in self.state.ships[ship].mounts.indices() {
            if self.view().ready_casters(ship, mount) != 0
                && self.reacts(ship, Job::Sand { mount, threat })?
            {
                return self.cast_sand(ship, mount);
            }
        }
        Ok(0)
    }

    fn cast_sand(&mut self, ship: ShipId, mount: MountId) -> Done<H, i32> {
        let casters = self.view().linked_casters(ship, mount);
        let (gunner, effect, left) = self.spend_canister(ship, mount)?;
        let mut armour = None;
        if effect >= 0 {
            let mut shown = H::Tally::default();
            shown.add(effect, id!("traveller-rule-dm-effect"), "T-SAND-2");
            shown.add(
                casters as i32 - 1,
                id!("traveller-rule-dm-further-sandcasters"),
                "T-SAND-5",
            );
            let added = shown.total();
            armour = Some(sand_armour(
                effect,
                self.roll_with(purpose::SAND_ARMOUR, gunner, Dice::d6(1), shown)? - added,
                casters,
            ));
        }
        self.report(Event::Sand {
            gunner,
            armour,
            left,
        });
        Ok(armour.unwrap_or(0))
    }

    /// Makes the gunner's check, which costs a canister however it falls (T-SAND-3, T-SAND-6).
    fn spend_canister(&mut self, ship: ShipId, mount: MountId) -> Done<H, (Roller, i32, i32)> {
        let check = self.view().sand_check(ship, mount);
        let round = self.round();
        let gunner = check.roller;
        self.keep_busy(gunner);
        self.ship(ship).spent.sand += 1;
        let mount_state = &mut self.ship(ship).mounts[mount];
        mount_state.magazine.sand -= 1;
        mount_state.sanded_in = round;
        let left = mount_state.magazine.sand;
        Ok((gunner, self.attempt(check)?, left))
    }

    /// T-SAND-4, T-SAND-8.
    pub fn offer_sand_at_boarders(
        &mut self,
        ship: ShipId,
        from: ShipId,
        party: &[PersonId],
    ) -> Done<H> {
        for mount in self.state.ships[ship].mounts.indices() {
            let any_left = party
                .iter()
                .any(|&marine| self.view().is_conscious(from, marine));
            if any_left
                && self.view().ready_casters(ship, mount) != 0
                && self.reacts(ship, Job::SandBoarders { mount, from })?
            {
                let (gunner, effect, left) = self.spend_canister(ship, mount)?;
                self.report(Event::SandAtBoarders {
                    gunner,
                    hit: effect >= 0,
                    left,
                });
                for &marine in party.iter().filter(|_| effect >= 0) {
                    if self.view().is_alive(from, marine) {
                        self.injure(from, marine, gunner.into(), 8)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// T-PD-3, T-PD-9: each gunner in turn, seeing the last result.
    pub fn offer_point_defence(&mut self, salvo: usize) -> Done<H> {
        let ship = self.state.salvos[salvo].target;
        let round = self.round();
        for mount in self.state.ships[ship].mounts.indices() {
            let lasers = self.view().defence_lasers(ship, mount);
            if lasers == 0
                || self.state.salvos[salvo].missiles == 0
                || !self.reacts(ship, Job::PointDefence { mount, salvo })?
            {
                continue;
            }
            let check = self.view().point_defence_check(ship, mount);
            let gunner = check.roller;
            let effect = self.attempt(check)?;
            self.keep_busy(gunner);
            let mount_state = &mut self.ship(ship).mounts[mount];
            mount_state.defended_in = round;
            mount_state.defended_with = lasers;
            let stopped = missiles_stopped(
                effect,
                self.state.salvos[salvo].missiles,
                self.house().pd_minimum_one,
            );
            let left = self.thin_salvo(salvo, stopped);
            self.report(Event::PointDefence {
                gunner,
                stopped,
                left,
            });
            if self.house().pd_one_per_salvo {
                break;
            }
        }
        Ok(())
    }
}
