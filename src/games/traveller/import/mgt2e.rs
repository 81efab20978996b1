//! Spacecraft actors of Foundry's official `mgt2e` system. The items are preferred to the figures cached from them.

use std::collections::HashMap;

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::values::{decimal, first_number, list, number, positive, system, text};
use super::{Described, Import, stock_named};
use crate::games::traveller::design::SensorGrade;
use crate::games::traveller::files::{critical_key, harm_key, write_computer};
use crate::games::traveller::location::Location;
use crate::games::traveller::state::Harm;
use crate::games::traveller::weapon::{Housing, MOST_WEAPONS, StockWeapon, Weapon};
use crate::scenario::limits;
use crate::text::{fold, id, msg, signed};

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

    /// New hardware has no status until someone opens it, and its owner means it to count.
    fn working(&self, kind: &'a str, import: &mut Import) -> Vec<&'a Json> {
        let (working, idle): (Vec<&Json>, Vec<&Json>) = self
            .all(kind)
            .partition(|item| matches!(text(&system(item)["status"]), "ACTIVE" | ""));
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
    import.put_left(
        "fuel",
        number(&ship["fuel"]["value"]).filter(|&left| Some(left) < number(&ship["fuel"]["max"])),
    );
    import.put("cargo", tons_of("cargo").or(positive(&ship["cargo"])));
    read_electronics(&actor, import);
    actor
        .all("weapon")
        .for_each(|mount| read_mount(&actor, mount, import));
    for location in Location::all() {
        if let Some(severity) = positive(&flags[critical_flag(location)]) {
            import.keys["criticals"][critical_key(location)] = severity.min(6).into();
        }
    }
    let options = fold(text(&ship["hullOptions"]));
    let grades = ["basic", "improved", "enhanced", "advanced"];
    import.put(
        "stealth",
        grades
            .into_iter()
            .find(|grade| options.contains(&format!("{grade}stealth"))),
    );
    let dropped = [
        (
            actor.all("defence").next().is_some(),
            id!("traveller-file-mgt2e-defences"),
        ),
        (
            actor.all("r-drive").next().is_some() || positive(&ship["rdrive"]).is_some(),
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
            id!("traveller-file-mgt2e-craft"),
        ),
        (
            ["reflec", "radiation"]
                .iter()
                .any(|option| options.contains(option)),
            id!("traveller-file-mgt2e-coatings"),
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
    if let Some(dm) = sensors.iter().map(|sensor| rating(sensor)).max() {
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
    if let Some(suite) = sensors
        .iter()
        .map(|sensor| fold(text(&sensor["name"])))
        .find(|name| name.contains("countermeasure"))
    {
        import.put(
            "countermeasures",
            Some(if suite.contains("military") { 6 } else { 4 }),
        );
    }
    let computer = actor
        .all("computer")
        .max_by_key(|computer| rating(computer));
    let is_bis = actor.ship["computer"]["bis"] == true
        || computer.is_some_and(|computer| {
            fold(text(&computer["name"])).ends_with("bis")
                || hardware(computer)["isComputerBis"] == true
        });
    let processing = computer
        .map(rating)
        .or(number(&actor.ship["computer"]["processing"]))
        .filter(|&processing| processing > 0);
    import.put(
        "computer",
        processing.map(|processing| write_computer(processing, is_bis, false)),
    );
    import.put_software(
        actor
            .items
            .iter()
            .filter(|item| item["type"] == "software")
            .map(|item| text(&item["name"])),
    );
}

fn read_mount(actor: &Actor, mount: &Json, import: &mut Import) {
    let name = text(&mount["name"]);
    let kind = text(&hardware(mount)["mount"]);
    let count = number(&system(mount)["quantity"]).unwrap_or(1);
    let housing = match kind {
        "fixed" => Housing::Fixed,
        "barbette" => Housing::Barbette,
        _ if kind.starts_with("turret") || kind.is_empty() => Housing::Turret,
        _ => {
            return import.warn(msg!(
                "traveller-file-mgt2e-heavy-mount",
                count,
                mount = name
            ));
        }
    };
    if import.mounts.len() > limits::MOUNTS {
        return;
    }
    let mut weapons = Vec::new();
    for (id, entry) in hardware(mount)["weapons"]
        .as_object()
        .into_iter()
        .flatten()
        .take(20)
    {
        match actor.by_id.get(id.as_str()) {
            Some(item) => {
                let fitted =
                    (number(&entry["quantity"]).unwrap_or(1).max(0) as usize).min(MOST_WEAPONS + 1);
                weapons.extend(
                    read_weapon(item, housing, import)
                        .into_iter()
                        .flat_map(|weapon| vec![weapon; fitted]),
                );
            }
            None => import.warn(msg!("traveller-file-mgt2e-deleted-weapon", mount = name)),
        }
    }
    let harm = [("DESTROYED", Harm::Destroyed), ("DAMAGED", Harm::Disabled)]
        .into_iter()
        .find(|(status, _)| system(mount)["status"] == *status);
    let condition = harm.map_or(
        Json::Null,
        |(_, harm)| json!({"weapons": vec![harm_key(harm); weapons.len().min(MOST_WEAPONS)]}),
    );
    if housing != Housing::Barbette || !weapons.is_empty() {
        import.mount(
            count,
            housing,
            first_number(kind).unwrap_or(1) as usize,
            weapons,
            &condition,
        );
    }
}

fn read_weapon(item: &Json, housing: Housing, import: &mut Import) -> Option<Weapon> {
    let name = text(&item["name"]);
    let weapon = &system(item)["weapon"];
    let traits = text(&weapon["traits"]).to_lowercase();
    let traits: Vec<&str> = traits.split(',').map(str::trim).collect();
    let has = |wanted: &str| {
        traits
            .iter()
            .any(|given| given.split_whitespace().next() == Some(wanted))
    };
    if has("torpedo") || has("ion") {
        import.warn(msg!("traveller-file-mgt2e-torpedo-or-ion", weapon = name));
        return None;
    }
    if has("ap") {
        import.warn(msg!("traveller-file-mgt2e-piercing", weapon = name));
    }
    let stock = if has("missile") {
        Some(StockWeapon::Missile)
    } else {
        stock_named(name)
    };
    let dm = number(&weapon["attackBonus"]);
    let power = decimal(&weapon["power"]).map(|power| power.ceil().clamp(0.0, 1e9) as i64);
    let found = Described {
        name,
        stock,
        is_laser: weapon["damageType"] == "laser",
        damage: text(&weapon["damage"]),
        reach: text(&weapon["spaceRange"]),
        dm,
        power,
    };
    import.weapon(&found, housing).map(|weapon| Weapon {
        radiation: weapon.radiation || has("radiation"),
        ..weapon
    })
}
