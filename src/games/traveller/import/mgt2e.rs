//! Spacecraft actors of Foundry's official `mgt2e` system. The items are preferred to the figures cached from them.

mod armament;

use std::collections::HashMap;

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::Import;
use super::equipment::is_sensor_option;
use super::values::{first_number, list, number, positive, system, text};
use crate::games::traveller::design::SensorGrade;
use crate::games::traveller::files::{critical_key, write_computer};
use crate::games::traveller::location::Location;
use crate::scenario::limits;
use crate::text::{fold, id, msg, signed};

/// The longest that a quick repair holds (T-REP-4).
const REPAIR_ROUNDS: i32 = 60;

fn critical_flag(location: Location) -> &'static str {
    match location {
        Location::Sensors => "crit_sensors",
        Location::PowerPlant => "crit_powerPlant",
        Location::Fuel => "crit_fuel",
        Location::Weapon => "crit_weapon",
        Location::Armour => "crit_armour",
        Location::Hull => "crit_hull",
        Location::MDrive => "crit_mDrive",
        Location::Cargo => "crit_cargo",
        Location::JDrive => "crit_jDrive",
        Location::Crew => "crit_crew",
        Location::Computer => "crit_bridge",
    }
}

struct Actor<'a> {
    ship: &'a Json,
    items: &'a [Json],
    by_id: HashMap<&'a str, &'a Json>,
}

fn hardware(item: &Json) -> &Json {
    &system(item)["hardware"]
}

fn rating(item: &Json) -> i64 {
    number(&hardware(item)["rating"]).unwrap_or(0)
}

impl<'a> Actor<'a> {
    fn all(&self, kind: &'a str) -> impl Iterator<Item = &'a Json> + Clone + use<'a> {
        self.items
            .iter()
            .filter(move |item| item["type"] == "hardware" && hardware(item)["system"] == kind)
    }

    /// New hardware has no status until someone opens it, and its owner means it to count. What is harmed keeps its
    /// built rating, from which its critical takes.
    fn working(&self, kind: &'a str, import: &mut Import) -> Vec<&'a Json> {
        let (working, idle): (Vec<&Json>, Vec<&Json>) = self
            .all(kind)
            .partition(|item| text(&system(item)["status"]) != "inactive");
        for item in idle {
            let status = text(&system(item)["status"]).to_lowercase();
            import.warn(msg!(
                "traveller-file-mgt2e-idle",
                item = text(&item["name"]),
                status
            ));
        }
        working
    }

    fn drive(&self, kind: &'a str, cached: &str, import: &mut Import) -> Option<i64> {
        let effective = |item: &&Json| {
            let is_concealed = hardware(item)["concealedDrive"] == true
                || text(&hardware(item)["advantages"]).contains("concealedDrive");
            rating(item) / if is_concealed { 2 } else { 1 }
        };
        match self.all(kind).next() {
            Some(_) => Some(
                self.working(kind, import)
                    .iter()
                    .map(effective)
                    .max()
                    .unwrap_or(0),
            ),
            None => number(&self.ship[cached]),
        }
    }

    fn hull(&self, tons: i64) -> i64 {
        let options = || {
            text(&self.ship["hullOptions"])
                .split_whitespace()
                .chain([text(&self.ship["configuration"])])
        };
        let per_cent = [
            ("reinforced", 110),
            ("light", 90),
            ("dispersed", 90),
            ("planetoid", 125),
            ("buffered", 150),
        ];
        let mut over = 2 * i128::from(tons);
        let mut under = [(100_000, 3), (25_000, 4)]
            .into_iter()
            .find(|(from, _)| tons >= *from)
            .map_or(5, |(_, under)| under);
        for (_, factor) in per_cent
            .into_iter()
            .filter(|(option, _)| options().any(|given| given == *option))
        {
            over *= factor;
            under *= 100;
        }
        (over / under) as i64
    }
}

pub fn read(document: &Json, import: &mut Import) {
    let system = system(document);
    let flags = &document["flags"]["mgt2e"];
    let items = list(&document["items"]);
    let by_id = items
        .iter()
        .map(|item| (text(&item["_id"]), item))
        .collect();
    let actor = Actor {
        ship: &system["spacecraft"],
        items,
        by_id,
    };
    let ship = actor.ship;
    let tons = positive(&system["spacecraft"]["dtons"]);
    import.put("tl", positive(&ship["tl"]));
    import.put("tons", tons);
    let hull = if system["settings"]["autoHits"] == false {
        positive(&system["hits"]["max"])
    } else {
        tons.map(|tons| actor.hull(tons))
    };
    import.put("hull", hull.filter(|&hull| hull > 0));
    let damage = import.damage_figure("damage", &system["hits"]["damage"]);
    import.put_left("hull", hull.map(|hull| hull - damage.unwrap_or(0)));
    import.warn_of_strays(items, "hardware", |data| data["hardware"].is_object());
    read_armour(
        &actor,
        positive(&flags["damage_armour"]).unwrap_or(0),
        import,
    );
    let thrust = actor.drive("m-drive", "mdrive", import);
    let jump = actor.drive("j-drive", "jdrive", import);
    import.put("thrust", thrust);
    import.put("jump", jump);
    let plants = actor.working("power", import);
    import.put(
        "power",
        Some(
            plants
                .iter()
                .filter(|plant| hardware(plant)["battery"] != true)
                .map(|plant| rating(plant))
                .sum::<i64>(),
        )
        .filter(|&power| power > 0),
    );
    let tons_of = |kind| Some(actor.all(kind).map(rating).sum::<i64>()).filter(|&tons| tons > 0);
    import.put("fuel", tons_of("fuel").or(positive(&ship["fuel"]["max"])));
    // The tank's level is kept only against the size that the sheet shows it out of.
    let fuel = number(&ship["fuel"]["value"])
        .filter(|&left| left == 0 || Some(left) < number(&ship["fuel"]["max"]));
    import.put_fuel_left(fuel, positive(&flags["crit_fuel"]).is_some());
    import.put("cargo", tons_of("cargo").or(positive(&ship["cargo"])));
    read_electronics(&actor, import);
    armament::read(&actor, import);
    read_criticals(&actor, flags, import);
    let parts = items
        .iter()
        .filter(|item| item["type"] == "hardware")
        .map(|item| text(&item["name"]));
    import.put_options(parts.chain(text(&ship["hullOptions"]).split_whitespace()));
    let thruster = actor
        .drive("r-drive", "rdrive", import)
        .filter(|&rating| rating > 0);
    import.put("thruster", thruster);
    let is_efficient =
        |drive: &Json| fold(text(&hardware(drive)["advantages"])).contains("energyefficient");
    for drive in actor
        .all("m-drive")
        .chain(actor.all("j-drive"))
        .filter(|drive| is_efficient(drive))
    {
        let advantages = text(&hardware(drive)["advantages"]);
        let steps = advantages
            .split_once("fficient")
            .and_then(|(_, rest)| first_number(rest.split(',').next()?))
            .unwrap_or(1)
            .min(4);
        let power = tons.unwrap_or(0).min(limits::SIZE) * rating(drive).clamp(0, 100) * steps / 40;
        import.warn(msg!(
            "traveller-file-mgt2e-efficient",
            drive = text(&drive["name"]),
            power
        ));
    }
    let dropped = [
        (
            thruster.is_some(),
            id!("traveller-file-mgt2e-reaction-drive"),
        ),
        (
            plants
                .iter()
                .any(|plant| hardware(plant)["battery"] == true),
            id!("traveller-file-mgt2e-batteries"),
        ),
        (
            system["docks"]
                .as_object()
                .is_some_and(|docks| !docks.is_empty()),
            id!("traveller-file-import-craft"),
        ),
        (
            import.keys.get("criticals").is_some(),
            id!("traveller-file-mgt2e-criticals"),
        ),
    ];
    dropped
        .into_iter()
        .filter(|(applies, _)| *applies)
        .for_each(|(_, warning)| import.warn(warning));
}

/// A critical's lasting effects are flags of their own, which a repair takes away while the Severity stays (T-REP-7).
fn read_criticals(actor: &Actor, flags: &Json, import: &mut Import) {
    let systems: [(Location, &str, &[&str], i64); 4] = [
        (Location::PowerPlant, "power", &["damage_powerPlant"], 6),
        (
            Location::MDrive,
            "m-drive",
            &["damage_thrust", "damage_pilotDM"],
            6,
        ),
        (Location::Sensors, "sensor", &["damage_sensorDM"], 1),
        (Location::JDrive, "j-drive", &["damage_jumpDM"], 1),
    ];
    for location in Location::all() {
        let mut severity =
            positive(&flags[critical_flag(location)]).map(|severity| severity.min(6));
        if let Some(&(_, kind, effects, highest_flagged)) =
            systems.iter().find(|(at, ..)| *at == location)
        {
            let having = |status: &str| {
                actor
                    .all(kind)
                    .find(|item| system(item)["status"] == status)
            };
            let destroyed = having("destroyed");
            let harmed = destroyed.or(having("damaged"));
            let is_felt = effects
                .iter()
                .any(|flag| number(&flags[flag]).is_some_and(|amount| amount != 0))
                || if location == Location::PowerPlant {
                    destroyed.is_some()
                } else {
                    harmed.is_some()
                };
            match (severity, harmed) {
                (None, Some(item)) => {
                    severity = Some(if destroyed.is_some() { 6 } else { 1 });
                    import.warn(msg!(
                        "traveller-file-mgt2e-no-severity",
                        item = text(&item["name"]),
                        severity = severity.unwrap_or(1)
                    ));
                }
                (Some(severity), _) if !is_felt && severity <= highest_flagged => {
                    import.push("quick_repairs", json!({"location": Location::KIND.words()[location as usize], "rounds": REPAIR_ROUNDS}));
                    import.warn(msg!(
                        "traveller-file-mgt2e-repaired",
                        location = Location::KIND.words()[location as usize]
                    ));
                }
                (Some(_) | None, _) => {}
            }
        }
        if let Some(severity) = severity {
            import.keys["criticals"][critical_key(location)] = severity.into();
        }
    }
}

/// Foundry shows Armour net of critical damage, and so does the imported ship.
fn read_armour(actor: &Actor, lost: i64, import: &mut Import) {
    let rock = [("planetoid", 2), ("buffered", 4)]
        .into_iter()
        .find(|(kind, _)| actor.ship["configuration"] == *kind)
        .map(|(_, armour)| armour);
    let built = (actor.all("armour").next().is_some() || rock.is_some())
        .then(|| actor.all("armour").map(rating).sum::<i64>() + rock.unwrap_or(0));
    import.put(
        "armour",
        built
            .map(|built| (built - lost).max(0))
            .or(number(&actor.ship["armour"])),
    );
    if let Some(built) = built.filter(|_| lost > 0) {
        import.warn(msg!("traveller-file-mgt2e-armour", armour = built));
    }
}

fn read_electronics(actor: &Actor, import: &mut Import) {
    let sensors = actor.working("sensor", import);
    let grades = sensors
        .iter()
        .filter(|sensor| !is_sensor_option(text(&sensor["name"])));
    if let Some(dm) = grades.map(|sensor| rating(sensor)).max() {
        let grade = SensorGrade::VARIANTS
            .iter()
            .copied()
            .rfind(|grade| i64::from(grade.dm()) <= dm);
        let grade = grade.unwrap_or(SensorGrade::Basic);
        import.put("sensors", Some(grade.key()));
        if i64::from(grade.dm()) != dm {
            import.warn(msg!(
                "traveller-file-mgt2e-sensors",
                dm = signed(dm as i32),
                grade
            ));
        }
    }
    let computer = actor
        .all("computer")
        .max_by_key(|computer| rating(computer));
    let is = |model: &str, flag: &str| {
        actor.ship["computer"][model] == true
            || computer.is_some_and(|computer| {
                fold(text(&computer["name"])).contains(model) || hardware(computer)[flag] == true
            })
    };
    let processing = computer
        .map(rating)
        .or(number(&actor.ship["computer"]["processing"]))
        .filter(|&processing| processing > 0);
    import.put(
        "computer",
        processing.map(|processing| {
            write_computer(
                processing,
                is("bis", "isComputerBis"),
                is("fib", "isComputerFib"),
            )
        }),
    );
    import.put_software(
        actor
            .items
            .iter()
            .filter(|item| item["type"] == "software")
            .map(|item| text(&item["name"])),
    );
}
