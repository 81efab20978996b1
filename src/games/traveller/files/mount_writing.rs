//! A ship's mounts under their keys, with one list item for each.

use serde_json::{Value as Json, json};

use super::fields::housing_key;
use super::mounts::HOUSINGS;
use crate::engine::PerMount;
use crate::games::traveller::catalogue::{write_own_type, write_rounds, write_weapon};
use crate::games::traveller::ordnance::Ordnance;
use crate::games::traveller::weapon::{Housing, Mount, Weapon};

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
    // Like weapons' modifications are given once, as the mount's.
    let mut weapons: Vec<Weapon> = mount
        .weapons
        .iter()
        .map(|weapon| weapon.as_listed().clone())
        .collect();
    let mut shared = Vec::new();
    if mount.types().count() == 1 {
        weapons
            .iter_mut()
            .for_each(|weapon| shared = std::mem::take(&mut weapon.modifications));
    }
    let weapons = write_mount(mount.housing, mount.size, &weapons);
    if mount.is_plain() && shared.is_empty() {
        return weapons;
    }
    let mut keys = json!({"weapons": if weapons.is_array() { weapons } else { json!([weapons]) }});
    if !shared.is_empty() {
        keys["modifications"] = shared.iter().map(|each| each.name.as_str()).collect();
    }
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

fn write_mount(housing: Housing, size: usize, weapons: &[Weapon]) -> Json {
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
