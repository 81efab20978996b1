//! Evasive action, sand, and who can react (section 7).

use super::{Check, Done, Fight, linked};
use crate::dice::Dice;
use crate::engine::{Host, MountId, PersonId, Purpose, Roller, ShipId, Tally};
use crate::games::traveller::crew::{Characteristic, Skill};
use crate::games::traveller::design::Design;
use crate::games::traveller::event::Event;
use crate::games::traveller::order::{AttackStage, Job, Order, Threat};
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::state::Ship;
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

impl Ship {
    /// T-DODGE-3, T-DODGE-4.
    #[inline(always)]
    pub fn dodge_dm(&self, design: &Design) -> i32 {
        let level = match self.pilot {
            Some(pilot) => design.crew[pilot].level(Skill::to_pilot(design.tons)),
            None => self.virtual_pilot().unwrap_or(0).into(),
        };
        -level.max(0)
    }
}

impl View<'_> {
    /// T-DODGE-1, T-REACT-1, T-MAN-5, T-INIT-6.
    #[inline(always)]
    pub fn can_dodge(self, ship: ShipId) -> bool {
        self.reserve(ship) > 0
            && self.ship(ship).has_pilot()
            && !self.is_docked(ship)
            && !self.is_surprised(ship)
    }

    pub fn attacker(self, threat: Threat) -> ShipId {
        match threat {
            Threat::Shot { from, .. } => from,
            Threat::Salvo(place) => self.state.salvos[place].launcher,
        }
    }

    #[inline(always)]
    pub fn dodge_dm(self, ship: ShipId) -> i32 {
        self.ship(ship).dodge_dm(self.design(ship))
    }

    /// Whether a mount has Power, and someone who can react with it (T-REACT-1, T-ATK-7, T-DUTY-2, H-SOFT-4, H-SQN-4).
    #[inline(always)]
    fn can_react(self, ship: ShipId, mount: MountId) -> bool {
        let ours = self.ship(ship);
        let mount_state = &ours.mounts[mount];
        let is_manned = match mount_state.gunner {
            Some(gunner) => ours.crew[gunner].assignment_next.is_none(),
            None => self.state.uses_high_guard() && self.usual_operator(ship, mount).is_some(),
        };
        mount_state.powered && is_manned && !self.is_surprised(ship)
    }

    /// Whoever makes a mount's reactions.
    pub fn reacting_person(self, ship: ShipId, mount: MountId) -> Option<PersonId> {
        self.operator(ship, mount, self.usual_operator(ship, mount)?)
            .person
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
        if lasers != 0 && mount_state.defended_in != round && self.can_react(ship, mount) {
            lasers
        } else {
            0
        }
    }

    /// The sandcasters that a turret could use now (T-SAND-1, T-SAND-3, T-SAND-6). An impaired one is left out if it can be.
    #[inline(always)]
    pub fn ready_casters(self, ship: ShipId, mount: MountId) -> WeaponSet {
        if self.ship(ship).mounts[mount].magazine.sand == 0 {
            0
        } else {
            self.working_casters(ship, mount)
        }
    }

    /// The same, whatever is in the magazine.
    #[inline(always)]
    fn working_casters(self, ship: ShipId, mount: MountId) -> WeaponSet {
        let mount_state = &self.ship(ship).mounts[mount];
        if (self.house().sand_once_per_round && mount_state.sanded_in == self.round())
            || self.design(ship).mounts[mount].housing != Housing::Turret
            || !self.can_react(ship, mount)
            || self.may_use_canisters(ship).is_err()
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

    pub fn linked_casters(self, ship: ShipId, mount: MountId) -> u32 {
        self.counted_casters(self.ready_casters(ship, mount))
    }

    /// How many sandcasters count towards the Armour gained (T-SAND-5).
    fn counted_casters(self, ready: WeaponSet) -> u32 {
        if self.house().sand_unlinked {
            1
        } else {
            linked(ready)
        }
    }

    /// A gunner's check with some of a turret's weapons, impaired only if they all are (T-HP-3).
    #[inline]
    pub(super) fn reaction_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        mount: MountId,
        with: WeaponSet,
    ) -> Check<T> {
        let mount_state = &self.ship(ship).mounts[mount];
        let skill = self.design(ship).mounts[mount].skill();
        let mut check = match (
            mount_state
                .gunner
                .or_else(|| self.reacting_person(ship, mount)),
            mount_state.virtual_gunner,
        ) {
            (Some(gunner), _) => {
                self.skill_check(purpose, (ship, gunner), skill, Characteristic::Dex)
            }
            (None, Some(level)) => self.virtual_check(purpose, ship, skill, level),
            (None, None) => self.vacant_check(purpose, ship, skill),
        };
        if with & !mount_state.impaired == 0 {
            self.impair(&mut check);
        }
        check
    }

    pub fn sand_check<T: Tally>(self, ship: ShipId, mount: MountId) -> Check<T> {
        self.reaction_check(
            purpose::SAND,
            ship,
            mount,
            self.working_casters(ship, mount),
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
    pub fn offer_sand(&mut self, ship: ShipId, threat: Threat, stage: AttackStage) -> Done<H, i32> {
        for mount in self.state.ships[ship].mounts.indices() {
            let ready = self.view().ready_casters(ship, mount);
            if ready != 0
                && self.reacts(
                    ship,
                    Job::Sand {
                        mount,
                        threat,
                        stage,
                    },
                )?
            {
                return self.cast_sand(ship, mount, ready);
            }
        }
        Ok(0)
    }

    fn cast_sand(&mut self, ship: ShipId, mount: MountId, ready: WeaponSet) -> Done<H, i32> {
        let casters = self.view().counted_casters(ready);
        let (gunner, effect, left) =
            self.spend_canister(purpose::SAND, ship, mount, ready, Load::SAND)?;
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
            let die = self.roll_with(purpose::SAND_ARMOUR, gunner, Dice::d6(1), shown)? - added;
            armour = Some(
                self.view()
                    .sand_after_cutters(ship, sand_armour(effect, die, casters)),
            );
        }
        self.report(Event::Sand {
            gunner,
            armour,
            left,
        });
        Ok(armour.unwrap_or(0))
    }

    /// Makes the gunner's check, which costs a canister however it falls (T-SAND-3, T-SAND-6).
    #[inline(always)]
    fn spend_canister(
        &mut self,
        purpose: &'static Purpose,
        ship: ShipId,
        mount: MountId,
        casters: WeaponSet,
        load: Load,
    ) -> Done<H, (Roller, i32, i32)> {
        let check = self.view().reaction_check(purpose, ship, mount, casters);
        let round = self.round();
        let gunner = check.roller;
        self.keep_busy(gunner);
        self.ship(ship).mounts[mount].sanded_in = round;
        let left = self.spend(ship, mount, load, 1);
        Ok((gunner, self.attempt(check)?, left))
    }

    /// T-SAND-4, T-SAND-8, H-SAND-2.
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
            let usual = self.view().canisters_for_boarders(ship, mount).next();
            let casters = self.view().working_casters(ship, mount);
            let Some(usual) = usual.filter(|_| any_left && casters != 0) else {
                continue;
            };
            let order = self.ask(ship, Job::SandBoarders { mount, from })?;
            let load = if let Order::Cast(chosen) = order {
                chosen
            } else if order == Order::React {
                usual
            } else {
                continue;
            };
            let (gunner, effect, left) =
                self.spend_canister(purpose::SAND_AT_BOARDERS, ship, mount, casters, load)?;
            self.report(Event::SandAtBoarders {
                gunner,
                load,
                hit: effect >= 0,
                left,
            });
            for &marine in party.iter().filter(|_| effect >= 0) {
                if self.view().is_alive(from, marine) {
                    self.blast(
                        from,
                        marine,
                        gunner.into(),
                        self.design(ship).ordnance(load),
                    )?;
                }
            }
        }
        Ok(())
    }
}
