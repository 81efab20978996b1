//! The damage that a ship starts with, which is also how a campaign remembers it.

use enum_map::EnumMap;
use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{HARM, MOUNT_FIELDS, REPAIR_FIELDS, critical_key, harm_key};
use super::tonnage::read_tons;
use super::{full_stores, stores};
use crate::engine::MountId;
use crate::games::traveller::design::Design;
use crate::games::traveller::extras::{Dose, Stowage};
use crate::games::traveller::location::{Location, TANK_DESTROYED};
use crate::games::traveller::options::HouseRules;
use crate::games::traveller::order::Machine;
use crate::games::traveller::ordnance::{Rounds, totalled};
use crate::games::traveller::rules::owed_criticals;
use crate::games::traveller::state::{Harm, Ship};
use crate::scenario::{Keys, limits};
use crate::text::{Joiner, Text, id, msg};

/// Its key under `overloads`.
fn overload_key(machine: Machine) -> &'static str {
    match machine {
        Machine::Drive => "drive",
        Machine::Plant => "plant",
    }
}

pub fn read(keys: &mut Keys, design: &mut Design, house: &HouseRules) {
    let kept = &mut design.start.status.condition;
    let amounts = [
        ("hull", &mut kept.hull),
        ("armour", &mut kept.armour),
        ("fuel", &mut kept.fuel),
        ("cargo", &mut kept.cargo),
        ("burn", &mut kept.burn),
    ];
    for (whole, amount) in amounts {
        let key = format!("{whole}_left");
        let left = if ["fuel", "cargo"].contains(&whole) {
            read_tons(keys, &key)
        } else {
            keys.number(&key)
        };
        match left {
            Some(left) if left > *amount => keys.error(
                &key,
                msg!(
                    "traveller-file-more-than-whole",
                    key = &key,
                    left,
                    whole,
                    amount = *amount
                ),
            ),
            left => *amount = left.unwrap_or(*amount),
        }
    }

    kept.spare_parts = keys.number("spare_parts_kg").unwrap_or(0);
    if let Some(mut given) = keys.table("overloads") {
        kept.overloads =
            EnumMap::from_fn(|machine| given.number(overload_key(machine)).unwrap_or(0));
    }
    if let Some(mut given) = keys.table("criticals") {
        kept.severity =
            EnumMap::from_fn(|location| given.number(critical_key(location)).unwrap_or(0) as u8);
    }
    kept.effective = kept.severity;
    for item in keys.items("quick_repairs", Location::VARIANTS.len()) {
        let mut repair = Keys::new(
            item,
            id!("traveller-file-a-repair"),
            &[REPAIR_FIELDS],
            keys.problems,
        );
        if let (Some(location), Some(rounds)) =
            (repair.variant("location"), repair.number("rounds"))
        {
            kept.effective[location] =
                (repair.number("severity").unwrap_or(0) as u8).min(kept.severity[location]);
            kept.fixed_until[location] = rounds as u16;
        }
    }
    if kept.severity[Location::Fuel] >= TANK_DESTROYED {
        kept.fuel = 0;
    }
    // Damage from before the battle has had its criticals already.
    let lost = design.hull - kept.hull;
    design.start.out_of_fuel = design.start.condition.fuel == 0;
    design.start.counted_loss = lost;
    design.start.sustained = owed_criticals(house, design.hull, lost);
    if let Some(mut given) = keys.table("stores_left") {
        read_stowed(&mut given, design, None);
    }
    let [radiation, meson] =
        ["radiation_damage", "meson_damage"].map(|key| keys.number(key).unwrap_or(0));
    design.start.set_dose(Dose { radiation, meson });
    for item in keys.items("mounts", limits::MOUNTS) {
        read_mount(
            &mut Keys::new(
                item,
                id!("traveller-file-a-mount"),
                &[MOUNT_FIELDS],
                keys.problems,
            ),
            design,
        );
    }
}

fn stowed(ship: &Ship, at: Stowage) -> Rounds {
    totalled(ship.holdings(at))
}

fn read_stowed(keys: &mut Keys, design: &mut Design, at: Stowage) {
    let full = stowed(&design.start, at);
    let emptied = full.iter().map(|&(load, _)| (load, 0));
    for (load, count) in emptied.chain(stores::read(keys, &full, &design.own_ordnance)) {
        design.start.set_held(at, load, count);
    }
}

fn read_mount(keys: &mut Keys, design: &mut Design) -> Option<()> {
    let mount = MountId::new(keys.number("mount")? as usize - 1);
    keys.insist(
        "mount",
        design.mounts.get(mount),
        id!("traveller-file-no-such-mount"),
    )?;
    read_stowed(keys, design, Some(mount));
    let built = &design.mounts[mount];
    if design
        .start
        .holdings(Some(mount))
        .any(|(load, count)| count > design.start.room_for(mount, built, load))
    {
        let rooms = built
            .magazines
            .iter()
            .map(|magazine| magazine.standard.family().counted(magazine.room));
        keys.error(
            "mount",
            msg!(
                "traveller-file-magazine-overfull",
                mount = built,
                magazines = built.magazines.len(),
                room = Text::list(Joiner::And, rooms)
            ),
        );
    }
    for (harm, item) in design.start.mounts[mount]
        .harm
        .iter_mut()
        .zip(keys.items("weapons", built.weapons.len()))
    {
        *harm = Harm::VARIANTS[item.choice("weapons", HARM, keys.problems)?];
    }
    Some(())
}

/// Only what differs from a fresh ship.
pub fn write(design: &Design, keys: &mut Json) {
    let kept = design.start.condition;
    let fresh = design.fresh();
    let amounts = [
        ("hull_left", kept.hull, design.hull),
        ("armour_left", kept.armour, design.armour),
        ("fuel_left", kept.fuel, design.fuel),
        ("cargo_left", kept.cargo, design.cargo),
        ("burn_left", kept.burn, design.fittings.burn()),
        ("radiation_damage", design.start.dose().radiation, 0),
        ("meson_damage", design.start.dose().meson, 0),
    ];
    for (key, left, _) in amounts.into_iter().filter(|(_, left, whole)| left != whole) {
        keys[key] = left.into();
    }
    let write_stowed = |at| {
        stores::write(
            &stowed(&design.start, at),
            &stowed(&fresh, at),
            &design.own_ordnance,
        )
    };
    if stowed(&design.start, None) != full_stores(design) {
        keys["stores_left"] = write_stowed(None);
    }
    if kept.spare_parts != 0 {
        keys["spare_parts_kg"] = kept.spare_parts.into();
    }
    if kept.overloads != EnumMap::default() {
        keys["overloads"] = kept
            .overloads
            .into_iter()
            .map(|(machine, tries)| (overload_key(machine), tries))
            .collect();
    }
    for location in Location::all().filter(|&location| kept.severity[location] > 0) {
        keys["criticals"][critical_key(location)] = kept.severity[location].into();
    }
    let repairs = Location::all().filter(|&location| kept.fixed_until[location] > 0).map(|location| {
        json!({"location": Location::KIND.words()[location as usize], "rounds": kept.fixed_until[location], "severity": kept.effective[location]})
    });
    let lasting = |ship: &Ship, mount| (stowed(ship, Some(mount)), ship.mounts[mount].harm);
    let worn = design
        .mounts
        .indices()
        .filter(|&mount| lasting(&design.start, mount) != lasting(&fresh, mount));
    let mounts = worn.map(|mount| {
        let mut keys = json!({"mount": mount.index() + 1});
        for (key, held) in write_stowed(Some(mount)).as_object().into_iter().flatten() {
            keys[key] = held.clone();
        }
        let harm = design.start.mounts[mount]
            .harm
            .into_iter()
            .take(design.mounts[mount].weapons.len());
        keys["weapons"] = harm.map(harm_key).collect();
        keys
    });
    for (key, list) in [
        ("quick_repairs", repairs.collect::<Vec<_>>()),
        ("mounts", mounts.collect()),
    ] {
        if !list.is_empty() {
            keys[key] = list.into();
        }
    }
}
