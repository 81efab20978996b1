//! A weapon's table: one of a group's own, or a stock one with some figures changed.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::damage::{Damage, read_traits, write_traits};
use super::{all_weapons, options, ordnance, type_called, weapon_hint, weapon_in};
use crate::games::traveller::band::Band;
use crate::games::traveller::ordnance::{Family, Load};
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Calibre, Housing, Weapon, WeaponKind};
use crate::scenario::{Field, Keys, Kind, Node, Problems};
use crate::text::{fold, id, msg, suggest};

const KIND: Kind = Kind::Choice(&[
    "laser",
    "particle|other",
    "missile",
    "sand",
    "point defence",
    "repulsor",
    "screen",
]);
/// In the order of [`Calibre`], from its second.
const BAY: Kind = Kind::Choice(&["small", "medium", "large"]);
const SIZE: Kind = Kind::Number(1, 30);

const fn fields(is_stock: bool) -> [Field; 21] {
    let like = Field::new("like", Kind::Text, id!("traveller-arms-key-like"));
    let damage = Field::new(
        "damage",
        Kind::Either(&[Kind::Number(0, 30), Kind::Text]),
        id!("traveller-file-weapon-key-damage"),
    )
    .or(&["dice"]);
    [
        Field {
            required: is_stock,
            ..like
        },
        Field::new("name", Kind::Text, id!("traveller-file-weapon-key-name")),
        Field::new("kind", KIND, id!("traveller-file-weapon-key-kind")).or(&["type"]),
        Field::new("reach", Band::KIND, id!("traveller-file-weapon-key-reach")).or(&["range"]),
        Field::new("dm", Kind::MODIFIER, id!("traveller-file-weapon-key-dm")).or(&["attack_dm"]),
        Field {
            required: !is_stock,
            ..damage
        },
        Field::new(
            "power",
            Kind::Number(0, 100_000),
            id!("traveller-file-weapon-key-power"),
        ),
        Field::new(
            "multiple",
            Kind::Number(1, 1000),
            id!("traveller-file-weapon-key-multiple"),
        ),
        Field::new(
            "radiation",
            Kind::Flag,
            id!("traveller-file-weapon-key-radiation"),
        ),
        Field::new(
            "modifications",
            Kind::List(&Kind::Text),
            id!("traveller-arms-key-modifications"),
        )
        .or(&["mods"]),
        Field::new("ap", Kind::LEVEL, id!("traveller-arms-key-ap")),
        Field::new("auto", Kind::LEVEL, id!("traveller-arms-key-auto")),
        Field::new(
            "armour_percent",
            Kind::LEVEL,
            id!("traveller-arms-key-armour-percent"),
        ),
        Field::new(
            "traits",
            Kind::List(&Trait::KIND),
            id!("traveller-arms-key-traits"),
        ),
        Field::new("bay", BAY, id!("traveller-arms-key-bay")),
        Field::new("size", SIZE, id!("traveller-arms-key-size")),
        Field::new("largest", SIZE, id!("traveller-arms-key-largest")),
        Field::new("rate", Kind::Number(1, 200), id!("traveller-arms-key-rate")),
        Field::new(
            "ammunition",
            Kind::Text,
            id!("traveller-arms-key-ammunition"),
        ),
        Field::new(
            "holds",
            Kind::Number(1, 4000),
            id!("traveller-arms-key-holds"),
        ),
        Field::new(
            "price",
            Kind::Number(0, 2_000_000_000),
            id!("traveller-arms-key-price"),
        ),
    ]
}

/// A weapon of a group's own.
pub const WEAPON_FIELDS: &[Field] = fields(false).split_at(1).1;
/// A stock weapon with some figures changed.
pub const LIKE_FIELDS: &[Field] = &fields(true);

pub const WEAPON_TRAITS: Traits = Traits::of(&[
    Trait::Radiation,
    Trait::Ion,
    Trait::Meson,
    Trait::Fusion,
    Trait::Nuclear,
    Trait::Energy,
    Trait::Particle,
    Trait::OrbitalStrike,
    Trait::OrbitalBombardment,
    Trait::NoPointDefence,
    Trait::Gauss,
    Trait::Damper,
]);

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
