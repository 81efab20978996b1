//! Harm to people: the Crew and Bridge rows of the critical table, and personal damage (T-DMG-5, T-DMG-6).

use arrayvec::ArrayVec;

use super::{Done, Fight, RolledBy};
use crate::dice::Dice;
use crate::engine::{Host, PersonId, Roller, ShipId, Tally};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::event::{Event, Victims};
use crate::games::traveller::ordnance::Ordnance;
use crate::games::traveller::state::{AIR_GONE, Harm, Whereabouts};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

impl View<'_> {
    #[inline]
    pub fn is_conscious(self, ship: ShipId, person: PersonId) -> bool {
        self.design(ship).crew[person].is_conscious_with(self.ship(ship).crew[person].wounds)
    }

    #[inline]
    pub fn is_alive(self, ship: ShipId, person: PersonId) -> bool {
        self.ship(ship).crew[person].wounds < self.design(ship).crew[person].fatal_wounds()
    }

    /// Whom a Crew critical can hit (T-CRIT-17).
    #[inline(always)]
    fn is_occupant(self, ship: ShipId, person: PersonId) -> bool {
        self.ship(ship).crew[person].whereabouts == Whereabouts::Aboard
            && self.is_alive(ship, person)
    }

    #[inline(always)]
    fn nth_occupant(self, ship: ShipId, mut nth: usize, besides: &[PersonId]) -> Option<PersonId> {
        for person in self.design(ship).crew.indices() {
            if self.is_occupant(ship, person) && !besides.contains(&person) {
                let Some(further) = nth.checked_sub(1) else {
                    return Some(person);
                };
                nth = further;
            }
        }
        None
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-CRIT-12/Crew.
    #[inline(never)]
    pub fn harm_crew(&mut self, ship: ShipId, by: RolledBy, severity: u8) -> Done<H> {
        match severity {
            // H-BIG-3.
            1 | 3 | 5 if self.design(ship).size.is_capital() => Ok(()),
            1 => self.injure_some(ship, by, 1, 1),
            3 => {
                let count = self.roll(purpose::OCCUPANTS_HIT, by, 1)?;
                self.report(Event::Counted {
                    ship,
                    count,
                    what: Victims::Occupants,
                });
                self.injure_some(ship, by, count as usize, 2)
            }
            5 => self.injure_some(ship, by, usize::MAX, 3),
            6 => {
                self.fail_life_support(ship, 0);
                Ok(())
            }
            _ => {
                let rounds = if severity == 2 {
                    10 * self.roll(purpose::AIR_HOURS, by, 1)?
                } else {
                    self.roll(purpose::AIR_ROUNDS, by, 1)?
                };
                self.fail_life_support(ship, rounds as u16);
                Ok(())
            }
        }
    }

    /// T-CRIT-19. A later critical can only bring the failure nearer.
    fn fail_life_support(&mut self, ship: ShipId, within: u16) {
        let round = self.round();
        let until = match self.state.ships[ship].air_until {
            _ if within == 0 => AIR_GONE,
            Some(AIR_GONE) => AIR_GONE,
            Some(earlier) => earlier.clamp(round + 1, round + within),
            None => round + within,
        };
        self.ship(ship).air_until = Some(until);
        self.report(Event::LifeSupport {
            ship,
            rounds: if until == AIR_GONE { 0 } else { until - round },
        });
    }

    /// T-CRIT-17: distinct victims among the living; if there are too few, all are hit.
    fn injure_some(&mut self, ship: ShipId, by: RolledBy, count: usize, dice: u8) -> Done<H> {
        let everyone = self.design(ship).crew.indices();
        let living = everyone
            .clone()
            .filter(|&person| self.view().is_occupant(ship, person))
            .count();
        if count >= living {
            for person in everyone {
                if self.view().is_occupant(ship, person) {
                    self.injure(ship, person, by, dice)?;
                }
            }
            return Ok(());
        }
        let mut hit = ArrayVec::<PersonId, 6>::new();
        for _ in 0..count {
            let picked = self.pick(by, living - hit.len())?;
            if let Some(victim) = self.view().nth_occupant(ship, picked, &hit) {
                hit.push(victim);
                self.injure(ship, victim, by, dice)?;
            }
        }
        Ok(())
    }

    pub fn injure(&mut self, ship: ShipId, person: PersonId, by: RolledBy, dice: u8) -> Done<H> {
        let mut worn = H::Tally::default();
        worn.add_enemy(
            -self.design(ship).crew[person].protection,
            id!("traveller-rule-dm-protection"),
            "T-DMG-5",
        );
        let damage = self.roll_with(purpose::INJURY, by, Dice::d6(dice), worn)?;
        self.wound(ship, person, damage);
        Ok(())
    }

    /// By a canister (T-SAND-4, H-SAND-2).
    pub(super) fn blast(
        &mut self,
        ship: ShipId,
        person: PersonId,
        by: RolledBy,
        canister: &Ordnance,
    ) -> Done<H> {
        if canister.times == 1 {
            return self.injure(ship, person, by, canister.dice);
        }
        let damage = self.roll(purpose::INJURY, by, canister.dice)? * canister.times;
        self.wound(
            ship,
            person,
            damage - self.design(ship).crew[person].protection,
        );
        Ok(())
    }

    /// Personal damage that has got through protection.
    pub fn wound(&mut self, ship: ShipId, person: PersonId, damage: i32) {
        let design = self.design(ship);
        let damage = damage.max(0);
        let victim = &design.crew[person];
        let before = self.state.ships[ship].crew[person].wounds;
        let wounds = if self.house().crew_unharmed {
            before
        } else {
            (before + damage).min(victim.fatal_wounds())
        };
        self.ship(ship).crew[person].wounds = wounds;
        self.ship(ship).crew_killed |= wounds > before && wounds == victim.fatal_wounds();
        if !victim.is_conscious_with(wounds) {
            self.ship(ship).update_posts(design);
        }
        self.report(Event::Wounded {
            victim: Roller::person(ship, person),
            damage,
            wounds,
        });
    }

    /// The Bridge row of T-ED-4, with T-ED-8.
    #[inline(never)]
    pub fn harm_bridge(&mut self, ship: ShipId, by: RolledBy, severity: u8) -> Done<H> {
        match severity {
            1 => drop(self.harm_station(ship, by, Harm::Disabled)?),
            2 => self.ship(ship).computer_down_until = self.round() + 1,
            4 | 6 => {
                if let Some(user) = self.harm_station(ship, by, Harm::Destroyed)? {
                    let damage =
                        self.roll(purpose::INJURY, by, 1)? * self.roll(purpose::TIMES, by, 1)?;
                    self.wound(ship, user, damage - self.design(ship).crew[user].protection);
                }
            }
            _ => {}
        }
        self.shed_software(ship);
        Ok(())
    }

    fn harm_station(
        &mut self,
        ship: ShipId,
        by: RolledBy,
        harm: Harm,
    ) -> Done<H, Option<PersonId>> {
        let posts = self.state.ships[ship]
            .crew
            .iter_enumerated()
            .flat_map(|(person, member)| {
                [Duty::Pilot, Duty::Captain, Duty::SensorOperator]
                    .map(|duty| member.on_duty.has(duty).then_some(person))
            });
        let filled: Vec<PersonId> = posts.flatten().collect();
        let Some(&user) = filled.get(self.pick(by, filled.len())?) else {
            return Ok(None);
        };
        let design = self.design(ship);
        self.ship(ship).crew[user].station = harm;
        self.ship(ship).update_posts(design);
        self.report(Event::StationHarmed {
            user: Roller::person(ship, user),
            harm,
        });
        Ok(Some(user))
    }
}
