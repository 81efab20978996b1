//! An `mgt2e` ship's mounts, the weapons that they point at, and its defences.

use serde_json::{Value as Json, json};

use super::{Actor, hardware, rating};
use crate::games::traveller::import::Import;
use crate::games::traveller::import::mounts::Mounted;
use crate::games::traveller::import::values::{
    bay_size, decimal, first_number, number, system, text, typed,
};
use crate::games::traveller::import::weapons::Described;
use crate::games::traveller::state::Harm;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::weapon::{Housing, MOST_WEAPONS};
use crate::scenario::limits;
use crate::text::{fold, msg};

pub(super) fn read(actor: &Actor, import: &mut Import) {
    for (kind, read) in [
        ("weapon", read_mount as fn(&Actor, &Json, &mut Import)),
        ("defence", read_defence),
    ] {
        for item in actor.all(kind) {
            let first = import.mounts.len();
            if first <= limits::MOUNTS {
                read(actor, item, import);
            }
            let harm = [("destroyed", Harm::Destroyed), ("damaged", Harm::Disabled)]
                .into_iter()
                .find(|(status, _)| system(item)["status"] == *status);
            for mount in &mut import.mounts[first..] {
                mount.harm = vec![harm.map_or(Harm::None, |(_, harm)| harm); mount.weapons.len()];
            }
        }
    }
}

fn quantity(item: &Json) -> i64 {
    number(&system(item)["quantity"]).unwrap_or(1)
}

fn read_defence(_: &Actor, item: &Json, import: &mut Import) {
    let name = text(&item["name"]);
    let kind = text(&hardware(item)["defenceType"]);
    if kind == "repulsor" {
        let bay = json!(format!("{} repulsor", bay_size(name).unwrap_or("small")));
        import.mount(quantity(item), Mounted::new(Housing::Bay, 1, vec![bay]));
    } else if !import.defence(quantity(item), kind, name, Some(rating(item))) {
        import.warn(msg!("traveller-file-import-unknown-part", part = name));
    }
}

fn read_mount(actor: &Actor, mount: &Json, import: &mut Import) {
    let name = text(&mount["name"]);
    let kind = text(&hardware(mount)["mount"]);
    let housing = match kind {
        "fixed" => Housing::Fixed,
        "barbette" => Housing::Barbette,
        "spinal" => Housing::Spinal,
        _ if kind.starts_with("bay") => Housing::Bay,
        _ if kind.starts_with("turret") || kind.is_empty() => Housing::Turret,
        _ => return import.warn(msg!("traveller-file-import-unknown-part", part = name)),
    };
    let advantages = text(&hardware(mount)["advantages"])
        .split(',')
        .map(|each| each.trim_end_matches(|mark: char| !mark.is_alphabetic()));
    let mut weapons = Vec::new();
    for (id, entry) in hardware(mount)["weapons"]
        .as_object()
        .into_iter()
        .flatten()
        .take(20)
    {
        let Some(item) = actor.by_id.get(id.as_str()) else {
            import.warn(msg!("traveller-file-mgt2e-deleted-weapon", mount = name));
            continue;
        };
        if let Some(weapon) = read_weapon(item, housing, bay_size(kind), import) {
            let weapon = import.modified(weapon, housing, text(&item["name"]), advantages.clone());
            let fitted =
                (number(&entry["quantity"]).unwrap_or(1).max(0) as usize).min(MOST_WEAPONS + 1);
            weapons.extend(std::iter::repeat_n(weapon, fitted));
        }
    }
    let mounted = Mounted::new(housing, first_number(kind).unwrap_or(1) as usize, weapons);
    import.mount(
        quantity(mount),
        Mounted {
            is_pop_up: fold(name).contains("popup"),
            ..mounted
        },
    );
}

fn read_weapon(
    item: &Json,
    housing: Housing,
    bay: Option<&'static str>,
    import: &mut Import,
) -> Option<Json> {
    let name = text(&item["name"]);
    let weapon = &system(item)["weapon"];
    let damage = typed(&weapon["damage"]);
    let damage_type = text(&weapon["damageType"]);
    let mut found = Described {
        name,
        bay,
        is_laser: damage_type == "laser",
        damage: &damage,
        reach: text(&weapon["spaceRange"]),
        dm: number(&weapon["attackBonus"]),
        power: decimal(&weapon["power"]).map(|power| power.ceil().clamp(0.0, 1e9) as i64),
        ..Described::default()
    };
    for given in text(&weapon["traits"]).split(',').take(20) {
        let amount = first_number(given);
        match fold(given).trim_end_matches(|digit: char| digit.is_ascii_digit()) {
            "missile" => {
                found.rate = amount.filter(|&rate| rate > 0);
                if found.kind.is_empty() && !fold(name).contains("torpedo") {
                    found.kind = "missile";
                }
            }
            "torpedo" => {
                found.rate = amount.filter(|&rate| rate > 0).or(found.rate);
                found.kind = "torpedo";
            }
            "ap" => found.ap = amount.map(|ap| ap.min(limits::SKILL)),
            "auto" => found.auto = amount,
            "radiation" => found.traits.push(Trait::Radiation),
            "ion" => found.traits.push(Trait::Ion),
            "orbitalstrike" => found.traits.push(Trait::OrbitalStrike),
            "orbitalbombardment" => found.traits.push(Trait::OrbitalBombardment),
            // Every missile here is Smart, and a spinal mount's figures go by its type.
            "" | "smart" | "spinal" => {}
            "thrust" if amount == Some(10) => {}
            _ => import.warn(msg!(
                "traveller-file-mgt2e-trait",
                name = given.trim(),
                weapon = name
            )),
        }
    }
    match (found.family(), damage_type) {
        (Some("missile" | "torpedo"), _) if !found.traits.is_empty() || found.ap.is_some() => {
            import.warn(msg!("traveller-file-mgt2e-launcher-traits", weapon = name));
        }
        (None, _) if found.traits.contains(&Trait::Ion) => found.kind = "ion",
        (None, "meson" | "plasma") => found.kind = damage_type,
        (None, "nuclear") => found.traits.push(Trait::Nuclear),
        (Some(_) | None, _) => {}
    }
    import.weapon(&found, housing)
}
