//! Sensor locks and electronic warfare (T-LOCK, T-EW, section 11).

use super::check::VACANT;
use super::{Check, Done, Fight};
use crate::engine::{
    Fate, Host, PersonId, Purpose, Roller, Rules, ShipId, SideId, Tally, Verdict, barred_unless,
    possible_if,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Characteristic, Duty, Skill};
use crate::games::traveller::event::Event;
use crate::games::traveller::location::Location;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

impl View<'_> {
    /// T-SENS-6, T-CRIT-12/Sensors.
    #[inline(always)]
    pub fn sensor_reach(self, ship: ShipId) -> Option<Band> {
        static BY_SEVERITY: [Band; 6] = [
            Band::Distant,
            Band::Distant,
            Band::Medium,
            Band::Short,
            Band::Close,
            Band::Adjacent,
        ];
        BY_SEVERITY
            .get(usize::from(
                self.effective_severity(ship, Location::Sensors),
            ))
            .copied()
            .filter(|_| self.ship(ship).power.sensors)
    }

    #[inline(always)]
    pub fn senses(self, ship: ShipId, other: ShipId) -> bool {
        let pair = self.state.pair(ship, other);
        pair.contact && self.sensor_reach(ship) >= Some(pair.band)
    }

    #[inline(always)]
    pub fn may_use_sensors(self, ship: ShipId) -> Verdict {
        barred_unless(
            self.sensor_reach(ship).is_some(),
            "T-SENS-6",
            id!("traveller-rule-barred-sensors-off-unpowered-or-disabled"),
        )?;
        self.may_transmit(ship)
    }

    #[inline(always)]
    pub fn may_aim_sensors(self, ship: ShipId, target: ShipId) -> Verdict {
        self.may_engage(ship, target)?;
        self.may_use_sensors(ship)?;
        barred_unless(
            self.senses(ship, target),
            "T-SENS-6",
            id!("traveller-rule-barred-ship-beyond-sensors"),
        )
    }

    /// T-LOCK-3.
    #[inline]
    pub fn may_lock(self, ship: ShipId, target: ShipId) -> Verdict {
        possible_if(
            !self.ship(ship).locks.has(target),
            id!("traveller-rule-barred-ship-locked-already"),
        )?;
        self.may_aim_sensors(ship, target)
    }

    /// T-EW-3, T-HP-4.
    pub fn may_break_lock(self, ship: ShipId, holder: ShipId) -> Verdict {
        possible_if(
            self.ship(holder).locks.has(ship) && self.knows(ship, holder),
            id!("traveller-rule-barred-ship-holds-no-lock"),
        )?;
        self.may_use_sensors(ship)
    }

    /// With no operator it falls to a virtual one, or else the post is vacant (T-CREW-4, H-SOFT-4).
    #[inline(always)]
    pub fn sensor_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        operator: Option<PersonId>,
        skill: Skill,
    ) -> Check<T> {
        let check = match operator {
            Some(operator) => {
                self.skill_check(purpose, (ship, operator), skill, Characteristic::Int)
            }
            None => match self.ship(ship).in_use().virtual_operator {
                Some(level) => self.virtual_check(purpose, ship, skill, level),
                None => self.vacant_check(purpose, ship, skill),
            },
        };
        self.with_sensor_dms(check, skill)
    }

    /// T-SENS-2, T-CRIT-13, H-SENS-2.
    #[inline(always)]
    pub fn with_sensor_dms<T: Tally>(self, mut check: Check<T>, skill: Skill) -> Check<T> {
        let ship = check.roller.ship;
        self.add_chaff(&mut check.dms, ship);
        let check = check.plus(
            self.design(ship).sensors.dm(),
            id!("traveller-rule-dm-sensors"),
            "T-SENS-2",
        );
        self.with_critical_dms(self.with_aids(check, skill), skill)
    }

    /// T-SENS-3, H-SOFT-1.
    #[inline(always)]
    pub fn with_warfare_dms<T: Tally>(self, check: Check<T>, skill: Skill) -> Check<T> {
        let ship = check.roller.ship;
        check
            .plus(
                self.design(ship).countermeasures,
                id!("traveller-rule-dm-countermeasures-suite"),
                "T-SENS-3",
            )
            .plus(
                self.warfare_program_dm(ship, skill),
                id!("traveller-fittings-dm-warfare-program"),
                "H-SOFT-1",
            )
    }

    #[inline(always)]
    pub fn warfare_check<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        operator: Option<PersonId>,
        skill: Skill,
    ) -> Check<T> {
        self.with_warfare_dms(self.sensor_check(purpose, ship, operator, skill), skill)
    }

    /// Of equals, the first listed (T-DUTY-2).
    pub fn best_operator(self, ship: ShipId, skill: Skill) -> Option<PersonId> {
        let people = &self.design(ship).crew;
        let merit =
            |person: PersonId| people[person].level(skill) + people[person].dm(Characteristic::Int);
        let operators = self.ship(ship).on_duty(Duty::SensorOperator);
        let staying = operators
            .filter_map(|(person, member)| member.assignment_next.is_none().then_some(person));
        staying.reduce(|best, next| {
            if merit(next) > merit(best) {
                next
            } else {
                best
            }
        })
    }

    /// Both sides of a contest. The enemy's best operator resists, if their sensors reach (T-EW-3, T-SENS-6, T-DUTY-2).
    #[inline]
    pub fn warfare<T: Tally>(
        self,
        ship: ShipId,
        operator: impl Into<Option<PersonId>>,
        enemy: ShipId,
        skill: Skill,
    ) -> [Check<T>; 2] {
        let mut ours = self.warfare_check(purpose::WARFARE, ship, operator.into(), skill);
        let mut theirs = if self.senses(enemy, ship) {
            self.warfare_check(
                purpose::WARFARE,
                enemy,
                self.best_operator(enemy, skill),
                skill,
            )
        } else {
            let vacant = self
                .check_of(purpose::WARFARE, Roller::ship(enemy), skill)
                .plus(
                    VACANT,
                    id!("traveller-rule-dm-sensors-out-of-reach"),
                    "T-SENS-6",
                );
            self.with_warfare_dms(self.with_sensor_dms(vacant, skill), skill)
        };
        for (check, one, other) in [(&mut ours, ship, enemy), (&mut theirs, enemy, ship)] {
            self.add_chaff(&mut check.dms, other);
            if self.state.uses_high_guard() {
                self.add_doubled_dms(&mut check.dms, one, other, skill);
            }
        }
        [ours, theirs]
    }

    /// T-EW-3.
    #[inline]
    pub fn is_jammed(self, ship: ShipId) -> bool {
        self.ship(ship).jammed_until >= self.round().max(1)
    }

    /// Whether a ship of this side is waiting for a call for help that has yet to get out.
    pub fn awaits_call(self, side: SideId) -> bool {
        let waits = |ship: ShipId| {
            self.design(ship).answers_call.is_some() && self.progress().fates[ship] == Fate::Absent
        };
        self.state.sides[side].called_in.is_none()
            && self.progress().fates.raw.contains(&Fate::Absent)
            && Traveller::ships_of(self, side).any(waits)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-LOCK-1.
    pub fn lock(&mut self, ship: ShipId, operator: Option<PersonId>, target: ShipId) -> Done<H> {
        let locked = self.attempt(self.view().lock_check(ship, operator, target))? >= 0;
        self.ship(ship).locks.set(target, locked);
        self.report(Event::Lock {
            operator: Roller {
                ship,
                person: operator,
            },
            target,
            locked,
        });
        Ok(())
    }

    /// T-EW-1.
    pub fn jam(&mut self, ship: ShipId, operator: Option<PersonId>, target: ShipId) -> Done<H> {
        let [ours, theirs] = self.view().warfare(ship, operator, target, Skill::Comms);
        let jammed = self.contest(ours, theirs)?;
        if !self.view().knows(target, ship) {
            self.state
                .contact_mut()
                .alerted
                .set(self.setup.ships[target].side, true);
        }
        if jammed {
            self.ship(target).jammed_until = self.round() + 1;
        }
        self.report(Event::Jam {
            operator: Roller {
                ship,
                person: operator,
            },
            target,
            jammed,
        });
        Ok(())
    }

    /// T-EW-2.
    pub fn break_lock(
        &mut self,
        ship: ShipId,
        operator: Option<PersonId>,
        holder: ShipId,
    ) -> Done<H> {
        let [ours, theirs] = self.view().warfare(ship, operator, holder, Skill::Sensors);
        let broken = self.contest(ours, theirs)?;
        self.ship(holder).locks.set(ship, !broken);
        self.report(Event::LockBreak {
            operator: Roller {
                ship,
                person: operator,
            },
            holder,
            broken,
        });
        Ok(())
    }

    /// T-LOCK-3, H-DET-2: a lock ends if the sensors lose Power or reach, or go passive.
    #[inline(always)]
    pub fn drop_lost_locks(&mut self, ship: ShipId) {
        if !self.state.ships[ship].locks.is_empty() {
            self.review_locks(ship);
        }
    }

    #[inline(never)]
    fn review_locks(&mut self, ship: ShipId) {
        for target in self.state.ships[ship].locks.members() {
            if !(self.view().senses(ship, target) && self.view().emissions(ship).active_sensors) {
                self.ship(ship).locks.set(target, false);
                self.report(Event::LockLost { ship, target });
            }
        }
    }

    /// T-EW-4, for a side whose call has yet to get out. It is worth a line only when someone is waiting for it.
    pub fn call_for_help(&mut self, ship: ShipId) {
        let view = self.view();
        let side = self.setup.ships[ship].side;
        if view.ship(ship).power.supply > 0 && !view.is_jammed(ship) && !view.keeps_silent(ship) {
            if view.awaits_call(side) {
                self.report(Event::CallForHelp(side));
            }
            self.state.sides[side].called_in = Some(self.round());
        }
    }
}
