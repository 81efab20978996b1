//! A weapon as a file gives it.

use serde_json::{Value as Json, json};

use super::fields::{BAY, KIND};
use crate::games::traveller::catalogue::damage::{Damage, write_traits};
use crate::games::traveller::catalogue::{all_weapons, ordnance};
use crate::games::traveller::weapon::{Housing, Weapon};

fn every_key(weapon: &Weapon) -> Json {
    let modifications: Vec<&str> = weapon
        .modifications
        .iter()
        .map(|each| each.name.as_str())
        .collect();
    json!({
        "name": weapon.name,
        "kind": KIND.words()[weapon.kind as usize],
        "reach": weapon.reach.key(),
        "dm": weapon.dm,
        "damage": Damage::from(weapon).to_string(),
        "power": weapon.power,
        "multiple": weapon.multiple,
        "radiation": weapon.radiation,
        "modifications": modifications,
        "ap": weapon.ap,
        "auto": weapon.auto,
        "armour_percent": weapon.armour_percent,
        "traits": write_traits(weapon.traits),
        "bay": (weapon.calibre as usize).checked_sub(1).and_then(|size| BAY.words().get(size).copied()),
        "size": weapon.size,
        "largest": weapon.largest,
        "rate": weapon.rate,
        "ammunition": weapon.ammunition.map(|load| &ordnance(&[], load).name),
        "holds": (weapon.holds > 0).then_some(weapon.holds),
        "price": weapon.price,
    })
}

/// A stock weapon's name; or that and what differs; or all the figures of one that is a group's own.
pub fn write_weapon(weapon: &Weapon, housing: Housing) -> Json {
    const ALWAYS_WRITTEN: [&str; 8] = [
        "name",
        "kind",
        "reach",
        "dm",
        "damage",
        "power",
        "multiple",
        "radiation",
    ];
    let weapon = weapon.as_listed();
    let stock = weapon
        .like
        .and_then(|like| Some((all_weapons().get(like.place)?, like.is_2022)));
    let (mut keys, usual) = match stock {
        Some((stock, is_2022)) => {
            let usual = stock.weapon(is_2022);
            let is_at_home = stock.housing == housing
                || (stock.housing, housing) == (Housing::Turret, Housing::Fixed);
            let name = if is_at_home { stock.key() } else { &usual.name };
            if weapon == usual {
                return name.into();
            }
            let usual = if usual.kind == weapon.kind {
                usual.clone()
            } else {
                Weapon {
                    kind: usual.kind,
                    ..usual.clone().of_kind(weapon.kind)
                }
            };
            (json!({"like": name}), every_key(&usual))
        }
        None => {
            let mut usual = every_key(&Weapon::blank(String::new(), weapon.kind));
            ALWAYS_WRITTEN
                .into_iter()
                .for_each(|key| usual[key] = Json::Null);
            (json!({}), usual)
        }
    };
    for (key, value) in every_key(weapon).as_object().into_iter().flatten() {
        if *value != usual[key] && !value.is_null() {
            keys[key] = value.clone();
        }
    }
    keys
}
