//! A Traveller ship's scenario keys, read and written.

mod cautions;
mod computer;
mod condition;
mod fields;
mod fittings;
mod form;
mod menu;
mod mount_remarks;
mod mount_words;
mod mount_writing;
mod mounts;
mod roster;
mod ship_fields;
mod skills;
mod stock;
mod stores;
#[cfg(test)]
mod tests;
mod tonnage;
mod tweaks;

pub use computer::{highest_level, write_computer};
pub use fields::{GUARDED, GUARDED_LOCATIONS, critical_key, harm_key, housing_key};
pub use menu::menu;
pub use mounts::{armament_of, one_refill};
pub use ship_fields::SHIP_FIELDS;
pub use skills::{listed as listed_skills, read_skill};
pub use stock::STOCK_INDEX;
pub use stores::write as write_stores;

use enum_map::EnumMap;
use serde_json::{Value as Json, json};

use self::computer::{read_computer, read_software};
use self::mounts::{Armament, Printing};
use self::tonnage::read_tons;
use super::band::Band;
use super::catalogue;
use super::contact::{Approach, Stealth};
use super::design::{Ammunition, BoardingRating, Design, Digest, SensorGrade, program_keys};
use super::fittings::Size;
use super::options::Options;
use super::ordnance::{Load, Rounds, totalled};
use super::rulings::{self, Ruling};
use super::state::{Ship, Whereabouts};
use super::{INFO, Traveller, View, odds};
use crate::engine::{OddsReport, ShipId};
use crate::scenario::{CLASS_NAME, Defaults, Files, GameInfo, Keys, Node, ShipEdit, Tweak, limits};
use crate::text::{Text, id, msg};

impl Files for Traveller {
    const INFO: &'static GameInfo = &INFO;

    fn read_options(keys: &mut Keys) -> Options {
        Options::read(keys)
    }

    fn write_options(options: &Options) -> Json {
        options.write()
    }

    fn house_rules(options: &Options) -> Json {
        options.house.written(None)
    }

    fn read_design(keys: &mut Keys, options: &Options, defaults: &mut Defaults) -> Design {
        for key in ["tons", "thrust"]
            .into_iter()
            .filter(|key| !keys.has(key))
            .collect::<Vec<_>>()
        {
            keys.error(key, msg!("traveller-file-needs-key", key));
        }
        let tons = read_tons(keys, "tons").unwrap_or(100);
        let jump = defaults.or("jump", keys.number("jump"), 0);
        let (computer, bis, fib) = defaults.or("computer", read_computer(keys), (5, false, false));
        let printing = Printing {
            is_2022: options.has_high_guard_2022(),
            no_barbette_multiple: options.house.no_barbette_multiple,
        };
        let Armament {
            mounts,
            own_ordnance,
            firmpoints,
            squadron,
        } = mounts::read(keys, printing);
        let (crew, members) = roster::read(keys, tons, &mounts, &options.house);
        let one_refill = mounts::one_refill(&mounts);
        let stores = keys
            .table("stores")
            .map(|mut given| stores::read(&mut given, &one_refill, &own_ordnance));
        let stores = if one_refill.is_empty() {
            stores.unwrap_or_default()
        } else {
            defaults.or("stores", stores, one_refill)
        };
        let stored = |wanted| {
            stores
                .iter()
                .find(|&&(load, _)| load == wanted)
                .map_or(0, |&(_, count)| count)
        };
        let ratings = keys
            .table("boarding")
            .map(|mut given| EnumMap::from_fn(|rating: BoardingRating| given.number(rating.key())));
        let mut design = Design {
            class_name: keys.text(CLASS_NAME),
            tl: defaults.or("tl", keys.number("tl"), 12),
            tons,
            hull: defaults.or("hull", keys.number("hull"), standard_hull(tons))
                * squadron.unwrap_or(1),
            armour: defaults.or("armour", keys.number("armour"), 0),
            thrust: keys.number("thrust").unwrap_or(0),
            jump,
            power: 0,
            fuel: 0,
            cargo: defaults.or("cargo", read_tons(keys, "cargo"), 0),
            sensors: defaults.or("sensors", keys.variant("sensors"), SensorGrade::Civilian),
            countermeasures: keys.number("countermeasures").unwrap_or(0),
            stealth: keys.variant("stealth"),
            absorption_grid: keys.flag("absorption_grid").unwrap_or(false),
            computer,
            bis,
            software: read_software(keys, jump),
            fib,
            sensor_draw: 0,
            stores: Ammunition {
                missiles: stored(Load::MISSILE),
                sand: stored(Load::SAND),
            },
            special_stores: stores
                .iter()
                .copied()
                .filter(|(load, _)| !load.is_core())
                .collect(),
            own_ordnance,
            firmpoints,
            squadron,
            fittings: fittings::read(keys),
            size: if options.is_uncorrected {
                Size::Ordinary
            } else {
                Size::of(tons)
            },
            is_high_guard: false,
            mounts,
            crew,
            boarding: ratings.unwrap_or_default(),
            answers_call: keys.number("answers_call").map(|rounds| rounds as u16),
            surprised: keys.flag("surprised").unwrap_or(false),
            approach: Approach {
                undetected: keys.flag("undetected").unwrap_or(false),
                transponder: keys.flag("transponder"),
                active_sensors: keys.flag("active_sensors"),
                cruise: keys.number("cruise").unwrap_or(0),
            },
            commander: keys.flag("commander").unwrap_or(false),
            range: keys.variant("range"),
            jump_distance: keys.number("jump_distance").unwrap_or(1),
            unrefined_fuel: keys.flag("unrefined_fuel").unwrap_or(false),
            months_overdue: keys.number("months_overdue").unwrap_or(0),
            digest: Digest::default(),
            start: Ship::default(),
        };
        let most = limits::SIZE as i32;
        check_options(keys, &design);
        let suite = if options.is_uncorrected {
            0
        } else {
            catalogue::options().suite_draw(design.countermeasures)
        };
        let processing = design
            .fittings
            .signal_processing
            .map_or(0, |kind| kind.figures().power);
        design.sensor_draw = design.sensors.draw() + suite + processing;
        design.power = defaults.or(
            "power",
            keys.number("power"),
            design
                .full_draw()
                .saturating_add(design.jump_draw())
                .min(most),
        );
        // A full jump, and as much again as one parsec takes to run the plant on.
        design.fuel = defaults.or(
            "fuel",
            read_tons(keys, "fuel"),
            design.jump_fuel(jump + 1).min(most),
        );
        design.start = Ship {
            crew: members,
            ..design.fresh()
        };
        condition::read(keys, &mut design, &options.house);
        design.is_high_guard = design.needs_high_guard();
        design.digest = Digest::of(&design);
        design
    }

    fn write_design(design: &Design) -> Json {
        let rated = design
            .boarding
            .iter()
            .filter_map(|(rating, level)| Some((rating.key(), (*level)?)));
        let software: Vec<String> = program_keys(design.software)
            .iter()
            .map(|key| key.to_lowercase())
            .collect();
        let mut keys = json!({
            CLASS_NAME: design.class_name,
            "tl": design.tl, "tons": design.tons, "hull": design.craft_hull(), "armour": design.armour, "thrust": design.thrust,
            "jump": design.jump, "power": design.power, "fuel": design.fuel, "cargo": design.cargo,
            "sensors": design.sensors.key(),
            "countermeasures": (design.countermeasures != 0).then_some(design.countermeasures),
            "stealth": design.stealth.map(Stealth::key),
            "absorption_grid": design.absorption_grid.then_some(true),
            "computer": write_computer(design.computer.into(), design.bis, design.fib),
            "software": software,
            "stores": stores::write(&full_stores(design), &mounts::one_refill(&design.mounts), &design.own_ordnance),
            "firmpoints": design.firmpoints.then_some(true),
            "squadron": design.squadron,
            "boarding": (design.boarding != EnumMap::default()).then(|| rated.collect::<Json>()),
            "answers_call": design.answers_call,
            "surprised": design.surprised.then_some(true),
            "undetected": design.approach.undetected.then_some(true),
            "transponder": design.approach.transponder,
            "active_sensors": design.approach.active_sensors,
            "cruise": (design.approach.cruise != 0).then_some(design.approach.cruise),
            "commander": design.commander.then_some(true),
            "range": design.range.map(Band::key),
            "jump_distance": (design.jump_distance != 1).then_some(design.jump_distance),
            "unrefined_fuel": design.unrefined_fuel.then_some(true),
            "months_overdue": (design.months_overdue != 0).then_some(design.months_overdue),
        });
        mount_writing::write(
            &design.mounts,
            &design.own_ordnance,
            design.squadron.unwrap_or(1),
            &mut keys,
        );
        fittings::write(&design.fittings, &mut keys);
        condition::write(design, &mut keys);
        roster::write(design, &mut keys);
        keys
    }

    fn fill_form(written: &Node, form: &mut Json) {
        form::fill(written, form);
    }

    fn follow_edit(edit: &mut ShipEdit) {
        form::follow(edit);
    }

    fn as_it_stands(view: View, ship: ShipId) -> Design {
        let mut start = view.ship(ship).clone();
        for until in start
            .condition
            .fixed_until
            .values_mut()
            .filter(|until| **until > 0)
        {
            *until = until.saturating_sub(view.round()).max(1);
        }
        Design {
            start,
            ..view.design(ship).clone()
        }
    }

    fn after_battle(view: View, ship: ShipId) -> Design {
        let mut design = Self::as_it_stands(view, ship);
        for (member, before) in design
            .start
            .crew
            .iter_mut()
            .zip(&view.design(ship).start.crew)
        {
            member.assignment = before.assignment;
            member.is_defending = false;
            if matches!(member.whereabouts, Whereabouts::Boarding(_)) {
                member.whereabouts = Whereabouts::Aboard;
            }
        }
        Design {
            answers_call: None,
            surprised: false,
            approach: Approach::default(),
            range: None,
            ..design
        }
    }

    fn cautions(view: View, ship: ShipId) -> Vec<Text> {
        cautions::about(view, ship)
    }

    fn ship_tweaks(design: &Design, written: &Node) -> Vec<Tweak> {
        tweaks::of_ship(design, written)
    }

    fn opening_tweaks(options: &Options) -> Vec<Tweak> {
        tweaks::of_range(options.range)
    }

    fn read_ruling(view: View, verb: &str, keys: &mut Keys) -> Option<Ruling> {
        rulings::read(view, verb, keys)
    }

    fn odds(verb: &str, keys: &mut Keys) -> Option<OddsReport> {
        odds::answer(verb, keys)
    }
}

/// T-SHIP-1. Larger hulls are sturdier, by the same steps that ship design uses (T-HP-1).
pub fn standard_hull(tons: i32) -> i32 {
    match tons {
        ..25_000 => (tons * 2 / 5).max(1),
        25_000..100_000 => tons / 2,
        _ => tons * 2 / 3,
    }
}

fn full_stores(design: &Design) -> Rounds {
    let core = [
        (Load::MISSILE, design.stores.missiles),
        (Load::SAND, design.stores.sand),
    ];
    totalled(
        core.into_iter()
            .chain(design.special_stores.iter().copied()),
    )
}

/// The options that cannot go together.
fn check_options(keys: &mut Keys, design: &Design) {
    let faults = [
        (
            design.firmpoints && design.tons >= 100,
            "firmpoints",
            id!("traveller-file-firmpoints-too-large"),
        ),
        (
            design.fittings.reflec > 0
                && design
                    .stealth
                    .is_some_and(|stealth| stealth != Stealth::Basic),
            "reflec",
            id!("traveller-file-reflec-and-stealth"),
        ),
        (
            i64::from(design.hull) > limits::SIZE,
            "squadron",
            id!("traveller-file-squadron-too-large"),
        ),
    ];
    for (_, key, fault) in faults.into_iter().filter(|(applies, ..)| *applies) {
        keys.error(key, fault);
    }
}
