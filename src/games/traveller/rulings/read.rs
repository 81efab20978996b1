//! Reads a typed ruling or chore. Nothing else knows them by name.

use super::Ruling;
use crate::engine::{PersonId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Skill;
use crate::games::traveller::files::read_skill;
use crate::games::traveller::order::Machine;
use crate::games::traveller::rules::Luck;
use crate::scenario::Keys;
use crate::text::{id, msg};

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
        "wait" => Ruling::Wait(ship, keys.number("hours")?),
        "maintain-drive" => read_maintenance(view, ship, Machine::Drive, keys)?,
        "maintain-plant" => read_maintenance(view, ship, Machine::Plant, keys)?,
        "restock" => Ruling::Restock(ship),
        "yard" => Ruling::Yard(ship),
        "heal" => Ruling::Heal(ship),
        _ => return None,
    })
}

fn read_check(view: View, ship: ShipId, keys: &mut Keys) -> Option<Ruling> {
    let person = view.setup.read_person(ship, keys, "person")?;
    let named = keys
        .text("skill")
        .map(|typed| read_skill(&typed))
        .transpose()
        .map_err(|why| keys.error("skill", why))
        .ok()?;
    let skill = match named.map(|named| named.skills) {
        Some(skills) if skills.is_empty() => {
            keys.insist("skill", None, id!("traveller-ruling-check-unrecorded"))?
        }
        Some(skills) if skills.len() > 1 && skills.contains(&Skill::Spacecraft) => {
            Some(Skill::to_pilot(view.design(ship).tons))
        }
        skills => skills
            .into_iter()
            .flatten()
            .max_by_key(|&skill| view.design(ship).crew[person].level(skill)),
    };
    let luck = keys.choice("luck");
    Some(Ruling::Check {
        by: (ship, person),
        skill,
        characteristic: keys.variant("characteristic"),
        target: keys.number("target").unwrap_or(8),
        dm: keys.number("dm").unwrap_or(0),
        luck: Luck {
            boon: luck == Some(0),
            bane: luck == Some(1),
        },
    })
}

fn read_maintenance(view: View, ship: ShipId, machine: Machine, keys: &mut Keys) -> Option<Ruling> {
    let crew = &view.design(ship).crew;
    let named = view.setup.read_person(ship, keys, "engineer");
    let can = |&person: &PersonId| {
        named.is_none_or(|named| named == person)
            && view.ship(ship).crew[person].able
            && crew[person].has(machine.skill())
    };
    let engineer = keys.insist(
        "engineer",
        crew.indices().find(can),
        msg!("traveller-chore-no-engineer", skill = machine.skill()),
    )?;
    Some(Ruling::Maintain(ship, engineer, machine))
}
