//! Direct fire (sections 5 and 6), and who may work a mount.

use super::{Check, Done, Fight};
use crate::dice::Dice;
use crate::engine::{Host, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::traveller::band::Band;
use crate::traveller::crew::{Characteristic, Skill};
use crate::traveller::design::Design;
use crate::traveller::event::{Attack, Event};
use crate::traveller::options::HouseRules;
use crate::traveller::order::{Operator, Shot, Threat};
use crate::traveller::state::{Gun, Harm, Ship};
use crate::traveller::weapon::{Barrels, Housing, Mount, Nature, Weapon};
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

impl Mount {
    /// Whether its weapons' multiples apply (T-ED-10).
    #[inline(always)]
    pub fn multiplies(&self, house: &HouseRules) -> bool {
        !(self.housing == Housing::Barbette && house.no_barbette_multiple)
    }
}

impl Gun {
    /// Who works the mount in the ordinary way: its gunner, or for a fixed mount the pilot (T-ATK-7).
    #[inline(always)]
    pub fn usual_operator(&self, built: &Mount, ship: &Ship) -> Option<Operator> {
        match self.gunner {
            Some(_) => Some(Operator::Gunner),
            None => (built.housing == Housing::Fixed && ship.pilot.is_some()).then_some(Operator::Pilot),
        }
    }

    #[inline(always)]
    fn operator(&self, ship: &Ship, by: Operator) -> Option<PersonId> {
        match by {
            Operator::Gunner => self.gunner.map(usize::from),
            Operator::Pilot => ship.pilot,
            Operator::FireControl => None,
        }
    }

    /// The weapons that can still attack this round (T-PD-2).
    #[inline(always)]
    pub fn ready(&self, round: u16) -> Barrels {
        self.working & !if self.defended_in == round { self.defended_with } else { 0 }
    }

    #[cold]
    fn surviving(&self) -> Barrels {
        (0..self.harm.len()).filter(|&barrel| self.harm[barrel] != Harm::Destroyed).map(|barrel| 1 << barrel).sum()
    }

    /// The weapons that a shot fires. None is ready only when the referee has overruled that.
    #[inline(always)]
    fn firing(&self, built: &Mount, shot: Shot, round: u16) -> Barrels {
        let like = built.like[usize::from(shot.weapon)];
        match like & self.ready(round) {
            0 => like & self.surviving(),
            ready if shot.spare_impaired && ready & !self.impaired != 0 => ready & !self.impaired,
            ready => ready,
        }
    }
}

/// A mount laid on its target: all that an attack looks up, looked up once.
#[derive(Clone, Copy)]
struct Laid<'a> {
    seen: Seen<'a>,
    shot: Shot,
    operator: Roller,
    barrels: Barrels,
    ours: &'a Ship,
    design: &'a Design,
    built: &'a Mount,
    gun: &'a Gun,
    weapon: &'a Weapon,
}

impl Laid<'_> {
    /// T-ATK-1, T-ATK-2, before any dodge.
    #[inline(always)]
    fn check<T: Tally>(self) -> Check<T> {
        let Self { seen, shot, operator, ours, built, weapon, .. } = self;
        let mut check: Check<T> = match operator.person {
            Some(person) => seen.bare_check(purpose::ATTACK, operator).using(
                &self.design.crew[person],
                Skill::Gunner,
                Characteristic::Dex,
            ),
            None => seen.software_check(purpose::ATTACK, operator.ship),
        };
        let (band, dms) = (seen.band(operator.ship, shot.target()), &mut check.dms);
        dms.add(
            -2 * i32::from(shot.by == Operator::Pilot && built.housing != Housing::Fixed),
            "pilot firing",
            "T-ATK-6",
        );
        dms.add(weapon.dm, &weapon.name, "T-WPN-1");
        dms.add(band.attack_dm(), band.dm_label(), "T-RANGE-1");
        dms.add(ours.now.aid, "Aid Gunners", "T-MAN-3");
        dms.add(shot.points.into(), "Fire Control", "T-SOFT-3");
        dms.add(
            seen.dogfight_margin(operator.ship, shot.target()).map_or(0, |margin| 2 * margin.signum()),
            "dogfight",
            "T-DOG-4",
        );
        dms.add(-2 * i32::from(shot.called.is_some()), "called shot", "T-CRIT-11");
        if self.barrels & self.gun.impaired != 0 {
            seen.impair(&mut check);
        }
        seen.add_target_dms(&mut check, shot.target());
        check
    }

    /// A table, because a build for any processor has no instruction to count bits.
    #[inline(always)]
    fn linked(self) -> u32 {
        [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][usize::from(self.barrels % 16)]
    }

    #[inline(always)]
    fn blow(self) -> Blow {
        let multiplies = self.built.multiplies(self.seen.house());
        Blow::new(self.weapon, self.linked(), self.seen.ship(self.shot.target()).condition.armour, multiplies)
    }
}

impl<'a> Seen<'a> {
    #[inline(always)]
    fn lay(self, ship: ShipId, mount: usize, shot: Shot) -> Laid<'a> {
        let (design, ours) = (self.design(ship), self.ship(ship));
        let (built, gun) = (&design.mounts[mount], &ours.mounts[mount]);
        let (operator, barrels) =
            (Roller { ship, person: gun.operator(ours, shot.by) }, gun.firing(built, shot, self.round()));
        Laid {
            seen: self,
            shot,
            operator,
            barrels,
            ours,
            design,
            built,
            gun,
            weapon: &built.weapons[usize::from(shot.weapon)],
        }
    }

    #[inline(always)]
    pub fn usual_operator(self, ship: ShipId, mount: usize) -> Option<Operator> {
        self.ship(ship).mounts[mount].usual_operator(&self.design(ship).mounts[mount], self.ship(ship))
    }

    #[inline(always)]
    pub fn operator(self, ship: ShipId, mount: usize, by: Operator) -> Roller {
        Roller { ship, person: self.ship(ship).mounts[mount].operator(self.ship(ship), by) }
    }

    #[inline(always)]
    pub fn ready_barrels(self, ship: ShipId, mount: usize, weapon: usize) -> Barrels {
        self.design(ship).mounts[mount].like[weapon] & self.ship(ship).mounts[mount].ready(self.round())
    }

    #[inline]
    pub fn firing_barrels(self, ship: ShipId, mount: usize, shot: Shot) -> Barrels {
        self.lay(ship, mount, shot).barrels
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
        possible_if(gun.firing(built, shot, self.round()) != 0, "the weapon is destroyed")?;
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

    /// T-SOFT-2, T-LOCK-2, T-ED-6: what bears on every attack, direct or by salvo.
    #[inline(always)]
    pub fn add_target_dms<T: Tally>(self, check: &mut Check<T>, target: ShipId) {
        check.dms.add_enemy(-self.evade(target), "Evade", "T-SOFT-2");
        if self.ship(check.roller.ship).locks.has(target) {
            check.luck.boon = !self.house().lock_plus_two;
            check.dms.add(2 * i32::from(self.house().lock_plus_two), "sensor lock", "T-ED-1");
        }
        if self.house().target_size_dm {
            check.dms.add_enemy((self.design(target).tons / 1000).min(6), "target size", "T-ED-6");
        }
    }

    #[inline]
    pub fn attack_check<T: Tally>(self, ship: ShipId, mount: usize, shot: Shot, dodge: i32) -> Check<T> {
        self.lay(ship, mount, shot).check().dodged(dodge)
    }

    /// The Weapon row's first cell (T-CRIT-12, T-ED-4).
    pub fn impair<T: Tally>(self, check: &mut Check<T>) {
        check.luck.bane = !self.house().crit_table_2022;
        check.dms.add(-i32::from(self.house().crit_table_2022), "Weapon critical", "T-ED-4");
    }

    #[inline]
    pub fn blow(self, ship: ShipId, mount: usize, shot: Shot) -> Blow {
        self.lay(ship, mount, shot).blow()
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// A mount's attack for the round (T-ATK-4).
    #[inline(always)]
    pub fn fire(&mut self, ship: ShipId, mount: usize, shot: Shot) -> Done<H> {
        let (seen, target) = (self.seen(), shot.target());
        let (laid, round, side) = (seen.lay(ship, mount, shot), seen.round(), seen.side(ship));
        let (nature, barrels, person) = (laid.weapon.nature, laid.barrels, laid.operator.person);
        let is_pilots_turret = shot.by == Operator::Pilot && laid.built.housing == Housing::Turret;
        // No reaction changes these numbers, so they are read before anything is written.
        let attack = Attack { ship, mount, weapon: shot.weapon.into(), linked: laid.linked(), target };
        let direct = (nature != Nature::Missile).then(|| (laid.check(), laid.blow()));
        let faces_sand = nature == Nature::Laser && seen.ship(target).has_sandcasters;

        let Ship { status, mounts, crew } = self.ship(ship);
        let gun = &mut mounts[mount];
        (gun.ordered_in, gun.attacked_in, gun.attacked_with) = (round, round, barrels);
        status.now.fire_control_used += shot.points + u8::from(shot.by == Operator::FireControl);
        status.now.pilot_fired_turret |= is_pilots_turret;
        if let Some(person) = person {
            crew[person].busy_in = round;
        }
        let Some((check, blow)) = direct else {
            self.aside().launch(ship, mount, shot);
            return Ok(());
        };
        self.state.sides[side].fired_at = Some(target);
        self.shoot(attack, shot, check, blow, faces_sand)
    }

    /// T-ATK-8.
    #[inline(always)]
    fn shoot(&mut self, attack: Attack, shot: Shot, check: Check<H::Tally>, blow: Blow, faces_sand: bool) -> Done<H> {
        let (target, gunner) = (attack.target, check.roller);
        let threat = Threat::Shot { from: attack.ship as u8, mount: attack.mount as u8, shot };
        let dodge = self.offer_dodge(target, threat)?;
        let mut sand =
            if faces_sand && !self.house().sand_after_hit { self.aside().offer_sand(target, threat)? } else { 0 };
        let effect = self.attempt(check.dodged(dodge))?;
        if effect < 0 {
            self.report(Event::Miss(attack));
            return Ok(());
        }
        if faces_sand && self.house().sand_after_hit {
            sand = self.aside().offer_sand(target, threat)?;
        }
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
