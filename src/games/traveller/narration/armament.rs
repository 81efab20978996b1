//! On a ship's card: the figures of its weapons and ammunition, its hull's options, and what High Guard's weapons have done to it.

use super::phrases::those_present;
use crate::engine::{MountId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::catalogue::Damage;
use crate::games::traveller::design::Design;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::fittings::Hardened;
use crate::games::traveller::location::Location;
use crate::games::traveller::ordnance::{Family, Ordnance, totalled};
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Mount, Weapon, WeaponKind};
use crate::text::{Joiner, Text, msg, signed};

/// A line for each weapon, and for each type that it launches.
pub fn figures(view: View, ship: ShipId) -> Vec<Text> {
    let design = view.design(ship);
    let weapons = design.mounts.iter().flat_map(|mount| &mount.weapons);
    let mut weapons: Vec<&Weapon> = weapons.filter(|weapon| weapon.dice > 0).collect();
    weapons.sort_by_key(|weapon| &weapon.name);
    weapons.dedup();
    let stowages = design.mounts.indices().map(Some).chain([None]);
    let carried = totalled(stowages.flat_map(|at| view.ship(ship).holdings(at)));
    let has_launcher = weapons
        .iter()
        .any(|weapon| weapon.kind == WeaponKind::Missile && !weapon.is_core());
    let types = carried.into_iter().filter(|(load, _)| {
        matches!(load.family(), Family::Missile | Family::Torpedo)
            && (has_launcher || !load.is_core())
    });
    let types = types.map(|(load, _)| ordnance_line(design.ordnance(load)));
    weapons.into_iter().map(weapon_line).chain(types).collect()
}

fn with_traits(line: Text, traits: impl IntoIterator<Item = Text>) -> Text {
    let traits = Text::list(Joiner::Comma, traits);
    if traits.is_empty() {
        line
    } else {
        msg!("traveller-arms-card-with-traits", line, traits)
    }
}

/// Those that are not plain from a weapon's name, or from its dice.
fn worth_naming(traits: Traits) -> impl Iterator<Item = Text> {
    traits
        .members()
        .filter(|each| {
            !matches!(
                each,
                Trait::Energy | Trait::Particle | Trait::Destructive | Trait::Damper
            )
        })
        .map(Text::from)
}

fn piercing(ap: i32) -> Option<Text> {
    (ap > 0).then(|| msg!("traveller-arms-card-ap", ap))
}

fn weapon_line(weapon: &Weapon) -> Text {
    let name = Text::from(weapon).capitalised();
    let (dice, power, multiple) = (
        Damage::from(weapon).to_string(),
        weapon.power,
        weapon.multiple,
    );
    let line = match weapon.kind {
        WeaponKind::Missile if !weapon.is_core() => {
            let launched = weapon
                .ammunition
                .map(|load| load.family().counted(weapon.rate));
            msg!(
                "traveller-arms-card-launcher",
                weapon = name,
                launched = launched.unwrap_or_default(),
                power
            )
        }
        WeaponKind::Laser | WeaponKind::Particle | WeaponKind::Missile | WeaponKind::Sand => {
            msg!(
                "traveller-card-weapon",
                weapon = name,
                reach = weapon.reach,
                dm = signed(weapon.dm + weapon.accuracy()),
                dice,
                multiple,
                power
            )
        }
        WeaponKind::PointDefence => msg!(
            "traveller-arms-card-point-defence",
            weapon = name,
            dice,
            power
        ),
        WeaponKind::Repulsor => msg!(
            "traveller-arms-card-repulsor",
            weapon = name,
            dice,
            multiple,
            power
        ),
        WeaponKind::Screen => {
            let stopped = Text::list(Joiner::And, worth_naming(weapon.traits));
            return msg!(
                "traveller-arms-card-screen",
                weapon = name,
                dice,
                stopped,
                power
            );
        }
    };
    if weapon.is_core() {
        return line;
    }
    let figures = [
        piercing(weapon.ap),
        (weapon.auto > 0).then(|| msg!("traveller-arms-card-auto", auto = weapon.auto)),
        (weapon.armour_percent > 0).then(|| {
            msg!(
                "traveller-arms-card-armour-percent",
                percent = weapon.armour_percent
            )
        }),
    ];
    let traits = worth_naming(weapon.traits.with(Trait::Radiation, weapon.radiation));
    let modifications = weapon
        .modifications
        .iter()
        .map(|each| Text::verbatim(&each.name));
    with_traits(
        line,
        figures
            .into_iter()
            .flatten()
            .chain(traits)
            .chain(modifications),
    )
}

fn ordnance_line(ordnance: &Ordnance) -> Text {
    let line = msg!(
        "traveller-arms-card-ordnance",
        name = Text::verbatim(&ordnance.name).capitalised(),
        thrust = ordnance.thrust,
        dice = Damage::from(ordnance).to_string(),
        does_damage = ordnance.dice > 0
    );
    let figures = [
        piercing(ordnance.ap),
        (ordnance.point_defence != 0).then(|| {
            msg!(
                "traveller-arms-card-hard-to-hit",
                dm = ordnance.point_defence
            )
        }),
        (ordnance.warheads > 1)
            .then(|| msg!("traveller-arms-card-warheads", warheads = ordnance.warheads)),
    ];
    with_traits(
        line,
        figures
            .into_iter()
            .flatten()
            .chain(worth_naming(ordnance.traits)),
    )
}

/// How a mount is built, beside its weapons.
pub fn mount_options(built: &Mount) -> impl Iterator<Item = Text> {
    let options = [
        built.battery.map(|_| built.post_name()),
        built.is_pop_up.then(|| msg!("traveller-arms-card-pop-up")),
        built
            .is_hardened
            .then(|| msg!("traveller-arms-card-hardened")),
        built
            .is_guarded
            .then(|| msg!("traveller-arms-card-bulkhead")),
    ];
    let mut modifications: Vec<&str> = built
        .weapons
        .iter()
        .flat_map(|weapon| &weapon.modifications)
        .map(|each| each.name.as_str())
        .collect();
    modifications.sort_unstable();
    modifications.dedup();
    options
        .into_iter()
        .flatten()
        .chain(modifications.into_iter().map(Text::verbatim))
}

/// What a battery or a screen has left in this round.
pub fn defence_state(view: View, ship: ShipId, mount: MountId) -> Option<Text> {
    let state = &view.ship(ship).mounts[mount];
    let is_used = view.design(ship).mounts[mount].housing.is_defence()
        && view.round() > 0
        && state.defended_in == view.round();
    is_used.then(|| msg!("traveller-arms-card-used", points = state.points))
}

/// What protects the hull and its systems.
pub fn protections(view: View, design: &Design) -> Option<Text> {
    let fittings = &design.fittings;
    let hardened =
        fittings
            .hardened
            .iter()
            .filter(|(_, is)| **is)
            .map(|(system, _): (Hardened, _)| {
                msg!("traveller-arms-system", system = <&str>::from(system))
            });
    let guarded = Location::all()
        .filter(|&at| fittings.bulkheads[at])
        .map(|at| at.label(view.house()));
    let [hardened, guarded] = [
        Text::list(Joiner::And, hardened),
        Text::list(Joiner::And, guarded),
    ]
    .map(|list| Some(list).filter(|list| !list.is_empty()));
    let options = [
        (fittings.reflec > 0)
            .then(|| msg!("traveller-arms-card-reflec", protection = fittings.reflec)),
        fittings
            .radiation_shielding
            .then(|| msg!("traveller-arms-card-shielding")),
        hardened.map(|systems| msg!("traveller-arms-card-hardened-systems", systems)),
        guarded.map(|locations| msg!("traveller-arms-card-bulkheads", locations)),
    ];
    Some(those_present(Joiner::Semicolon, options).capitalised()).filter(|line| !line.is_empty())
}

pub fn squadron(view: View, ship: ShipId) -> Option<Text> {
    let design = view.design(ship);
    Some(msg!(
        "traveller-arms-card-squadron",
        whole = design.squadron?,
        craft = view.craft_left(ship),
        hull = design.craft_hull()
    ))
}

pub fn chaff(view: View, ship: ShipId) -> Option<Text> {
    view.lingers(ship, Lingering::Chaff)
        .then(|| msg!("traveller-arms-card-chaff"))
}

pub fn troubles(view: View, ship: ShipId) -> Vec<Text> {
    let is_squadron = view.design(ship).squadron.is_some();
    let drains = view.ship(ship).drains().iter().map(|drain| {
        msg!(
            "traveller-arms-card-drain",
            is_squadron,
            power = drain.power,
            until = drain.until
        )
    });
    let afflictions = [
        Lingering::Jumpbreaker,
        Lingering::Shockwave,
        Lingering::Sandcutter,
    ]
    .into_iter()
    .filter(|&what| view.lingers(ship, what));
    let afflictions =
        afflictions.map(|what| msg!("traveller-arms-card-affliction", what = <&str>::from(what)));
    let [radiation, casualties] = [view.radiation_dm(ship), view.casualties_dm(ship)]
        .map(|dm| Some(dm).filter(|&dm| dm != 0));
    let penalties = [
        radiation.map(|dm| msg!("traveller-arms-card-radiation", dm)),
        casualties.map(|dm| msg!("traveller-arms-card-casualties", dm)),
    ];
    drains
        .chain(afflictions)
        .chain(penalties.into_iter().flatten())
        .collect()
}
