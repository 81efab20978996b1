//! Direct fire (sections 5 and 6), and who may work a mount.

use super::{Check, Done, Fight};
use crate::dice::Dice;
use crate::engine::{Host, Roller, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::traveller::band::Band;
use crate::traveller::crew::{Characteristic, Skill};
use crate::traveller::event::{Attack, Event};
use crate::traveller::order::{Operator, Shot, Threat};
use crate::traveller::state::Harm;
use crate::traveller::weapon::{Barrels, Housing, Nature, Weapon};
use crate::traveller::{Seen, Traveller, purpose};

/// The numbers that turn a hit into damage (T-DMG-1).
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub dice: u8,
    /// T-ATK-5.
    pub linked_bonus: i32,
    pub bonus: i32,
    pub armour: i32,
    pub multiple: i32,
}

impl Blow {
    #[inline(always)]
    pub fn new(weapon: &Weapon, linked: u32, armour: i32, multiplies: bool) -> Self {
        let linked_bonus = (linked as i32 - 1) * i32::from(weapon.dice);
        Self {
            dice: weapon.dice,
            linked_bonus,
            bonus: weapon.bonus,
            armour,
            multiple: if multiplies { weapon.multiple } else { 1 },
        }
    }

    #[inline(always)]
    pub fn damage(self, dice: i32, effect: i32, sand: i32) -> i32 {
        (dice + self.bonus + self.linked_bonus + effect - self.armour - sand).max(0) * self.multiple
    }
}

/// T-CRIT-1, T-DMG-7.
#[inline(always)]
pub fn is_critical(effect: i32, damage: i32) -> bool {
    effect >= 6 && damage > 0
}

impl Seen<'_> {
    /// Who works a mount in the ordinary way: its gunner, or for a fixed mount the pilot (T-ATK-7).
    #[inline(always)]
    pub fn usual_operator(self, ship: ShipId, mount: usize) -> Option<Operator> {
        if self.design(ship).mounts[mount].housing == Housing::Fixed {
            self.ship(ship).pilot.map(|_| Operator::Pilot)
        } else {
            self.ship(ship).mounts[mount].gunner.map(|_| Operator::Gunner)
        }
    }

    #[inline(always)]
    pub fn operator(self, ship: ShipId, mount: usize, by: Operator) -> Roller {
        let person = match by {
            Operator::Gunner => self.ship(ship).mounts[mount].gunner.map(usize::from),
            Operator::Pilot => self.ship(ship).pilot,
            Operator::FireControl => None,
        };
        Roller { ship, person }
    }

    /// The weapons of one type that can still attack this round (T-PD-2).
    #[inline(always)]
    pub fn ready_barrels(self, ship: ShipId, mount: usize, weapon: usize) -> Barrels {
        let gun = &self.ship(ship).mounts[mount];
        let defended = if gun.defended_in == self.round() { gun.defended_with } else { 0 };
        self.design(ship).mounts[mount].like[weapon] & gun.working & !defended
    }

    fn surviving_barrels(self, ship: ShipId, mount: usize, weapon: usize) -> Barrels {
        let harm = self.ship(ship).mounts[mount].harm;
        let whole: Barrels =
            (0..harm.len()).filter(|&barrel| harm[barrel] != Harm::Destroyed).map(|barrel| 1 << barrel).sum();
        self.design(ship).mounts[mount].like[weapon] & whole
    }

    /// The weapons that a shot fires. None is ready only when the referee has overruled that.
    #[inline(always)]
    pub fn firing_barrels(self, ship: ShipId, mount: usize, shot: Shot) -> Barrels {
        let ready = self.ready_barrels(ship, mount, shot.weapon.into());
        let sound = ready & !self.ship(ship).mounts[mount].impaired;
        match ready {
            0 => self.surviving_barrels(ship, mount, shot.weapon.into()),
            _ if shot.spare_impaired && sound != 0 => sound,
            _ => ready,
        }
    }

    /// Whether a weapon can be brought to bear on an enemy in the fight (T-ATK-3, T-SENS-6, T-DOG-5, T-DOG-9).
    #[inline(always)]
    pub fn may_reach(self, ship: ShipId, housing: Housing, weapon: &Weapon, target: ShipId) -> Verdict {
        let pair = self.state.pair(ship, target);
        possible_if(pair.contact, "contact with that ship is lost")?;
        barred_unless(pair.band <= weapon.reach, "T-ATK-3", "the target is out of the weapon's reach")?;
        if weapon.nature == Nature::Missile {
            barred_unless(self.senses(ship, target), "T-SENS-6", "the sensors do not reach the target")?;
        }
        let bears = housing != Housing::Fixed || self.dogfight_margin(ship, target).is_none_or(|margin| margin > 0);
        barred_unless(bears, "T-DOG-9", "a fixed mount bears only for the winner of the dogfight")
    }

    pub fn may_fire(self, ship: ShipId, mount: usize, shot: Shot) -> Verdict {
        let (built, gun) = (&self.design(ship).mounts[mount], &self.ship(ship).mounts[mount]);
        let index = usize::from(shot.weapon);
        possible_if(built.types().any(|(first, _)| first == index), "the mount has no such weapon")?;
        let weapon = &built.weapons[index];
        let by_software = shot.by == Operator::FireControl;
        self.may_engage(ship, shot.target())?;
        possible_if(weapon.nature != Nature::Sand, "a sandcaster only reacts")?;
        possible_if(self.surviving_barrels(ship, mount, index) != 0, "the weapon is destroyed")?;
        possible_if(weapon.nature != Nature::Missile || gun.magazine.missiles > 0, "the magazine is empty")?;
        possible_if(by_software || self.operator(ship, mount, shot.by).person.is_some(), "nobody mans the mount")?;
        let usual = self.usual_operator(ship, mount);
        possible_if(usual.is_none_or(|usual| usual == shot.by), "the mount has its own operator")?;
        possible_if(
            shot.points + u8::from(by_software) <= self.fire_control_left(ship),
            "Fire Control has too few points left",
        )?;
        barred_unless(gun.powered, "T-PWR-4", "the mount has no Power")?;
        barred_unless(built.like[index] & gun.working != 0, "T-CRIT-12", "the weapon is disabled")?;
        barred_unless(
            self.ready_barrels(ship, mount, index) != 0,
            "T-PD-2",
            "it was used for point defence this round",
        )?;
        if shot.by == Operator::Pilot && built.housing != Housing::Fixed {
            let allowed = built.housing == Housing::Turret && !self.ship(ship).now.pilot_fired_turret;
            barred_unless(allowed, "T-ATK-6", "the pilot may fire only one turret, and no barbette")?;
        }
        if shot.called.is_some() {
            let near = weapon.nature != Nature::Missile && self.band(ship, shot.target()) <= Band::Short;
            barred_unless(
                self.house().called_shots && near,
                "T-CRIT-11",
                "a called shot needs direct fire at Short or nearer",
            )?;
        }
        self.may_reach(ship, built.housing, weapon, shot.target())
    }

    /// T-DODGE-3, T-SOFT-2, T-LOCK-2, T-ED-6: what bears on every attack, direct or by salvo.
    #[inline(always)]
    pub fn add_target_dms<T: Tally>(self, check: &mut Check<T>, target: ShipId, dodge: i32) {
        check.dms.add_enemy(dodge, "dodge", "T-DODGE-3");
        check.dms.add_enemy(-self.evade(target), "Evade", "T-SOFT-2");
        if self.ship(check.roller.ship).locks.has(target) {
            check.luck.boon = !self.house().lock_plus_two;
            check.dms.add(2 * i32::from(self.house().lock_plus_two), "sensor lock", "T-ED-1");
        }
        if self.house().target_size_dm {
            check.dms.add_enemy((self.design(target).tons / 1000).min(6), "target size", "T-ED-6");
        }
    }

    /// T-ATK-1, T-ATK-2.
    #[inline(always)]
    pub fn attack_check<T: Tally>(self, ship: ShipId, mount: usize, shot: Shot, dodge: i32) -> Check<T> {
        let (built, target) = (&self.design(ship).mounts[mount], shot.target());
        let (weapon, band) = (&built.weapons[usize::from(shot.weapon)], self.band(ship, target));
        let mut check: Check<T> = match self.operator(ship, mount, shot.by).person {
            Some(person) => self.skill_check(purpose::ATTACK, (ship, person), Skill::Gunner, Characteristic::Dex),
            None => self.software_check(purpose::ATTACK, ship),
        };
        let dms = &mut check.dms;
        dms.add(
            -2 * i32::from(shot.by == Operator::Pilot && built.housing != Housing::Fixed),
            "pilot firing",
            "T-ATK-6",
        );
        dms.add(weapon.dm, &weapon.name, "T-WPN-1");
        dms.add(band.attack_dm(), band.dm_label(), "T-RANGE-1");
        dms.add(self.ship(ship).now.aid, "Aid Gunners", "T-MAN-3");
        dms.add(shot.points.into(), "Fire Control", "T-SOFT-3");
        dms.add(self.dogfight_margin(ship, target).map_or(0, |margin| 2 * margin.signum()), "dogfight", "T-DOG-4");
        dms.add(-2 * i32::from(shot.called.is_some()), "called shot", "T-CRIT-11");
        if self.firing_barrels(ship, mount, shot) & self.ship(ship).mounts[mount].impaired != 0 {
            self.impair(&mut check);
        }
        self.add_target_dms(&mut check, target, dodge);
        check
    }

    /// The Weapon row's first cell (T-CRIT-12, T-ED-4).
    pub fn impair<T: Tally>(self, check: &mut Check<T>) {
        check.luck.bane = !self.house().crit_table_2022;
        check.dms.add(-i32::from(self.house().crit_table_2022), "Weapon critical", "T-ED-4");
    }

    #[inline(always)]
    pub fn blow(self, ship: ShipId, mount: usize, shot: Shot) -> Blow {
        let built = &self.design(ship).mounts[mount];
        let multiplies = !(built.housing == Housing::Barbette && self.house().no_barbette_multiple);
        let linked = self.firing_barrels(ship, mount, shot).count_ones();
        Blow::new(
            &built.weapons[usize::from(shot.weapon)],
            linked,
            self.ship(shot.target()).condition.armour,
            multiplies,
        )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// A mount's attack for the round (T-ATK-4).
    #[inline(always)]
    pub fn fire(&mut self, ship: ShipId, mount: usize, shot: Shot) -> Done<H> {
        let (round, built) = (self.round(), &self.design(ship).mounts[mount]);
        let (barrels, operator) =
            (self.seen().firing_barrels(ship, mount, shot), self.seen().operator(ship, mount, shot.by));
        self.keep_busy(operator);
        let ours = self.ship(ship);
        (ours.mounts[mount].attacked_in, ours.mounts[mount].attacked_with) = (round, barrels);
        ours.now.fire_control_used += shot.points + u8::from(shot.by == Operator::FireControl);
        ours.now.pilot_fired_turret |= shot.by == Operator::Pilot && built.housing == Housing::Turret;
        let weapon = &built.weapons[usize::from(shot.weapon)];
        if weapon.nature == Nature::Missile {
            self.launch(ship, mount, shot);
            return Ok(());
        }
        self.state.sides[self.setup.ships[ship].side].fired_at = Some(shot.target());
        let attack =
            Attack { ship, mount, weapon: shot.weapon.into(), linked: barrels.count_ones(), target: shot.target() };
        self.shoot(attack, shot, weapon.nature == Nature::Laser)
    }

    /// T-ATK-8.
    #[inline(always)]
    fn shoot(&mut self, attack: Attack, shot: Shot, is_laser: bool) -> Done<H> {
        let Attack { ship, mount, target, .. } = attack;
        let threat = Threat::Shot { from: ship as u8, mount: mount as u8, shot };
        let sand_waits = self.house().sand_after_hit;
        let dodge = self.offer_dodge(target, threat)?;
        let mut sand = if is_laser && !sand_waits { self.offer_sand(target, threat)? } else { 0 };
        let check = self.seen().attack_check(ship, mount, shot, dodge);
        let gunner = check.roller;
        let effect = self.attempt(check)?;
        if effect < 0 {
            self.report(Event::Miss(attack));
            return Ok(());
        }
        if is_laser && sand_waits {
            sand = self.offer_sand(target, threat)?;
        }
        let blow = self.seen().blow(ship, mount, shot);
        let mut shown = H::Tally::default();
        shown.add(blow.bonus, "weapon", "T-WPN-1");
        shown.add(blow.linked_bonus, "linked", "T-ATK-5");
        shown.add_enemy(effect, "Effect", "T-DMG-1");
        shown.add_enemy(-blow.armour, "Armour", "T-DMG-1");
        shown.add_enemy(-sand, "sand", "T-SAND-2");
        let added = shown.total();
        let damage =
            blow.damage(self.roll_with(purpose::DAMAGE, gunner, Dice::d6(blow.dice), shown)? - added, effect, sand);
        let hull = self.take_hull(target, damage, true);
        self.report(Event::Hit { attack, effect, damage, hull });
        self.after_hit(target, gunner, effect, damage, shot.called)
    }
}
