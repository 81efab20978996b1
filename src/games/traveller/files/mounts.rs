//! Turrets, barbettes and fixed mounts, and the weapons in them.

use serde_json::{Value as Json, json};

use super::fields::{WEAPON_FIELDS, WEAPON_KIND, housing_key};
use super::mount_words::{MountError, Places, read_weapons, read_words};
use crate::engine::PerMount;
use crate::games::traveller::band::Band;
use crate::games::traveller::weapon::{
    Housing, MOST_WEAPONS, Mount, StockWeapon, Weapon, WeaponKind,
};
use crate::scenario::{Keys, Node, Problems, limits};
use crate::text::{fold, id, lowered, msg, whole_number};

/// The order in which a ship's mounts are numbered.
pub const HOUSINGS: [Housing; 3] = [Housing::Turret, Housing::Barbette, Housing::Fixed];

pub fn read(keys: &mut Keys) -> PerMount<Mount> {
    let mut mounts = PerMount::new();
    for housing in HOUSINGS {
        let key = housing_key(housing);
        let first = mounts.len();
        for item in keys.items(key, limits::MOUNTS) {
            let (count, places) = match read_mount(item, housing, keys.problems) {
                Ok(read) => read,
                Err(why) => {
                    keys.problems.error(&item.at, why);
                    (1, vec![None])
                }
            };
            if mounts.len() + count > limits::MOUNTS {
                keys.error(
                    key,
                    msg!("traveller-file-too-many-mounts", limit = limits::MOUNTS),
                );
                return mounts;
            }
            for _ in 0..count {
                mounts.push(Mount::new(
                    housing,
                    mounts.len() - first + 1,
                    places.len().max(1),
                    places.iter().flatten().cloned().collect(),
                ));
            }
        }
    }
    mounts
}

/// How many mounts an item stands for, and what each holds.
fn read_mount(
    item: &Node,
    housing: Housing,
    problems: &mut Problems,
) -> Result<(usize, Places), MountError> {
    let (count, places) = match item.as_text() {
        Some(text) => read_words(text, housing)?,
        None => (1, read_places(item, housing, problems)?),
    };
    if housing == Housing::Barbette && places.len() > 1 {
        Err(MountError::BarbetteOverfull)
    } else if places.len() > MOST_WEAPONS {
        Err(MountError::Overfull)
    } else {
        Ok((count, places))
    }
}

fn read_places(
    list: &Node,
    housing: Housing,
    problems: &mut Problems,
) -> Result<Places, MountError> {
    let mut places = Places::new();
    for weapon in list.items().iter().take(MOST_WEAPONS + 1) {
        if let Some(text) = weapon.as_text() {
            places.extend(read_weapons(text, housing)?);
        } else if weapon.is_table() {
            places.push(read_home_made(weapon, housing, problems));
        } else {
            return Err(MountError::NotAWeapon {
                found: weapon.described(),
            });
        }
    }
    Ok(places)
}

fn read_home_made(node: &Node, housing: Housing, problems: &mut Problems) -> Option<Weapon> {
    let mut keys = Keys::new(
        node,
        id!("traveller-file-a-weapon"),
        &[WEAPON_FIELDS],
        problems,
    );
    let name = keys.text("name").unwrap_or_else(|| "weapon".into());
    let by_name = if fold(&name).contains("laser") {
        WeaponKind::Laser
    } else {
        WeaponKind::Particle
    };
    let kind = keys.variant("kind").unwrap_or(by_name);
    if matches!(kind, WeaponKind::Laser | WeaponKind::Particle) && !keys.has("reach") {
        keys.error("reach", id!("traveller-file-needs-reach"));
    }
    let reach = keys.variant("reach");
    let dm = keys.number("dm").unwrap_or(0);
    let power = keys.number("power").unwrap_or(0);
    let multiple = keys.number("multiple");
    let radiation = keys.flag("radiation").unwrap_or(false);
    let typed = keys.node("damage")?;
    let damage = typed.as_typed().and_then(|typed| read_dice(&typed));
    let (dice, bonus) = keys.insist("damage", damage, id!("traveller-file-not-damage"))?;
    if kind == WeaponKind::Missile
        && (bonus != 0 || dm != 0 || multiple.is_some_and(|multiple| multiple > 1))
    {
        keys.error("damage", id!("traveller-file-rack-with-extras"));
    }
    let usual_multiple = if housing == Housing::Barbette && kind != WeaponKind::Missile {
        3
    } else {
        1
    };
    Some(Weapon {
        name,
        kind,
        reach: reach.unwrap_or(Band::Distant),
        dm,
        dice,
        bonus,
        power,
        multiple: multiple.unwrap_or(usual_multiple),
        radiation,
    })
}

/// `3`, `3D`, `3d6+2`.
pub fn read_dice(typed: &str) -> Option<(u8, i32)> {
    let text = lowered(typed).replace(char::is_whitespace, "");
    let (count, rest) = text.split_once('d').unwrap_or((&text, ""));
    let rest = rest.strip_prefix('6').unwrap_or(rest);
    let bonus = if rest.is_empty() {
        0
    } else {
        whole_number(rest)
            .ok()
            .filter(|bonus| rest.starts_with(['+', '-']) && bonus.abs() <= limits::SKILL)?
    };
    Some((
        count.parse().ok().filter(|&count| count <= 30)?,
        bonus as i32,
    ))
}

pub fn write_dice(weapon: &Weapon) -> String {
    if weapon.bonus == 0 {
        format!("{}D", weapon.dice)
    } else {
        format!("{}D{:+}", weapon.dice, weapon.bonus)
    }
}

pub fn write(mounts: &PerMount<Mount>, keys: &mut Json) {
    for housing in HOUSINGS {
        let housed = mounts.iter().filter(|mount| mount.housing == housing);
        keys[housing_key(housing)] = housed
            .map(|mount| write_mount(housing, mount.size, &mount.weapons))
            .collect();
    }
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

fn write_weapon(weapon: &Weapon, housing: Housing) -> Json {
    match (weapon.as_stock(), housing) {
        (Some(StockWeapon::ParticleBarbette), Housing::Barbette) => "particle".into(),
        (Some(stock), Housing::Turret | Housing::Fixed) => stock.key().into(),
        (Some(_), Housing::Barbette) | (None, _) => json!({
            "name": weapon.name,
            "kind": WEAPON_KIND.words()[weapon.kind as usize],
            "reach": weapon.reach.key(),
            "dm": weapon.dm,
            "damage": write_dice(weapon),
            "power": weapon.power,
            "multiple": weapon.multiple,
            "radiation": weapon.radiation,
        }),
    }
}
