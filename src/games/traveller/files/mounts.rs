//! A ship's mounts of every housing, and the weapons in them.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{FITTED_MOUNT_FIELDS, MODIFICATIONS, housing_key};
use super::mount_remarks::{Remarks, split_remarks};
use super::mount_words::{MountError, Places, StockList, read_weapons, read_words};
use super::ship_fields::SHIP_FIELDS;
use crate::engine::{MountId, PerMount};
use crate::games::traveller::catalogue::{
    read_modifications, read_own_type, read_rounds, read_weapon,
};
use crate::games::traveller::mount::Battery;
use crate::games::traveller::ordnance::{Load, Ordnance, Rounds, totalled};
use crate::games::traveller::weapon::{Fit, Housing, MOST_WEAPONS, Mount, Weapon};
use crate::scenario::{Entry, Keys, Node, Problems, Value, limits};
use crate::text::{Text, fold, id, msg};

/// The order in which a ship's mounts are numbered.
pub const HOUSINGS: &[Housing] = Housing::VARIANTS;

const MOST_MODIFICATIONS: usize = 20;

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

/// A ship's mounts, as far as its keys can be read. What is wrong with them is reported when the whole ship is.
pub fn armament_of(ship: &Json) -> Armament {
    read(
        &mut Keys::new(
            &Node::from(ship),
            Text::Empty,
            &[SHIP_FIELDS],
            &mut Problems::default(),
        ),
        Printing::default(),
    )
}

/// Whether the words for any mount call it a firmpoint.
fn names_a_firmpoint(keys: &Keys) -> bool {
    HOUSINGS.iter().any(|&housing| {
        let items = keys.node(housing_key(housing)).map_or(&[][..], Node::items);
        let words = items
            .iter()
            .take(limits::MOUNTS)
            .filter_map(|item| item.get("weapons").unwrap_or(item).as_text());
        words.map(fold).any(|words| words.contains("firmpoint"))
    })
}

/// Which mounts of an item serve together (H-BAT-1).
#[derive(Clone, Copy)]
enum Grouping {
    /// All of them, with any others that have this number.
    Numbered(i32),
    /// So many at a time.
    Of(usize),
}

pub fn read(keys: &mut Keys, printing: Printing) -> Armament {
    let mut armament = Armament {
        mounts: PerMount::new(),
        own_ordnance: Vec::new(),
        firmpoints: keys.flag("firmpoints").unwrap_or(false) || names_a_firmpoint(keys),
        squadron: keys.number("squadron").filter(|&craft| craft > 1),
    };
    for item in keys.items("ammunition_types", Load::MOST) {
        let own = read_own_type(item, &armament.own_ordnance, keys.problems);
        armament.own_ordnance.extend(own);
    }
    // The first mount of each battery, by the number that the file gives it. One that is given in words has a number below 1.
    let mut batteries = BTreeMap::<i32, MountId>::new();
    for &housing in HOUSINGS {
        let key = housing_key(housing);
        let first = armament.mounts.len();
        for item in keys.items(key, limits::MOUNTS) {
            let (count, mount, battery) = read_item(
                item,
                StockList {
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
            for copy in 0..count {
                let mounts = &mut armament.mounts;
                let id = mounts.next_idx();
                let number = batteries.len() + 1;
                let given = battery.map(|grouping| match grouping {
                    Grouping::Numbered(number) => number,
                    Grouping::Of(size) => -((id.index() - copy % size) as i32),
                });
                let leader = given.map(|given| *batteries.entry(given).or_insert(id));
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

/// How many mounts an item stands for, what each is, and the batteries that they form.
fn read_item(
    item: &Node,
    among: StockList,
    armament: &Armament,
    printing: Printing,
    problems: &mut Problems,
) -> (usize, Mount, Option<Grouping>) {
    let housing = among.housing;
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
    let is_long = item
        .entries()
        .iter()
        .any(|entry| ["weapons", "weapon"].contains(&fold(&entry.key).as_str()));
    let long = if is_long {
        item.clone()
    } else {
        item.holding(Value::Table(vec![Entry::new("weapons", item.clone())]))
    };
    let mut keys = Keys::new(
        &long,
        id!("traveller-file-a-fitted-mount"),
        &[FITTED_MOUNT_FIELDS],
        problems,
    );
    let (count, mut places, remarks) = keys
        .node("weapons")
        .map(|weapons| read_mount(weapons, among, keys.problems))
        .unwrap_or_default();
    for listed in keys.items("modifications", MOST_MODIFICATIONS) {
        let text = listed
            .name("modifications", keys.problems)
            .unwrap_or_default();
        for name in text.split([',', ';']) {
            modify(&mut places, name, listed, keys.problems);
        }
    }
    let mut mount = build(places);
    mount.is_pop_up = keys.flag("pop_up").unwrap_or(remarks.is_pop_up);
    mount.is_hardened = keys.flag("hardened").unwrap_or(remarks.is_hardened);
    mount.is_guarded = keys.flag("bulkhead").unwrap_or(remarks.is_guarded);
    read_loadout(&mut keys, &mut mount, armament);
    let battery = keys
        .number("battery")
        .map(Grouping::Numbered)
        .or(remarks.battery.map(Grouping::Of));
    if battery.is_some() && (!housing.takes_gunner() || armament.squadron.is_some()) {
        keys.error("battery", id!("traveller-file-battery-misplaced"));
    }
    let count = match remarks.battery {
        Some(size) if remarks.counts_batteries || count == 1 => count * size,
        Some(_) | None => count,
    };
    (
        count * keys.number("count").unwrap_or(1) as usize,
        mount,
        battery,
    )
}

/// Gives a modification to each weapon that can have it. It is an error if none can.
fn modify(places: &mut Places, name: &str, at: &Node, problems: &mut Problems) {
    if name.trim().is_empty() {
        return;
    }
    let table = at.holding(Value::Table(vec![Entry::new(
        MODIFICATIONS.key,
        at.holding(Value::Text(name.into())),
    )]));
    let give = |weapon: &mut Weapon, problems: &mut Problems| {
        read_modifications(
            &mut Keys::new(&table, Text::Empty, &[&[MODIFICATIONS]], problems),
            MODIFICATIONS.key,
            weapon,
        );
    };
    let before = places.clone();
    places
        .iter_mut()
        .flatten()
        .for_each(|weapon| give(weapon, &mut Problems::default()));
    if *places == before {
        places
            .iter_mut()
            .flatten()
            .take(1)
            .for_each(|weapon| give(weapon, problems));
    }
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

/// A mount in words, with what they say besides its weapons.
fn read_remarked(
    item: &Node,
    text: &str,
    among: StockList,
    problems: &mut Problems,
) -> Result<(usize, Places, Remarks), MountError> {
    let (remarks, weapons) = split_remarks(text, among.housing);
    let says_turret = ["turret", "single"]
        .iter()
        .any(|word| fold(text).contains(word));
    if remarks.is_firmpoint && among.housing == Housing::Turret && !says_turret {
        return Err(MountError::HousedElsewhere {
            typed: text.into(),
            housing: Housing::Fixed,
        });
    }
    let (count, mut places) = read_words(&weapons, among)?;
    for name in &remarks.modifications {
        modify(&mut places, name, item, problems);
    }
    let mut modified = places
        .iter()
        .flatten()
        .filter(|weapon| !weapon.modifications.is_empty());
    if modified
        .next()
        .is_some_and(|first| modified.any(|other| other != first))
    {
        return Err(MountError::WhoseModifications(text.into()));
    }
    if let (Some(size), [place]) = (remarks.size, &mut places[..]) {
        let sized = place.as_ref().map(|weapon| json!({"like": weapon.name, "size": size, "modifications": remarks.modifications}));
        *place = sized.and_then(|keys| {
            read_weapon(
                &item.holding(Node::from(&keys).value),
                among.housing,
                among.is_2022,
                problems,
            )
        });
    }
    Ok((count, places, remarks))
}

/// How many mounts some words or a list of weapons stand for, and what each holds.
fn read_mount(item: &Node, among: StockList, problems: &mut Problems) -> (usize, Places, Remarks) {
    let read = match item.as_text() {
        Some(text) => read_remarked(item, text, among, problems),
        None => read_places(item, among, problems).map(|places| (1, places, Remarks::default())),
    };
    let checked = read.and_then(|(count, places, remarks)| {
        if !among.housing.holds_several() && places.len() > 1 {
            Err(MountError::BarbetteOverfull)
        } else if places.len() > MOST_WEAPONS {
            Err(MountError::Overfull)
        } else {
            Ok((count, places, remarks))
        }
    });
    checked.unwrap_or_else(|why| {
        problems.error(&item.at, why);
        (1, vec![None], Remarks::default())
    })
}

fn read_places(
    list: &Node,
    among: StockList,
    problems: &mut Problems,
) -> Result<Places, MountError> {
    let mut places = Places::new();
    for weapon in list.items().iter().take(MOST_WEAPONS + 1) {
        if let Some(text) = weapon.as_text() {
            places.extend(read_weapons(text, among)?);
        } else if weapon.is_table() {
            places.push(read_weapon(weapon, among.housing, among.is_2022, problems));
        } else {
            return Err(MountError::NotAWeapon {
                found: weapon.described(),
            });
        }
    }
    Ok(places)
}
