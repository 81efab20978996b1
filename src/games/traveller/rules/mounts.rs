//! Who works a mount, which of its weapons fire, and at what they may (section 5).

use crate::engine::{MountId, PersonId, Roller, ShipId, Verdict, barred_unless, possible_if};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::order::{Operator, Shot};
use crate::games::traveller::state::{Harm, MountState, Ship};
use crate::games::traveller::traits::Trait;
use crate::games::traveller::weapon::{Housing, Mount, WeaponKind, WeaponSet};
use crate::text::id;

impl Housing {
    /// T-DOG-5, T-DOG-9.
    #[inline(always)]
    pub fn bears(self, dogfight_margin: Option<i32>) -> bool {
        self != Self::Fixed || dogfight_margin.is_none_or(|margin| margin > 0)
    }
}

impl MountState {
    /// Who works the mount in the ordinary way: its gunner, or for a fixed mount the pilot (T-ATK-7).
    #[inline(always)]
    pub fn usual_operator(&self, built: &Mount, ship: &Ship) -> Option<Operator> {
        match self.gunner {
            Some(_) => Some(Operator::Gunner),
            None if self.virtual_gunner.is_some() => Some(Operator::Virtual),
            None => {
                (built.housing == Housing::Fixed && ship.pilot.is_some()).then_some(Operator::Pilot)
            }
        }
    }

    pub(super) fn operator(&self, ship: &Ship, by: Operator) -> Option<PersonId> {
        match by {
            Operator::Gunner => self.gunner,
            Operator::Pilot => ship.pilot,
            Operator::FireControl | Operator::Virtual => None,
        }
    }

    /// The weapons that can still attack this round (T-PD-2).
    pub fn ready(&self, round: u16) -> WeaponSet {
        self.working
            & !if self.defended_in == round {
                self.defended_with
            } else {
                0
            }
    }

    /// Whether it has Power, and has neither had an order nor defended in a round.
    #[inline(always)]
    pub fn is_fresh(&self, round: u16) -> bool {
        self.powered && self.ordered_in != round && self.defended_in != round
    }

    /// Notes that some of its weapons have attacked.
    #[inline(always)]
    pub(super) fn note_attack(&mut self, round: u16, target: ShipId, firing: WeaponSet) {
        self.ordered_in = round;
        self.attacked_in = round;
        self.attacked_with = firing;
        self.attacked = target.index() as u8;
    }

    /// The slots that hold no destroyed weapon, empty ones among them.
    #[inline]
    pub(super) fn surviving(&self) -> WeaponSet {
        (0..self.harm.len())
            .map(|slot| u8::from(self.harm[slot] != Harm::Destroyed) << slot)
            .sum()
    }

    /// The weapons that a shot fires. None is ready only when the referee has overruled that.
    pub(super) fn firing(&self, built: &Mount, shot: Shot, round: u16) -> WeaponSet {
        let same_type = built.same_type[usize::from(shot.weapon)];
        match same_type & self.ready(round) {
            0 => same_type & self.surviving(),
            ready if shot.spare_impaired && ready & !self.impaired != 0 => ready & !self.impaired,
            ready => ready,
        }
    }
}

impl View<'_> {
    #[inline(always)]
    pub fn usual_operator(self, ship: ShipId, mount: MountId) -> Option<Operator> {
        self.ship(ship).mounts[mount]
            .usual_operator(&self.design(ship).mounts[mount], self.ship(ship))
    }

    #[inline(always)]
    pub fn operator(self, ship: ShipId, mount: MountId, by: Operator) -> Roller {
        Roller {
            ship,
            person: self.ship(ship).mounts[mount].operator(self.ship(ship), by),
        }
    }

    #[inline(always)]
    pub fn ready_weapons(self, ship: ShipId, mount: MountId, weapon: usize) -> WeaponSet {
        self.design(ship).mounts[mount].same_type[weapon]
            & self.ship(ship).mounts[mount].ready(self.round())
    }

    /// Whether the weapon of a shot can be brought to bear on its target (H-SAND-4).
    #[inline(always)]
    fn may_reach(self, ship: ShipId, mount: MountId, shot: Shot) -> Verdict {
        let built = &self.design(ship).mounts[mount];
        let weapon = &built.weapons[usize::from(shot.weapon)];
        let reach = if weapon.kind == WeaponKind::Sand {
            self.may_use_canisters(ship)?;
            Band::Close
        } else {
            weapon.reach
        };
        let senses = || self.senses(ship, shot.target);
        self.position(ship, shot.target)
            .may_reach(built.housing, weapon.kind, reach, senses)
    }

    /// The part of [`Self::may_fire`] that depends on the target of a shot that is not called.
    pub fn may_target(self, ship: ShipId, mount: MountId, shot: Shot) -> Verdict {
        self.may_engage(ship, shot.target)?;
        self.may_reach(ship, mount, shot)?;
        if self.state.uses_high_guard() {
            self.may_track(ship, mount, shot)?;
        }
        Ok(())
    }

    pub fn may_fire(self, ship: ShipId, mount: MountId, shot: Shot) -> Verdict {
        let built = &self.design(ship).mounts[mount];
        let mount_state = &self.ship(ship).mounts[mount];
        let index = usize::from(shot.weapon);
        possible_if(
            built.types().any(|(first, _)| first == index),
            id!("traveller-rule-barred-mount-no-such-weapon"),
        )?;
        let weapon = &built.weapons[index];
        let by_software = shot.by == Operator::FireControl;
        self.may_engage(ship, shot.target)?;
        let is_cutter = || {
            shot.load.is_some_and(|load| {
                self.design(ship)
                    .ordnance(load)
                    .traits
                    .has(Trait::Sandcutter)
            })
        };
        possible_if(
            weapon.kind.attacks() || (weapon.kind == WeaponKind::Sand && is_cutter()),
            id!("traveller-rule-barred-sandcaster-only-reacts"),
        )?;
        possible_if(
            mount_state.firing(built, shot, self.round()) != 0,
            id!("traveller-rule-barred-weapon-destroyed"),
        )?;
        possible_if(
            weapon.ammunition.is_none() || self.load_for(ship, mount, shot).is_some(),
            id!("traveller-rule-barred-magazine-empty"),
        )?;
        possible_if(
            by_software
                || self.operator(ship, mount, shot.by).person.is_some()
                || (shot.by == Operator::Virtual && mount_state.virtual_gunner.is_some()),
            id!("traveller-rule-barred-nobody-mans-mount"),
        )?;
        let usual = self.usual_operator(ship, mount);
        possible_if(
            usual.is_none_or(|usual| usual == shot.by),
            id!("traveller-rule-barred-mount-own-operator"),
        )?;
        possible_if(
            shot.points + u8::from(by_software) <= self.fire_control_left(ship),
            id!("traveller-rule-barred-fire-control-spent"),
        )?;
        barred_unless(
            mount_state.powered,
            "T-PWR-4",
            id!("traveller-rule-barred-mount-no-power"),
        )?;
        barred_unless(
            built.same_type[index] & mount_state.working != 0,
            "T-CRIT-12",
            id!("traveller-rule-barred-weapon-disabled"),
        )?;
        barred_unless(
            self.ready_weapons(ship, mount, index) != 0,
            "T-PD-2",
            id!("traveller-rule-barred-used-for-point-defence"),
        )?;
        if shot.by == Operator::Pilot && built.housing != Housing::Fixed {
            let allowed =
                built.housing == Housing::Turret && !self.ship(ship).now.pilot_fired_turret;
            barred_unless(
                allowed,
                "T-ATK-6",
                id!("traveller-rule-barred-pilot-fires-one-turret"),
            )?;
        }
        if shot.called.is_some() {
            let near = weapon.kind.is_direct() && self.band(ship, shot.target) <= Band::Short;
            barred_unless(
                self.house().called_shots && near,
                "T-CRIT-11",
                id!("traveller-rule-barred-called-shot"),
            )?;
        }
        self.may_reach(ship, mount, shot)?;
        if self.state.uses_high_guard() {
            self.may_fire_by_traits(ship, mount, shot)
        } else {
            Ok(())
        }
    }

    /// H-WPN-6.
    pub fn is_shown(self, ship: ShipId, mount: MountId) -> bool {
        let state = &self.ship(ship).mounts[mount];
        !self.design(ship).mounts[mount].is_pop_up
            || state
                .attacked_in
                .max(state.defended_in)
                .max(state.sanded_in)
                > 0
    }
}
