//! A weapon's table: one of a group's own, or a stock one with some figures changed.

mod fields;
mod writing;

use serde_json::Value as Json;
use strum::VariantArray;

pub use self::fields::{LIKE_FIELDS, WEAPON_FIELDS, WEAPON_TRAITS};
pub use self::writing::write_weapon;
use super::damage::{Damage, read_traits};
use super::{options, type_called, weapon_hint, weapon_in};
use crate::games::traveller::ordnance::{Family, Load};
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Calibre, Housing, Weapon, WeaponKind};
use crate::scenario::{Keys, Node, Problems};
use crate::text::{fold, id, msg, suggest};

impl Housing {
    /// Whether a weapon could be read into it without an error. A stock weapon's name is not looked at.
    pub fn accepts(self, weapon: &Json) -> bool {
        let mut problems = Problems::default();
        if weapon.is_object() {
            read_weapon(&Node::from(weapon), self, true, &mut problems);
        }
        problems.count == 0
    }
}

pub fn read_weapon(
    node: &Node,
    housing: Housing,
    is_2022: bool,
    problems: &mut Problems,
) -> Option<Weapon> {
    let is_stock = node
        .entries()
        .iter()
        .any(|entry| fold(&entry.key) == "like");
    let fields = if is_stock { LIKE_FIELDS } else { WEAPON_FIELDS };
    let mut keys = Keys::new(node, id!("traveller-file-a-weapon"), &[fields], problems);
    let mut weapon = if is_stock {
        let typed = keys.text("like")?;
        let unknown = msg!(
            "traveller-file-weapon-unknown",
            hint = weapon_hint(housing, &typed),
            typed = &typed
        );
        let mut stock = keys
            .insist("like", weapon_in(housing, &typed), unknown)?
            .weapon(is_2022)
            .clone();
        stock.name = keys.text("name").unwrap_or(stock.name);
        match keys.variant("kind") {
            Some(kind) if kind != stock.kind => stock.of_kind(kind),
            Some(_) | None => stock,
        }
    } else {
        home_made(&mut keys, housing)
    };
    if housing == Housing::Bay {
        weapon.calibre = keys
            .choice("bay")
            .map_or(weapon.calibre, |size| Calibre::VARIANTS[size + 1]);
    }
    if !is_stock && weapon.kind.is_direct() {
        weapon.multiple = usual_multiple(housing, weapon.calibre, is_2022);
    }
    read_figures(&mut keys, &mut weapon);
    read_magazine(&mut keys, &mut weapon);
    read_modifications(&mut keys, "modifications", &mut weapon);
    check(&mut keys, &weapon, housing);
    Some(weapon)
}

fn home_made(keys: &mut Keys, housing: Housing) -> Weapon {
    let name = keys.text("name").unwrap_or_else(|| "weapon".into());
    let usual = match housing {
        Housing::PointDefence => WeaponKind::PointDefence,
        Housing::Screen => WeaponKind::Screen,
        _ if fold(&name).contains("laser") => WeaponKind::Laser,
        Housing::Turret | Housing::Barbette | Housing::Bay | Housing::Spinal | Housing::Fixed => {
            WeaponKind::Particle
        }
    };
    let kind = keys.variant("kind").unwrap_or(usual);
    if kind.is_direct() && !keys.has("reach") {
        keys.error("reach", id!("traveller-file-needs-reach"));
    }
    let calibre = match housing {
        Housing::Bay => Calibre::SmallBay,
        Housing::Spinal => Calibre::Spinal,
        Housing::Turret
        | Housing::Barbette
        | Housing::Fixed
        | Housing::PointDefence
        | Housing::Screen => Calibre::Light,
    };
    Weapon {
        calibre,
        ..Weapon::blank(name, kind)
    }
}

/// H-DMG-2. A barbette's is dropped as the weapon is fitted.
fn usual_multiple(housing: Housing, calibre: Calibre, is_2022: bool) -> i32 {
    match calibre {
        Calibre::Light if housing == Housing::Barbette => 3,
        Calibre::SmallBay if is_2022 => 10,
        Calibre::MediumBay if is_2022 => 20,
        Calibre::LargeBay if is_2022 => 100,
        Calibre::Spinal => 1000,
        Calibre::Light | Calibre::SmallBay | Calibre::MediumBay | Calibre::LargeBay => 1,
    }
}

fn read_figures(keys: &mut Keys, weapon: &mut Weapon) {
    weapon.reach = keys.variant("reach").unwrap_or(weapon.reach);
    let figures = [
        ("dm", &mut weapon.dm),
        ("power", &mut weapon.power),
        ("multiple", &mut weapon.multiple),
        ("ap", &mut weapon.ap),
        ("auto", &mut weapon.auto),
        ("armour_percent", &mut weapon.armour_percent),
        ("rate", &mut weapon.rate),
    ];
    for (key, figure) in figures {
        *figure = keys.number(key).unwrap_or(*figure);
    }
    weapon.size = keys.number("size").map_or(weapon.size, |size| size as u8);
    weapon.largest = keys
        .number("largest")
        .map_or(weapon.largest, |size| size as u8);
    weapon.price = keys
        .number("price")
        .map(|price| price as u64)
        .or(weapon.price);
    let damage = Damage::read(keys).unwrap_or(Damage::from(&*weapon));
    (weapon.dice, weapon.bonus, weapon.times) = (damage.dice, damage.bonus, damage.times);
    let traits = read_traits(keys, WEAPON_TRAITS).unwrap_or(weapon.traits);
    weapon.radiation =
        keys.flag("radiation").unwrap_or(weapon.radiation) || traits.has(Trait::Radiation);
    weapon.traits = traits
        .with(Trait::Radiation, false)
        .with(Trait::Destructive, damage.is_destructive);
}

fn read_magazine(keys: &mut Keys, weapon: &mut Weapon) {
    if let Some(typed) = keys.text("ammunition") {
        match type_called(&typed, &[], |_| true) {
            Ok(load) => weapon.ammunition = Some(load),
            Err(why) => keys.error("ammunition", why),
        }
    }
    weapon.holds = keys.number("holds").unwrap_or(weapon.holds);
    let suits = |load: Load| match load.family() {
        Family::Missile | Family::Torpedo => {
            weapon.kind == WeaponKind::Missile && load.place() == 0
        }
        Family::Canister => weapon.kind == WeaponKind::Sand && load.place() == 0,
        Family::Shot => weapon.kind.is_direct() || weapon.kind == WeaponKind::PointDefence,
    };
    if !weapon.ammunition.is_none_or(suits) {
        keys.error("ammunition", id!("traveller-arms-wrong-ammunition"));
    } else if weapon.ammunition.is_some() != (weapon.holds > 0) {
        keys.error("holds", id!("traveller-arms-holds-what"));
    }
}

/// Adds those that a key lists to the ones that the weapon has (H-MOD-1).
pub fn read_modifications(keys: &mut Keys, key: &str, weapon: &mut Weapon) {
    let known = &options().modifications;
    for item in keys.items(key, known.len()) {
        let text = item.name(key, keys.problems).unwrap_or_default();
        for typed in text
            .split([',', ';'])
            .map(str::trim)
            .filter(|typed| !typed.is_empty())
        {
            let Some(found) = known.iter().find(|each| fold(&each.name) == fold(typed)) else {
                let hint = suggest(typed, known.iter().map(|each| each.name.as_str()));
                keys.problems.error(
                    &item.at,
                    msg!("traveller-arms-modification-unknown", typed, hint),
                );
                continue;
            };
            let is_beam = weapon.kind == WeaponKind::Laser || weapon.traits.has(Trait::Particle);
            let is_for_direct_fire = found.lowest_die > 0 || found.dm != 0 || found.bands > 0;
            if (found.beams_only && !is_beam) || (is_for_direct_fire && !weapon.kind.is_direct()) {
                keys.problems.error(
                    &item.at,
                    msg!(
                        "traveller-arms-modification-misplaced",
                        name = &found.name,
                        weapon = &*weapon
                    ),
                );
            } else if let Some(other) = weapon
                .modifications
                .iter()
                .find(|other| other.group == found.group)
            {
                keys.problems.error(
                    &item.at,
                    msg!(
                        "traveller-arms-modifications-clash",
                        name = &found.name,
                        other = &other.name
                    ),
                );
            } else {
                weapon.modifications.push(found);
            }
        }
    }
    weapon
        .modifications
        .sort_by_key(|each| known.iter().position(|listed| listed == *each));
}

fn check(keys: &mut Keys, weapon: &Weapon, housing: Housing) {
    let is_housed = match weapon.kind {
        WeaponKind::PointDefence => housing == Housing::PointDefence,
        WeaponKind::Screen => housing == Housing::Screen,
        WeaponKind::Repulsor => housing == Housing::Bay,
        WeaponKind::Laser | WeaponKind::Particle | WeaponKind::Missile | WeaponKind::Sand => {
            !housing.is_defence()
        }
    };
    let is_spinal = housing == Housing::Spinal;
    let is_rack = weapon.kind == WeaponKind::Missile;
    let faults = [
        (!is_housed, "kind", id!("traveller-arms-kind-misplaced")),
        (
            housing != Housing::Bay && keys.has("bay"),
            "bay",
            id!("traveller-arms-no-bay"),
        ),
        (
            !is_spinal && (weapon.size, weapon.largest) != (1, 1),
            "size",
            id!("traveller-arms-no-spinal"),
        ),
        (
            weapon.dice.checked_mul(weapon.size).is_none(),
            "size",
            id!("traveller-arms-too-many-dice"),
        ),
        (
            !is_rack && weapon.rate > 1,
            "rate",
            id!("traveller-arms-no-launcher"),
        ),
        (
            is_rack && (weapon.bonus, weapon.dm, weapon.multiple) != (0, 0, 1),
            "damage",
            id!("traveller-file-rack-with-extras"),
        ),
        (
            is_rack
                && ((weapon.times, weapon.ap, weapon.auto, weapon.armour_percent) != (1, 0, 0, 0)
                    || weapon.traits != Traits::NONE),
            "damage",
            id!("traveller-arms-rack-with-traits"),
        ),
        (
            weapon.kind == WeaponKind::Screen
                && weapon.traits.shared_with(Traits::SCREENED) == Traits::NONE,
            "traits",
            id!("traveller-arms-screen-stops-nothing"),
        ),
    ];
    for (_, key, fault) in faults.into_iter().filter(|(applies, ..)| *applies) {
        keys.error(key, fault);
    }
    if weapon.like.is_some() && weapon.size > weapon.largest {
        keys.warn(
            "size",
            msg!("traveller-arms-oversized", weapon, largest = weapon.largest),
        );
    }
}
