//! What the log, the orders and the card all have to name.

use super::contact::name_known_to;
use crate::engine::{MountId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::crew::Person;
use crate::games::traveller::design::{Ammunition, Design};
use crate::games::traveller::extras::Stowage;
use crate::games::traveller::location::Location;
use crate::games::traveller::options::HouseRules;
use crate::games::traveller::order::{Shot, Volley};
use crate::games::traveller::state::{Harm, MountState, Pair, Salvo, Systems};
use crate::text::{Joiner, Text, msg};

impl From<Harm> for Text {
    fn from(harm: Harm) -> Self {
        match harm {
            Harm::None => msg!("traveller-harm-none"),
            Harm::Impaired => msg!("traveller-harm-impaired"),
            Harm::Disabled => msg!("traveller-harm-disabled"),
            Harm::Destroyed => msg!("traveller-harm-destroyed"),
        }
    }
}

impl From<Ammunition> for Text {
    fn from(Ammunition { missiles, sand }: Ammunition) -> Self {
        let held = [
            (missiles > 0).then(|| msg!("traveller-missiles", missiles)),
            (sand > 0).then(|| msg!("traveller-canisters", canisters = sand)),
        ];
        let held = those_present(Joiner::And, held);
        if held.is_empty() {
            msg!("traveller-empty-magazine")
        } else {
            held
        }
    }
}

/// What is in a magazine or in the stores.
pub fn stowed(view: View, ship: ShipId, at: Stowage) -> Text {
    let ours = view.ship(ship);
    if ours.special_holdings(at).next().is_none() {
        return at
            .map_or(ours.condition.stores, |mount| ours.mounts[mount].magazine)
            .into();
    }
    Text::list(
        Joiner::And,
        ours.holdings(at)
            .map(|(load, count)| view.design(ship).ordnance(load).counted(count)),
    )
}

pub fn those_present(joiner: Joiner, items: impl IntoIterator<Item = Option<Text>>) -> Text {
    Text::list(joiner, items.into_iter().flatten())
}

pub fn health(person: &Person, wounds: i32) -> Text {
    let [endurance, strength, dexterity] = person.left_after(wounds);
    if wounds >= person.fatal_wounds() {
        msg!("traveller-health-dead")
    } else if person.is_conscious_with(wounds) {
        msg!("traveller-health", endurance, strength)
    } else {
        msg!("traveller-health-unconscious", dexterity)
    }
}

/// `6 of 10 banked towards Medium`.
pub fn banked(pair: Pair) -> Option<Text> {
    let towards = if pair.progress > 0 {
        pair.band.nearer()
    } else {
        pair.band.farther()
    };
    let thrust = pair.progress.abs();
    let cost = pair.band.cost();
    (thrust > 0).then(|| match towards {
        Some(band) => msg!("traveller-banked", thrust, cost, band),
        None => msg!("traveller-banked-to-leave", thrust, cost),
    })
}

pub fn systems_named(design: &Design, systems: Systems) -> Text {
    let mounts = systems
        .mounts
        .members()
        .map(|mount| design.mounts.get(mount).map(Text::from));
    let others = [
        systems.sensors.then(|| msg!("traveller-systems-sensors")),
        (systems.thrust > 0).then(|| msg!("traveller-systems-thrust", points = systems.thrust)),
        systems
            .half_basic
            .then(|| msg!("traveller-systems-half-basic")),
    ];
    let names = those_present(Joiner::And, mounts.chain(others));
    if names.is_empty() {
        msg!("traveller-systems-none")
    } else {
        names
    }
}

pub fn salvo_named(view: View, salvo: &Salvo) -> Text {
    msg!(
        "traveller-salvo",
        number = salvo.number,
        missiles = view.ordnance_of(salvo).counted(salvo.missiles),
        ship = name_known_to(view, salvo.target, salvo.launcher)
    )
}

/// The weapons that would fire: `double pulse laser`, or `8 × triple beam laser` where several fire as one.
pub fn weapon_named(view: View, ship: ShipId, mount: MountId, shot: Shot) -> Text {
    let linked = view.firing_weapons(ship, mount, shot).count_ones();
    let together = if shot.volley == Volley::Separate {
        view.craft_fighting(ship)
    } else {
        view.firing_mounts(ship, mount, shot).len() as i32
    };
    several(
        together,
        view.design(ship).mounts[mount].linked_name(shot.weapon.into(), linked),
    )
}

pub fn several(count: i32, weapon: Text) -> Text {
    if count > 1 {
        msg!("traveller-arms-several", count, weapon)
    } else {
        weapon
    }
}

/// What a critical goes on doing at a Severity (T-CRIT-13).
pub fn lasting_effect(house: &HouseRules, location: Location, severity: u8) -> Option<Text> {
    let is_2022 = house.crit_table_2022;
    (severity > 0).then_some(match location {
        Location::Sensors => msg!("traveller-effect-sensors", severity),
        Location::PowerPlant if is_2022 => msg!("traveller-effect-plant-2022", severity),
        Location::PowerPlant => msg!("traveller-effect-plant", severity),
        Location::Fuel => msg!("traveller-effect-fuel", severity),
        Location::MDrive => msg!("traveller-effect-m-drive", severity),
        Location::JDrive => msg!("traveller-effect-j-drive", severity),
        Location::Computer if is_2022 && severity == 1 => return None,
        Location::Computer if is_2022 => msg!("traveller-effect-bridge", severity),
        Location::Computer => msg!("traveller-effect-computer", severity),
        Location::Weapon | Location::Armour | Location::Hull | Location::Cargo | Location::Crew => {
            return None;
        }
    })
}

/// How long a quick repair has left. Outside a battle's rounds, time passes in hours (T-ROUND-1).
pub fn patch_left(view: View, until: u16) -> Text {
    let rounds = until.saturating_sub(view.round());
    if view.round() > 0 {
        return msg!("traveller-card-patched", rounds);
    }
    let hours = rounds / 10;
    let minutes = rounds % 10 * 6;
    let time = [
        (hours > 0).then(|| msg!("traveller-hours", hours)),
        (minutes > 0).then(|| msg!("traveller-minutes", minutes)),
    ];
    msg!(
        "traveller-card-patched-for",
        time = those_present(Joiner::And, time)
    )
}

/// What still hampers a weapon, which is less than its harm while a quick repair holds (T-REP-7).
pub fn harm_felt(state: &MountState, slot: usize) -> Harm {
    let harm = state.harm[slot];
    if state.working >> slot & 1 == 0 {
        harm
    } else if state.impaired >> slot & 1 == 1 {
        harm.min(Harm::Impaired)
    } else {
        Harm::None
    }
}
