//! Task checks (section 1). A check is put together once, and then rolled, or folded into odds, or weighed by a tactic.

use super::{Done, Fight};
use crate::dice::{Dice, Distribution, Reading};
use crate::engine::{Host, PersonId, Purpose, Roll, Roller, RuleId, ShipId, Tally};
use crate::traveller::crew::{Characteristic, Person, Skill};
use crate::traveller::location::Location;
use crate::traveller::{Seen, Traveller};

/// T-CHECK-2.
const AVERAGE: i32 = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Luck {
    pub boon: bool,
    pub bane: bool,
}

impl Luck {
    /// T-CHECK-9.
    #[inline(always)]
    pub fn dice(self) -> Dice {
        match (self.boon, self.bane) {
            (true, false) => Dice { count: 3, sides: 6, reading: Reading::BestTwo },
            (false, true) => Dice { count: 3, sides: 6, reading: Reading::WorstTwo },
            _ => Dice::d6(2),
        }
    }

    /// The Effects of a check that is `edge` ahead of its target before the dice.
    pub fn effects(self, edge: i32) -> Distribution<i32> {
        Distribution::of(self.dice()).map(|dice| dice + edge)
    }
}

#[derive(Clone, Debug)]
pub struct Check<T> {
    pub purpose: &'static Purpose,
    pub roller: Roller,
    /// `None` where only totals are compared.
    pub target: Option<i32>,
    pub luck: Luck,
    pub dms: T,
}

impl<T: Tally> Check<T> {
    #[inline(always)]
    pub fn plus(mut self, value: i32, label: &str, rule: RuleId) -> Self {
        self.dms.add(value, label, rule);
        self
    }

    #[inline(always)]
    pub fn against(self, target: i32) -> Self {
        Self { target: Some(target), ..self }
    }

    /// T-DODGE-3.
    #[inline(always)]
    pub fn dodged(mut self, dm: i32) -> Self {
        self.dms.add_enemy(dm, "dodge", "T-DODGE-3");
        self
    }

    pub fn opposed(self) -> Self {
        Self { target: None, ..self }
    }

    /// T-CHECK-1, T-CHECK-4.
    #[inline(always)]
    pub fn using(self, person: &Person, skill: Skill, characteristic: Characteristic) -> Self {
        let (label, rule) = if person.has(skill) { (skill.name(), "T-CHECK-1") } else { ("unskilled", "T-CHECK-4") };
        self.plus(person.level(skill), label, rule).plus(person.dm(characteristic), characteristic.name(), "T-CHECK-3")
    }

    /// The Effect before the dice are added (T-CHECK-8).
    #[inline(always)]
    pub fn edge(&self) -> i32 {
        self.dms.total() - self.target.unwrap_or(0)
    }

    pub fn effects(&self) -> Distribution<i32> {
        self.luck.effects(self.edge())
    }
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

impl Seen<'_> {
    /// An Average check with nothing but the referee's modifiers.
    #[inline(always)]
    pub fn bare_check<T: Tally>(self, purpose: &'static Purpose, roller: Roller) -> Check<T> {
        let mut dms = T::default();
        self.setup.add_rulings(&mut dms, purpose, roller, self.round(), true);
        Check { purpose, roller, target: Some(AVERAGE), luck: Luck::default(), dms }
    }

    #[inline(always)]
    pub fn skill_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        (ship, person): (ShipId, PersonId),
        skill: Skill,
        characteristic: Characteristic,
    ) -> Check<T> {
        self.bare_check(purpose, Roller::person(ship, person)).using(
            &self.design(ship).crew[person],
            skill,
            characteristic,
        )
    }

    /// T-CREW-4.
    pub fn vacant_check<T: Tally>(self, purpose: &'static Purpose, ship: ShipId) -> Check<T> {
        self.bare_check(purpose, Roller::ship(ship)).plus(-3, "nobody at the post", "T-CREW-4")
    }

    /// T-CHECK-13, with the M-Drive's loss of control (T-CRIT-13).
    pub fn pilot_check<T: Tally>(self, purpose: &'static Purpose, ship: ShipId) -> Check<T> {
        let skill = Skill::to_pilot(self.design(ship).tons);
        let check = match self.ship(ship).pilot {
            Some(pilot) => self.skill_check(purpose, (ship, pilot), skill, Characteristic::Dex),
            None => self.vacant_check(purpose, ship),
        };
        self.hampered(check, skill)
    }

    /// What the ship's criticals take off every check of a skill (T-CRIT-13).
    pub fn hampered<T: Tally>(self, check: Check<T>, skill: Skill) -> Check<T> {
        let ship = check.roller.ship;
        match skill {
            Skill::SmallCraft | Skill::Spacecraft | Skill::CapitalShips => {
                check.plus(-i32::from(self.felt(ship, Location::MDrive).min(4)), "M-Drive critical", "T-CRIT-13")
            }
            Skill::Sensors | Skill::Comms => {
                check.plus(-2 * i32::from(self.felt(ship, Location::Sensors) > 0), "Sensors critical", "T-CRIT-13")
            }
            _ => check,
        }
    }

    /// T-SOFT-8, T-CRIT-20.
    pub fn software_check<T: Tally>(self, purpose: &'static Purpose, ship: ShipId) -> Check<T> {
        let damaged = !self.house().crit_table_2022 && self.felt(ship, Location::Computer) > 0;
        self.bare_check(purpose, Roller::ship(ship)).plus(-2 * i32::from(damaged), "Computer critical", "T-CRIT-20")
    }

    #[inline(always)]
    pub fn felt(self, ship: ShipId, location: Location) -> u8 {
        self.ship(ship).condition.felt[location]
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Rolls a check and gives its Effect, or its total if it has no target.
    #[inline(always)]
    pub fn attempt(&mut self, check: Check<H::Tally>) -> Done<H, i32> {
        let edge = check.edge();
        let Check { purpose, roller, target, luck, dms } = check;
        let roll = |dice| Roll { purpose, roller, dice, target };
        // Plain 2D is rolled apart, so that it compiles to straight-line code.
        let dice = if luck.boon == luck.bane {
            self.host.roll(roll(Dice::d6(2)), dms)?
        } else {
            self.host.roll(roll(luck.dice()), dms)?
        };
        Ok(dice + edge)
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
        self.keep_busy(Roller { ship, person: self.state.ships[ship].pilot });
    }
}
