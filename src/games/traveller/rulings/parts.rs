//! What the referee can mark on a ship's card.

use strum::VariantArray;

use super::costs::Store;
use crate::engine::aftermath::CARGO;
use crate::engine::{Marking, MountId, NamedState, Part, PersonId, Section, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::extras::Stowage;
use crate::games::traveller::location::{Location, TANK_DESTROYED};
use crate::games::traveller::ordnance::{Load, totalled};
use crate::games::traveller::state::{Harm, Whereabouts};
use crate::text::{Text, id, msg, slug};

/// As a card shows them, in the order of [`Harm`].
const HARM_WORDS: [&str; 4] = ["sound", "damaged", "disabled", "destroyed"];

#[derive(Clone, Copy, Debug)]
pub enum Spot {
    Hull,
    Armour,
    Fuel,
    Cargo,
    /// One weapon, or else all that the mount holds.
    Weapons(MountId, Option<usize>),
    Rounds(Stowage, Load),
    Burn,
    /// H-ION-2.
    Drain,
    /// The Hull lost to Radiation hits, and to meson hits (H-RAD-2).
    Radiation,
    Meson,
    Severity(Location),
    Wounds(PersonId),
    Missing(PersonId),
    Station(PersonId),
}

pub fn harm_at(value: i32) -> Harm {
    Harm::VARIANTS
        .get(value as usize)
        .copied()
        .unwrap_or_default()
}

fn harms() -> Vec<NamedState> {
    let state = |&harm: &Harm| NamedState::new(HARM_WORDS[harm as usize], harm, harm as i32);
    Harm::VARIANTS.iter().map(state).collect()
}

pub fn parts(view: View, ship: ShipId) -> Vec<Part<Spot>> {
    let design = view.design(ship);
    let mounts = design
        .mounts
        .indices()
        .filter(|&mount| !design.mounts[mount].weapons.is_empty());
    let systems =
        Location::all().filter(|&at| design.has(at) || view.ship(ship).condition.severity[at] > 0);
    std::iter::once(gauges(view, ship))
        .chain(mounts.map(|each| mount(view, ship, each)))
        .chain(systems.map(|location| system(view, ship, location)))
        .chain(design.crew.indices().map(|each| person(view, ship, each)))
        .collect()
}

fn gauges(view: View, ship: ShipId) -> Part<Spot> {
    let design = view.design(ship);
    let now = view.ship(ship).condition;
    let tank = if now.severity[Location::Fuel] < TANK_DESTROYED {
        design.fuel
    } else {
        0
    };
    let amounts = [
        (
            Spot::Hull,
            "hull",
            id!("traveller-card-hull"),
            now.hull,
            design.hull,
        ),
        (
            Spot::Armour,
            "armour",
            id!("traveller-card-armour"),
            now.armour,
            design.armour,
        ),
        (
            Spot::Fuel,
            "fuel",
            id!("traveller-card-fuel"),
            now.fuel,
            tank,
        ),
        (
            Spot::Cargo,
            CARGO,
            id!("ruling-marking-cargo"),
            now.cargo,
            design.cargo,
        ),
        (
            Spot::Rounds(None, Load::MISSILE),
            "stored-missiles",
            id!("ruling-marking-stored-missiles"),
            now.stores.missiles,
            design.stores.missiles,
        ),
        (
            Spot::Rounds(None, Load::SAND),
            "stored-sand",
            id!("ruling-marking-stored-sand"),
            now.stores.sand,
            design.stores.sand,
        ),
    ];
    let dose = view.ship(ship).dose();
    let minds_radiation = design.size.is_capital() || view.house().radiation_all_ships;
    let most_dose = design.hull * i32::from(minds_radiation);
    let of_high_guard = [
        (
            Spot::Burn,
            "burn",
            id!("encounter-traveller-marking-burn"),
            now.burn,
            design.fittings.burn(),
        ),
        (
            Spot::Drain,
            "drain",
            id!("encounter-traveller-marking-drain"),
            view.ship(ship).drain,
            0,
        ),
        (
            Spot::Radiation,
            "radiation",
            id!("encounter-traveller-marking-radiation"),
            dose.radiation,
            most_dose,
        ),
        (
            Spot::Meson,
            "meson",
            id!("encounter-traveller-marking-meson"),
            dose.meson,
            most_dose,
        ),
    ];
    let markings = amounts
        .into_iter()
        .chain(of_high_guard)
        .filter(|&(.., now, most)| now.max(most) > 0);
    Part {
        section: Section::Gauges,
        name: Text::Empty,
        is_harmed: false,
        markings: markings
            .map(|(spot, key, label, now, most)| {
                Marking::number(spot, key, label, now, now.max(most))
            })
            .chain(special_rounds(view, ship, None))
            .collect(),
    }
}

/// Each type beyond standard missiles and sand that is stowed there, or could be from what the ship usually carries.
fn special_rounds(view: View, ship: ShipId, at: Stowage) -> Vec<Marking<Spot>> {
    let (design, ours) = (view.design(ship), view.ship(ship));
    let stored = design.special_stores.iter().copied();
    let loadout = at
        .into_iter()
        .flat_map(|mount| design.mounts[mount].loadout.iter().copied());
    let aboard = totalled(stored.chain(loadout).chain(ours.special_holdings(at)));
    let marking = |load: Load| {
        let (now, key) = (ours.held(at, load), Store::Rounds(load).key(design));
        let rounds = &design.ordnance(load).plural;
        let (key, label, most) = match at {
            Some(mount) => {
                let built = &design.mounts[mount];
                built.magazine_for(load)?;
                (
                    format!("{}-{key}", built.key()),
                    msg!("encounter-traveller-marking-loaded", rounds),
                    ours.room_for(mount, built, load),
                )
            }
            None => {
                let usual = design
                    .special_stores
                    .iter()
                    .find(|&&(other, _)| other == load);
                (
                    format!("stored-{key}"),
                    msg!("encounter-traveller-marking-stored", rounds),
                    usual.map_or(0, |&(_, count)| count),
                )
            }
        };
        (now.max(most) > 0).then(|| {
            Marking::number(
                Spot::Rounds(at, load),
                key,
                label.capitalised(),
                now,
                now.max(most),
            )
        })
    };
    aboard
        .into_iter()
        .filter(|(load, _)| !load.is_core())
        .filter_map(|(load, _)| marking(load))
        .collect()
}

fn mount(view: View, ship: ShipId, mount: MountId) -> Part<Spot> {
    let built = &view.design(ship).mounts[mount];
    let state = &view.ship(ship).mounts[mount];
    let key = built.key();
    let harm = &state.harm[..built.weapons.len()];
    let shared = harm
        .first()
        .filter(|first| harm.iter().all(|other| other == *first));
    let name = Text::from(built).capitalised();
    let whole = Marking::choice(
        Spot::Weapons(mount, None),
        &key,
        &name,
        shared.map(|&harm| harm as i32),
        harms(),
    );
    let each = built
        .weapons
        .iter()
        .enumerate()
        .filter(|_| harm.len() > 1)
        .map(|(place, weapon)| {
            let number = place + 1;
            let label = msg!("ruling-marking-weapon", number, weapon);
            Marking::choice(
                Spot::Weapons(mount, Some(place)),
                format!("{key}-weapon-{number}"),
                label,
                Some(harm[place] as i32),
                harms(),
            )
        });
    let magazines = [
        (
            Spot::Rounds(Some(mount), Load::MISSILE),
            "missiles",
            id!("ruling-marking-missiles"),
            state.magazine.missiles,
            view.ship(ship).room_for(mount, built, Load::MISSILE),
        ),
        (
            Spot::Rounds(Some(mount), Load::SAND),
            "sand",
            id!("ruling-marking-sand"),
            state.magazine.sand,
            view.ship(ship).room_for(mount, built, Load::SAND),
        ),
    ];
    let magazines = magazines.into_iter().filter(|&(.., room)| room > 0);
    let magazines = magazines.map(|(spot, kind, label, now, room)| {
        Marking::number(spot, format!("{key}-{kind}"), label, now, room)
    });
    Part {
        section: Section::Weapon(mount.index()),
        is_harmed: harm.iter().any(|&harm| harm != Harm::None),
        markings: std::iter::once(whole)
            .chain(each)
            .chain(magazines)
            .chain(special_rounds(view, ship, Some(mount)))
            .collect(),
        name,
    }
}

/// What the ruling `mark` calls a location's criticals.
pub fn part_key(view: View, location: Location) -> String {
    let is_gauge_too = matches!(
        location,
        Location::Hull | Location::Armour | Location::Fuel | Location::Cargo
    );
    slug(location.key(view.house())) + if is_gauge_too { "-critical" } else { "" }
}

fn system(view: View, ship: ShipId, location: Location) -> Part<Spot> {
    let severity = view.ship(ship).condition.severity[location];
    let key = part_key(view, location);
    Part {
        section: Section::Systems,
        name: location.label(view.house()),
        is_harmed: severity > 0,
        markings: vec![Marking::number(
            Spot::Severity(location),
            key,
            id!("ruling-marking-severity"),
            severity.into(),
            6,
        )],
    }
}

fn person(view: View, ship: ShipId, person: PersonId) -> Part<Spot> {
    let who = &view.design(ship).crew[person];
    let member = &view.ship(ship).crew[person];
    let key = format!("{}{}", Marking::<Spot>::CREW, who.name);
    let fatal = who.fatal_wounds();
    let out_cold = (1..fatal).find(|&wounds| !who.is_conscious_with(wounds));
    let states = [
        Some(NamedState::new("unhurt", id!("ruling-state-unhurt"), 0)),
        out_cold
            .map(|wounds| NamedState::new("unconscious", id!("ruling-state-unconscious"), wounds)),
        Some(NamedState::new("dead", id!("ruling-state-dead"), fatal)),
    ];
    let mut markings = vec![Marking {
        states: states.into_iter().flatten().collect(),
        ..Marking::number(
            Spot::Wounds(person),
            &key,
            id!("ruling-marking-wounds"),
            member.wounds,
            fatal,
        )
    }];
    let is_missing = member.whereabouts == Whereabouts::Missing;
    if is_missing || member.whereabouts == Whereabouts::Aboard {
        markings.push(Marking::whereabouts(
            Spot::Missing(person),
            &who.name,
            is_missing,
        ));
    }
    if view.house().crit_table_2022 || member.station != Harm::None {
        let now = Some(member.station as i32);
        markings.push(Marking::choice(
            Spot::Station(person),
            format!("{key}.station"),
            id!("ruling-marking-station"),
            now,
            harms(),
        ));
    }
    Part {
        section: Section::Crew,
        name: Text::verbatim(&who.name),
        is_harmed: member.wounds > 0 || is_missing || member.station != Harm::None,
        markings,
    }
}
