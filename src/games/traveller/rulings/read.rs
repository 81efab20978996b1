//! Reads a typed ruling or chore. Nothing else knows them by name.

use super::{ContactRuling, Ruling, UsedSkill, paid_chores, skills};
use crate::engine::{Choices, PersonId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Duty, Skill};

use crate::games::traveller::order::Machine;
use crate::games::traveller::rules::BoonBane;
use crate::scenario::Keys;
use crate::text::{Text, id, msg, suggest};

pub fn read(view: View, verb: &str, keys: &mut Keys) -> Option<Ruling> {
    if verb == "salvo" {
        let place = view.find_salvo(keys.number("number")? as u32);
        let place = keys.insist("number", place, id!("traveller-ruling-salvo-unknown"))?;
        return Some(Ruling::Salvo {
            place,
            missiles: keys.number("missiles")?,
        });
    }
    let ship = view.setup.read_ship(keys, "ship")?;
    let other = view.setup.read_ship(keys, "other");
    keys.insist(
        "other",
        other
            .is_none_or(|other| view.setup.are_enemies(ship, other))
            .then_some(()),
        id!("traveller-ruling-one-side"),
    )?;
    Some(match verb {
        "check" => read_check(view, ship, keys)?,
        "damage" => Ruling::Damage(ship, keys.number("amount")?),
        "critical" => {
            let location = keys.variant("location");
            keys.insist(
                "location",
                location
                    .is_none_or(|at| view.design(ship).has(at))
                    .then_some(()),
                id!("traveller-ruling-critical-absent"),
            )?;
            Ruling::Critical(ship, location, keys.number("severity").unwrap_or(1) as u8)
        }
        "hurt" => Ruling::Hurt(
            ship,
            view.setup.read_person(ship, keys, "person")?,
            keys.number("amount")?,
        ),
        "move" => {
            let band = keys.variant::<Band>("range")?;
            let banked = keys.number("banked").unwrap_or(0);
            keys.insist(
                "banked",
                (banked.abs() < band.cost()).then_some(()),
                id!("traveller-ruling-move-too-much"),
            )?;
            Ruling::Move {
                ship,
                other,
                band,
                banked,
            }
        }
        "initiative" => Ruling::Initiative(ship, keys.number("value")?),
        "lock" => {
            let target = keys.insist(
                "other",
                other.filter(|&other| view.progress().is_fighting(other)),
                id!("traveller-ruling-lock-out"),
            )?;
            Ruling::Lock {
                ship,
                target,
                held: keys.choice("held") != Some(1),
            }
        }
        "contact" => Ruling::Contact(ContactRuling::read(view, ship, other, keys)?),
        "wait" => Ruling::Wait(ship, keys.number("hours")?),
        "maintain-drive" => read_maintenance(view, ship, Machine::Drive, keys)?,
        "maintain-plant" => read_maintenance(view, ship, Machine::Plant, keys)?,
        "restock" => Ruling::Restock(ship),
        "yard" => Ruling::Yard(ship),
        "heal" => Ruling::Heal(ship),
        _ => Ruling::Paid(ship, paid_chores::read(view, ship, verb, keys)?),
    })
}

fn read_check(view: View, ship: ShipId, keys: &mut Keys) -> Option<Ruling> {
    let person = view.setup.read_person(ship, keys, "person")?;
    let mut dm = keys.number("dm");
    let level = keys.number("level");
    let skill = match keys.text("skill") {
        Some(typed) => Some(
            read_used_skill(view, (ship, person), &typed, level, &mut dm)
                .map_err(|why| keys.error("skill", why))
                .ok()?,
        ),
        // A level with no skill to its name is one more DM.
        None => {
            dm = Some(dm.unwrap_or(0) + level.unwrap_or(0));
            None
        }
    };
    let luck = keys.choice("luck");
    Some(Ruling::Check {
        by: (ship, person),
        skill,
        characteristic: keys.variant("characteristic"),
        target: keys.number("target").unwrap_or(8),
        dm: dm.unwrap_or(0),
        luck: BoonBane {
            boon: luck == Some(0),
            bane: luck == Some(1),
        },
    })
}

/// A sheet need not list the skills that a battle does not use, so a lone `dm` beside one that it lacks is its level.
fn read_used_skill(
    view: View,
    (ship, person): (ShipId, PersonId),
    typed: &str,
    level: Option<i32>,
    dm: &mut Option<i32>,
) -> Result<UsedSkill, Text> {
    let who = &view.design(ship).crew[person];
    let known = skills::find(typed);
    let key = known.clone().unwrap_or_else(|| typed.into());

    let in_battle = if key == Skill::Spacecraft.family() {
        Some(Skill::to_pilot(view.design(ship).tons))
    } else {
        skills::battle_skills(&key).max_by_key(|&skill| who.level(skill))
    };
    let level = level.or_else(|| match in_battle {
        Some(skill) => who.skills[skill].map(i32::from),
        None => skills::other_level(who, &key).or_else(|| dm.take_if(|_| known.is_some())),
    });
    if known.is_none() && level.is_none() {
        let hint = suggest(typed, skills::all().into_iter().map(|(key, _)| key));
        return Err(msg!("ruling-skill-unknown", typed, hint));
    }
    Ok(UsedSkill {
        key,
        in_battle,
        level,
    })
}

fn can_maintain(view: View, ship: ShipId, person: PersonId, machine: Machine) -> bool {
    view.ship(ship).crew[person].able && view.design(ship).crew[person].has(machine.skill())
}

pub fn maintained_by(chore: &str) -> Option<Machine> {
    match chore {
        "maintain-drive" => Some(Machine::Drive),
        "maintain-plant" => Some(Machine::Plant),
        _ => None,
    }
}

pub fn choices(view: View, ship: ShipId, verb: &str, field: &str) -> Option<Choices> {
    let Some(machine) = maintained_by(verb).filter(|_| field == "engineer") else {
        return paid_chores::choices(view, ship, verb, field);
    };
    let crew = view.design(ship).crew.iter_enumerated();
    let able = crew.filter(|&(person, _)| can_maintain(view, ship, person, machine));
    Some(
        able.map(|(_, who)| (who.name.clone(), Text::verbatim(&who.name)))
            .collect(),
    )
}

fn read_maintenance(view: View, ship: ShipId, machine: Machine, keys: &mut Keys) -> Option<Ruling> {
    let crew = &view.design(ship).crew;
    let named = view.setup.read_person(ship, keys, "engineer");
    let can = |&person: &PersonId| {
        named.is_none_or(|named| named == person) && can_maintain(view, ship, person, machine)
    };
    let duties = |person: PersonId| view.ship(ship).crew[person].assignment.duties;
    let engineer = keys.insist(
        "engineer",
        crew.indices()
            .filter(can)
            .min_by_key(|&person| !duties(person).has(Duty::Engineer)),
        msg!("traveller-chore-no-engineer", skill = machine.skill()),
    )?;
    Some(Ruling::Maintain(ship, engineer, machine))
}
