//! Direct fire (sections 5 and 6).

use super::hits::Hit;
use super::{Check, DamageRoll, Done, Fight, PlannedShot, Position};
use crate::engine::{Host, MountId, Roller, ShipId, Sum, Tally};

use crate::games::traveller::crew::{Characteristic, Skill};
use crate::games::traveller::design::Design;
use crate::games::traveller::event::{Attack, Event, Source};

use crate::games::traveller::order::{AttackStage, Operator, Shot, Threat, Volley};
use crate::games::traveller::state::{MountState, Ship};
use crate::games::traveller::weapon::{Housing, Mount, Weapon, WeaponKind, WeaponSet};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// T-ED-6.
pub fn target_size_dm(tons: i32) -> i32 {
    (tons / 1000).min(6)
}

#[inline(always)]
pub(super) fn add_mount_dms(dms: &mut impl Tally, built: &Mount, weapon: &Weapon, by: Operator) {
    dms.add(
        -2 * i32::from(by == Operator::Pilot && built.housing != Housing::Fixed),
        id!("traveller-rule-dm-pilot-firing"),
        "T-ATK-6",
    );
    dms.add(weapon.dm, weapon, "T-WPN-1");
}

/// How many weapons fire together. It is a table, because a build for any processor has no instruction to count bits.
#[inline(always)]
pub fn linked(firing: WeaponSet) -> u32 {
    static ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    ONES[usize::from(firing % 16)].into()
}

/// A mount aimed at its target: all that an attack looks up, looked up once.
#[derive(Clone, Copy)]
struct AimedMount<'a> {
    view: View<'a>,
    /// A constant where a simulation spends its time, so that a battle without High Guard pays nothing for it.
    is_high_guard: bool,
    mount: MountId,
    shot: Shot,
    operator: Roller,
    firing: WeaponSet,
    ours: &'a Ship,
    design: &'a Design,
    built: &'a Mount,
    mount_state: &'a MountState,
    weapon: &'a Weapon,
}

impl AimedMount<'_> {
    #[inline(always)]
    fn position(self) -> Position {
        self.view.position(self.operator.ship, self.shot.target)
    }

    /// T-ATK-1, T-ATK-2, before any dodge.
    #[inline(always)]
    fn check<T: Tally>(self, position: impl FnOnce() -> Position) -> Check<T> {
        let Self {
            view,
            shot,
            operator,
            built,
            weapon,
            ..
        } = self;
        let skill = if self.is_high_guard {
            built.skill()
        } else {
            Skill::Gunner
        };
        let mut check: Check<T> = match operator.person {
            Some(person) => view.check_of(purpose::ATTACK, operator, skill).using(
                &self.design.crew[person],
                skill,
                Characteristic::Dex,
            ),
            None if self.is_high_guard && shot.by == Operator::Virtual => view.virtual_check(
                purpose::ATTACK,
                operator.ship,
                skill,
                self.mount_state.virtual_gunner.unwrap_or(0),
            ),
            None => view
                .software_check(purpose::ATTACK, operator.ship)
                .thrown_by(self.ours.pilot),
        };

        let position = position();
        let dms = &mut check.dms;
        add_mount_dms(dms, built, weapon, shot.by);
        position.add_dms(dms, shot.points);
        dms.add(
            -2 * i32::from(shot.called.is_some()),
            id!("traveller-rule-dm-called-shot"),
            "T-CRIT-11",
        );
        if self.firing & self.mount_state.impaired != 0 {
            view.impair(&mut check);
        }
        view.add_target_dms(&mut check, shot.target);
        if self.is_high_guard {
            view.with_high_guard_dms(check, self.mount, shot, position.band)
        } else {
            check
        }
    }

    #[inline(always)]
    fn damage_roll(self) -> DamageRoll {
        if self.is_high_guard {
            self.view.damage_by_traits(
                self.operator.ship,
                self.mount,
                self.shot,
                linked(self.firing),
            )
        } else {
            DamageRoll::plain(
                self.weapon,
                linked(self.firing),
                self.view.ship(self.shot.target).condition.armour,
            )
        }
    }
}

impl<'a> View<'a> {
    #[inline(always)]
    fn aim_mount(self, ship: ShipId, mount: MountId, shot: Shot) -> AimedMount<'a> {
        let design = self.design(ship);
        let ours = self.ship(ship);
        let built = &design.mounts[mount];
        let mount_state = &ours.mounts[mount];
        let operator = Roller {
            ship,
            person: mount_state.operator(ours, shot.by),
        };
        let firing = mount_state.firing(built, shot, self.round());
        AimedMount {
            view: self,
            is_high_guard: self.state.uses_high_guard(),
            mount,
            shot,
            operator,
            firing,
            ours,
            design,
            built,
            mount_state,
            weapon: &built.weapons[usize::from(shot.weapon)],
        }
    }

    #[inline]
    pub fn firing_weapons(self, ship: ShipId, mount: MountId, shot: Shot) -> WeaponSet {
        self.ship(ship).mounts[mount].firing(&self.design(ship).mounts[mount], shot, self.round())
    }

    #[inline(always)]
    pub fn attack_check<T: Tally>(
        self,
        ship: ShipId,
        mount: MountId,
        shot: Shot,
        dodge: i32,
    ) -> Check<T> {
        let aimed = self.aim_mount(ship, mount, shot);
        aimed.check(|| aimed.position()).dodged(dodge)
    }

    /// The attack that a mount could make in a fresh round, from a position that the ship need not be in.
    #[inline(always)]
    pub fn attack_from(
        self,
        ship: ShipId,
        mount: MountId,
        shot: Shot,
        position: Position,
    ) -> (Check<Sum>, DamageRoll) {
        let mut aimed = self.aim_mount(ship, mount, shot);
        aimed.firing = aimed.built.same_type[usize::from(shot.weapon)] & aimed.mount_state.working;
        (aimed.check(|| position), aimed.damage_roll())
    }

    /// The Weapon row's first cell (T-CRIT-12, T-ED-4).
    pub fn impair<T: Tally>(self, check: &mut Check<T>) {
        check.luck.bane = !self.house().crit_table_2022;
        if check.luck.bane {
            check
                .dms
                .mention(id!("traveller-rule-bane-weapon"), "T-CRIT-12");
        }
        check.dms.add(
            -i32::from(self.house().crit_table_2022),
            id!("traveller-rule-dm-weapon-critical"),
            "T-ED-4",
        );
    }

    #[inline]
    pub fn damage_roll(self, ship: ShipId, mount: MountId, shot: Shot) -> DamageRoll {
        self.aim_mount(ship, mount, shot).damage_roll()
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// A mount's attack for the round (T-ATK-4).
    #[inline(never)]
    pub(super) fn fire(&mut self, ship: ShipId, mount: MountId, shot: Shot) -> Done<H> {
        if self.state.uses_high_guard() {
            return self.fire_mounts(ship, mount, shot);
        }
        match self.view().planned_shot(ship, mount, shot) {
            Some(plan) if !H::Tally::KEEPS_NAMES => self.fire_planned(plan, false),
            Some(_) | None => self.reborrow().fire_unplanned(ship, mount, shot),
        }
    }

    /// One whose numbers are those of its mount's plan. See [`Self::shoot`] for `is_unopposed`.
    #[inline(always)]
    pub(super) fn fire_planned(&mut self, plan: PlannedShot, is_unopposed: bool) -> Done<H> {
        let PlannedShot {
            ship,
            mount,
            gunner,
            gun,
            aim,
            ..
        } = plan;
        let operator = Roller::person(ship, gunner);
        let check = self.view().planned_check(operator, &aim, &gun, plan.points);
        self.begin_attack(operator, mount, plan.shot(), gun.firing);
        if gun.kind == WeaponKind::Missile {
            self.reborrow().launch(ship, mount, plan.shot());
            return Ok(());
        }
        let attack = Attack {
            ship,
            mount,
            weapon: gun.weapon.into(),
            linked: linked(gun.firing),
            together: 1,
            target: aim.target,
        };
        self.shoot(
            attack,
            plan.shot(),
            check,
            aim.damage_roll(&gun),
            gun.kind == WeaponKind::Laser,
            is_unopposed,
        )
    }

    #[inline(never)]
    fn fire_unplanned(&mut self, ship: ShipId, mount: MountId, shot: Shot) -> Done<H> {
        self.attack(ship, mount, shot, false)
    }

    #[inline(never)]
    pub(super) fn fire_by_traits(&mut self, ship: ShipId, mount: MountId, shot: Shot) -> Done<H> {
        self.attack(ship, mount, shot, true)
    }

    #[inline(always)]
    fn attack(&mut self, ship: ShipId, mount: MountId, shot: Shot, is_high_guard: bool) -> Done<H> {
        let view = self.view();
        let target = shot.target;
        let aimed = AimedMount {
            is_high_guard,
            ..view.aim_mount(ship, mount, shot)
        };
        let kind = aimed.weapon.kind;
        let firing = aimed.firing;
        let operator = aimed.operator;
        // No reaction changes these numbers, so they are read before anything is written.
        let together = match shot.volley {
            _ if !is_high_guard => 1,
            Volley::Separate => view.craft_fighting(ship),
            Volley::Harmonised | Volley::Focused => {
                view.firing_mounts(ship, mount, shot).len() as i32
            }
        };
        let attack = Attack {
            ship,
            mount,
            weapon: shot.weapon.into(),
            linked: linked(firing),
            together,
            target,
        };
        // A closure here would not be inlined.
        let direct = if kind == WeaponKind::Missile {
            None
        } else {
            Some((
                aimed.check(
                    #[inline(always)]
                    || aimed.position(),
                ),
                aimed.damage_roll(),
            ))
        };
        let sand_works = match &direct {
            Some((_, roll)) if is_high_guard => view.sand_works_on(*roll),
            _ => kind == WeaponKind::Laser,
        };

        self.begin_attack(operator, mount, shot, firing);
        let Some((check, damage_roll)) = direct else {
            self.reborrow().launch(ship, mount, shot);
            return Ok(());
        };
        if is_high_guard {
            self.spend_shot(ship, mount, shot);
        }
        self.shoot(attack, shot, check, damage_roll, sand_works, false)
    }

    /// Notes what an attack takes: its weapons, its operator and Fire Control (T-DUTY-3, T-SOFT-3, T-ATK-6).
    #[inline(always)]
    fn begin_attack(&mut self, operator: Roller, mount: MountId, shot: Shot, firing: WeaponSet) {
        let (ship, round) = (operator.ship, self.round());
        let Ship {
            status,
            mounts,
            crew,
            ..
        } = &mut self.state.ships[ship];
        // Both are found before either is written, which saves looking them up again.
        let (mount_state, member) = (
            &mut mounts[mount],
            operator.person.map(|person| &mut crew[person]),
        );
        mount_state.note_attack(round, shot.target, firing);
        if let Some(member) = member {
            member.busy_in = round;
        }
        if shot.points > 0 || shot.by != Operator::Gunner {
            let is_turret = self.setup.ships[ship].design.mounts[mount].housing == Housing::Turret;
            status.now.fire_control_used +=
                shot.points + u8::from(shot.by == Operator::FireControl);
            status.now.pilot_fired_turret |= shot.by == Operator::Pilot && is_turret;
        }
    }

    /// T-ATK-8. `is_unopposed` is a constant, for a caller that knows the target to be neither surprised nor going to react.
    #[inline(always)]
    fn shoot(
        &mut self,
        attack: Attack,
        shot: Shot,
        check: Check<H::Tally>,
        roll: DamageRoll,
        sand_works: bool,
        is_unopposed: bool,
    ) -> Done<H> {
        let target = attack.target;
        self.state.sides[self.setup.ships[attack.ship].side].fired_at = Some(target);
        if !is_unopposed && self.state.tracks_contact() {
            self.reborrow().take_by_surprise(attack.ship, target);
        }
        let by = check.rolled_by();
        let threat = || Threat::Shot {
            from: attack.ship,
            mount: attack.mount,
            shot,
        };
        let (mut dodge, mut sand, mut faces_sand) = (0, 0, false);
        if !is_unopposed && !self.is_left_to_stand(target) {
            faces_sand = sand_works && self.state.ships[target].has_sandcasters;
            dodge = self.offer_dodge(target, threat())?;
            if faces_sand && !self.house().sand_after_hit {
                let stage = AttackStage::unrolled(dodge);
                sand = self.reborrow().offer_sand(target, threat(), stage)?;
            }
        }
        let effect = self.attempt(check.dodged(dodge))?;
        if effect < 0 {
            self.report(Event::Miss(attack));
            return Ok(());
        }
        if faces_sand && self.house().sand_after_hit {
            let stage = AttackStage::hit(effect);
            sand = self.reborrow().offer_sand(target, threat(), stage)?;
        }
        self.strike(Hit {
            source: Source::Shot(attack),
            by,
            roll,
            effect,
            sand,
            called: shot.called,
        })
    }
}
