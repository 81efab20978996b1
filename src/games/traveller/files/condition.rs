//! The damage that a ship starts with, which is also how a campaign remembers it.

use enum_map::EnumMap;
use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{HARM, MOUNT_FIELDS, REPAIR_FIELDS, critical_key, harm_key};
use super::{read_ammunition, write_ammunition};
use crate::engine::MountId;
use crate::games::traveller::design::Design;
use crate::games::traveller::location::Location;
use crate::games::traveller::options::HouseRules;
use crate::games::traveller::order::Machine;
use crate::games::traveller::rules::owed_criticals;
use crate::games::traveller::state::{Harm, MountState};
use crate::scenario::{Keys, limits};
use crate::text::{id, msg};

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
    ];
    for (whole, amount) in amounts {
        let key = format!("{whole}_left");
        match keys.number(&key) {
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
    if let Some(mut given) = keys.table("stores_left") {
        kept.stores = read_ammunition(&mut given, kept.stores);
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
    if kept.severity[Location::Fuel] >= 4 {
        kept.fuel = 0;
    }
    // Damage from before the battle has had its criticals already.
    let lost = design.hull - kept.hull;
    design.start.out_of_fuel = design.start.condition.fuel == 0;
    design.start.counted_loss = lost;
    design.start.sustained = owed_criticals(house, design.hull, lost);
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

fn read_mount(keys: &mut Keys, design: &mut Design) -> Option<()> {
    let mount = MountId::new(keys.number("mount")? as usize - 1);
    let built = keys.insist(
        "mount",
        design.mounts.get(mount),
        id!("traveller-file-no-such-mount"),
    )?;
    let mount_state = &mut design.start.mounts[mount];
    let missiles = built.missile_room();
    let canisters = built.sand_room();
    mount_state.magazine = read_ammunition(keys, mount_state.magazine);
    if mount_state.magazine.missiles > missiles || mount_state.magazine.sand > canisters {
        keys.error(
            "mount",
            msg!(
                "traveller-file-magazine-overfull",
                mount = built,
                missiles,
                canisters
            ),
        );
    }
    for (harm, item) in mount_state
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
    ];
    for (key, left, _) in amounts.into_iter().filter(|(_, left, whole)| left != whole) {
        keys[key] = left.into();
    }
    if kept.stores != design.stores {
        keys["stores_left"] = write_ammunition(kept.stores);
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
    let lasting = |state: &MountState| (state.magazine, state.harm);
    let mounts = design.start.mounts.iter_enumerated();
    let mounts = mounts.filter(|&(mount, state)| lasting(state) != lasting(&fresh.mounts[mount])).map(|(mount, state)| {
        let harm: Vec<_> = state.harm.into_iter().take(design.mounts[mount].weapons.len()).map(harm_key).collect();
        json!({"mount": mount.index() + 1, "missiles": state.magazine.missiles, "sand": state.magazine.sand, "weapons": harm})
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
