//! A mount's plain attacks, worked out when its weapons or its operator change, and not for every shot.

use super::attack::{Position, add_mount_dms, linked};
use super::check::add_person_dms;
use super::{Check, DamageRoll, Done, Fight};
use crate::dice::mix;
use crate::engine::{Host, MountId, PersonId, Roller, ShipId, Sum, Tally, Verdict, possible_if};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Characteristic;
use crate::games::traveller::design::Design;
use crate::games::traveller::event::Attack;
use crate::games::traveller::order::{Operator, Shot};
use crate::games::traveller::state::{MountState, Phase, Ship};
use crate::games::traveller::weapon::{Housing, MOST_WEAPONS, Mount, WeaponKind, WeaponSet};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FiringPlan {
    /// Who works the mount in the ordinary way, if anyone does. A ship that needs High Guard plans no shots, since
    /// its attacks depend on much else.
    pub operator: Option<(Operator, PersonId)>,
    /// A hash of the guns, or 0 if there are none.
    pub fingerprint: u64,
    /// The weapons as they were when it was made.
    working: WeaponSet,
    impaired: WeaponSet,
    guns: [Option<Gun>; MOST_WEAPONS],
}

/// A mount's working weapons of one type that attacks, which fire together (T-ATK-5).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gun {
    /// The first weapon of the type.
    pub weapon: u8,
    pub firing: WeaponSet,
    pub kind: WeaponKind,
    pub reach: Band,
    pub dice: u8,
    housing: Housing,
    is_impaired: bool,
    /// What the operator and the weapon bring to the attack roll.
    dm: i32,
    /// What the weapon and its linking add to the damage dice.
    bonus: i32,
    multiple: i32,
}

impl FiringPlan {
    /// In listed order.
    #[inline(always)]
    pub fn guns(&self) -> impl Iterator<Item = &Gun> {
        self.guns.iter().map_while(Option::as_ref)
    }
}

impl Gun {
    fn added_to(self, fingerprint: u64) -> u64 {
        let Self {
            weapon: _,
            firing,
            kind,
            reach,
            dice,
            housing,
            is_impaired,
            dm,
            bonus,
            multiple,
        } = self;
        let small = [
            firing,
            kind as u8,
            reach as u8,
            dice,
            housing as u8,
            is_impaired.into(),
            0,
            0,
        ];
        let word = |low: i32, high: i32| u64::from(low as u32) | u64::from(high as u32) << 32;
        [
            u64::from_le_bytes(small),
            word(dm, bonus),
            word(multiple, 0),
        ]
        .into_iter()
        .fold(fingerprint, mix)
    }

    #[inline(always)]
    fn is_loaded(&self, mount: &MountState) -> bool {
        self.kind != WeaponKind::Missile || mount.magazine.missiles > 0
    }

    /// What its racks would launch (T-MSL-2).
    #[inline(always)]
    pub fn missiles(&self, mount: &MountState) -> i32 {
        (linked(self.firing) as i32).min(mount.magazine.missiles)
    }

    #[inline(always)]
    pub fn damage_roll(&self, armour: i32) -> DamageRoll {
        DamageRoll {
            dice: self.dice,
            linked_bonus: 0,
            bonus: self.bonus,
            armour,
            multiple: self.multiple,
            striking: None,
            terms: None,
        }
    }
}

impl FiringPlan {
    #[inline(never)]
    fn new(
        design: &Design,
        built: &Mount,
        state: &MountState,
        operator: Option<(Operator, PersonId)>,
    ) -> Self {
        let mut guns = [None; MOST_WEAPONS];
        let mut places = guns.iter_mut();
        for (index, weapon) in built.types() {
            let firing = built.same_type[index] & state.working & built.attackers;
            if firing != 0
                && let Some(place) = places.next()
            {
                let mut dms = Sum::default();
                if let Some((by, person)) = operator {
                    let person = &design.crew[person];
                    add_person_dms(&mut dms, person, built.skill(), Characteristic::Dex);
                    add_mount_dms(&mut dms, built, weapon, by);
                }
                let roll = DamageRoll::plain(weapon, linked(firing), 0);
                *place = Some(Gun {
                    weapon: index as u8,
                    firing,
                    kind: weapon.kind,
                    reach: weapon.reach,
                    dice: roll.dice,
                    housing: built.housing,
                    is_impaired: firing & state.impaired != 0,
                    dm: dms.total(),
                    bonus: roll.bonus + roll.linked_bonus,
                    multiple: roll.multiple,
                });
            }
        }
        let fingerprint = guns
            .iter()
            .flatten()
            .fold(0, |print, gun| gun.added_to(print));
        Self {
            operator,
            fingerprint,
            working: state.working,
            impaired: state.impaired,
            guns,
        }
    }
}

impl Ship {
    /// After a change of its design.
    pub(super) fn forget_plans(&mut self) {
        for mount in &mut self.mounts {
            mount.plan = FiringPlan::default();
        }
    }

    /// Plans anew for each mount whose operator or weapons have changed.
    pub fn update_plans(&mut self, design: &Design) {
        for (mount, built) in design.mounts.iter_enumerated() {
            let state = &self.mounts[mount];
            let by = state
                .usual_operator(built, self)
                .filter(|_| !design.is_high_guard);
            let operator = by.and_then(|by| Some((by, state.operator(self, by)?)));
            let plan = &state.plan;
            if (operator, state.working, state.impaired)
                != (plan.operator, plan.working, plan.impaired)
            {
                self.mounts[mount].plan = FiringPlan::new(design, built, state, operator);
            }
        }
    }
}

impl<'a> View<'a> {
    /// Whether the firing plans leave nothing out: neither High Guard nor a referee's modifier bears on an attack.
    #[inline(always)]
    pub fn follows_plans(self) -> bool {
        !self.state.is_high_guard && self.setup.modifiers.is_empty()
    }

    /// The gun that a shot fires, if it is as its mount has planned but for Fire Control.
    #[inline(always)]
    pub fn planned_gun(self, ship: ShipId, mount: MountId, shot: Shot) -> Option<&'a Gun> {
        let state = &self.ship(ship).mounts[mount];
        let is_planned = self.follows_plans()
            && state.powered
            && state.defended_in != self.round()
            && state.plan.operator.is_some_and(|(by, _)| by == shot.by)
            && shot.called.is_none()
            && shot.load.is_none()
            && !shot.spare_impaired;
        if !is_planned {
            return None;
        }
        state.plan.guns().find(|gun| gun.weapon == shot.weapon)
    }

    /// All that is left to check of a planned shot with no Fire Control.
    #[inline(always)]
    pub fn may_fire_gun(self, ship: ShipId, mount: MountId, gun: &Gun, target: ShipId) -> Verdict {
        self.may_engage(ship, target)?;
        possible_if(
            gun.is_loaded(&self.ship(ship).mounts[mount]),
            id!("traveller-rule-barred-magazine-empty"),
        )?;
        self.may_aim(ship, gun, target)
    }

    #[inline(always)]
    fn may_aim(self, ship: ShipId, gun: &Gun, target: ShipId) -> Verdict {
        self.may_reach(ship, gun.housing, gun.kind, gun.reach, target)
    }

    /// What is common to the attack rolls of all a ship's guns against one target.
    #[inline(always)]
    pub fn check_for_any_gun<T: Tally>(
        self,
        operator: Roller,
        target: ShipId,
        position: Position,
        points: u8,
    ) -> Check<T> {
        let mut check = Check::average(purpose::ATTACK, operator, T::default());
        position.add_dms(&mut check.dms, points);
        self.add_target_dms(&mut check, target);
        check
    }

    /// The same with what one gun brings. That is one sum, so a host that names each modifier has no use for it.
    #[inline(always)]
    pub fn with_gun<T: Tally>(self, mut check: Check<T>, gun: &Gun) -> Check<T> {
        if gun.is_impaired {
            self.impair(&mut check);
        }
        check.plus(gun.dm, id!("traveller-rule-dm-weapon"), "T-ATK-1")
    }

    /// What a mount does on `stand`, by the core rules alone: its first gun that can fire, at the first enemy in reach.
    #[inline(always)]
    pub fn first_shot(self, ship: ShipId, mount: MountId) -> Option<(PersonId, &'a Gun, Shot)> {
        let state = &self.ship(ship).mounts[mount];
        let round = self.round();
        let (by, person) = state.plan.operator?;
        if state.ordered_in == round || !state.powered {
            return None;
        }
        for gun in state.plan.guns() {
            if (state.defended_in != round || gun.firing & state.ready(round) != 0)
                && gun.is_loaded(state)
            {
                // `find` would not be inlined here.
                for target in self.enemies(ship) {
                    if self.may_aim(ship, gun, target).is_ok() {
                        return Some((person, gun, Shot::plain(target, gun.weapon.into(), by)));
                    }
                }
            }
        }
        None
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// The Attack Step where every ship stands, so that nobody need be asked for an order.
    #[inline(always)]
    pub(super) fn fire_at_will(&mut self) -> Done<H> {
        while let Some(&ship) = self.state.order.get(self.state.turn) {
            if self.view().takes_turns(ship) {
                for mount in self.state.ships[ship].mounts.indices() {
                    let Some((person, &gun, shot)) = self.view().first_shot(ship, mount) else {
                        continue;
                    };
                    if gun.kind == WeaponKind::Missile {
                        self.reborrow().fire_unplanned(ship, mount, shot)?;
                    } else {
                        self.fire_gun(Roller::person(ship, person), mount, gun, shot, false)?;
                    }
                    if self.state.progress.is_over() {
                        return Ok(());
                    }
                }
            }
            self.end_turn(ship, Phase::Actions)?;
            if self.state.progress.is_over() {
                return Ok(());
            }
        }
        self.begin(Phase::Actions);
        Ok(())
    }

    /// A mount's attack for the round, by the core rules alone (T-ATK-4).
    #[inline(always)]
    pub(super) fn fire(&mut self, ship: ShipId, mount: MountId, shot: Shot) -> Done<H> {
        match self.view().planned_gun(ship, mount, shot) {
            Some(&gun) if !H::Tally::KEEPS_NAMES && gun.kind.is_direct() => {
                let operator = self.view().operator(ship, mount, shot.by);
                self.fire_gun(operator, mount, gun, shot, true)
            }
            Some(_) | None => self.reborrow().fire_unplanned(ship, mount, shot),
        }
    }

    /// Direct fire that is as its mount has planned. `may_react` is whether the target need be asked for reactions.
    #[inline(always)]
    fn fire_gun(
        &mut self,
        operator: Roller,
        mount: MountId,
        gun: Gun,
        shot: Shot,
        may_react: bool,
    ) -> Done<H> {
        let view = self.view();
        let (ship, target) = (operator.ship, shot.target);
        let check =
            view.check_for_any_gun(operator, target, view.position(ship, target), shot.points);
        let check = view.with_gun(check, &gun);
        let theirs = view.ship(target);
        let roll = gun.damage_roll(theirs.condition.armour);
        let faces_sand = may_react && theirs.has_sandcasters && gun.kind == WeaponKind::Laser;
        let attack = Attack {
            ship,
            mount,
            weapon: gun.weapon.into(),
            linked: linked(gun.firing),
            together: 1,
            target,
        };
        self.spend_attack(ship, mount, shot, gun.firing);
        if shot.points > 0 {
            self.ship(ship).now.fire_control_used += shot.points;
        }
        self.keep_busy(operator);
        self.shoot(attack, shot, check, roll, may_react, faces_sand)
    }
}
