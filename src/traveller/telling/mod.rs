//! Traveller in words.

mod card;
mod labels;
mod sentences;

use super::design::Design;
use super::event::Event;
use super::location::Location;
use super::options::HouseRules;
use super::order::{Order, Post};
use super::state::Systems;
use super::{Seen, Traveller};
use crate::engine::{Card, Label, Member, Picture, Setup, ShipId, Station, Telling, Wording};
use crate::input::{counted, join_with};

impl Telling for Traveller {
    fn word(setup: &Setup<Self>, event: Event) -> Wording {
        sentences::word(setup, event)
    }

    fn station(seen: Seen, post: Post) -> Station {
        labels::station(seen, post)
    }

    fn label(seen: Seen, post: Post, order: Order) -> Label {
        labels::label(seen, post, order)
    }

    fn person_name(design: &Design, person: usize) -> Option<&str> {
        design.crew.get(person).map(|person| person.name.as_str())
    }

    fn crew(seen: Seen, ship: ShipId) -> Vec<Member> {
        card::crew(seen, ship)
    }

    fn card(seen: Seen, ship: ShipId) -> Card {
        card::card(seen, ship)
    }

    fn picture(seen: Seen) -> Picture {
        card::picture(seen)
    }
}

fn systems_named(design: &Design, systems: Systems) -> String {
    let mut names: Vec<String> =
        systems.mounts.members().filter_map(|mount| Some(design.mounts.get(mount)?.name.clone())).collect();
    names.extend(systems.sensors.then(|| "the sensors".into()));
    names.extend((systems.thrust > 0).then(|| format!("{} of Thrust", counted(systems.thrust, "point"))));
    names.extend(systems.half_basic.then(|| "half of basic systems".into()));
    if names.is_empty() { "nothing".into() } else { join_with(&names, "and") }
}

/// What a critical goes on doing at a Severity (T-CRIT-13).
fn lasting_effect(house: &HouseRules, location: Location, severity: u8) -> String {
    let at = |effects: &[&str]| effects[usize::from(severity).clamp(1, effects.len()) - 1].to_string();
    match location {
        Location::Sensors if severity >= 6 => "sensors disabled".into(),
        Location::Sensors => format!(
            "sensor checks -2{}",
            at(&["", ", reach Medium", ", reach Short", ", reach Close", ", reach Adjacent"])
        ),
        Location::PowerPlant if house.crit_table_2022 => at(&["Power 90%", "Power 80%", "Power 30%", "no Power"]),
        Location::PowerPlant => {
            at(&["Power 90%, Thrust -1", "Power 80%, Thrust -2", "Power 30%, Thrust -3", "no Power, no Thrust"])
        }
        Location::Fuel => {
            at(&["leaks 1D tons an hour", "leaks 1D tons a round", "leaks 1D tons a round", "tank destroyed"])
        }
        Location::MDrive => at(&[
            "Pilot checks -1",
            "Pilot checks -2, Thrust -1",
            "Pilot checks -3, Thrust -2",
            "Pilot checks -4, Thrust -3",
            "Pilot checks -4, no Thrust",
        ]),
        Location::JDrive => at(&["jumps at -2", "jump drive disabled", "jump drive destroyed"]),
        Location::Computer if house.crit_table_2022 => {
            at(&["", "no software this round or next", "Processing halved", "Processing halved", "computer destroyed"])
        }
        Location::Computer if severity >= 5 => at(&["", "", "", "", "computer disabled", "computer destroyed"]),
        Location::Computer => {
            format!("software checks -2{}", at(&["", ", Processing -1", ", Processing -2", ", Processing -3"]))
        }
        Location::Weapon | Location::Armour | Location::Hull | Location::Cargo | Location::Crew => String::new(),
    }
}
