//! Task checks (section 1). A check is put together once, and then rolled, or folded into odds, or weighed by a tactic.

use super::{Done, Fight, RolledBy};
use crate::dice::{Dice, Distribution, Reading};
use crate::engine::{Host, PersonId, Purpose, Roll, Roller, RuleId, ShipId, Tally};
use crate::games::traveller::crew::{Characteristic, Person, Skill};
use crate::games::traveller::location::Location;
use crate::games::traveller::{Traveller, View};
use crate::text::{Text, id};

/// T-CREW-4.
pub(super) const VACANT: i32 = -3;

/// T-CHECK-2.
const AVERAGE: i32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoonBane {
    pub boon: bool,
    pub bane: bool,
}

impl BoonBane {
    /// T-CHECK-9.
    #[inline(always)]
    pub fn dice(self) -> Dice {
        match (self.boon, self.bane) {
            (true, false) => Dice {
                count: 3,
                sides: 6,
                reading: Reading::BestTwo,
            },
            (false, true) => Dice {
                count: 3,
                sides: 6,
                reading: Reading::WorstTwo,
            },
            _ => Dice::d6(2),
        }
    }

    /// The Effects of a check that is `base_effect` ahead of its target before the dice.
    pub fn effects(self, base_effect: i32) -> Distribution<i32> {
        Distribution::of(self.dice()).map(|dice| dice + base_effect)
    }
}

#[derive(Clone, Debug)]
pub struct Check<T> {
    pub purpose: &'static Purpose,
    pub roller: Roller,
    /// See [`Roll::thrower`].
    pub thrower: Option<PersonId>,
    /// `None` where only totals are compared.
    pub target: Option<i32>,
    pub luck: BoonBane,
    pub dms: T,
}

impl<T: Tally> Check<T> {
    pub fn plus(mut self, value: i32, label: impl Into<Text>, rule: RuleId) -> Self {
        self.dms.add(value, label, rule);
        self
    }

    pub fn against(self, target: i32) -> Self {
        Self {
            target: Some(target),
            ..self
        }
    }

    /// T-DODGE-3.
    pub fn dodged(mut self, dm: i32) -> Self {
        self.dms
            .add_enemy(dm, id!("traveller-rule-dm-dodge"), "T-DODGE-3");
        self
    }

    #[inline]
    pub fn thrown_by(self, thrower: Option<PersonId>) -> Self {
        Self { thrower, ..self }
    }

    /// Who rolls whatever follows from it.
    #[inline]
    pub fn rolled_by(&self) -> RolledBy {
        RolledBy {
            roller: self.roller,
            thrower: self.thrower,
        }
    }

    pub fn opposed(self) -> Self {
        Self {
            target: None,
            ..self
        }
    }

    #[inline(always)]
    pub fn using(mut self, person: &Person, skill: Skill, characteristic: Characteristic) -> Self {
        add_person_dms(&mut self.dms, person, skill, characteristic);
        self
    }

    /// The Effect before the dice are added (T-CHECK-8).
    pub fn base_effect(&self) -> i32 {
        self.dms.total() - self.target.unwrap_or(0)
    }

    pub fn effects(&self) -> Distribution<i32> {
        self.luck.effects(self.base_effect())
    }
}

/// T-CHECK-1, T-CHECK-3, T-CHECK-4.
#[inline(always)]
pub(super) fn add_person_dms(
    dms: &mut impl Tally,
    person: &Person,
    skill: Skill,
    characteristic: Characteristic,
) {
    let level = person.level(skill);
    if person.has(skill) {
        dms.add(level, skill, "T-CHECK-1");
    } else {
        dms.add(level, id!("traveller-rule-dm-unskilled"), "T-CHECK-4");
    }
    dms.add(person.dm(characteristic), characteristic, "T-CHECK-3");
}

/// T-CHECK-12.
pub fn task_chain(effect: i32) -> i32 {
    match effect {
        ..=-6 => -3,
        -5..=-2 => -2,
        -1 => -1,
        0 => 1,
        1..=5 => 2,
        6.. => 3,
    }
}

impl<T> Check<T> {
    #[inline]
    pub(super) fn average(purpose: &'static Purpose, roller: Roller, dms: T) -> Self {
        Self {
            purpose,
            roller,
            thrower: None,
            target: Some(AVERAGE),
            luck: BoonBane::default(),
            dms,
        }
    }
}

impl View<'_> {
    /// An Average check with nothing but the referee's modifiers.
    #[inline(always)]
    pub fn bare_check<T: Tally>(self, purpose: &'static Purpose, roller: Roller) -> Check<T> {
        let mut dms = T::default();
        self.setup
            .add_rulings(&mut dms, purpose, roller, self.round(), true);
        Check::average(purpose, roller, dms)
    }

    /// As [`Self::bare_check`], with the referee's modifiers to a skill as well.
    #[inline(always)]
    pub fn check_of<T: Tally>(
        self,
        purpose: &'static Purpose,
        roller: Roller,
        skill: Skill,
    ) -> Check<T> {
        let mut dms = T::default();
        self.setup
            .add_skill_rulings(&mut dms, purpose, roller, self.round(), true, || {
                skill.key()
            });
        Check::average(purpose, roller, dms)
    }

    #[inline(always)]
    pub fn skill_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        (ship, person): (ShipId, PersonId),
        skill: Skill,
        characteristic: Characteristic,
    ) -> Check<T> {
        let check = self
            .check_of(purpose, Roller::person(ship, person), skill)
            .using(&self.design(ship).crew[person], skill, characteristic);
        if self.state.uses_high_guard() {
            self.with_crew_dms(check)
        } else {
            check
        }
    }

    /// By a virtual crew, who have characteristics of 7 (H-SOFT-4).
    #[inline(always)]
    pub fn virtual_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        skill: Skill,
        level: u8,
    ) -> Check<T> {
        std::hint::cold_path();
        self.check_of(purpose, Roller::ship(ship), skill)
            .thrown_by(self.in_command(ship))
            .plus(
                level.into(),
                id!("traveller-arms-dm-virtual-crew"),
                "H-SOFT-4",
            )
    }

    /// T-CREW-4.
    #[inline(always)]
    pub fn vacant_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        skill: Skill,
    ) -> Check<T> {
        self.check_of(purpose, Roller::ship(ship), skill).plus(
            VACANT,
            id!("traveller-rule-dm-nobody-at-post"),
            "T-CREW-4",
        )
    }

    /// T-CHECK-13, with the M-Drive's loss of control (T-CRIT-13).
    pub fn pilot_check<T: Tally>(self, purpose: &'static Purpose, ship: ShipId) -> Check<T> {
        let skill = Skill::to_pilot(self.design(ship).tons);
        let check = match self.ship(ship).pilot {
            Some(pilot) => self.skill_check(purpose, (ship, pilot), skill, Characteristic::Dex),
            None => match self.ship(ship).virtual_pilot() {
                Some(level) => self.virtual_check(purpose, ship, skill, level),
                None => self.vacant_check(purpose, ship, skill),
            },
        };
        self.with_critical_dms(check, skill)
    }

    /// What the ship's criticals take off every check of a skill (T-CRIT-13).
    #[inline(always)]
    pub fn with_critical_dms<T: Tally>(self, check: Check<T>, skill: Skill) -> Check<T> {
        let ship = check.roller.ship;
        match skill {
            Skill::SmallCraft | Skill::Spacecraft | Skill::CapitalShips => check.plus(
                -i32::from(self.effective_severity(ship, Location::MDrive).min(4)),
                id!("traveller-rule-dm-m-drive-critical"),
                "T-CRIT-13",
            ),
            Skill::Sensors | Skill::Comms => check.plus(
                -2 * i32::from(self.effective_severity(ship, Location::Sensors) > 0),
                id!("traveller-rule-dm-sensors-critical"),
                "T-CRIT-13",
            ),
            Skill::Gunner
            | Skill::GunnerCapital
            | Skill::GunnerScreen
            | Skill::MDrive
            | Skill::JDrive
            | Skill::Power
            | Skill::LifeSupport
            | Skill::Tactics
            | Skill::Astrogation
            | Skill::Leadership
            | Skill::JackOfAllTrades => check,
        }
    }

    /// T-SOFT-8, T-CRIT-20.
    #[inline(always)]
    pub fn software_check<T: Tally>(self, purpose: &'static Purpose, ship: ShipId) -> Check<T> {
        let damaged =
            !self.house().crit_table_2022 && self.effective_severity(ship, Location::Computer) > 0;
        self.bare_check(purpose, Roller::ship(ship)).plus(
            -2 * i32::from(damaged),
            id!("traveller-rule-dm-computer-critical"),
            "T-CRIT-20",
        )
    }

    pub fn effective_severity(self, ship: ShipId, location: Location) -> u8 {
        self.ship(ship).condition.effective[location]
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Rolls a check and gives its Effect, or its total if it has no target.
    #[inline(always)]
    pub fn attempt(&mut self, check: Check<H::Tally>) -> Done<H, i32> {
        let base_effect = check.base_effect();
        let Check {
            purpose,
            roller,
            thrower,
            target,
            luck,
            dms,
        } = check;
        let roll = |dice| Roll {
            thrower,
            purpose,
            roller,
            dice,
            target,
        };
        // Plain 2D is rolled apart, so that each compiles to straight-line code.
        let dice = if luck.boon == luck.bane {
            self.host.roll(roll(Dice::d6(2)), dms)?
        } else {
            self.host.roll(
                roll(
                    BoonBane {
                        boon: luck.boon,
                        bane: !luck.boon,
                    }
                    .dice(),
                ),
                dms,
            )?
        };
        Ok(dice + base_effect)
    }

    /// Whether the first check beats the second. A tie changes nothing (T-CHECK-10, T-CHECK-11).
    pub fn contest(&mut self, ours: Check<H::Tally>, theirs: Check<H::Tally>) -> Done<H, bool> {
        Ok(self.attempt(ours.opposed())? > self.attempt(theirs.opposed())?)
    }

    /// Notes that someone has piloted, attacked or reacted (T-DUTY-3).
    #[inline(always)]
    pub fn keep_busy(&mut self, who: Roller) {
        if let Some(person) = who.person {
            self.ship(who.ship).crew[person].busy_in = self.round();
        }
    }

    pub fn keep_pilot_busy(&mut self, ship: ShipId) {
        self.keep_busy(Roller {
            ship,
            person: self.state.ships[ship].pilot,
        });
    }
}
