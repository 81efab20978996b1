//! The damage that a ship starts with, which is also how a campaign remembers it.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{CRITICAL_FIELDS, HARM, MOUNT_FIELDS, REPAIR_FIELDS};
use super::read_rounds;
use crate::input::{Keys, limits};
use crate::traveller::design::Design;
use crate::traveller::location::Location;
use crate::traveller::options::HouseRules;
use crate::traveller::rules::owed_criticals;
use crate::traveller::state::Harm;

pub fn read(keys: &mut Keys, design: &mut Design, house: &HouseRules) {
    let kept = &mut design.start.status.condition;
    let amounts =
        [("hull", &mut kept.hull), ("armour", &mut kept.armour), ("fuel", &mut kept.fuel), ("cargo", &mut kept.cargo)];
    for (whole, amount) in amounts {
        let key = format!("{whole}_left");
        match keys.number(&key) {
            Some(left) if left > *amount => {
                keys.error(&key, format!("`{key}` is {left}, which is more than `{whole}`, {amount}"))
            }
            left => *amount = left.unwrap_or(*amount),
        }
    }
    if let Some(mut given) = keys.table("stores_left") {
        kept.stores = read_rounds(&mut given, kept.stores);
    }
    if let Some(mut given) = keys.table("overloads") {
        kept.overloads = ["drive", "plant"].map(|key| given.number(key).unwrap_or(0));
    }
    if let Some(mut given) = keys.table("criticals") {
        kept.severity.0 =
            std::array::from_fn(|location| given.number(CRITICAL_FIELDS[location].key).unwrap_or(0) as u8);
    }
    kept.felt = kept.severity;
    for item in keys.items("quick_repairs", CRITICAL_FIELDS.len()) {
        let mut repair = Keys::new(item, "a quick repair", &[REPAIR_FIELDS], keys.problems);
        if let (Some(location), Some(rounds)) = (repair.choice("location").map(Location::at), repair.number("rounds")) {
            kept.felt[location] = (repair.number("severity").unwrap_or(0) as u8).min(kept.severity[location]);
            kept.fixed_until[location] = rounds as u16;
        }
    }
    if kept.severity[Location::Fuel] >= 4 {
        kept.fuel = 0;
    }
    // Damage from before the battle has had its criticals already.
    let lost = design.hull - kept.hull;
    design.start.dry = design.start.condition.fuel == 0;
    (design.start.counted_loss, design.start.sustained) = (lost, owed_criticals(house, design.hull, lost));
    for item in keys.items("mounts", limits::MOUNTS) {
        read_mount(&mut Keys::new(item, "a mount's condition", &[MOUNT_FIELDS], keys.problems), design);
    }
}

fn read_mount(keys: &mut Keys, design: &mut Design) -> Option<()> {
    let index = Some(keys.number("mount")? as usize - 1).filter(|&index| index < design.mounts.len());
    let index = keys.insist("mount", index, "the ship has no mount of that number")?;
    let (built, gun) = (&design.mounts[index], &mut design.start.mounts[index]);
    gun.magazine = read_rounds(keys, gun.magazine);
    if gun.magazine.missiles > built.missile_room() || gun.magazine.sand > built.sand_room() {
        keys.error(
            "mount",
            format!(
                "{} holds at most {} missiles and {} canisters (T-WPN-5)",
                built.name,
                built.missile_room(),
                built.sand_room()
            ),
        );
    }
    for (harm, item) in gun.harm.iter_mut().zip(keys.items("weapons", built.weapons.len())) {
        *harm = Harm::VARIANTS[item.choice("weapons", HARM, keys.problems)?];
    }
    Some(())
}

/// Only what differs from a fresh ship.
pub fn write(design: &Design, keys: &mut Json) {
    let (kept, fresh) = (design.start.condition, design.fresh());
    let amounts = [
        ("hull_left", kept.hull, design.hull),
        ("armour_left", kept.armour, design.armour),
        ("fuel_left", kept.fuel, design.fuel),
        ("cargo_left", kept.cargo, design.cargo),
    ];
    for (key, left, _) in amounts.into_iter().filter(|(_, left, whole)| left != whole) {
        keys[key] = left.into();
    }
    if kept.stores != design.stores {
        keys["stores_left"] = json!(kept.stores);
    }
    if kept.overloads != [0; 2] {
        keys["overloads"] = json!({"drive": kept.overloads[0], "plant": kept.overloads[1]});
    }
    for location in Location::all().filter(|&location| kept.severity[location] > 0) {
        keys["criticals"][CRITICAL_FIELDS[location as usize].key] = kept.severity[location].into();
    }
    let repairs = Location::all().filter(|&location| kept.fixed_until[location] > 0).map(|location| {
        json!({"location": Location::KIND.words()[location as usize], "rounds": kept.fixed_until[location], "severity": kept.felt[location]})
    });
    let guns = design.start.mounts.iter().zip(&fresh.mounts).enumerate();
    let mounts =
        guns.filter(|(_, (gun, new))| (gun.magazine, gun.harm) != (new.magazine, new.harm)).map(|(index, (gun, _))| {
            let harm: Vec<_> = gun
                .harm
                .iter()
                .take(design.mounts[index].weapons.len())
                .map(|&harm| HARM.words()[harm as usize])
                .collect();
            json!({"mount": index + 1, "missiles": gun.magazine.missiles, "sand": gun.magazine.sand, "weapons": harm})
        });
    for (key, list) in [("quick_repairs", repairs.collect::<Vec<_>>()), ("mounts", mounts.collect())] {
        if !list.is_empty() {
            keys[key] = list.into();
        }
    }
}
