//! Direct fire (sections 5 and 6).

use super::hits::Hit;
use super::{Check, DamageRoll, Done, Fight};
use crate::engine::{Host, MountId, Roller, ShipId, Sum, Tally};
use crate::games::traveller::band::{AtRange, Band};
use crate::games::traveller::crew::{Characteristic, Skill};
use crate::games::traveller::design::Design;
use crate::games::traveller::event::{Attack, Event, Source};

use crate::games::traveller::order::{Operator, Shot, Threat, Volley};
use crate::games::traveller::state::{MountState, Ship};
use crate::games::traveller::weapon::{Housing, Mount, Weapon, WeaponKind, WeaponSet};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// T-ED-6.
pub fn target_size_dm(tons: i32) -> i32 {
    (tons / 1000).min(6)
}

/// What the Manoeuvre Step has settled about an attack.
#[derive(Clone, Copy)]
pub struct Position {
    pub band: Band,
    /// By how much the attacker won their dogfight, if they had one.
    pub dogfight_margin: Option<i32>,
    /// T-MAN-3.
    pub aid: i32,
}

impl Position {
    /// With `points` of Fire Control.
    #[inline(always)]
    pub(super) fn add_dms(self, dms: &mut impl Tally, points: u8) {
        dms.add(self.band.attack_dm(), AtRange(self.band), "T-RANGE-1");
        dms.add(self.aid, id!("traveller-rule-dm-aid-gunners"), "T-MAN-3");
        dms.add(
            points.into(),
            id!("traveller-rule-dm-fire-control"),
            "T-SOFT-3",
        );
        dms.add(
            self.dogfight_margin.map_or(0, |margin| 2 * margin.signum()),
            id!("traveller-rule-dm-dogfight"),
            "T-DOG-4",
        );
    }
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
    pub fn position(self, ship: ShipId, target: ShipId) -> Position {
        Position {
            band: self.band(ship, target),
            dogfight_margin: self.dogfight_margin(ship, target),
            aid: self.ship(ship).now.aid,
        }
    }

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
            is_high_guard: self.state.is_high_guard,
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

    /// T-SOFT-2, T-LOCK-2, T-ED-6: what bears on every attack, direct or by salvo.
    #[inline(always)]
    pub fn add_target_dms<T: Tally>(self, check: &mut Check<T>, target: ShipId) {
        check.dms.add_enemy(
            -self.evade(target),
            id!("traveller-rule-dm-evade"),
            "T-SOFT-2",
        );
        if self.ship(check.roller.ship).locks.has(target) {
            check.luck.boon = !self.house().lock_plus_two;
            check.dms.add(
                2 * i32::from(self.house().lock_plus_two),
                id!("traveller-rule-dm-sensor-lock"),
                "T-ED-1",
            );
        }
        if self.house().target_size_dm {
            check.dms.add_enemy(
                target_size_dm(self.design(target).tons),
                id!("traveller-rule-dm-target-size"),
                "T-ED-6",
            );
        }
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
    #[inline(never)]
    pub(super) fn fire_unplanned(&mut self, ship: ShipId, mount: MountId, shot: Shot) -> Done<H> {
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
        let person = aimed.operator.person;
        let is_pilots_turret = shot.by == Operator::Pilot && aimed.built.housing == Housing::Turret;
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
        let faces_sand = match &direct {
            Some((_, roll)) if is_high_guard => view.sand_works_on(*roll),
            _ => kind == WeaponKind::Laser,
        } && view.ship(target).has_sandcasters;

        self.spend_attack(ship, mount, shot, firing);
        let round = self.round();
        let Ship { status, crew, .. } = self.ship(ship);
        status.now.fire_control_used += shot.points + u8::from(shot.by == Operator::FireControl);
        status.now.pilot_fired_turret |= is_pilots_turret;
        if let Some(person) = person {
            crew[person].busy_in = round;
        }
        let Some((check, damage_roll)) = direct else {
            self.reborrow().launch(ship, mount, shot);
            return Ok(());
        };
        if is_high_guard {
            self.spend_shot(ship, mount, shot);
        }
        self.shoot(attack, shot, check, damage_roll, true, faces_sand)
    }

    /// Notes that some of a mount's weapons have attacked.
    #[inline(always)]
    pub(super) fn spend_attack(
        &mut self,
        ship: ShipId,
        mount: MountId,
        shot: Shot,
        firing: WeaponSet,
    ) {
        let round = self.round();
        let mount_state = &mut self.ship(ship).mounts[mount];
        mount_state.ordered_in = round;
        mount_state.attacked_in = round;
        mount_state.attacked_with = firing;
        mount_state.attacked = shot.target.index() as u8;
    }

    /// T-ATK-8.
    #[inline(always)]
    pub(super) fn shoot(
        &mut self,
        attack: Attack,
        shot: Shot,
        check: Check<H::Tally>,
        roll: DamageRoll,
        may_dodge: bool,
        faces_sand: bool,
    ) -> Done<H> {
        let target = attack.target;
        self.state.sides[self.setup.ships[attack.ship].side].fired_at = Some(target);
        if self.state.contact.is_some() {
            self.reborrow().take_by_surprise(attack.ship, target);
        }
        let by = check.hand();
        let threat = Threat::Shot {
            from: attack.ship,
            mount: attack.mount,
            shot,
        };
        let dodge = if may_dodge {
            self.offer_dodge(target, threat)?
        } else {
            0
        };
        let mut sand = if faces_sand && !self.house().sand_after_hit {
            self.reborrow().offer_sand(target, threat)?
        } else {
            0
        };
        let effect = self.attempt(check.dodged(dodge))?;
        if effect < 0 {
            self.report(Event::Miss(attack));
            return Ok(());
        }
        if faces_sand && self.house().sand_after_hit {
            sand = self.reborrow().offer_sand(target, threat)?;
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
