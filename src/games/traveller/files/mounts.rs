//! A ship's mounts of every housing, and the weapons in them.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{FITTED_MOUNT_FIELDS, housing_key};
use super::mount_words::{MountError, Places, Shelf, read_weapons, read_words};
use crate::engine::{MountId, PerMount};
use crate::games::traveller::catalogue::{
    read_modifications, read_own_type, read_rounds, read_weapon, write_own_type, write_rounds,
    write_weapon,
};
use crate::games::traveller::mount::Battery;
use crate::games::traveller::ordnance::{Load, Ordnance, Rounds, totalled};
use crate::games::traveller::weapon::{Fit, Housing, MOST_WEAPONS, Mount, Weapon};
use crate::scenario::{Keys, Node, Problems, limits};
use crate::text::{fold, id, msg};

/// The order in which a ship's mounts are numbered.
pub const HOUSINGS: &[Housing] = Housing::VARIANTS;

/// What the scenario's rules say of a weapon's figures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Printing {
    pub is_2022: bool,
    pub no_barbette_multiple: bool,
}

/// The mounts, and the keys that bear on them.
pub struct Armament {
    pub mounts: PerMount<Mount>,
    pub own_ordnance: Vec<Ordnance>,
    pub firmpoints: bool,
    pub squadron: Option<i32>,
}

/// What fills every magazine once.
pub fn one_refill(mounts: &PerMount<Mount>) -> Rounds {
    totalled(
        mounts
            .iter()
            .flat_map(|mount| mount.loadout.iter().copied()),
    )
}

pub fn read(keys: &mut Keys, printing: Printing) -> Armament {
    let mut armament = Armament {
        mounts: PerMount::new(),
        own_ordnance: Vec::new(),
        firmpoints: keys.flag("firmpoints").unwrap_or(false),
        squadron: keys.number("squadron").filter(|&craft| craft > 1),
    };
    for item in keys.items("ammunition_types", Load::MOST) {
        let own = read_own_type(item, &armament.own_ordnance, keys.problems);
        armament.own_ordnance.extend(own);
    }
    // The first mount of each battery, by the number that the file gives it.
    let mut batteries = BTreeMap::<i32, MountId>::new();
    for &housing in HOUSINGS {
        let key = housing_key(housing);
        let first = armament.mounts.len();
        for item in keys.items(key, limits::MOUNTS) {
            let (count, mount, battery) = read_item(
                item,
                Shelf {
                    housing,
                    is_2022: printing.is_2022,
                },
                &armament,
                printing,
                keys.problems,
            );
            if armament.mounts.len() + count > limits::MOUNTS {
                keys.error(
                    key,
                    msg!("traveller-file-too-many-mounts", limit = limits::MOUNTS),
                );
                return armament;
            }
            for _ in 0..count {
                let mounts = &mut armament.mounts;
                let id = mounts.next_idx();
                let number = batteries.len() + 1;
                let leader = battery.map(|given| *batteries.entry(given).or_insert(id));
                let battery = leader.map(|first| match mounts.get(first) {
                    Some(leader) => Battery {
                        number: leader.battery.map_or(number, |battery| battery.number),
                        first,
                        is_first: false,
                    },
                    None => Battery {
                        number,
                        first,
                        is_first: true,
                    },
                });
                if leader
                    .and_then(|first| mounts.get(first))
                    .is_some_and(|leader| {
                        (leader.housing, &leader.weapons) != (housing, &mount.weapons)
                    })
                {
                    keys.problems
                        .error(&item.at, id!("traveller-file-battery-unlike"));
                }
                mounts.push(Mount {
                    number: mounts.len() - first + 1,
                    battery,
                    ..mount.clone()
                });
            }
        }
    }
    armament
}

/// How many mounts an item stands for, what each is, and the number of their battery.
fn read_item(
    item: &Node,
    shelf: Shelf,
    armament: &Armament,
    printing: Printing,
    problems: &mut Problems,
) -> (usize, Mount, Option<i32>) {
    let housing = shelf.housing;
    let build = |places: Places| {
        let fit = Fit {
            is_firmpoint: armament.firmpoints,
            drops_multiple: housing == Housing::Barbette && printing.no_barbette_multiple,
        };
        let weapons = places
            .iter()
            .flatten()
            .map(|weapon| weapon.fitted(fit))
            .collect();
        Mount::of_squadron(housing, 0, places.len().max(1), weapons, armament.squadron)
    };
    if !item
        .entries()
        .iter()
        .any(|entry| ["weapons", "weapon"].contains(&fold(&entry.key).as_str()))
    {
        let (count, places) = read_mount(item, shelf, problems);
        return (count, build(places), None);
    }
    let mut keys = Keys::new(
        item,
        id!("traveller-file-a-fitted-mount"),
        &[FITTED_MOUNT_FIELDS],
        problems,
    );
    let (count, mut places) = keys.node("weapons").map_or((1, Vec::new()), |weapons| {
        read_mount(weapons, shelf, keys.problems)
    });
    // Like weapons are modified together, so that a fault is reported once.
    for alike in places.chunk_by_mut(|one, other| one == other) {
        if let Some(mut weapon) = alike[0].take() {
            read_modifications(&mut keys, "modifications", &mut weapon);
            alike.fill(Some(weapon));
        }
    }
    let mut mount = build(places);
    mount.is_pop_up = keys.flag("pop_up").unwrap_or(false);
    mount.is_hardened = keys.flag("hardened").unwrap_or(false);
    mount.is_guarded = keys.flag("bulkhead").unwrap_or(false);
    read_loadout(&mut keys, &mut mount, armament);
    let battery = keys.number("battery");
    if battery.is_some() && (!housing.takes_gunner() || armament.squadron.is_some()) {
        keys.error("battery", id!("traveller-file-battery-misplaced"));
    }
    (
        count * keys.number("count").unwrap_or(1) as usize,
        mount,
        battery,
    )
}

/// `magazine`, which is one craft's. A type without a count takes the room that is left, and otherwise the standard type does.
fn read_loadout(keys: &mut Keys, mount: &mut Mount, armament: &Armament) {
    let craft = armament.squadron.unwrap_or(1);
    let listed = read_rounds(keys, "magazine", &armament.own_ordnance, |load| {
        mount.magazine_for(load).is_some()
    });
    let mut loadout = Vec::new();
    for magazine in &mount.magazines {
        let its = listed
            .iter()
            .filter(|(load, _)| magazine.standard.admits(*load));
        let counted = totalled(
            its.clone()
                .filter_map(|&(load, count)| Some((load, count?))),
        );
        let mut uncounted = its
            .filter(|(_, count)| count.is_none())
            .map(|&(load, _)| load);
        let room = magazine.room / craft;
        let left = counted
            .iter()
            .fold(room, |left, (_, count)| left.saturating_sub(*count));
        loadout.extend(
            counted
                .into_iter()
                .chain([(uncounted.next().unwrap_or(magazine.standard), left)]),
        );
        if left < 0 {
            return keys.error(
                "magazine",
                msg!(
                    "traveller-file-loadout-overfull",
                    room = magazine.standard.family().counted(room)
                ),
            );
        } else if uncounted.next().is_some() {
            return keys.error("magazine", id!("traveller-file-rounds-need-count"));
        }
    }
    mount.loadout = totalled(
        loadout
            .into_iter()
            .map(|(load, count)| (load, count * craft)),
    );
}

/// How many mounts some words or a list of weapons stand for, and what each holds.
fn read_mount(item: &Node, shelf: Shelf, problems: &mut Problems) -> (usize, Places) {
    let read = match item.as_text() {
        Some(text) => read_words(text, shelf),
        None => read_places(item, shelf, problems).map(|places| (1, places)),
    };
    let checked = read.and_then(|(count, places)| {
        if !shelf.housing.holds_several() && places.len() > 1 {
            Err(MountError::BarbetteOverfull)
        } else if places.len() > MOST_WEAPONS {
            Err(MountError::Overfull)
        } else {
            Ok((count, places))
        }
    });
    checked.unwrap_or_else(|why| {
        problems.error(&item.at, why);
        (1, vec![None])
    })
}

fn read_places(list: &Node, shelf: Shelf, problems: &mut Problems) -> Result<Places, MountError> {
    let mut places = Places::new();
    for weapon in list.items().iter().take(MOST_WEAPONS + 1) {
        if let Some(text) = weapon.as_text() {
            places.extend(read_weapons(text, shelf)?);
        } else if weapon.is_table() {
            places.push(read_weapon(weapon, shelf.housing, shelf.is_2022, problems));
        } else {
            return Err(MountError::NotAWeapon {
                found: weapon.described(),
            });
        }
    }
    Ok(places)
}

/// High Guard's lists are written only where the ship has such a mount.
pub fn write(mounts: &PerMount<Mount>, own: &[Ordnance], craft: i32, keys: &mut Json) {
    for &housing in HOUSINGS {
        let housed: Vec<Json> = mounts
            .iter()
            .filter(|mount| mount.housing == housing)
            .map(|mount| write_fitted(mount, own, craft))
            .collect();
        if !housed.is_empty()
            || matches!(
                housing,
                Housing::Turret | Housing::Barbette | Housing::Fixed
            )
        {
            keys[housing_key(housing)] = housed.into();
        }
    }
    if !own.is_empty() {
        keys["ammunition_types"] = own.iter().map(write_own_type).collect();
    }
}

fn write_fitted(mount: &Mount, own: &[Ordnance], craft: i32) -> Json {
    let weapons = write_mount(mount.housing, mount.size, &mount.weapons);
    if mount.is_plain() {
        return weapons;
    }
    let mut keys = json!({"weapons": if weapons.is_array() { weapons } else { json!([weapons]) }});
    if !mount.has_usual_loadout() {
        keys["magazine"] = write_rounds(
            mount
                .loadout
                .iter()
                .map(|&(load, count)| (load, count / craft)),
            own,
        );
    }
    if let Some(battery) = mount.battery {
        keys["battery"] = battery.number.into();
    }
    for (key, _) in [
        ("pop_up", mount.is_pop_up),
        ("hardened", mount.is_hardened),
        ("bulkhead", mount.is_guarded),
    ]
    .into_iter()
    .filter(|(_, is)| *is)
    {
        keys[key] = true.into();
    }
    keys
}

pub fn write_mount(housing: Housing, size: usize, weapons: &[Weapon]) -> Json {
    let mut places: Vec<Json> = weapons
        .iter()
        .map(|weapon| write_weapon(weapon, housing))
        .collect();
    places.resize(size, "empty".into());
    if housing != Housing::Turret && size == 1 {
        places.swap_remove(0)
    } else {
        places.into()
    }
}
