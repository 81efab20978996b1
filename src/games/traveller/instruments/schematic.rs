//! A ship's systems, and the switches for each.

use crate::engine::schematic::{HullSection, PowerBudget, Schematic, System};
use crate::engine::{MountId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::location::Location;
use crate::games::traveller::narration::phrases::{harm_felt, lasting_effect, those_present};
use crate::games::traveller::order::Order;
use crate::games::traveller::rulings::part_key;
use crate::games::traveller::state::{Harm, Systems};
use crate::text::{Joiner, Text, msg, slug};

/// With more mounts than this, those of one housing are one system.
const MOST_APART: usize = 4;
const BASIC: &str = "basic";

/// The mounts that are drawn as one system each.
fn mount_groups(view: View, ship: ShipId) -> Vec<Vec<MountId>> {
    let built = &view.design(ship).mounts;
    let mounts: Vec<MountId> = built.indices().collect();
    let is_many = mounts.len() > MOST_APART;
    mounts
        .chunk_by(|&one, &next| is_many && built[one].housing == built[next].housing)
        .map(<[MountId]>::to_vec)
        .collect()
}

fn is_harmed(view: View, ship: ShipId, mount: MountId) -> bool {
    view.ship(ship).mounts[mount]
        .harm
        .iter()
        .any(|&harm| harm != Harm::None)
}

/// A Weapon critical shows on the first mount that it has harmed.
fn struck_mounts(view: View, ship: ShipId) -> Option<Vec<MountId>> {
    mount_groups(view, ship)
        .into_iter()
        .min_by_key(|group| !group.iter().any(|&mount| is_harmed(view, ship, mount)))
}

fn mounts_key(view: View, ship: ShipId, group: &[MountId]) -> String {
    group
        .first()
        .map(|&first| view.design(ship).mounts[first].key())
        .unwrap_or_default()
}

/// The key of the system where a location's criticals show.
pub fn key_at(view: View, ship: ShipId, location: Location) -> String {
    if location == Location::Weapon {
        mounts_key(view, ship, &struck_mounts(view, ship).unwrap_or_default())
    } else {
        slug(location.key(view.house()))
    }
}

fn critical(view: View, ship: ShipId, location: Location) -> (i32, Text) {
    let severity = view.effective_severity(ship, location);
    let named = (severity > 0).then(|| msg!("station-traveller-severity", severity));
    let effect = lasting_effect(view.house(), location, severity);
    (severity.into(), those_present(Joiner::Dot, [named, effect]))
}

/// The worst that hampers these mounts' weapons, with how many of them if it is not all.
fn worst_harm(view: View, ship: ShipId, group: &[MountId]) -> Text {
    let mut harms = Vec::new();
    for &mount in group {
        let slots = 0..view.design(ship).mounts[mount].weapons.len();
        harms.extend(slots.map(|slot| harm_felt(&view.ship(ship).mounts[mount], slot)));
    }
    let harm = harms.iter().copied().max().unwrap_or_default();
    let count = harms.iter().filter(|&&each| each == harm).count();
    if harm == Harm::None {
        Text::Empty
    } else if count == harms.len() {
        harm.into()
    } else {
        msg!(
            "station-traveller-some-harmed",
            count,
            all = harms.len(),
            harm
        )
    }
}

fn mounts(view: View, ship: ShipId, group: &[MountId], weapon_key: &str) -> Option<System> {
    let (design, ours) = (view.design(ship), view.ship(ship));
    let first = &design.mounts[*group.first()?];
    let name = if group.len() == 1 {
        Text::from(first).capitalised()
    } else {
        let housing: &str = first.housing.into();
        msg!("station-traveller-mounts", housing, count = group.len())
    };
    let key = first.key();
    let (damage, severity) = if key == weapon_key {
        critical(view, ship, Location::Weapon)
    } else {
        Default::default()
    };
    let system = System {
        damage,
        trouble: Text::list(Joiner::Dot, [severity, worst_harm(view, ship, group)]),
        part: (!first.weapons.is_empty()).then(|| key.clone()),
        ..System::new(key, name, HullSection::Waist)
    };
    let is_lit = group.iter().any(|&mount| ours.mounts[mount].powered);
    let drawing = group
        .iter()
        .filter(|&&mount| ours.mounts[mount].powered == is_lit);
    let draw = drawing.map(|&mount| design.mounts[mount].draw).sum();
    Some(system.round().lit_if(is_lit).rated(draw))
}

pub fn schematic(view: View, ship: ShipId) -> Schematic {
    use HullSection::{Aft, Fore, Nose, Stern, Waist};
    let (design, ours) = (view.design(ship), view.ship(ship));
    let power = ours.power;
    let at = |location: Location, section| {
        let (damage, trouble) = critical(view, ship, location);
        (design.has(location) || damage > 0).then(|| System {
            damage,
            trouble,
            part: Some(part_key(view, location)),
            ..System::new(
                key_at(view, ship, location),
                location.label(view.house()),
                section,
            )
        })
    };
    let weapon_key = key_at(view, ship, Location::Weapon);
    let mut waist: Vec<_> = mount_groups(view, ship)
        .iter()
        .map(|group| mounts(view, ship, group, &weapon_key))
        .collect();
    waist.insert(waist.len().div_ceil(2), at(Location::Cargo, Waist));
    let is_halved = ours.off.half_basic || power.supply < design.basic_draw(false);
    let basic = System::new(BASIC, msg!("station-traveller-basic", is_halved), Fore);
    let can_jump = view.spare_for_jump(ship) >= design.jump_draw();
    let thrust = if power.thrust > 0 {
        power.thrust.min(design.thrust)
    } else {
        design.thrust
    };
    let fore = [
        at(Location::Sensors, Nose).map(|it| it.lit_if(power.sensors).rated(design.sensor_draw)),
        at(Location::Computer, Fore),
        Some(
            basic
                .lit_if(power.has_basic)
                .rated(design.basic_draw(is_halved)),
        ),
        at(Location::Crew, Fore),
    ];
    let aft = [
        at(Location::JDrive, Aft).map(|it| it.lit_if(can_jump).rated(design.jump_draw())),
        at(Location::PowerPlant, Aft)
            .map(|it| it.round().lit_if(power.supply > 0).rated(power.supply)),
        at(Location::Fuel, Aft),
        at(Location::Armour, Stern),
        at(Location::MDrive, Stern).map(|it| {
            it.lit_if(power.thrust > 0)
                .rated(thrust * design.draw_per_thrust())
        }),
        at(Location::Hull, Stern),
    ];
    Schematic {
        systems: fore.into_iter().chain(waist).chain(aft).flatten().collect(),
        power: Some(PowerBudget {
            supply: power.supply,
            spare: power.spare,
            note: if power.short {
                msg!("traveller-card-short-of-power")
            } else if design.jump > 0 {
                msg!("station-traveller-jump-takes", power = design.jump_draw())
            } else {
                Text::Empty
            },
        }),
    }
}

/// For each system that can be switched: its key, and the order that changes it (T-OFF-4).
fn switches(view: View, ship: ShipId) -> Vec<(String, Order)> {
    let off = view.ship(ship).off_next;
    let none = Systems::default();
    let switch = |is_off: bool, systems| {
        if is_off {
            Order::SwitchOn(systems)
        } else {
            Order::SwitchOff(systems)
        }
    };
    let drive = key_at(view, ship, Location::MDrive);
    let mut switches = vec![
        (
            key_at(view, ship, Location::Sensors),
            switch(
                off.sensors,
                Systems {
                    sensors: true,
                    ..none
                },
            ),
        ),
        (
            BASIC.into(),
            switch(
                off.half_basic,
                Systems {
                    half_basic: true,
                    ..none
                },
            ),
        ),
    ];
    if off.thrust > 0 {
        switches.push((
            drive,
            switch(
                true,
                Systems {
                    thrust: off.thrust,
                    ..none
                },
            ),
        ));
    } else if let Ok(thrust @ 1..) = u8::try_from(view.design(ship).thrust) {
        switches.push((drive, switch(false, Systems { thrust, ..none })));
    }
    for group in mount_groups(view, ship) {
        let is_off = group.iter().any(|&mount| off.mounts.has(mount));
        let changed = group
            .iter()
            .copied()
            .filter(|&mount| off.mounts.has(mount) == is_off);
        let systems = Systems {
            mounts: changed.collect(),
            ..none
        };
        switches.push((mounts_key(view, ship, &group), switch(is_off, systems)));
    }
    switches
}

pub fn switchings(view: View, ship: ShipId) -> Vec<Order> {
    switches(view, ship)
        .into_iter()
        .map(|(_, order)| order)
        .collect()
}

/// The key of the system that an order switches, if it switches just one.
pub fn switched_by(view: View, ship: ShipId, order: Order) -> Option<String> {
    let mut switches = switches(view, ship).into_iter();
    switches
        .find(|(_, switch)| *switch == order)
        .map(|(key, _)| key)
}
