//! Repairs and purchases between battles that cost parts, hours and credits (H-COST-1 to H-COST-10).

use super::costs::{Item, KG_A_TON, Store, lacks, parts_a_hull_point, price_of_parts};
use super::parts::Spot;
use super::skills;
use super::work::{Parts, Work};
use crate::engine::aftermath::Outlay;
use crate::engine::{Host, PersonId, Purpose, Roller, ShipId, Sum, Tally};
use crate::games::traveller::crew::{Characteristic, Duty, Skill};
use crate::games::traveller::event::Event;
use crate::games::traveller::location::{Location, TANK_DESTROYED};
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::rules::{Check, Done, Fight};
use crate::games::traveller::state::Harm;
use crate::games::traveller::{Traveller, View};
use crate::text::{MessageId, id};

/// The longest that the crew works on the Hull in one chore, since each hour is a roll in the log.
pub const MOST_HOURS: i32 = 1000;
pub const MOST_PARTS_KG: i32 = 1_000_000_000;
const MECHANIC: &str = "Mechanic";

const fn purpose(id: &'static str, rule: &'static str, name: MessageId) -> Purpose {
    Purpose {
        id,
        name,
        rule,
        then: None,
        is_pick: false,
        asked_as: None,
    }
}

const HULL_REPAIR: &Purpose = &purpose(
    "hull repair",
    "H-COST-2",
    id!("aftermath-traveller-roll-hull"),
);
const LASTING_REPAIR: &Purpose = &purpose(
    "lasting repair",
    "H-COST-3",
    id!("aftermath-traveller-roll-critical"),
);
const HOURS_OF_WORK: &Purpose = &purpose(
    "hours of work",
    "H-COST-3",
    id!("aftermath-traveller-roll-hours"),
);

#[derive(Clone, Debug)]
pub enum Job {
    /// Until so many points are mended, or the hours are up.
    Hull {
        by: PersonId,
        points: i32,
        hours: i32,
    },
    Critical {
        by: PersonId,
        location: Location,
    },
    /// A whole overhaul also does what has no price: it clears overloads, and mends stations.
    Yard {
        items: Vec<Item>,
        is_whole: bool,
        hours: i32,
        extra: u64,
    },
    Stores(Vec<Item>),
    SpareParts {
        kg: i32,
    },
}

/// What the crew can work on.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    Hull,
    Critical(Location),
}

/// The kilograms of parts in a lasting repair (H-COST-3).
fn parts_for_critical(effect: i32, severity: u8) -> i32 {
    KG_A_TON / 5 * (6 - (effect - i32::from(severity)).clamp(1, 6))
}

impl View<'_> {
    /// All that a ship lacks of being new, in the order of a bill.
    fn lacking(self, ship: ShipId) -> impl Iterator<Item = Item> {
        let design = self.design(ship);
        lacks(design, &design.fresh(), self.ship(ship)).into_iter()
    }

    pub(super) fn yard_items(self, ship: ShipId) -> Vec<Item> {
        self.lacking(ship)
            .filter(|item| !matches!(item, Item::Stores(..)))
            .collect()
    }

    /// A destroyed tank holds no fuel (T-HP-10).
    pub(super) fn store_items(self, ship: ShipId) -> Vec<Item> {
        let has_tank = !self.is_destroyed(ship, Location::Fuel);
        let can_be_loaded = |item: &Item| matches!(*item, Item::Stores(store, _) if has_tank || matches!(store, Store::Rounds(_)));
        self.lacking(ship).filter(can_be_loaded).collect()
    }

    /// H-BIG-3.
    pub(super) fn needs_new_crew(self, ship: ShipId, location: Location) -> bool {
        location == Location::Crew && self.casualties_dm(ship) < 0
    }

    /// H-COST-8.
    pub(super) fn is_destroyed(self, ship: ShipId, location: Location) -> bool {
        let from = match location {
            Location::Fuel => TANK_DESTROYED,
            Location::JDrive => 3,
            Location::Computer if self.house().crit_table_2022 => 5,
            Location::Computer => 6,
            Location::Sensors
            | Location::PowerPlant
            | Location::Weapon
            | Location::Armour
            | Location::Hull
            | Location::MDrive
            | Location::Cargo
            | Location::Crew => return false,
        };
        self.ship(ship).condition.severity[location] >= from
    }

    /// What it costs to buy those of so many kilograms of parts that are not aboard (H-COST-9).
    pub(super) fn price_of_shortfall(self, ship: ShipId, kg: i64) -> u64 {
        price_of_parts(
            u64::try_from(kg - i64::from(self.ship(ship).condition.spare_parts)).unwrap_or(0),
        )
    }

    /// H-COST-2 to H-COST-4, H-COST-8.
    pub(super) fn work_check<T: Tally>(self, ship: ShipId, by: PersonId, task: Task) -> Check<T> {
        let person = &self.design(ship).crew[by];
        let mechanic = skills::other_level(person, MECHANIC);
        let best = person.best_engineering();
        let (purpose, target, engineering) = match task {
            Task::Hull => (HULL_REPAIR, 6, None),
            Task::Critical(location) => (
                LASTING_REPAIR,
                8,
                Some(match location {
                    Location::MDrive => Skill::MDrive,
                    Location::JDrive => Skill::JDrive,
                    Location::PowerPlant => Skill::Power,
                    Location::Crew => Skill::LifeSupport,
                    Location::Sensors
                    | Location::Fuel
                    | Location::Weapon
                    | Location::Armour
                    | Location::Hull
                    | Location::Cargo
                    | Location::Computer => best,
                }),
            ),
        };
        let wits = [Characteristic::Edu, Characteristic::Int]
            .into_iter()
            .max_by_key(|&each| person.dm(each))
            .unwrap_or(Characteristic::Int);
        let check = self
            .bare_check(purpose, Roller::person(ship, by))
            .against(target);
        let as_engineer =
            engineering.filter(|&skill| mechanic.is_none_or(|level| level < person.level(skill)));
        match (as_engineer, mechanic.or(person.has(best).then_some(0))) {
            (Some(skill), _) => check.using(person, skill, wits),
            (None, Some(level)) => check
                .plus(level, skills::label(MECHANIC), "T-CHECK-1")
                .plus(person.dm(wits), wits, "T-CHECK-3"),
            (None, None) => check.using(person, best, wits),
        }
    }

    /// Of the 36 ways in which the dice can fall, those that succeed.
    pub(super) fn ways_to_succeed(self, ship: ShipId, by: PersonId, task: Task) -> i32 {
        let ahead = self.work_check::<Sum>(ship, by, task).base_effect();
        (1..=6)
            .flat_map(|one| (1..=6).map(move |other| one + other))
            .filter(|dice| dice + ahead >= 0)
            .count() as i32
    }

    /// H-COST-8. Among equals it is whoever is listed first, engineers before the rest.
    pub(super) fn best_worker(self, ship: ShipId, task: Task) -> Option<PersonId> {
        let crew = &self.ship(ship).crew;
        let able = crew.indices().filter(|&person| crew[person].able);
        able.min_by_key(|&person| {
            let is_engineer = Skill::ENGINEERING
                .iter()
                .any(|&skill| self.design(ship).crew[person].has(skill));
            (
                -self.work_check::<Sum>(ship, person, task).base_effect(),
                !crew[person].assignment.duties.has(Duty::Engineer),
                !is_engineer,
            )
        })
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    pub(super) fn do_job(&mut self, ship: ShipId, job: &Job) -> Done<H, Outlay> {
        let outlay = match *job {
            Job::Hull { by, points, hours } => self.mend_hull(ship, by, points, hours)?,
            Job::Critical { by, location } => self.mend_critical(ship, by, location)?,
            Job::Yard {
                ref items,
                is_whole,
                hours,
                extra,
            } => {
                let credits = self.buy(ship, items) + extra;
                if extra > 0 {
                    self.worked(ship, Work::Extra { paid: extra });
                }
                if is_whole {
                    self.make_as_new(ship);
                }
                Outlay { hours, credits }
            }
            Job::Stores(ref items) => Outlay {
                hours: 0,
                credits: self.buy(ship, items),
            },
            Job::SpareParts { kg } => {
                let paid = price_of_parts(kg as u64);
                self.ship(ship).condition.spare_parts += kg;
                let aboard_kg = self.ship(ship).condition.spare_parts;
                self.worked(
                    ship,
                    Work::SpareParts {
                        kg,
                        paid,
                        aboard_kg,
                    },
                );
                Outlay {
                    hours: 0,
                    credits: paid,
                }
            }
        };
        self.pass_hours(ship, outlay.hours);
        Ok(outlay)
    }

    fn worked(&mut self, ship: ShipId, work: Work) {
        self.report(Event::Worked { ship, work });
    }

    /// H-COST-9.
    fn use_parts(&mut self, ship: ShipId, used_kg: i32) -> Parts {
        let paid = self.view().price_of_shortfall(ship, used_kg.into());
        let aboard = &mut self.ship(ship).condition.spare_parts;
        *aboard = (*aboard - used_kg).max(0);
        Parts { used_kg, paid }
    }

    /// H-COST-2.
    fn mend_hull(
        &mut self,
        ship: ShipId,
        by: PersonId,
        wanted: i32,
        most_hours: i32,
    ) -> Done<H, Outlay> {
        let (mut points, mut hours) = (0, 0);
        while points < wanted && hours < most_hours {
            points += i32::from(self.attempt(self.view().work_check(ship, by, Task::Hull))? >= 0);
            hours += 1;
        }
        let hull = self.ship(ship).condition.hull + points;
        self.mark(ship, Spot::Hull, hull);
        let parts = self.use_parts(ship, points * parts_a_hull_point(&self.setup.options));
        self.worked(
            ship,
            Work::Hull {
                by,
                points,
                hours,
                hull,
                parts,
            },
        );
        Ok(Outlay {
            hours,
            credits: parts.paid,
        })
    }

    /// H-COST-3, H-COST-4.
    fn mend_critical(&mut self, ship: ShipId, by: PersonId, location: Location) -> Done<H, Outlay> {
        let effect = self.attempt(self.view().work_check(ship, by, Task::Critical(location)))?;
        let hours = self.roll(HOURS_OF_WORK, Roller::person(ship, by), 1)?;
        let parts = (effect >= 0).then(|| {
            let severity = self.ship(ship).condition.severity[location];
            self.clear_critical(ship, location);
            self.use_parts(ship, parts_for_critical(effect, severity))
        });
        self.worked(
            ship,
            Work::Critical {
                by,
                location,
                hours,
                parts,
            },
        );
        Ok(Outlay {
            hours,
            credits: parts.map_or(0, |parts| parts.paid),
        })
    }

    /// What it had damaged works again. What it had destroyed does not.
    fn clear_critical(&mut self, ship: ShipId, location: Location) {
        let ours = self.ship(ship);
        let weapons = ours
            .mounts
            .iter_mut()
            .flat_map(|mount| &mut mount.harm)
            .filter(|_| location == Location::Weapon);
        let stations = ours
            .crew
            .iter_mut()
            .map(|member| &mut member.station)
            .filter(|_| location == Location::Computer);
        weapons
            .chain(stations)
            .filter(|harm| **harm != Harm::Destroyed)
            .for_each(|harm| *harm = Harm::None);
        self.mark(ship, Spot::Severity(location), 0);
    }

    /// Gives the price of them all.
    fn buy(&mut self, ship: ShipId, items: &[Item]) -> u64 {
        let mut total = 0;
        for &item in items {
            let condition = self.ship(ship).condition;
            match item {
                Item::Hull(points) => self.mark(ship, Spot::Hull, condition.hull + points as i32),
                Item::Craft(count) => self.mark(
                    ship,
                    Spot::Hull,
                    condition.hull + count as i32 * self.design(ship).craft_hull(),
                ),
                Item::Armour(points) => {
                    self.mark(ship, Spot::Armour, condition.armour + points as i32)
                }
                Item::Critical(location, ..) => {
                    if location == Location::Computer {
                        self.ship(ship)
                            .crew
                            .iter_mut()
                            .for_each(|member| member.station = Harm::None);
                    }
                    self.clear_critical(ship, location);
                }
                Item::Weapon(mount, place) => {
                    self.mark(ship, Spot::Weapons(mount, Some(place)), Harm::None as i32)
                }
                Item::Stores(store, count) => self.load(ship, store, count as i32),
            }
            let price = item.price(&self.setup.options, self.design(ship));
            self.worked(ship, Work::Bought { item, paid: price });
            total += price.unwrap_or(0);
        }
        total
    }

    fn load(&mut self, ship: ShipId, store: Store, count: i32) {
        let condition = self.ship(ship).condition;
        match store {
            Store::Rounds(load) => self.stow(ship, load, count),
            Store::Fuel => self.mark(ship, Spot::Fuel, condition.fuel + count),
            Store::Burn => self.mark(ship, Spot::Burn, condition.burn + count),
        }
    }

    /// Ammunition goes first into the magazines that usually hold it.
    fn stow(&mut self, ship: ShipId, load: Load, mut count: i32) {
        for (mount, built) in self.design(ship).mounts.iter_enumerated() {
            let ours = self.ship(ship);
            let usual = built
                .loadout
                .iter()
                .find(|&&(other, _)| other == load)
                .map_or(0, |&(_, usual)| usual);
            let room = ours.room_for(mount, built, load).min(usual) - ours.held(Some(mount), load);
            let loaded = count.min(room.max(0));
            ours.add_held(Some(mount), load, loaded);
            count -= loaded;
        }
        self.ship(ship).add_held(None, load, count);
    }
}
