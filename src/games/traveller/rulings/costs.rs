//! Prices, and the bill for bringing a ship back to an earlier condition (H-COST-1 to H-COST-7).

use crate::engine::aftermath::Charge;
use crate::engine::{MountId, RuleId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::design::{Ammunition, Design};
use crate::games::traveller::location::Location;
use crate::games::traveller::options::Options;
use crate::games::traveller::ordnance::{Family, Load, Rounds, totalled};
use crate::games::traveller::state::{Harm, Ship};

use crate::text::{Text, msg, slug};

pub const KG_A_TON: i32 = 1000;

/// H-COST-1.
pub fn price_of_parts(kg: u64) -> u64 {
    kg * 100
}

/// The kilograms of parts in one Hull point (H-COST-2).
pub fn parts_a_hull_point(options: &Options) -> i32 {
    if options.is_2022 && !options.house.cheap_hull_repair {
        KG_A_TON
    } else {
        KG_A_TON / 10
    }
}

impl Location {
    /// What a yard charges for each Severity (H-COST-4).
    fn price(self) -> u64 {
        match self {
            Self::Hull | Self::Armour | Self::Cargo | Self::Crew => 0,
            Self::Sensors
            | Self::PowerPlant
            | Self::Fuel
            | Self::Weapon
            | Self::MDrive
            | Self::JDrive
            | Self::Computer => 100_000,
        }
    }
}

/// What a ship uses up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Rounds(Load),
    Fuel,
    /// A thruster's fuel (H-BURN-2).
    Burn,
}

/// A point of burn is this share of the ship's tonnage in fuel (H-BURN-1).
const BURN_IN_A_HULL: u64 = 400;

impl Store {
    /// H-COST-5, H-COST-6.
    fn price(self, design: &Design, count: u32) -> Option<u64> {
        let tons_of_fuel = u64::from(count) * if design.unrefined_fuel { 100 } else { 500 };
        match self {
            Self::Rounds(load) => design.ordnance(load).price_of(count),
            Self::Fuel => Some(tons_of_fuel),
            Self::Burn => {
                Some((tons_of_fuel * design.tons as u64 * craft(design)).div_ceil(BURN_IN_A_HULL))
            }
        }
    }

    pub fn key(self, design: &Design) -> String {
        match self {
            Self::Rounds(Load::SAND) => "sand".into(),
            Self::Rounds(load) => slug(&design.ordnance(load).plural),
            Self::Fuel => "fuel".into(),
            Self::Burn => "burn".into(),
        }
    }
}

/// A squadron's tonnage is that of one craft.
fn craft(design: &Design) -> u64 {
    design.squadron.unwrap_or(1) as u64
}

/// One thing that a ship lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Hull(u32),
    /// Of a squadron, lost outright (H-SQN-3).
    Craft(u32),
    Armour(u32),
    /// The Severity that it had, and the one that it has.
    Critical(Location, u8, u8),
    /// A destroyed weapon, by its place in its mount.
    Weapon(MountId, usize),
    Stores(Store, u32),
}

impl Item {
    /// `None` where the referee sets it.
    #[inline(always)]
    pub fn price(self, options: &Options, design: &Design) -> Option<u64> {
        Some(match self {
            Self::Hull(points) => {
                price_of_parts(u64::from(points) * parts_a_hull_point(options) as u64)
            }
            Self::Craft(_) => return None,
            Self::Armour(points) => 2500 * design.tons as u64 * craft(design) * u64::from(points),
            Self::Critical(location, from, to) => location.price() * u64::from(to - from),
            Self::Weapon(mount, place) => design.mounts[mount].weapons[place].price?,
            Self::Stores(store, count) => store.price(design, count)?,
        })
    }

    /// H-COST-10.
    pub fn hours_at_yard(self) -> u32 {
        match self {
            Self::Hull(points) => points,
            Self::Armour(points) => 4 * points,
            Self::Critical(..) | Self::Weapon(..) | Self::Craft(_) => 4,
            Self::Stores(..) => 0,
        }
    }

    fn rule(self) -> RuleId {
        match self {
            Self::Hull(_) => "H-COST-2",
            Self::Armour(_) | Self::Critical(..) => "H-COST-4",
            Self::Weapon(..) | Self::Craft(_) => "H-COST-7",
            Self::Stores(Store::Rounds(load), _) if load.family() != Family::Shot => "H-COST-5",
            Self::Stores(Store::Rounds(_) | Store::Fuel | Store::Burn, _) => "H-COST-6",
        }
    }

    /// What is typed for it, which is also what `mark` calls it.
    pub fn key(self, options: &Options, design: &Design) -> String {
        match self {
            Self::Hull(_) => "hull".into(),
            Self::Craft(_) => "craft".into(),
            Self::Armour(_) => "armour".into(),
            Self::Critical(location, ..) => {
                let is_gauge_too = matches!(
                    location,
                    Location::Hull | Location::Armour | Location::Fuel | Location::Cargo
                );
                slug(location.key(&options.house)) + if is_gauge_too { "-critical" } else { "" }
            }
            Self::Weapon(mount, place) => {
                format!("{}-weapon-{}", design.mounts[mount].key(), place + 1)
            }
            Self::Stores(store, _) => store.key(design),
        }
    }

    pub fn text(self, options: &Options, design: &Design) -> Text {
        match self {
            Self::Hull(points) => msg!("aftermath-traveller-item-hull", points),
            Self::Armour(points) => msg!("aftermath-traveller-item-armour", points),
            Self::Critical(location, from, to) => msg!(
                "aftermath-traveller-item-critical",
                location = location.label(&options.house),
                from,
                to
            ),
            Self::Weapon(mount, place) => {
                let mount = &design.mounts[mount];
                msg!(
                    "aftermath-traveller-item-weapon",
                    mount,
                    weapon = &mount.weapons[place]
                )
            }
            Self::Craft(count) => msg!("encounter-traveller-item-craft", count),
            Self::Stores(Store::Burn, count) => msg!("encounter-traveller-item-burn", count),
            Self::Stores(Store::Rounds(load), count) if !load.is_core() => msg!(
                "encounter-traveller-item-rounds",
                rounds = &design.ordnance(load).plural,
                count
            )
            .capitalised(),
            Self::Stores(store @ (Store::Rounds(_) | Store::Fuel), count) => msg!(
                "aftermath-traveller-item-stores",
                store = store.key(design),
                count
            ),
        }
    }

    pub fn charge(self, options: &Options, design: &Design) -> Charge {
        Charge {
            key: self.key(options, design),
            text: self.text(options, design),
            credits: self.price(options, design),
            rule: self.rule(),
        }
    }
}

/// In the magazines and in the stores together.
#[inline]
fn ammunition(ship: &Ship) -> Ammunition {
    ship.mounts
        .iter()
        .fold(ship.condition.stores, |sum, mount| Ammunition {
            missiles: sum.missiles + mount.magazine.missiles,
            sand: sum.sand + mount.magazine.sand,
        })
}

/// The same for every other type.
fn special_rounds(ship: &Ship) -> Rounds {
    totalled(ship.stowed().iter().map(|&(_, load, count)| (load, count)))
}

/// Gives each thing that a ship lacks `now`, and had `before`. A simulation calls it for every run, so it builds no list,
/// and gives Armour and criticals even where nothing is lacking, which is quicker than asking.
#[inline(always)]
fn each_lack(design: &Design, before: &Ship, now: &Ship, mut lacks: impl FnMut(Item)) {
    fn fall(before: i32, now: i32) -> Option<u32> {
        (before > now).then(|| before.abs_diff(now))
    }
    let (had, has) = (&before.condition, &now.condition);
    let mut hull = had.hull.min(design.hull);
    if design.squadron.is_some() {
        let left = |hull: i32| (hull + design.craft_hull() - 1) / design.craft_hull();
        if let Some(lost) = fall(left(hull), left(has.hull)) {
            lacks(Item::Craft(lost));
            hull -= lost as i32 * design.craft_hull();
        }
    }
    if let Some(points) = fall(hull, has.hull) {
        lacks(Item::Hull(points));
    }
    let armour = had.armour.min(design.armour) - has.armour;
    lacks(Item::Armour(armour.max(0) as u32));
    if had.severity != has.severity {
        for location in Location::all() {
            let from = had.severity[location];
            lacks(Item::Critical(
                location,
                from,
                from.max(has.severity[location]),
            ));
        }
    }
    for (mount, state) in now
        .mounts
        .iter_enumerated()
        .filter(|(_, state)| state.harm.contains(&Harm::Destroyed))
    {
        for place in 0..design.mounts[mount].weapons.len() {
            let was_whole = before
                .mounts
                .get(mount)
                .is_none_or(|earlier| earlier.harm[place] != Harm::Destroyed);
            if was_whole && state.harm[place] == Harm::Destroyed {
                lacks(Item::Weapon(mount, place));
            }
        }
    }
    let (loaded, left) = (ammunition(before), ammunition(now));
    let mut spent = |store, before, now| {
        if let Some(count) = fall(before, now) {
            lacks(Item::Stores(store, count));
        }
    };
    spent(Store::Rounds(Load::MISSILE), loaded.missiles, left.missiles);
    spent(Store::Rounds(Load::SAND), loaded.sand, left.sand);
    if before.stowed() != now.stowed() {
        let left = special_rounds(now);
        for (load, count) in special_rounds(before) {
            let held = left.iter().find(|&&(other, _)| other == load);
            spent(
                Store::Rounds(load),
                count,
                held.map_or(0, |&(_, held)| held),
            );
        }
    }
    spent(Store::Fuel, had.fuel.min(design.fuel), has.fuel);
    spent(Store::Burn, had.burn.min(design.fittings.burn()), has.burn);
}

pub fn lacks(design: &Design, before: &Ship, now: &Ship) -> Vec<Item> {
    let mut items = Vec::new();
    each_lack(design, before, now, |item| items.push(item));
    items.retain(|&item| {
        item != Item::Armour(0) && !matches!(item, Item::Critical(_, from, to) if from == to)
    });
    items
}

/// E-AIM-4.
pub fn bill(view: View, ship: ShipId) -> u64 {
    let design = view.design(ship);
    let mut total = 0;
    each_lack(
        design,
        &design.start,
        view.ship(ship),
        #[inline(always)]
        |item| {
            total += item.price(&view.setup.options, design).unwrap_or(0);
        },
    );
    total
}
