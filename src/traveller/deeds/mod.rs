//! A referee's rulings in a battle, and a crew's chores between battles.

mod refit;
mod verbs;

pub use verbs::{CHORES, RULINGS};

use strum::VariantArray;

use super::band::Band;
use super::crew::{Characteristic, Skill};
use super::event::{Cause, Event};
use super::files::read_skill;
use super::location::Location;
use super::order::Machine;
use super::rules::{Done, Fight, Luck};
use super::state::{Pair, State};
use super::{Seen, Traveller, purpose};
use crate::engine::{Fate, Host, PersonId, Progress, Refereeing, Roller, Setup, ShipId};
use crate::input::Keys;

#[derive(Clone, Debug)]
pub enum Deed {
    Check {
        by: (ShipId, PersonId),
        skill: Option<Skill>,
        characteristic: Option<Characteristic>,
        target: i32,
        dm: i32,
        luck: Luck,
    },
    Damage(ShipId, i32),
    Critical(ShipId, Option<Location>, u8),
    Hurt(ShipId, PersonId, i32),
    Move {
        ship: ShipId,
        other: Option<ShipId>,
        band: Band,
        banked: i32,
    },
    Initiative(ShipId, i32),
    Lock {
        ship: ShipId,
        target: ShipId,
        held: bool,
    },
    Salvo {
        place: usize,
        missiles: i32,
    },
    Wait(ShipId, i32),
    Maintain(ShipId, PersonId, Machine),
    Restock(ShipId),
    Yard(ShipId),
    Heal(ShipId),
}

impl Refereeing for Traveller {
    type Deed = Deed;

    fn read_deed(seen: Seen, verb: &str, keys: &mut Keys) -> Option<Deed> {
        if verb == "salvo" {
            let place = seen.find_salvo(keys.number("number")? as u32);
            let place = keys.insist("number", place, "no salvo of that number is in flight")?;
            return Some(Deed::Salvo { place, missiles: keys.number("missiles")? });
        }
        let ship = seen.setup.read_ship(keys, "ship")?;
        let other = seen.setup.read_ship(keys, "other");
        keys.insist(
            "other",
            other.is_none_or(|other| seen.setup.are_enemies(ship, other)).then_some(()),
            "the two ships are on one side",
        )?;
        Some(match verb {
            "check" => read_check(seen, ship, keys)?,
            "damage" => Deed::Damage(ship, keys.number("amount")?),
            "critical" => {
                let location = keys.choice("location").map(Location::at);
                keys.insist(
                    "location",
                    location.is_none_or(|at| seen.design(ship).has(at)).then_some(()),
                    "the ship was built without that (T-CRIT-15)",
                )?;
                Deed::Critical(ship, location, keys.number("severity").unwrap_or(1) as u8)
            }
            "hurt" => Deed::Hurt(ship, seen.setup.read_person(ship, keys, "person")?, keys.number("amount")?),
            "move" => {
                let (band, banked) = (Band::at(keys.choice("range")?), keys.number("banked").unwrap_or(0));
                keys.insist(
                    "banked",
                    (banked.abs() < band.cost()).then_some(()),
                    "that much Thrust would leave the band",
                )?;
                Deed::Move { ship, other, band, banked }
            }
            "initiative" => Deed::Initiative(ship, keys.number("value")?),
            "lock" => {
                let target = keys.insist(
                    "other",
                    other.filter(|&other| seen.progress().is_fighting(other)),
                    "that ship is not in the fight",
                )?;
                Deed::Lock { ship, target, held: keys.choice("held") != Some(1) }
            }
            "wait" => Deed::Wait(ship, keys.number("hours")?),
            "maintain-drive" => read_maintenance(seen, ship, Machine::Drive, keys)?,
            "maintain-plant" => read_maintenance(seen, ship, Machine::Plant, keys)?,
            "restock" => Deed::Restock(ship),
            "yard" => Deed::Yard(ship),
            _ => Deed::Heal(ship),
        })
    }

    fn enact<H: Host<Self>>(setup: &Setup<Self>, state: &mut State, deed: &Deed, host: &mut H) -> Done<H, i32> {
        let mut fight = Fight { setup, state, host };
        match *deed {
            Deed::Check { by: (ship, person), skill, characteristic, target, dm, luck } => {
                let (by, who) = (Roller::person(ship, person), &fight.design(ship).crew[person]);
                let mut check = fight.seen().bare_check(purpose::CHECK, by).against(target);
                if let Some(skill) = skill {
                    check = fight.seen().hampered(check.plus(who.level(skill), skill.name(), "T-CHECK-1"), skill);
                }
                if let Some(used) = characteristic {
                    check = check.plus(who.dm(used), used.name(), "T-CHECK-3");
                }
                check.luck = luck;
                let effect = fight.attempt(check.plus(dm, "the referee's DM", ""))?;
                fight.report(Event::RefereeCheck { by, effect });
            }
            Deed::Damage(ship, damage) => {
                let hull = fight.take_hull(ship, damage, true);
                fight.report(Event::HullLost { ship, damage, hull });
                fight.sustain(ship, Roller::ship(ship))?;
            }
            Deed::Critical(ship, location, severity) => {
                fight.critical(ship, Roller::ship(ship), location, severity, Cause::Referee)?;
                fight.sustain(ship, Roller::ship(ship))?;
            }
            Deed::Hurt(ship, person, damage) => fight.wound(ship, person, damage),
            Deed::Move { ship, other, band, banked } => {
                fight.place(ship, other, Pair { band, progress: banked as i16, contact: true })
            }
            Deed::Initiative(ship, value) => fight.ship(ship).initiative = value,
            Deed::Lock { ship, target, held } => fight.ship(ship).locks.set(target, held),
            Deed::Salvo { place, missiles } => {
                fight.thin_salvo(place, fight.state.salvos[place].missiles - missiles);
                fight.clear_if_spent(place);
            }
            Deed::Wait(ship, hours) => return Ok(fight.pass_hours(ship, hours)),
            Deed::Maintain(ship, engineer, machine) => return fight.maintain(ship, engineer, machine),
            Deed::Restock(ship) => fight.restock(ship),
            Deed::Yard(ship) => fight.repair_in_yard(ship),
            Deed::Heal(ship) => fight.heal(ship),
        }
        Ok(0)
    }

    fn set_fate<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        ship: ShipId,
        fate: Fate,
        host: &mut H,
    ) -> Done<H> {
        let mut fight = Fight { setup, state, host };
        match fate {
            Fate::Fighting => fight.enter(ship)?,
            _ => fight.put_out(ship, fate),
        }
        if !matches!(fate, Fate::Hidden | Fate::Fighting) {
            fight.test_end();
        }
        Ok(())
    }

    fn refit(setup: &Setup<Self>, state: &mut State, ship: ShipId) {
        refit::refit(setup, state, ship);
    }

    fn progress_mut(state: &mut State) -> &mut Progress {
        &mut state.progress
    }
}

fn read_check(seen: Seen, ship: ShipId, keys: &mut Keys) -> Option<Deed> {
    let person = seen.setup.read_person(ship, keys, "person")?;
    let named =
        keys.text("skill").map(|typed| read_skill(&typed)).transpose().map_err(|why| keys.error("skill", why)).ok()?;
    let skill = match named.map(|named| named.skills) {
        Some(skills) if skills.is_empty() => {
            keys.insist("skill", None, "ships do not record that skill; give its level as `dm`")?
        }
        Some(skills) if skills.len() > 1 && skills.contains(&Skill::Spacecraft) => {
            Some(Skill::to_pilot(seen.design(ship).tons))
        }
        skills => skills.into_iter().flatten().max_by_key(|&skill| seen.design(ship).crew[person].level(skill)),
    };
    let luck = keys.choice("luck");
    Some(Deed::Check {
        by: (ship, person),
        skill,
        characteristic: keys.choice("characteristic").map(|position| Characteristic::VARIANTS[position]),
        target: keys.number("target").unwrap_or(8),
        dm: keys.number("dm").unwrap_or(0),
        luck: Luck { boon: luck == Some(0), bane: luck == Some(1) },
    })
}

fn read_maintenance(seen: Seen, ship: ShipId, machine: Machine, keys: &mut Keys) -> Option<Deed> {
    let (crew, named) = (&seen.design(ship).crew, seen.setup.read_person(ship, keys, "engineer"));
    let can = |&person: &PersonId| {
        named.is_none_or(|named| named == person)
            && seen.ship(ship).crew[person].able
            && crew[person].has(machine.skill())
    };
    let engineer = keys.insist(
        "engineer",
        (0..crew.len()).find(can),
        &format!("the work takes someone conscious who has {}", machine.skill().name()),
    )?;
    Some(Deed::Maintain(ship, engineer, machine))
}

impl<H: Host<Traveller>> Fight<'_, H> {
    fn place(&mut self, ship: ShipId, only: Option<ShipId>, pair: Pair) {
        for other in (0..self.setup.ships.len()).filter(|&other| other != ship && only.is_none_or(|only| only == other))
        {
            *self.state.pair_mut(ship, other) = pair;
            for (one, another) in [(ship, other), (other, ship)] {
                if pair.band > Band::Adjacent && self.state.ships[one].docked_to == Some(another) {
                    self.undock(one);
                }
                self.drop_lost_locks(one);
            }
        }
        self.state.any_close |= pair.band <= Band::Close;
    }
}
