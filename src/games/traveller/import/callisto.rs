//! Callisto designs, of either age: the format has only been added to.

use serde_json::{Value as Json, json};

use super::Import;
use super::mounts::Mounted;
use super::values::{bay_size, list, number, positive, text};
use super::weapons::Described;
use crate::games::traveller::catalogue::weapon_in;
use crate::games::traveller::files::write_computer;
use crate::games::traveller::ordnance::{Family, Load};
use crate::games::traveller::weapon::{
    Housing, MISSILES_PER_MAGAZINE, MOST_WEAPONS, SAND_PER_MAGAZINE,
};
use crate::scenario::limits;
use crate::text::{Joiner, Text, fold, id, msg};

/// A figure that is mistyped is still Callisto's, but one that is a table is another tool's.
pub fn is_design(document: &Json) -> bool {
    let is_figure = |key: &str| document[key].is_number() || document[key].is_string();
    (is_figure("displacement") || document.get("displacement").is_some_and(Json::is_null))
        && (is_figure("hull") || document["hull"].is_null())
        && (is_figure("maneuver")
            || (is_figure("hull")
                && document["weapons"].is_array()
                && list(&document["weapons"])
                    .iter()
                    .all(|weapon| weapon.get("mount").is_some())))
}

pub fn is_scenario(document: &Json) -> bool {
    let ships = list(&document["ships"]);
    let is_ours = |key: &String| {
        ["metadata", "ships", "planets", "missiles", "actions"].contains(&key.as_str())
    };
    let has_only_ours = document
        .as_object()
        .is_some_and(|keys| !keys.is_empty() && keys.keys().all(is_ours));
    ships.iter().all(|ship| ship["design"].is_string()) && (!ships.is_empty() || has_only_ours)
}

/// A scenario only names its designs.
pub fn about_scenario(scenario: &Json) -> Text {
    let designs = list(&scenario["ships"])
        .iter()
        .map(|ship| text(&ship["design"]));
    let mut designs: Vec<&str> = designs.filter(|name| !name.is_empty()).collect();
    // As they sort within their quotation marks.
    designs.sort_by_cached_key(|name| format!("{name}\""));
    designs.dedup();
    designs.truncate(30);
    let quoted = designs
        .iter()
        .map(|&name| msg!("traveller-file-callisto-design", name));
    msg!(
        "traveller-file-callisto-scenario",
        count = designs.len(),
        designs = Text::list(Joiner::And, quoted)
    )
}

pub fn read(design: &Json, import: &mut Import) {
    let keys = [
        ("tl", "tl"),
        ("tons", "displacement"),
        ("hull", "hull"),
        ("armour", "armor"),
        ("thrust", "maneuver"),
        ("jump", "jump"),
        ("power", "power"),
        ("fuel", "fuel"),
        ("computer", "computer"),
    ];
    for (ours, theirs) in keys {
        if !design[theirs].is_null() && number(&design[theirs]).is_none() {
            import.refuse(msg!("traveller-file-callisto-not-a-number", key = theirs));
        }
        import.put(
            ours,
            if matches!(ours, "tons" | "hull" | "power" | "fuel") {
                positive(&design[theirs])
            } else {
                number(&design[theirs])
            },
        );
    }
    import.put("sensors", design["sensors"].as_str().map(str::to_lowercase));
    if let Some(suite) = design["countermeasures"].as_str() {
        let dm = if suite.eq_ignore_ascii_case("military") {
            6
        } else {
            4
        };
        import.put("countermeasures", Some(dm));
        import.warn(msg!(
            "traveller-file-callisto-countermeasures",
            ours = dm,
            theirs = dm - 2
        ));
    }
    import.put("stealth", design["stealth"].as_str().map(str::to_lowercase));
    import.put(
        "radiation_shielding",
        (design["radiation_shielding"] == true).then_some(true),
    );
    let [bis, fib] = ["computer_bis", "computer_fib"].map(|key| design[key] == true);
    import.put(
        "computer",
        number(&design["computer"]).map(|processing| write_computer(processing, bis, fib)),
    );
    let programs: Vec<String> = list(&design["software"])
        .iter()
        .map(|program| {
            format!(
                "{}/{}",
                text(&program["kind"]),
                number(&program["level"]).unwrap_or(0)
            )
        })
        .collect();
    import.put_software(programs.iter().map(String::as_str));
    let gunnery = list(&design["crew_skills"]["gunnery"]);
    for (place, entry) in list(&design["weapons"]).iter().enumerate() {
        read_mounts(entry, gunnery.get(place).map(level), import);
        if import.mounts.len() > limits::MOUNTS {
            return import.refuse(msg!(
                "traveller-file-callisto-too-many-mounts",
                limit = limits::MOUNTS
            ));
        }
    }
    for screen in list(&design["screens"]) {
        if !import.defence(1, "", text(screen), None) {
            import.warn(msg!(
                "traveller-file-import-unknown-part",
                part = text(screen)
            ));
        }
    }
    read_magazine(design, import);
    list(&design["features"])
        .iter()
        .chain(list(&design["auxiliary"]))
        .for_each(|feature| read_feature(feature, import));
    import.crew = design["crew_skills"]
        .is_object()
        .then(|| read_crew(&design["crew_skills"], &import.mounts));
    if import.mounts.iter().any(|mount| {
        matches!(
            mount.housing,
            Housing::Barbette | Housing::Bay | Housing::Spinal
        )
    }) {
        import.warn(id!("traveller-file-callisto-edition"));
    }
    import.warn(msg!(
        "traveller-file-callisto-lacks",
        has_software = !programs.is_empty()
    ));
}

/// A skill that is left out is 0.
fn level(skill: &Json) -> i64 {
    number(skill).unwrap_or(0)
}

/// H-BAT-1.
fn largest_battery(tons: i64) -> usize {
    match tons {
        ..1000 => 4,
        1000..10_000 => 8,
        10_000..100_000 => 16,
        100_000.. => 32,
    }
}

/// The mounts of one entry, which Callisto groups into batteries.
fn read_mounts(entry: &Json, gunner: Option<i64>, import: &mut Import) {
    let mount = &entry["mount"];
    let (name, detail) = mount
        .as_object()
        .and_then(|keys| keys.iter().next())
        .map_or((text(mount), &Json::Null), |(name, detail)| {
            (name.as_str(), detail)
        });
    let count = number(&entry["count"]).unwrap_or(1);
    let size = positive(detail)
        .or(positive(&detail["multiple"]))
        .unwrap_or(1);
    let housing = match fold(name).as_str() {
        "turret" => Housing::Turret,
        "fixedmount" => Housing::Fixed,
        "barbette" => Housing::Barbette,
        "bay" if bay_size(text(detail)).is_some() => Housing::Bay,
        "spinal" => Housing::Spinal,
        "battery" => {
            import.defence(count, "pointdefence", text(&entry["kind"]), Some(size));
            return;
        }
        _ => {
            return import.refuse(msg!(
                "traveller-file-callisto-mount-unknown",
                kind = text(&entry["kind"])
            ));
        }
    };
    let guns = match entry["guns"].as_array() {
        Some(guns) => guns.iter().take(MOST_WEAPONS + 1).collect(),
        None if housing == Housing::Turret => vec![entry; (size as usize).min(MOST_WEAPONS + 1)],
        None => vec![entry],
    };
    let mut read_gun = |gun: &&Json| {
        let name = text(&gun["kind"]);
        let found = Described {
            name,
            bay: bay_size(text(detail)),
            is_laser: ["beam", "pulse"].contains(&fold(name).as_str()),
            ..Described::default()
        };
        let mut weapon = import.weapon(&found, housing)?;
        if housing == Housing::Spinal && size > 1 && weapon.is_string() {
            weapon = json!({"like": weapon, "size": size});
        }
        Some(import.modified(
            weapon,
            housing,
            name,
            list(&gun["modifiers"]).iter().map(text),
        ))
    };
    let mounted = Mounted::new(
        housing,
        guns.len(),
        guns.iter().filter_map(&mut read_gun).collect(),
    );
    let first = import.mounts.len();
    import.mount(count, mounted);
    let together = if housing.takes_gunner() {
        largest_battery(import.keys["tons"].as_i64().unwrap_or(0))
    } else {
        1
    };
    for (group, mounts) in import.mounts[first..].chunks_mut(together).enumerate() {
        let battery = (mounts.len() > 1).then_some(first + group * together + 1);
        mounts.iter_mut().for_each(|mount| mount.battery = battery);
        mounts[0].gunner = gunner;
    }
}

/// Its figures are all that is aboard, loaded or stored.
fn read_magazine(design: &Json, import: &mut Import) {
    let given = |key: &str| level(&design["magazine"][key]);
    let is_given = ["missiles", "torpedoes", "sand", "rounds"]
        .iter()
        .any(|key| given(key) > 0);
    let mounts = import.mounts.iter().flat_map(|mount| {
        mount
            .weapons
            .iter()
            .map(|weapon| (mount.housing, weapon["like"].as_str().or(weapon.as_str())))
    });
    let stock: Vec<_> = mounts
        .filter_map(|(housing, name)| weapon_in(housing, name?))
        .collect();
    for (key, load, each) in [
        ("missiles", Load::MISSILE, MISSILES_PER_MAGAZINE),
        ("sand", Load::SAND, SAND_PER_MAGAZINE),
        ("torpedoes", Load::TORPEDO, 3),
    ] {
        let launchers = stock
            .iter()
            .map(|stock| stock.weapon(true))
            .filter(|weapon| weapon.ammunition == Some(load));
        let usual: i32 = launchers.map(|weapon| weapon.holds.max(each)).sum();
        import
            .aboard
            .push((load, if is_given { given(key) } else { usual.into() }));
    }
    let spinal = stock
        .iter()
        .filter(|stock| stock.housing == Housing::Spinal)
        .map(|stock| (stock.key(), stock.weapon(true)));
    let mut rounds = given("rounds");
    for (key, weapon) in spinal {
        // A railgun's own five are not among them.
        let loaded = if key == "railgun" || !is_given {
            weapon.holds
        } else {
            0
        };
        let shot = weapon
            .ammunition
            .filter(|load| load.family() == Family::Shot);
        import
            .aboard
            .extend(shot.map(|load| (load, std::mem::take(&mut rounds) + i64::from(loaded))));
    }
}

fn read_feature(feature: &Json, import: &mut Import) {
    if let Some(power) = positive(&feature["power"]).filter(|_| !feature["kind"].is_object()) {
        import.warn(msg!(
            "traveller-file-callisto-feature-power",
            feature = text(&feature["name"]),
            power
        ));
    }
    for (name, detail) in feature["kind"].as_object().into_iter().flatten() {
        let kind = match fold(name).as_str() {
            "dockingspace" | "fullhangar" => Some("hangar"),
            "dockingclamp" => Some("clamp"),
            "launchtube" => Some("launch tube"),
            "recoverydeck" => Some("recovery deck"),
            _ => None,
        };
        let Some((kind, tons)) =
            kind.zip(positive(&detail["craft_tons"]).or(positive(&detail["max_tons"])))
        else {
            import.warn(msg!(
                "traveller-file-import-unknown-part",
                part = text(&feature["name"])
            ));
            continue;
        };
        // One hangar or clamp serves any number of craft here (H-CRAFT-2).
        let most = if ["hangar", "clamp"].contains(&kind) {
            1
        } else {
            limits::SHIPS as i64
        };
        for _ in 0..number(&detail["count"]).unwrap_or(1).min(most) {
            if list(&import.keys["facilities"]).len() <= limits::SHIPS {
                import.push("facilities", json!({"kind": kind, "tons": tons}));
            }
        }
        import.warn(id!("traveller-file-import-craft"));
    }
}

/// The pilot fires the fixed mounts here, and one gunner serves all the screens (T-WPN-4, H-SCR-3).
fn read_crew(skills: &Json, mounts: &[Mounted]) -> Vec<Json> {
    let fixed = mounts
        .iter()
        .filter(|mount| mount.housing == Housing::Fixed)
        .filter_map(|mount| mount.gunner)
        .max();
    let mut crew = vec![
        json!({"duty": "captain", "skills": {"leadership": level(&skills["leadership"]), "tactics": 0}}),
        json!({"duty": "pilot", "skills": {"pilot": level(&skills["pilot"]), "gunner": fixed}}),
    ];
    let operators = skills["sensors"]
        .as_array()
        .map_or(std::slice::from_ref(&skills["sensors"]), Vec::as_slice);
    crew.extend(operators.iter().take(limits::PEOPLE).map(|skill| json!({"duty": "sensor operator", "skills": {"electronics": level(skill), "astrogation": 0}})));
    let engineer = |skills: &Json, prefix: &str| {
        let [jump, power, drive] =
            ["jump", "power", "maneuver"].map(|key| level(&skills[format!("{prefix}{key}")]));
        let skills = json!({"engineer (j-drive)": jump, "engineer (power)": power, "engineer (m-drive)": drive, "mechanic": level(&skills["mechanic"])});
        json!({"duty": "engineer", "skills": skills})
    };
    match skills["engineers"].as_array() {
        Some(engineers) => crew.extend(
            engineers
                .iter()
                .take(limits::PEOPLE)
                .map(|each| engineer(each, "")),
        ),
        None => crew.push(engineer(skills, "engineering_")),
    }
    let screens = list(&skills["screen_gunnery"]).iter().map(level).max();
    crew.extend(screens.map(|skill| json!({"duty": "screen gunner", "skills": {"gunner": skill}})));
    crew
}
